import { expect, test } from "vitest";
import { stageOf } from "../src/classroom/shared/stage";
import type { Progress } from "../src/generated/wire";

test.each([
  ["playing", false, 2, ["playing", "finished"], "playing"],
  ["playing", true, 2, ["playing", "finished"], "last_call"],
  ["paused", true, 2, ["paused", "finished"], "paused"],
  ["playing", false, 2, ["finished", "finished"], "finished"],
  ["playing", true, 2, ["finished", "finished"], "finished"],
  ["paused", false, 2, ["finished", "finished"], "finished"],
  ["playing", false, 1, ["finished", "finished"], "playing"],
  ["finished", true, 2, ["playing", "playing"], "finished"],
] as const)(
  "round 2, %s, last call %s, with the tables of round %i at %j, is %s",
  (status, last_call, round, statuses, stage) => {
    const progress = { round, tables: statuses.map((status) => ({ status })) } as Progress;
    expect(stageOf({ status, round: 2, last_call }, progress)).toBe(stage);
  },
);
