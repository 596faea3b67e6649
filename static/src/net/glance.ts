/** A first look at a room or class: one round trip, and compressed, where a new socket takes three. */
import { apiPath } from "../lib/page";

declare global {
  /** On the window, since another bundle begins it. */
  var earlyGlance: { path: string; token: string; answer: Promise<unknown> } | undefined;
}

/** Null if it failed: the socket or the polls will say why. */
export function glance<Update>(path: string, token: string): Promise<Update | null> {
  const early = window.earlyGlance;
  if (early?.path === path && early.token === token) return early.answer as Promise<Update | null>;
  // Not through `request`, whose refusals would bring the catalogue into the head start.
  return fetch(apiPath(`${path}?after=0`), { headers: { Authorization: `Bearer ${token}` } })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
}

export function glanceEarly(path: string, token: string): void {
  window.earlyGlance = { path, token, answer: glance(path, token) };
}
