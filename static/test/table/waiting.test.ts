import { expect, test } from "vitest";
import type { RoomInfo, SeatInfo, Update } from "../../src/generated/wire";
import { holdup, isAbsent } from "../../src/table/frame/waiting";

/** Seat 0 is the viewer's unless they watch, and all the other seats are awaited. */
function seen(by: "host" | "player" | "spectator", ...others: Partial<SeatInfo>[]) {
  const seats = [{}, ...others].map((each, seat) => ({ seat, ...each }));
  const waiting = seats.slice(1).map(({ seat }) => seat);
  const seat = by === "spectator" ? null : 0;
  return holdup({
    member: by,
    seat,
    waiting,
    room: { host: "host", seats, settings: {} },
  } as Update);
}

test("a player may nudge and then replace, and a spectator neither", () => {
  const stages = [null, "can_nudge", "nudged", "can_replace"] as const;
  const remedies = (by: "player" | "spectator") =>
    stages.map((idle) => seen(by, { idle })?.remedy ?? null);
  expect(remedies("player")).toEqual([null, "nudge", null, "hand_to_bot"]);
  expect(remedies("spectator")).toEqual([null, null, null, null]);
});

test("only the host need not wait for someone who is away", () => {
  expect(seen("host", { away: true })?.remedy).toBe("hand_to_bot");
  expect(seen("player", { away: true })).toEqual({ seat: 1, words: "prompt.away" });
  expect(seen("player", { away: true, idle: "can_nudge" })?.remedy).toBe("nudge");
});

test("of two idle players, the one about whom something can be done is named", () => {
  expect(seen("player", { idle: "nudged" }, { idle: "can_nudge" })?.seat).toBe(2);
});

test("by turns, only someone who is away and has missed a deadline can be replaced", () => {
  const absent = (by_turns: boolean, ...seats: Partial<SeatInfo>[]) =>
    isAbsent({ settings: { by_turns }, seats } as RoomInfo, seats[0] as SeatInfo);
  expect(absent(false, { away: true })).toBe(true);
  expect(absent(true, { away: true, missed: 0 }, { away: true, missed: 2 })).toBe(false);
  expect(absent(true, { away: false, missed: 1 })).toBe(false);
  expect(absent(true, { away: true, missed: 1 })).toBe(true);
  expect(absent(true, { away: true, device: "d" }, { missed: 1, device: "d" })).toBe(true);
});
