/** The entry of a room's page: find this browser's place in the room, or offer to join. */
import "./room.css";
import { render } from "preact";
import type { GameInfo, Summary } from "../generated/wire";
import type { AnyGameTable, GameTable } from "../kit/game";
import { type Remembered, recallRoom, rememberedRooms } from "../lib/memory";
import { element, pageData } from "../lib/page";
import { asRefused } from "../net/http";
import { glanceAt, redeemLink } from "../net/rooms";
import { alertOnTurn } from "./alerts";
import { Join, TurnedAway } from "./Door";
import { Room } from "./Room";
import { Session, SessionContext } from "./session";

interface RoomPage {
  summary: Summary;
  game: GameInfo;
  link: string;
}

const linkSecret = () => new URLSearchParams(location.hash.slice(1)).get("seat");

async function findPlace(summary: Summary): Promise<Remembered | null> {
  const secret = linkSecret();
  if (secret) {
    const place = await redeemLink(summary, secret);
    history.replaceState(null, "", location.pathname);
    return place;
  }
  if (!recallRoom(summary.code)) {
    // This may be the next room of a series, made while this browser was closed.
    const sameGame = rememberedRooms().filter((room) => room.game === summary.game);
    await Promise.all(sameGame.map(glanceAt));
  }
  return recallRoom(summary.code);
}

export async function mountRoom<V, A, E>(gameTable: GameTable<V, A, E>): Promise<void> {
  const { summary, game, link } = pageData<RoomPage>("room-data");
  const root = element("room");
  // Opening a seat link in a tab that already shows the room loads no new page by itself.
  addEventListener("hashchange", () => linkSecret() && location.reload());

  function enter(place: Remembered): void {
    const session = new Session(place, game, link, gameTable as AnyGameTable);
    alertOnTurn(session);
    render(
      <SessionContext.Provider value={session}>
        <Room />
      </SessionContext.Provider>,
      root,
    );
  }

  try {
    const place = await findPlace(summary);
    if (place) enter(place);
    else render(<Join summary={summary} onJoined={enter} />, root);
  } catch (error) {
    render(<TurnedAway game={game.id} refusal={asRefused(error)} />, root);
  }
}
