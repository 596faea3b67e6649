import type { ComponentChildren } from "preact";

/** A pawn in a seat's colour. `children` are its head. */
export function Figurine({ seat, children }: { seat: number; children: ComponentChildren }) {
  return (
    <span class="figurine" data-colour={seat}>
      <svg class="body" viewBox="0 0 40 30" aria-hidden="true">
        <path d="M14 0h12q1 14 11 21 1 7-17 7T3 21Q13 14 14 0z" />
      </svg>
      {children}
    </span>
  );
}
