import { expect, test } from "vitest";
import type { Update } from "../../src/generated/wire";
import type { GuideProgress } from "../../src/lib/memory";
import {
  afterReading,
  afterUpdate,
  guideEnding,
  type Moment,
  momentOf,
} from "../../src/table/coach/progress";

const asked = (prompt: string, ...tips: string[]): Moment => ({
  tips,
  prompt,
  asked: true,
  takenBack: false,
});
const watching = (...tips: string[]): Moment => ({ tips, asked: false, takenBack: false });
const through = (...moments: Moment[]) => moments.reduce<GuideProgress>(afterUpdate, { read: [] });

test("a tip stays while the bot plays", () => {
  expect(through(watching("blood"), watching(), watching("plagues")).showing).toBe("blood");
});

test("a tip that came up in the bot's turn gives way to what the learner is asked", () => {
  const progress = through(watching("blood"), asked("2", "frogs"));
  expect(progress).toMatchObject({ showing: "frogs", read: [] });
  expect(through(watching("blood"), asked("2")).showing).toBeUndefined();
});

test("a tip that gave way comes again", () => {
  const tips = ["frogs", "plagues"];
  const progress = through(watching("plagues"), asked("2", ...tips));
  expect(afterReading(progress, tips)).toMatchObject({ showing: "plagues", read: ["frogs"] });
});

test("a learner who never dismisses a tip gets a new one with each move", () => {
  const moments = ["1", "2", "3", "4"].map((prompt) => asked(prompt, "goal", "trial", "help"));
  expect(through(...moments.slice(0, 3)).showing).toBe("help");
  expect(through(...moments)).toMatchObject({
    showing: undefined,
    read: ["goal", "trial", "help"],
  });
});

test("a reload is not a move", () => {
  expect(through(asked("1", "goal", "draw"), asked("1", "goal", "draw")).showing).toBe("goal");
});

test("taking a move back brings back its tip, and keeps the next one for later", () => {
  const moments = [
    asked("1", "take"),
    asked("2", "ready"),
    { ...asked("3", "take"), takenBack: true },
  ];
  expect(through(...moments)).toMatchObject({ showing: "take", read: [] });
  expect(through(...moments, asked("4", "ready")).showing).toBe("ready");
});

test("taking a move back does not bring back a tip that was dismissed", () => {
  const dismissed = afterReading(through(asked("1", "take")), ["take"]);
  const moments = [asked("2"), { ...asked("3", "take"), takenBack: true }];
  expect(moments.reduce(afterUpdate, dismissed).showing).toBeUndefined();
});

test("only this update's own event is a taking back, and only a required move is asked", () => {
  const update = (version: number, anytime: boolean) =>
    ({
      version,
      events: [{ kind: "room.undone", version: 7 }],
      prompt: { id: "1", offers: [{ action: {}, anytime }] },
    }) as unknown as Update;
  expect(momentOf(update(7, false), [])).toMatchObject({ takenBack: true, asked: true });
  expect(momentOf(update(8, true), [])).toMatchObject({ takenBack: false, asked: false });
});

test("a skipped guide shows nothing more", () => {
  expect(afterUpdate({ read: [], skipped: true }, asked("1", "goal")).showing).toBeUndefined();
});

test("the end tells every rule that was not seen, and praises only a game that was played", () => {
  const core = ["goal", "trial"];
  expect(guideEnding(core, [], false)).toEqual({ unseen: core, praise: false });
  expect(guideEnding(core, ["goal", "pass"], true)).toEqual({ unseen: ["trial"], praise: false });
  expect(guideEnding(core, core, false)).toEqual({ unseen: [], praise: false });
  expect(guideEnding(core, core, true)).toEqual({ unseen: [], praise: true });
});
