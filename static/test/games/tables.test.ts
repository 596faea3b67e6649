/** What must hold for every game, at positions that its engine has really reached. */
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { layOut, TAG } from "../../src/games/black-death/model/map/layout";
import { HEIGHT } from "../../src/games/black-death/model/map/projection";
import { bestTarget, targetsOf } from "../../src/games/black-death/model/targets";
import { adding, BUST, billNow, coin, ONE, takingBack } from "../../src/games/ten/model/payment";
import { gameOrShared } from "../../src/i18n/words";
import { groupsOf, outcomeOf } from "../../src/table/interaction/forms";
import { allows } from "../../src/table/interaction/offers";
import { pickable } from "../../src/table/interaction/routes";
import { actionsOf, GAMES, sitAt, sourcesOf, tablesOf } from "./positions";

// A message that is missing, or lacks a value, is logged.
beforeEach(() => void vi.spyOn(console, "error"));
afterEach(() => expect(console.error).not.toHaveBeenCalled());

/** These have a button on the prompt line, a text box, or a place in a menu. */
const ELSEWHERE = ["pass", "type_name", "type_symptoms", "start_over"];
const MOST_MOVES = 12;

/** A spread of the moves on offer, with each type among them. */
function movesAt(table) {
  const all = table.offers
    .flatMap(actionsOf)
    .filter(({ type, repeat }) => !ELSEWHERE.includes(type) && !repeat);
  const step = Math.ceil(all.length / MOST_MOVES);
  return all.filter(({ type }, at) => at % step === 0 || all[at - 1].type !== type);
}

/** Retrying a miss is a switch of the player's own. */
const essence = ({ repeat, ...action }) =>
  Object.entries(action).map(([field, value]) => [
    field,
    Array.isArray(value) && action.type !== "pass_cards" ? [...value].sort() : value,
  ]);

describe.each(GAMES)("%s", (game) => {
  test.each([false, true])("a hint's marks lead to its very move (finger: %s)", (finger) => {
    for (const table of tablesOf(game)) {
      for (const hinted of movesAt(table)) {
        const seat = sitAt(game, { ...table, hinted });
        for (let presses = 0; !seat.sent && presses < 12; presses++) {
          const { effects, armed, hinted: marks } = seat.now;
          const open = (armed ? [...effects.keys()] : marks).filter((thing) => {
            const { does, action } = effects.get(thing) ?? {};
            return armed ? action && action === seat.now.ready : does && does !== "release";
          });
          seat.press(open[0], finger);
        }
        expect(essence(seat.sent ?? {})).toEqual(essence(hinted));
      }
    }
  });

  test("whatever is pressed sends an offered move, or is worded, or says why not", () => {
    let [lot, sent] = [1, 0];
    const anyOf = (things) => {
      lot = (lot * 48271) % 2147483647;
      return things[lot % things.length];
    };
    for (const table of tablesOf(game)) {
      const seat = sitAt(game, table);
      const things = seat.routes.flatMap((route) => [...route.steps.flat(), ...pickable(route)]);
      for (let presses = 0; presses < 30; presses++) {
        const thing = anyOf(anyOf([["deck", ...things], [...seat.now.effects.keys()]])) ?? "deck";
        const { action } = seat.press(thing, presses % 2 === 0) ?? {};
        if (action) expect(table.offers.some((offer) => allows(offer, action))).toBe(true);
        else gameOrShared(game, `why.${seat.controls.whyNot(thing, seat.now)}`);
        sent += Number(!!action);
        seat.prompt();
      }
    }
    expect(sent).toBeGreaterThan(20);
  });

  const modelOf = (part: string) => import(`../../src/games/${game}/model/${part}.ts`);

  test("events and hinted moves are worded, with no value missing", async () => {
    const [{ describe }, { coach }] = await Promise.all(["story", "coach"].map(modelOf));
    const said = tablesOf(game).flatMap((table) => [
      ...table.events.flatMap(
        (event) => describe(event, table, table.view, sourcesOf(game))?.text ?? [],
      ),
      ...movesAt(table).map((action) => coach.move(action, table)),
    ]);
    expect(said.length).toBeGreaterThan(50);
    expect(said.filter((words) => !words || /undefined|NaN|[{}]/.test(words))).toEqual([]);
  });

  test("text mode has a form for every type of offer, and each sends an offered move", async () => {
    const { text } = await modelOf("text");
    for (const table of tablesOf(game)) {
      const offers = table.offers.filter(({ action }) => action.type !== "pass");
      const ways = groupsOf(offers, text(table, sourcesOf(game)).moves).flatMap(({ ways }) => ways);
      const actions = ways.map((way) => {
        const picked = way.pick?.items.slice(0, way.pick.count).map(({ key }) => key);
        return outcomeOf(way, { picked, text: "Sneezes" }).action;
      });
      const typesOf = (all) => new Set(all.map(({ type }) => type));
      expect(typesOf(actions)).toEqual(typesOf(offers.map(({ action }) => action)));
      expect(actions.filter((action) => !offers.some((offer) => allows(offer, action)))).toEqual(
        [],
      );
    }
  });

  test("whoever is awaited outside a window has something lit to press", () => {
    for (const table of tablesOf(game).filter(({ awaited, view }) => awaited && !view.window)) {
      expect([...sitAt(game, table).now.effects.values()].some(({ lit }) => lit)).toBe(true);
    }
  });
});

test("Black Death's close-up shows the region of the hint, and a tap there takes its square", () => {
  const types = new Set();
  for (const position of tablesOf("black-death")) {
    for (const hinted of movesAt(position)) {
      const [square] = hinted.to ?? hinted.squares ?? [];
      if (!["infect", "move", "play_fire"].includes(hinted.type)) continue;
      const table = { ...position, hinted };
      const seat = sitAt("black-death", table);
      for (const thing of seat.now.hinted.slice(0, -1)) seat.press(thing);
      const targets = targetsOf(table, seat.now);
      expect(targets.suggested).toBe(table.atlas.placeOf(square));
      if (table.atlas.placeOf(hinted.origin) !== targets.suggested) {
        expect(bestTarget(targets, targets.suggested)?.thing).toBe(`square-${square}`);
      }
      types.add(hinted.type);
    }
  }
  expect(types.size).toBe(3);
});

test.each([1, 1.15, 1.4])("Black Death's odds keep clear of the map's frame (x%s)", (stretch) => {
  const FRAME = 4;
  const { plaques } = layOut(tablesOf("black-death")[0].atlas, stretch);
  const cut = plaques.filter(({ y }) => y + TAG.y + TAG.height > HEIGHT * stretch - FRAME);
  expect(cut.map(({ place }) => place.name)).toEqual([]);
});

test("moving a coin in TEN's till leaves a mix that is offered, or that is only short", () => {
  let changes = 0;
  for (const table of tablesOf("ten")) {
    const seat = sitAt("ten", table);
    const [stall] = seat.routes.find(({ confirm }) => confirm.length)?.steps.flat() ?? [];
    if (stall) seat.press(stall);
    const { now } = seat;
    const bill = billNow(table, now);
    if (!bill) continue;
    const { tokens, bust_tokens, cards } = bill.payer;
    const kept = [
      ...(tokens > bill.tokens ? [ONE] : []),
      ...(bust_tokens > bill.bustTokens ? [BUST] : []),
      ...cards.map(coin).filter((each) => !now.picked.includes(each)),
    ];
    const count = (coins, thing) => coins.filter((each) => each === thing).length;
    const moves = [
      ...kept.map((thing) => [thing, adding(now, thing), 1]),
      ...now.picked.map((thing) => [thing, takingBack(now, thing), -1]),
    ];
    for (const [thing, picked, by] of moves.filter(([, picked]) => picked)) {
      seat.select({ steps: now.steps, picked });
      expect(Math.sign(count(picked, thing) - count(now.picked, thing))).toBe(by);
      expect(!!seat.now.ready).toBe(billNow(table, seat.now).short <= 0);
      changes++;
    }
  }
  expect(changes).toBeGreaterThan(20);
});
