/** What the others are told, and may do, about a player who keeps them waiting. */
import type { RoomInfo, SeatInfo, Update } from "../../generated/wire";

export interface Holdup {
  seat: number;
  words: "prompt.away" | "prompt.slow" | "prompt.nudged" | "prompt.idle";
  remedy?: "nudge" | "hand_to_bot";
}

/** By turns, being away is normal, and is not pointed out. */
export const looksAway = ({ settings }: RoomInfo, { away }: { away: boolean }) =>
  away && !settings.by_turns;

/** Whether the host may give a seat to a bot or to another device. */
export function isAbsent({ settings, seats }: RoomInfo, seat: SeatInfo): boolean {
  const onDevice = seat.device ? seats.filter(({ device }) => device === seat.device) : [seat];
  return seat.away && (!settings.by_turns || onDevice.some(({ missed }) => missed));
}

/** Someone who left with days in hand must keep them. */
export const mayShortenTurns = ({ status, room }: Update) =>
  status === "lobby" || !room.settings.by_turns || !room.seats.some((s) => s.away && !s.bot);

function holdupOf({ seat, away, idle }: SeatInfo, viewer: Update): Holdup | [] {
  const hosting = (viewer.device?.people ?? [viewer.member]).includes(viewer.room.host ?? "");
  if (away && hosting) return { seat, words: "prompt.away", remedy: "hand_to_bot" };
  if (idle && (hosting || viewer.seat !== null || viewer.device?.seats.length)) {
    if (idle === "nudged") return { seat, words: "prompt.nudged" };
    if (idle === "can_replace") return { seat, words: "prompt.idle", remedy: "hand_to_bot" };
    return { seat, words: away ? "prompt.away" : "prompt.slow", remedy: "nudge" };
  }
  return away ? { seat, words: "prompt.away" } : [];
}

export function holdup(update: Update): Holdup | undefined {
  const { room, waiting, seat, window, device } = update;
  if (room.settings.by_turns) return undefined;
  if (waiting.includes(device?.next ?? seat ?? -1) || window?.total_ms) return undefined;
  const all = room.seats
    .filter((each) => waiting.includes(each.seat) && !each.bot)
    .flatMap((each) => holdupOf(each, update));
  return all.find((each) => each.remedy) ?? all[0];
}
