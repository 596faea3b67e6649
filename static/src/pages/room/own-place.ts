/** Finding this browser's place in a room, and keeping it for later. */
import { computed, effect } from "@preact/signals";
import type { Summary } from "../../generated/wire";
import { t } from "../../i18n/words";
import {
  forgetRoom,
  isShared,
  type Remembered,
  recall,
  recallRoom,
  remember,
} from "../../lib/memory";
import { ownName, type Reopening } from "../../lib/person";
import { gatherSeats, keyedGames } from "../../net/my-games";
import { followKey, keyedTokens, placeByKey, storedKey } from "../../net/player";
import { glanceAt, latestRooms, stopWatching } from "../../net/rooms";
import { ownSeats, type Session } from "../../table/session";

/** It may follow from a room earlier in its series. */
export async function heldPlace({ code, game }: Summary): Promise<Remembered | null> {
  if (!recallRoom(code)) {
    await Promise.all(
      latestRooms()
        .filter((room) => room.game === game)
        .map(glanceAt),
    );
  }
  return recallRoom(code);
}

/** On a shared device a tab that is closed takes its games along, but for the one being played. */
function keepReopenable({ room, latest, connection }: Session): void {
  const keyOf = () =>
    keyedTokens().includes(room.token) ? storedKey() : recall<string>("player.borrowed");
  function keep(): void {
    if (!isShared()) return;
    const running = recallRoom(room.code) && !latest.peek()?.result && !connection.shutOut.peek();
    const name = ownName() ?? t("home.default_name");
    const kept: Reopening = { room, name, key: keyOf(), at: Date.now() };
    remember(`reopen.${room.code}`, running ? kept : null);
  }
  const over = computed(() => !!(latest.value?.result || connection.shutOut.value));
  effect(() => {
    followKey();
    over.value;
    keep();
  });
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, keep, true);
}

/** Someone may have come in to watch their own game, before this device had their key. */
async function takeKeysSeat({ room, latest }: Session): Promise<void> {
  const own = (await keyedGames()).find(({ code }) => code === room.code);
  const here = latest.peek();
  if (own?.place !== "seat" || own.broken || !here || here.device || here.member === own.member)
    return;
  if (!(await placeByKey(room))) return;
  await stopWatching(room, own.member).finally(() => location.reload());
}

/** Only once the table is there, so that the key never holds it up. */
export function keepWithKey(session: Session): void {
  const { latest, connection, room } = session;
  const seated = computed(() => latest.value && ownSeats(latest.value).length > 0);
  effect(() => {
    if (seated.value === null) return;
    gatherSeats(seated.value).then(() => {
      if (!seated.peek()) takeKeysSeat(session).catch(() => {});
    });
  });
  effect(() => {
    if (connection.shutOut.value?.code !== "bad_token") return;
    // Replacing the key ends every seat's token, and the key then gives new ones.
    forgetRoom(room);
    placeByKey(room).then(
      (place) => place && place.token !== room.token && location.reload(),
      () => {},
    );
  });
  keepReopenable(session);
}
