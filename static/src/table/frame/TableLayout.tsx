import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import { useSession } from "../session";
import { offersAids } from "./Aids";
import { followArrows } from "./arrows";
import { PromptLine } from "./PromptLine";

interface Props {
  /** What to do now, or what is going on. Without it, the line names whom we are waiting for. */
  prompt?: string | null;
  /** Buttons beside the prompt, for the few moves that have no piece to touch. */
  actions?: ComponentChildren;
  /** The viewer's own things, below the prompt. */
  own?: ComponentChildren;
  /** The board and the other players. */
  children: ComponentChildren;
}

/** A replay puts its own controls where the prompt would be, and has its own use for the arrows. */
export const InPlaceOfPrompt = createContext<ComponentType | null>(null);

/** The frame of every table, so that the prompt is always in the same place. */
export function TableLayout({ prompt, actions, own, children }: Props) {
  const Controls = useContext(InPlaceOfPrompt);
  const { game, update } = useSession();
  return (
    <main
      class={classes("table", own && "has-own", offersAids(update) && "has-aids")}
      data-game={game.id}
      onKeyDown={Controls ? undefined : followArrows}
    >
      <section class="table-board" aria-label={t("table.board")}>
        {children}
      </section>
      {Controls ? <Controls /> : <PromptLine prompt={prompt} actions={actions} />}
      {own && (
        <section class="table-own" aria-label={t("table.own")}>
          {own}
        </section>
      )}
    </main>
  );
}
