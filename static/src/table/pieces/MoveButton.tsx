import type { ComponentChildren } from "preact";
import { t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import { PlainButton } from "../../ui/buttons";
import type { Thing } from "../interaction/controls";
import type { Play } from "../interaction/useInteraction";

interface Props {
  play: Play<unknown>;
  thing: Thing;
  label: ComponentChildren;
  tone?: "primary" | "plain" | "danger";
  /** It stays when it would do nothing, so as to say why not. */
  always?: boolean;
  /** Makes it a switch. */
  on?: boolean;
  onClick?: () => void;
}

/** For the few things that are no piece. It is there whenever pressing it would do something. */
export function MoveButton({ play, thing, label, tone, always, on, onClick }: Props) {
  if (!always && !play.effects.has(thing)) return null;
  return (
    <PlainButton
      class={classes("task", tone)}
      data-anchor={thing}
      aria-pressed={on}
      onClick={onClick ?? (() => play.press(thing))}
    >
      {label}
    </PlainButton>
  );
}

/** Puts down what was picked up. */
export function CancelButton({ play }: Pick<Props, "play">) {
  return (
    play.selection && (
      <PlainButton
        class="task"
        data-anchor="cancel"
        label={t("common.cancel")}
        onClick={play.cancel}
      />
    )
  );
}
