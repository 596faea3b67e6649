/** The prompt line while a game by turns waits for someone else, or is paused. */
import { formatList, t } from "../../i18n/words";
import { isAbsent } from "../../table/frame/waiting";
import { PlayerSlot } from "../../table/player/PlayerSlot";
import { awaits, type Line, ownSeats, type Session, useSession } from "../../table/session";
import { PlainButton } from "../../ui/buttons";
import { OfferNotices } from "../../ui/notices/OfferNotices";
import { KeepGame, wouldForget } from "../KeepGame";
import { OutOfTurnButton } from "./OutOfTurn";
import { ProxyBidButton } from "./ProxyBid";

/** What a player may want to do before they go. */
function WhileWaiting() {
  const session = useSession();
  const { game } = session;
  return (
    <>
      {game.has_auctions && <ProxyBidButton />}
      {game.has_windows && <OutOfTurnButton />}
      <PlayerSlot part="WhoseDeviceButton" />
      <PlayerSlot part="NextGame" />
      {wouldForget(session) ? <KeepGame /> : <OfferNotices game={game.id} />}
    </>
  );
}

function pausedLine(session: Session): Line {
  const { room } = session.update;
  const { paused_by: by = null, host, long_pause } = room;
  const paused = t("log.room.paused", { name: session.nameOf(by) });
  if (session.hosting || session.isHere(by) || (long_pause && ownSeats(session.update).length)) {
    const resume = () => session.send({ type: "resume" });
    const button = <PlainButton key="resume" label={t("menu.resume")} onClick={resume} />;
    return [paused, button, t("turns.paused.yours")];
  }
  const names = { name: session.nameOf(by), host: session.nameOf(host) };
  const who = t(by === host ? "turns.paused.host" : "turns.paused.either", names);
  return [paused, null, long_pause ? t("turns.paused.any") : who];
}

export function turnsLine(session: Session, prompt: string): Line | null {
  const { update, people, hosting } = session;
  const { status, room, waiting, seat, device } = update;
  const forgets = wouldForget(session);
  if (status === "paused") {
    const [text, button, hint] = pausedLine(session);
    if (!forgets) return [text, button, hint];
    return [text, [button, <KeepGame key="keep" />], t("turns.forgets")];
  }
  const awaited = room.seats.filter((each) => waiting.includes(each.seat) && !each.bot);
  const here = awaits(update) || (device?.next ?? null) !== null;
  // Bots move in a moment, and the turn may come straight back.
  if (here || awaited.length === 0 || room.seats[seat ?? -1]?.bot) return null;

  const absent = awaited.find((each) => isAbsent(room, each));
  const names = formatList(awaited.map((each) => people.name(each.seat)));
  const playing = ownSeats(update).length > 0;
  const buttons = (
    <>
      {absent && hosting && (
        <PlainButton
          label={t("menu.hand_to_bot")}
          onClick={() => session.send({ type: "hand_to_bot", seat: absent.seat })}
        />
      )}
      {playing && <WhileWaiting />}
    </>
  );
  let text = t("turns.waiting", { names });
  if (absent) text = t("turns.waiting.absent", { name: people.name(absent.seat) });
  // Only the game can say how to make a play out of turn.
  if (update.prompt && !(absent && hosting)) text = prompt;
  return [text, buttons, playing ? t(forgets ? "turns.forgets" : "turns.may_close") : undefined];
}
