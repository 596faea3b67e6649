/** A game by turns on a shared device, which would forget it between moves. */
import { forgetsGames } from "../net/player";
import { PlayerSlot } from "../table/player/PlayerSlot";
import { ownSeats, type Session } from "../table/session";
import { LinkDialog } from "./dialogs";

/** A class keeps its own places. */
export const wouldForget = ({ byTurns, lesson, update }: Session) =>
  !!byTurns && !lesson && ownSeats(update).length > 0 && forgetsGames();

export function KeepGame() {
  return <PlayerSlot part="WaysToKeep" seatLink={(close) => <LinkDialog onClose={close} />} />;
}
