import { expect, test } from "vitest";
import { type Group, groupsOf, outcomeOf, wayOf } from "../../src/table/interaction/forms";

const wording = { group: () => "Give", move: (action: unknown) => JSON.stringify(action) };
const giving = (from: string[], count: number) =>
  groupsOf(
    [{ action: { type: "give" }, pick: { field: "cards", from, count } }],
    wording,
  )[0] as Group;

test("picking one of equal cards is one choice", () => {
  const actions = giving(["frog", "frog", "hail"], 1).ways.map((way) => outcomeOf(way, {}).action);
  expect(actions.map((action) => action.cards)).toEqual([["frog"], ["hail"]]);
});

test("two copies of a card can be picked, but not one copy twice, nor too few", () => {
  const [way] = giving(["frog", "frog", "hail"], 2).ways;
  expect(outcomeOf(way, { picked: ["frog 1", "frog 2"] }).action.cards).toEqual(["frog", "frog"]);
  for (const picked of [["frog 1", "frog 1"], ["hail 1"]]) {
    expect(outcomeOf(way, { picked })).toEqual({ problem: expect.stringMatching(/\w+ \w+/) });
  }
});

test("a move that is no longer offered is not replaced by another", () => {
  const draft = { way: giving(["frog", "hail"], 1).ways[0]?.key };
  expect(outcomeOf(wayOf(giving(["hail", "lice"], 1), draft), draft).action).toBeUndefined();
});
