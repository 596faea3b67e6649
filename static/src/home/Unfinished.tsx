import { useEffect, useState } from "preact/hooks";
import type { Summary } from "../generated/wire";
import { roomPath } from "../lib/page";
import { formatList, isolate, t } from "../lib/words";
import { glanceAt, latestRooms } from "../net/rooms";

async function unfinishedRooms(): Promise<Summary[]> {
  const byCode = new Map<string, Summary>();
  for (const room of await Promise.all(latestRooms().map(glanceAt))) {
    if (room && room.status !== "finished") byCode.set(room.code, room);
  }
  return [...byCode.values()].sort((a, b) => Number(b.awaited) - Number(a.awaited));
}

function standing(room: Summary): string {
  if (room.seat === null) return t("home.watching");
  return t(room.awaited && room.status === "playing" ? "home.your_move" : `status.${room.status}`);
}

export function Unfinished() {
  const [rooms, setRooms] = useState<Summary[]>([]);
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
            <a class="panel" href={roomPath(room.code)}>
              <strong>{t(`${room.game}.name`)}</strong>
              <span class={room.awaited ? "tag urgent" : "tag"}>{standing(room)}</span>
              <span class="hint">
                {room.code} · {formatList((room.names ?? []).map(isolate))}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
