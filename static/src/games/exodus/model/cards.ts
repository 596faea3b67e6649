/** What the table knows of each card: its kind, its emblem and its match. */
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
  red_sea: "icon:big-wave",
  part_the_sea: "icon:shepherds-crook",
  polluted_water: "icon:swamp",
  clean_the_water: "icon:water-drop",
  nothing_to_eat: "icon:broken-pottery",
  manna: "icon:basket",
  amalek: "icon:spears",
  repel_amalek: "icon:arrows-shield",
  golden_calf: "icon:cow",
  burn_the_calf: "icon:fire-bowl",
  fiery_serpents: "icon:sand-snake",
  brass_serpent: "icon:rod-of-asclepius",
  enough_food: "icon:fruit-bowl",
  clean_water: "icon:amphora",
  no_false_worship: "icon:breaking-chain",
  freedom_from_violence: "icon:peace-dove",
};

export const milesOf = (card: string) => Number(/^miles_(\d+)$/.exec(card)?.[1] ?? 0);

export function kindOf(card: string) {
  if (milesOf(card)) return "miles";
  if (card in HELP_FOR) return "trial";
  return card in TRIAL_BANNED_BY ? "right" : "help";
}

export function emblemOf(card: string): string {
  const miles = milesOf(card);
  return (
    EMBLEMS[card] ?? (miles >= 100 ? "icon:camel" : miles >= 50 ? "icon:sandal" : "icon:footsteps")
  );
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
