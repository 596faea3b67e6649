import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import { awaits, useSession } from "../session";
import { offersAids } from "./Aids";
import { followArrows } from "./arrows";
import { useBoardOnTv } from "./HandOnly";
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
export const InPlaceOfPrompt = createContext<ComponentType<Pick<Props, "actions">> | null>(null);

/** Where the board scrolls, brings in what is marked `data-in-play`, and then what is lit. */
function revealPlay(board: HTMLElement): void {
  if (getComputedStyle(board).overflowY !== "auto") return;
  for (const selector of ["[data-in-play]", ".piece:is(.glow, .chosen)"]) {
    const all = [...board.querySelectorAll(selector)];
    for (const each of [all.at(-1), all[0]]) each?.scrollIntoView({ block: "nearest" });
  }
}

/** The frame of every table, so that the prompt is always in the same place. */
export function TableLayout({ prompt, actions, own, children }: Props) {
  const Controls = useContext(InPlaceOfPrompt);
  const session = useSession();
  const { game, update } = session;
  const board = useRef<HTMLElement>(null);
  const awaited = awaits(update);
  const onTv = useBoardOnTv();
  const { place, look } = Controls ? {} : onTv;
  // While others play, the viewer may look around undisturbed.
  useLayoutEffect(() => {
    const frame = board.current;
    if (!frame) return;
    // It also reports at once, when the page has been laid out.
    const observer = new ResizeObserver(() => {
      revealPlay(frame);
      if (!awaited) observer.disconnect();
    });
    for (const each of [frame, ...frame.children]) observer.observe(each);
    return () => observer.disconnect();
  }, [awaited && prompt, awaited && update.prompt?.id]);
  return (
    <main
      class={classes("table", own && "has-own", offersAids(session) && "has-aids")}
      data-game={game.id}
      data-board={place}
      onKeyDown={Controls ? undefined : followArrows}
    >
      {look}
      <section ref={board} class="table-board" aria-label={t("table.board")}>
        {children}
      </section>
      {Controls ? <Controls actions={actions} /> : <PromptLine prompt={prompt} actions={actions} />}
      {own && (
        <section class="table-own" aria-label={t("table.own")}>
          {own}
        </section>
      )}
    </main>
  );
}
