/** Takes the secret of a link out of the address, and as far as a page can, out of the history. */
import { settleAt, wasReloaded } from "./memory";
import { fromFragment } from "./page";

export const SECRETS = ["card", "player", "seat", "substitute", "token"] as const;

function leaveAddress(name: string, secret: string): void {
  // `replaceState` alone leaves the link in Chromium's list of visited pages. This marks it as a
  // redirect, which that list leaves out, and loads nothing.
  location.replace("#");
  settleAt();
  history.replaceState({ ...history.state, [name]: secret }, "");
}

/** It lasts through a reload, until `settleAt` is called, but Back does not find it again. */
export function takeSecret(name: (typeof SECRETS)[number]): string | null {
  // Opening a link in a tab that already shows its page loads no new page by itself.
  addEventListener("hashchange", () => {
    const secret = fromFragment(name);
    if (!secret) return;
    leaveAddress(name, secret);
    location.reload();
  });
  const linked = fromFragment(name);
  if (linked) leaveAddress(name, linked);
  else if (history.state?.[name] && !wasReloaded()) settleAt();
  return history.state?.[name] ?? null;
}
