import { t } from "../../i18n/words";
import { timeInWords } from "../../table/frame/deadline";
import { mayShortenTurns } from "../../table/frame/waiting";
import { type Session, useSession } from "../../table/session";
import { Setting } from "../../ui/Setting";

const LENGTHS = [12, 24, 48, 72, 120, 168].map((hours) => hours * 3600);

export const turnInWords = (seconds: number | null) => timeInWords(Math.ceil((seconds ?? 0) / 60));

function visitsInWords({ game, update }: Session): string | null {
  const players = game.seats.find((count) => count >= update.room.seats.length);
  const visits = game.visits[`${players}`];
  if (!players || !visits) return null;
  return t(game.has_auctions ? "turns.visits.auctions" : "turns.visits", { players, visits });
}

export function TurnLength() {
  const session = useSession();
  const { update, hosting } = session;
  const seconds = update.room.settings.turn_seconds ?? 0;
  const free = mayShortenTurns(update);
  const note = update.status === "lobby" ? visitsInWords(session) : !free && t("turns.only_longer");
  return (
    <div class="turn-length">
      <Setting
        name="turns.length"
        value={seconds}
        choices={LENGTHS.filter((length) => free || length >= seconds)}
        word={turnInWords}
        disabled={!hosting}
        onChange={(turn_seconds) =>
          session.send({ type: "set_settings", settings: { turn_seconds } })
        }
      />
      {note && <p>{note}</p>}
    </div>
  );
}
