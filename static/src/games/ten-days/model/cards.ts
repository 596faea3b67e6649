import type { Card } from "../../../generated/ten-days";
import { wordsOf } from "../../../i18n/words";

export const say = wordsOf("ten-days");

export type Kind = "gear" | "luck" | "rations";
export const KIND_EMBLEMS: Record<Kind, string> = {
  gear: "icon:cog",
  luck: "icon:horseshoe",
  rations: "icon:knife-fork",
};

interface Face {
  kind: Kind;
  emblem: string;
  /** It leaves the game when played. */
  once?: true;
}

export const FACES: Record<Card, Face> = {
  shovel: { kind: "gear", emblem: "icon:spade" },
  grappling_hook: { kind: "gear", emblem: "icon:grapple" },
  slingshot: { kind: "gear", emblem: "icon:slingshot" },
  light_fingers: { kind: "gear", emblem: "icon:grab" },
  bicycle: { kind: "gear", emblem: "icon:dutch-bike" },
  tool_belt: { kind: "gear", emblem: "icon:toolbox", once: true },
  torch: { kind: "gear", emblem: "icon:torch", once: true },
  winds_of_change: { kind: "luck", emblem: "icon:wind-slap" },
  supply_drop: { kind: "luck", emblem: "icon:parachute", once: true },
  dust_storm: { kind: "luck", emblem: "icon:tornado", once: true },
  buried_cache: { kind: "luck", emblem: "icon:open-chest", once: true },
  mirage: { kind: "luck", emblem: "icon:oasis" },
  canned_beans: { kind: "rations", emblem: "icon:opened-food-can" },
  canteen: { kind: "rations", emblem: "icon:water-flask" },
  hidden_tin: { kind: "rations", emblem: "icon:canned-fish", once: true },
};

export const titleOf = (card: Card) => say(`card.${card}`);
export const effectOf = (card: Card) => say(`effect.${card}`);

export const labelOf = (card: Card, count: number) =>
  say("card.label", {
    count,
    title: titleOf(card),
    kind: say(`kind.${FACES[card].kind}`),
    effect: effectOf(card),
  });
