/** For someone who comes back after missing a deadline. */
import { effect, type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/words";
import { ownSeats, type Session } from "../../table/session";
import { ReadOnArrival } from "../../ui/landing";
import type { Recap } from "./recap";

/** For the news to reach a page that has just woken. */
const ARRIVING_MS = 20_000;

/**
 * Takes a seat back only just after the page has been opened or shown. A tab that is hidden, or
 * has been left open for days, would otherwise keep the others waiting for ever.
 */
export function welcomeBack(session: Session): Signal<string | null> {
  const news = signal<string | null>(null);
  const shownAt = signal(Date.now());
  const handled = new Set<string>();
  document.addEventListener("visibilitychange", () => (shownAt.value = Date.now()));

  effect(() => {
    const { update } = session;
    if (Date.now() - shownAt.value > ARRIVING_MS || document.hidden || update.result) return;
    for (const seat of ownSeats(update)) {
      const { bot, missed = 0, member: player } = update.room.seats[seat] ?? {};
      const state = `${seat} ${bot ? "bot" : missed}`;
      if (missed === 0) handled.delete(`${seat} bot`);
      if (missed === 0 || handled.has(state)) continue;
      handled.add(state);
      if (!bot) news.value = t("turns.missed", { count: missed });
      else {
        // Another device may have been quicker. If not, the prompt still has its button.
        session.connection.send({ type: "reclaim_seat", player }).then(
          () => (news.value = t("turns.reclaimed")),
          () => {},
        );
      }
    }
  });
  return news;
}

/** It stays until the player does something at the live table. */
export function Welcome({ news, recap }: { news: Signal<string | null>; recap: Recap }) {
  useLayoutEffect(() => {
    function dismiss(event: Event): void {
      const leaving = event instanceof KeyboardEvent ? event.key === "Escape" : true;
      if (leaving && !recap.player.value && !recap.listed.value) news.value = null;
    }
    const listening = new AbortController();
    for (const kind of ["pointerdown", "keydown"]) {
      addEventListener(kind, dismiss, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  // Behind a dialog it would be neither seen nor read out.
  return news.value && !recap.listed.value ? (
    <p class="banner welcome" role="status">
      <ReadOnArrival text={news.value} />
    </p>
  ) : null;
}
