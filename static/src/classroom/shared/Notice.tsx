import type { ComponentChildren } from "preact";
import { t } from "../../i18n/words";
import type { Following } from "../../net/following";
import { page } from "./page";

/** A page that is one panel, under a game's cover. */
export function Notice({ game, children }: { game: string; children: ComponentChildren }) {
  return (
    <main class="door">
      <div class="panel stack">
        <img src={page.covers[game]} alt="" />
        {children}
      </div>
    </main>
  );
}

export function Waiting({ game, on }: { game: string; on: Following }) {
  const { online, failure } = on.connection;
  return (
    <Notice game={game}>
      <p role="status">
        {failure.value?.message ?? t(online.value ? "teach.loading" : "error.offline")}
      </p>
    </Notice>
  );
}

export function LostBanner({ of }: { of: Following }) {
  if (of.connection.online.value) return null;
  return (
    <p class="banner" role="alert">
      {t("teach.lost")}
    </p>
  );
}
