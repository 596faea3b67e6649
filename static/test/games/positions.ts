/** Every game's table at real positions, played without a page. */
import { inject } from "vitest";
import * as death from "../../src/games/black-death/model/controls";
import { matchOf, plagueTable } from "../../src/games/black-death/model/match";
import { promptFor as deathPrompt } from "../../src/games/black-death/model/prompt";
import * as exodus from "../../src/games/exodus/model/controls";
import { promptFor as exodusPrompt } from "../../src/games/exodus/model/prompt";
import * as ten from "../../src/games/ten/model/controls";
import { billNow } from "../../src/games/ten/model/payment";
import { promptFor as tenPrompt } from "../../src/games/ten/model/prompt";
import * as days from "../../src/games/ten-days/model/controls";
import { promptFor as daysPrompt } from "../../src/games/ten-days/model/prompt";
import * as plagues from "../../src/games/ten-plagues/model/controls";
import { promptFor as plaguesPrompt } from "../../src/games/ten-plagues/model/prompt";
import { addMessages } from "../../src/i18n/words";
import { interact, press } from "../../src/table/interaction/interaction";
import { filled, singly } from "../../src/table/interaction/offers";
import { routesOf } from "../../src/table/interaction/routes";

const { games, messages } = inject("engines");
addMessages(messages);

export const GAMES = Object.keys(games);

const MODELS = {
  exodus: [exodus.controlsOf, (table, now) => exodusPrompt(table, now.steps[0])],
  ten: [ten.controlsOf, (table, now) => tenPrompt(table, billNow(table, now))],
  "ten-days": [days.controlsOf, daysPrompt],
  "ten-plagues": [
    plagues.controlsOf,
    (table, now) =>
      plaguesPrompt(table, now, plagues.placeAt(table.view, now.steps[0]) ?? plagues.aimOf(table)),
  ],
  "black-death": [death.controlsOf, deathPrompt],
};

export const sourcesOf = (game: string) => ({ components: games[game].components, texts: {} });

export const tablesOf = (game: string) =>
  games[game].positions.map((position) => {
    const awaited = position.offers.some(({ anytime }) => !anytime);
    const table = { ...position, awaited, hinted: null, name: (seat) => `P${seat}` };
    if (game !== "black-death") return table;
    return plagueTable(table, matchOf(table.view, table, sourcesOf(game)));
  });

/** Some of the whole actions of an offer: all of them where it picks one item. */
export function actionsOf(offer) {
  if (!offer.pick) return [offer.action];
  const { from, count } = offer.pick;
  if (count === 1) return singly(offer);
  return [filled(offer, from.slice(0, count)), filled(offer, from.slice(-count))];
}

export function sitAt(game: string, table) {
  const [controlsOf, promptFor] = MODELS[game];
  const controls = controlsOf(table);
  const routes = routesOf(table.offers, controls);
  const seat = {
    controls,
    routes,
    now: interact(routes, null, table.hinted),
    sent: undefined,
    prompt: () => promptFor(table, seat.now),
    select(selection) {
      seat.now = interact(routes, selection, table.hinted);
    },
    press(thing: string, finger = false) {
      const effect = press(seat.now, thing, finger);
      if (effect?.action) seat.sent = effect.action;
      else if (effect) seat.select(effect.selection);
      return effect;
    },
  };
  return seat;
}
