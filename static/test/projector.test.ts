import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HighlightFeed } from "../src/classroom/projector/feed";
import { Playhead } from "../src/classroom/shared/playhead";
import { STEP_MS } from "../src/room/replay/footage";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const line = (id, table, weight, text = id) => ({ id, table, weight, text });
const texts = (lines) => lines.map(({ text }) => text).join();

test("one highlight comes at a time, the weightiest first, and three at most are shown", () => {
  const feed = new HighlightFeed();
  const offered = [line("small", 1, 1), line("big", 1, 3), line("win", 2, 4)];
  expect(texts(feed.next(offered))).toBe("win");
  expect(texts(feed.next(offered))).toBe("big,win");
  expect(texts(feed.next(offered))).toBe("big,win");
  offered.push(line("same table", 1, 1), line("next table", 2, 1));
  expect(texts(feed.next(offered))).toBe("next table,big,win");
  expect(texts(feed.next([...offered, line("new", 1, 1)]))).toBe("new,next table,big");
});

test("a highlight on show takes a new name, and goes with an erased one", () => {
  const feed = new HighlightFeed();
  feed.next([line("a", 1, 1, "Ann won")]);
  expect(texts(feed.next([line("a", 1, 1, "Bea won")]))).toBe("Bea won");
  expect(feed.next([])).toEqual([]);
});

test("a screen that opens late plays from where the others are, and stops at the end", async () => {
  const playhead = new Playhead(10);
  playhead.follow(async () => ({ number: 1, moment: 2, speed: 2, since_ms: 2 * STEP_MS }), 300);
  await vi.advanceTimersByTimeAsync(0);
  expect([playhead.at.value, playhead.playing.value]).toEqual([6, true]);
  await vi.advanceTimersByTimeAsync(10 * STEP_MS);
  expect([playhead.at.value, playhead.playing.value]).toEqual([10, false]);
  playhead.jump(3);
  await vi.advanceTimersByTimeAsync(1000);
  expect(playhead.at.value).toBe(3);
  playhead.stop();
});

test("quick presses are sent as one, no old answer undoes them, and a refusal is put right", async () => {
  const after = (ms, value?) => new Promise((resolve) => setTimeout(resolve, ms, value));
  const sent = [];
  const playhead = new Playhead(10, ({ moment }) => after(200, sent.push(moment)));
  playhead.follow(() => after(100, { number: 0, moment: 0, speed: 0, since_ms: 0 }), 50);
  for (const _ of [1, 2, 3]) playhead.jump(playhead.at.value + 1);
  await vi.advanceTimersByTimeAsync(420);
  expect([sent, playhead.at.value]).toEqual([[1, 3], 3]);
  await vi.advanceTimersByTimeAsync(300);
  expect(playhead.at.value).toBe(0);
  playhead.stop();
});
