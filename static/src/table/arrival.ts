/** The order in which a room's page is first drawn, so that a slow laptop can play sooner. */
import { type Signal, signal } from "@preact/signals";
import { loadFonts } from "../lib/fonts";
import { sleep } from "../net/http";

const FONT_PATIENCE_MS = 700;

/** False until the room has been painted once. The log and decoration wait for that. */
export const arrived = signal(true);

/** The room is built out of sight, since one laid out before its fonts come is laid out twice. */
async function hideUntilFontsCome(root: HTMLElement): Promise<void> {
  const fonts = loadFonts();
  if (document.fonts.status === "loaded") return;
  root.hidden = true;
  await Promise.race([fonts, sleep(FONT_PATIENCE_MS)]);
  root.hidden = false;
  // Hidden, it could not take the focus.
  root.querySelector<HTMLElement>("dialog[open]")?.focus();
}

async function painted(): Promise<void> {
  await new Promise(requestAnimationFrame);
  // A board that measures itself is finished only at the end of that frame.
  await new Promise(requestAnimationFrame);
  await sleep(20);
}

/** `latest` is null until the room's first update. */
export async function stageArrival(root: HTMLElement, latest: Signal<unknown>): Promise<void> {
  arrived.value = false;
  root.toggleAttribute("data-arriving", true);
  await hideUntilFontsCome(root);
  await new Promise((resolve) => latest.subscribe((update) => update && resolve(update)));
  await painted();
  arrived.value = true;
  root.toggleAttribute("data-arriving", false);
}
