/** What the table knows of each card: its kind, its emblem and its match. */
import amphora from "icon:amphora";
import shield from "icon:arrows-shield";
import basket from "icon:basket";
import wave from "icon:big-wave";
import chain from "icon:breaking-chain";
import emptyJar from "icon:broken-pottery";
import camel from "icon:camel";
import calf from "icon:cow";
import fire from "icon:fire-bowl";
import footsteps from "icon:footsteps";
import fruit from "icon:fruit-bowl";
import dove from "icon:peace-dove";
import rod from "icon:rod-of-asclepius";
import snake from "icon:sand-snake";
import sandal from "icon:sandal";
import staff from "icon:shepherds-crook";
import spears from "icon:spears";
import swamp from "icon:swamp";
import drop from "icon:water-drop";
import { wordsOf } from "../../../i18n/words";

export const say = wordsOf("exodus");

export const HELP_FOR: Record<string, string> = {
  red_sea: "part_the_sea",
  polluted_water: "clean_the_water",
  nothing_to_eat: "manna",
  amalek: "repel_amalek",
  golden_calf: "burn_the_calf",
  fiery_serpents: "brass_serpent",
};
const TRIAL_BANNED_BY: Record<string, string> = {
  enough_food: "nothing_to_eat",
  clean_water: "polluted_water",
  no_false_worship: "golden_calf",
  freedom_from_violence: "amalek",
};
export const RIGHTS = Object.keys(TRIAL_BANNED_BY);

const EMBLEMS: Record<string, string> = {
  red_sea: wave,
  part_the_sea: staff,
  polluted_water: swamp,
  clean_the_water: drop,
  nothing_to_eat: emptyJar,
  manna: basket,
  amalek: spears,
  repel_amalek: shield,
  golden_calf: calf,
  burn_the_calf: fire,
  fiery_serpents: snake,
  brass_serpent: rod,
  enough_food: fruit,
  clean_water: amphora,
  no_false_worship: chain,
  freedom_from_violence: dove,
};

export const milesOf = (card: string) => Number(/^miles_(\d+)$/.exec(card)?.[1] ?? 0);

export function kindOf(card: string) {
  if (milesOf(card)) return "miles";
  if (card in HELP_FOR) return "trial";
  return card in TRIAL_BANNED_BY ? "right" : "help";
}

export function emblemOf(card: string): string {
  const miles = milesOf(card);
  return EMBLEMS[card] ?? (miles >= 100 ? camel : miles >= 50 ? sandal : footsteps);
}

/** The Trial that a help or a Right answers. */
export const trialAnswered = (card: string) =>
  TRIAL_BANNED_BY[card] ?? Object.keys(HELP_FOR).find((trial) => HELP_FOR[trial] === card);

export const titleOf = (card: string) =>
  milesOf(card) ? say("card.miles", { miles: milesOf(card) }) : say(`card.${card}`);

export const labelOf = (card: string) => say(`label.${kindOf(card)}`, { card: titleOf(card) });

/** A card as a sentence names it. */
export const quoted = (card: string) =>
  milesOf(card) ? titleOf(card) : say("log.quoted", { card: titleOf(card) });
