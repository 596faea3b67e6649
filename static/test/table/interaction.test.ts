import { expect, test } from "vitest";
import { interact, press } from "../../src/table/interaction/interaction";
import { routesOf } from "../../src/table/interaction/routes";

/** Offers that carry their own way to be played. */
const routes = (...offers) => routesOf(offers, { ways: ({ way }) => [way], whyNot: () => "" });
const by = (type, ...steps) => ({ action: { type }, way: { steps } });
const giving = (count, way, from = ["a", "b", "c"]) => ({
  action: { type: "give" },
  pick: { field: "cards", from, count },
  way: { item: (card) => card, confirm: "ok", ...way },
});

function after(all, things, finger = false) {
  let now = interact(all, null);
  for (const thing of things) now = interact(all, press(now, thing, finger).selection);
  return now;
}
const lit = ({ effects }) => [...effects].flatMap(([thing, { lit }]) => (lit ? [thing] : []));

const TURN = routes(by("draw", "deck"), by("play", "a", "road"), by("other", "b", "pile"));

test("a thing is chosen, and then only its targets are lit", () => {
  expect(lit(after(TURN, []))).toEqual(["deck", "a", "b"]);
  expect(lit(after(TURN, ["a"]))).toEqual(["road"]);
  expect(press(after(TURN, ["a"]), "road").action).toEqual({ type: "play" });
});

test("a choice can be changed or put down, but a stray press makes no other move", () => {
  expect(after(TURN, ["a", "b"]).steps).toEqual(["b"]);
  expect(after(TURN, ["a", "a"]).selection).toBeNull();
  expect(press(after(TURN, ["a"]), "deck")).toBeUndefined();
});

test("a choice is dropped when its move goes, and never becomes a move of another type", () => {
  const { selection } = after(TURN, ["a"]);
  expect(interact(routes(by("play", "a", "lane")), selection).steps).toEqual(["a"]);
  expect(interact(routes(by("draw", "deck")), selection).selection).toBeNull();
  expect(interact(routes(by("discard", "a", "road")), selection).selection).toBeNull();
});

test("a thing that stands for two targets is refused", () => {
  const all = routes(by("x", "card", ["ann", "tile"]), by("y", "card", ["ben", "tile"]));
  expect(lit(after(all, ["card"]))).toEqual(["ann", "ben"]);
});

test("picks are confirmed only when complete, and one too many replaces the oldest", () => {
  const all = routes(giving(2));
  expect(press(after(all, ["a"]), "ok")).toBeUndefined();
  expect(press(after(all, ["a", "b", "c"]), "ok").action.cards).toEqual(["b", "c"]);
});

test("a slot that is emptied does not move the others", () => {
  const all = routes(giving(2, { picking: "slots" }));
  expect(after(all, ["a", "b", "a", "c"]).ready.cards).toEqual(["c", "b"]);
  expect(press(after(all, ["a", "b"]), "c")).toBeUndefined();
});

test("blanks fill up a pick", () => {
  const all = routes(giving(2, {}, ["a", "b", null]));
  expect(after(all, []).ready).toBeUndefined();
  expect(after(all, ["b"]).ready.cards).toEqual(["b", null]);
});

test("a finger confirms what a mouse plays at once", () => {
  const offer = (fingerConfirms) => ({ action: {}, way: { steps: ["a"], fingerConfirms } });
  const [again, button] = [routes(offer("again")), routes(offer(["ok"]))];
  expect(press(after(again, []), "a").does).toBe("send");
  expect(press(after(again, ["a"], true), "a", true).does).toBe("send");
  expect(press(after(button, ["a"], true), "ok", true).does).toBe("send");
  expect(after(button, ["a", "a"], true).selection).toBeNull();
});

test("a hint takes the place of a proposal, and marks the button only while they agree", () => {
  const all = routes(giving(1, { proposal: ["a"] }));
  const hint = { type: "give", cards: ["c"] };
  expect(interact(all, null, hint)).toMatchObject({ ready: hint, hinted: ["c", "ok"] });
  expect(interact(all, { steps: [], picked: ["b"] }, hint).hinted).toEqual(["c"]);
});
