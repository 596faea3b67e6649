import type { ComponentChildren } from "preact";
import { t } from "../../i18n/words";
import { classes } from "../../lib/classes";

interface Props {
  label: ComponentChildren;
  tone?: "primary" | "plain" | "danger";
  /** Names by which a hint can mark it, separated by spaces. */
  anchor?: string;
  /** Makes it a switch. */
  on?: boolean;
  onClick: () => void;
}

/** For the few moves that have no piece to touch. */
export function MoveButton({ label, tone, anchor, on, onClick }: Props) {
  return (
    <button
      type="button"
      class={classes("button task", tone)}
      data-anchor={anchor}
      aria-pressed={on}
      onClick={onClick}
    >
      {label}
    </button>
  );
}

/** Puts down what was picked up. */
export const CancelButton = ({ onClick }: Pick<Props, "onClick">) => (
  <MoveButton label={t("common.cancel")} onClick={onClick} />
);
