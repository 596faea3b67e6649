/** Whoever signs out is gone from the browser's other tabs too, and from what Back shows. */
import { dropCarriedKey } from "./memory";

function openChannel(): BroadcastChannel | null {
  try {
    return new BroadcastChannel("tenfold");
  } catch {
    // Firefox refuses where a site may store nothing.
    return null;
  }
}

let channel: BroadcastChannel | null;
const otherTabs = () => (channel ??= openChannel());

/** `who` is "teacher", "admin", "player" or a pupil's token. */
export const tellOtherTabs = (who: string) => otherTabs()?.postMessage(who);

export function whenToldOf(who: string, act: () => void): void {
  otherTabs()?.addEventListener("message", ({ data }) => data === who && act());
}

/** Shows nothing meanwhile, since the server may be slow to answer. */
export function startAfresh(): void {
  document.body.replaceChildren();
  location.reload();
}

/** A page that the browser kept whole for Back has not heard who has signed out since. */
export function reloadWhenRestored(): void {
  addEventListener("pagehide", ({ persisted }) => {
    if (persisted) document.body.style.display = "none";
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    dropCarriedKey();
    startAfresh();
  });
}
