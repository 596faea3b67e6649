import type { ComponentChildren } from "preact";
import { t } from "../../i18n/words";
import { classes } from "../../lib/classes";

export interface PieceProps {
  /** All that the drawing shows, in words. */
  label: string;
  /** It can be played, or is a target of what is chosen. */
  glow?: boolean;
  chosen?: boolean;
  /** Names for `flights`, separated by spaces. */
  anchor?: string;
  class?: string;
  onClick: () => void;
  children?: ComponentChildren;
}

/** Anything on the table that can be touched. It is never disabled, so that it can say why not. */
export function Piece({ label, glow, chosen, anchor, class: name, onClick, children }: PieceProps) {
  return (
    <button
      type="button"
      class={classes("piece", name, glow && "glow", chosen && "chosen")}
      aria-pressed={chosen}
      data-anchor={anchor}
      onClick={onClick}
    >
      <span class="unseen">{glow && !chosen ? t("piece.playable", { label }) : label}</span>
      <span class="drawing" aria-hidden="true">
        {children}
      </span>
    </button>
  );
}
