import { useEffect, useState } from "preact/hooks";
import { formatList, isolate, t } from "../../i18n/words";
import { invited, roomPath } from "../../lib/page";
import { glanceAt, latestRooms, type OwnRoom } from "../../net/rooms";

async function unfinishedRooms(): Promise<OwnRoom[]> {
  const byCode = new Map<string, OwnRoom>();
  for (const room of await Promise.all(latestRooms().map(glanceAt))) {
    if (room && room.status !== "finished") byCode.set(room.code, room);
  }
  return [...byCode.values()].sort((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)));
}

const isUrgent = (room: OwnRoom) => Boolean(room.awaited || room.givenAway);

function standing(room: OwnRoom): string {
  if (room.givenAway) return t("home.given_away");
  if (room.seat === null) return t("home.watching");
  return t(room.awaited && room.status === "playing" ? "home.your_move" : `status.${room.status}`);
}

export function Unfinished() {
  const [rooms, setRooms] = useState<OwnRoom[]>([]);
  useEffect(() => {
    unfinishedRooms().then(setRooms);
  }, []);
  if (rooms.length === 0) return null;
  return (
    <section class="shelf stack">
      <h2>{t("home.yours")}</h2>
      <ul class="unfinished">
        {rooms.map((room) => (
          <li key={room.code}>
            <a class="panel" href={invited(roomPath(room.code), room.invite)}>
              <strong>{t(`${room.game}.name`)}</strong>
              <span class={isUrgent(room) ? "tag urgent" : "tag"}>{standing(room)}</span>
              <span class="hint">
                {room.code}
                {room.names && ` · ${formatList(room.names.map(isolate))}`}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
