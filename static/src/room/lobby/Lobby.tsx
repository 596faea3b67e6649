import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { formatDate, hasMessage, t } from "../../i18n/words";
import { invited, pageData, roomPath } from "../../lib/page";
import { Announcer } from "../../table/frame/Log";
import { useSession } from "../../table/session";
import { PlainButton } from "../../ui/buttons";
import { CopyLink } from "../../ui/CopyLink";
import { ReadOnArrival } from "../../ui/landing";
import { TabStrip } from "../../ui/TabStrip";
import { wouldForget } from "../KeepGame";
import { TvButton } from "../TvButton";
import { GameOptions, RoomSettings } from "./Options";
import { Seats } from "./Seats";
import { WayToPlay } from "./WayToPlay";

function Invitation() {
  const session = useSession();
  const { code, locked, expires_at } = session.update.room;
  const { only_here, cover } = pageData<{ only_here: boolean; cover: string }>("room-data");
  const [dialog, open] = useState<ComponentChild>(null);
  return (
    <section class="panel invitation">
      <img class="cover" src={cover} alt="" />
      <h2>{t("lobby.invite")}</h2>
      <p class="code">
        <span class="unseen" translate>
          {t("lobby.code")}
        </span>{" "}
        {code.slice(0, 3)} {code.slice(3)}
      </p>
      <img class="qr" src={invited(`${roomPath(code)}/qr.svg`)} alt={t("lobby.qr")} />
      <CopyLink link={session.link} label={t("lobby.link")} />
      {only_here && <p class="hint">{t("lobby.local_link")}</p>}
      {session.hosting && (
        <PlainButton
          icon={locked ? "icon:padlock-open" : "icon:padlock"}
          onClick={() => session.send({ type: "lock", locked: !locked })}
        >
          {t(locked ? "lobby.unlock" : "lobby.lock")}
        </PlainButton>
      )}
      <TvButton open={open} close={() => open(null)} />
      {dialog}
      {locked && <p class="problem">{t("lobby.locked")}</p>}
      <p class="hint">{t("lobby.expires", { date: formatDate(expires_at) })}</p>
    </section>
  );
}

function StartLine() {
  const session = useSession();
  const { game, hosting, note, byTurns } = session;
  const { seats, host, long_pause } = session.update.room;
  const missing = Math.min(...game.seats.filter((count) => count >= seats.length)) - seats.length;
  const hint = `${game.id}.seats_hint`;
  const overdue = long_pause && session.update.seat !== null && missing === 0;
  const waiting = t(overdue ? "lobby.slow" : "lobby.waiting", { name: session.nameOf(host) });

  let text = hosting ? t(byTurns ? "turns.ready" : "lobby.ready") : waiting;
  if (missing > 0 && hosting) text = t("lobby.need_more", { count: missing });
  if (missing > 0 && seats.length > Math.min(...game.seats) && hasMessage(hint)) {
    text = `${t(hint)} ${text}`;
  }
  if (byTurns) text = `${text} ${t(wouldForget(session) ? "turns.forgets" : "turns.may_close")}`;
  return (
    <div class="panel start-line strip">
      <p role="status" class={note.value ? "problem" : undefined}>
        <ReadOnArrival text={note.value ?? text} />
      </p>
      {(hosting || overdue) && (
        <PlainButton
          label={t("lobby.start")}
          class="primary large"
          disabled={missing > 0}
          onClick={() => session.send({ type: "start" })}
        />
      )}
    </div>
  );
}

function Choices() {
  const [tab, setTab] = useState<"game" | "table">("game");
  const labels = { game: t("lobby.options.game"), table: t("lobby.options.table") };
  return (
    <section class="panel stack choices">
      <header class="row spread">
        <h2>{t("lobby.options")}</h2>
        <TabStrip labels={labels} shown={tab} onShow={setTab} />
      </header>
      {tab === "game" ? <GameOptions /> : <RoomSettings />}
    </section>
  );
}

export function Lobby() {
  const { update, byTurns, lesson } = useSession();
  const { series_games } = update.room;
  return (
    <main class="lobby">
      <Invitation />
      <section class="panel seating">
        <header class="row spread">
          <h2>
            {series_games ? t("lobby.series", { number: series_games + 1 }) : t("lobby.seats")}
          </h2>
          {!lesson && <WayToPlay />}
          {byTurns && <byTurns.TurnLength />}
        </header>
        <Seats />
        <Announcer />
      </section>
      <StartLine />
      <Choices />
    </main>
  );
}
