import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../session";

let pressed: Element | null = null;
function notice({ target }: Event): void {
  pressed = target instanceof Element ? target.closest("button, [role=button]") : null;
}
addEventListener("click", notice, true);
addEventListener("keydown", notice, true);

/** What sent a move stays pressed until the server answers, which can take a while. */
export function usePressedMark(session: Session): void {
  function mark() {
    const sender = session.moving.value ? pressed : null;
    sender?.setAttribute("data-sent", "");
    return () => sender?.removeAttribute("data-sent");
  }
  // Not `useSignalEffect`, which runs a frame late.
  useLayoutEffect(() => effect(mark), [session]);
}
