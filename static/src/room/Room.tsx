import { useEffect } from "preact/hooks";
import { t } from "../i18n/words";
import { forgetRoom, settleAt } from "../lib/memory";
import { useSession } from "../table/session";
import { Failed, PlainResults } from "./Broken";
import { Door, SeatGivenAway, TurnedAway } from "./Door";
import { Lobby } from "./lobby/Lobby";
import { useSharing } from "./sharing/on-demand";
import { TableOrText, TextSwitch } from "./TextMode";
import { TopBar } from "./TopBar";
import { useTurns } from "./turns/on-demand";

export function Room() {
  const session = useSession();
  const shutOut = session.connection.shutOut.value;
  const lost = !session.connection.online.value || session.connection.unsent.value > 0;
  useEffect(() => {
    if (!shutOut || shutOut.canReclaim || session.lesson) return;
    forgetRoom(session.room);
    settleAt();
  }, [shutOut]);
  useSharing(session);
  const ready = useTurns(session);

  if (shutOut?.canReclaim) return <SeatGivenAway place={session.room} refusal={shutOut} />;
  if (shutOut) {
    return <TurnedAway game={session.game.id} refusal={shutOut} back={session.lesson?.home} />;
  }
  const failure = session.connection.failure.value;
  if (failure) return <Failed refusal={failure} />;
  if (!ready) {
    // The page's own line says that the table is being set.
    if (!lost) return null;
    return (
      <Door game={session.game.id}>
        <p role="status">{t("error.offline")}</p>
      </Door>
    );
  }
  const { status, version, view } = session.update;
  if (status === "finished" && view === null) return <PlainResults />;
  const { byTurns } = session;
  const table = byTurns ? (
    <byTurns.Table>
      <TableOrText />
    </byTurns.Table>
  ) : (
    <TableOrText />
  );
  return (
    <div class="room" data-status={status} data-version={version} aria-busy={session.moving}>
      <TextSwitch />
      <TopBar />
      {status === "lobby" ? <Lobby /> : table}
      {lost && (
        <p class="banner" role="alert">
          {t("net.lost")}
        </p>
      )}
    </div>
  );
}
