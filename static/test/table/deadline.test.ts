import { expect, test } from "vitest";
import { isLate, wordTimeLeft } from "../../src/table/frame/deadline";

const [MINUTE, HOUR] = [60_000, 3_600_000];

test("by turns, seconds and the alarm come only near the end", () => {
  const left = [48 * HOUR - 900, 47.9 * HOUR, 12 * HOUR, HOUR, 40 * MINUTE, 4.5 * MINUTE];
  const words = ["2 days", "1 day 23 h", "12 hours", "1 hour", "40 minutes", "4:30"];
  expect(left.map((ms) => wordTimeLeft(ms, true))).toEqual(words);
  expect(left.map((ms) => isLate(ms, true))).toEqual([false, false, false, false, true, true]);
  expect([wordTimeLeft(10 * MINUTE, false), isLate(MINUTE, false)]).toEqual(["10:00", false]);
});
