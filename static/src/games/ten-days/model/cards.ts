import tin from "icon:canned-fish";
import cog from "icon:cog";
import bicycle from "icon:dutch-bike";
import grab from "icon:grab";
import grapple from "icon:grapple";
import horseshoe from "icon:horseshoe";
import cutlery from "icon:knife-fork";
import oasis from "icon:oasis";
import chest from "icon:open-chest";
import can from "icon:opened-food-can";
import parachute from "icon:parachute";
import slingshot from "icon:slingshot";
import spade from "icon:spade";
import toolbox from "icon:toolbox";
import torch from "icon:torch";
import tornado from "icon:tornado";
import flask from "icon:water-flask";
import wind from "icon:wind-slap";
import type { Card } from "../../../generated/ten-days";
import { wordsOf } from "../../../i18n/words";

export const say = wordsOf("ten-days");

export type Kind = "gear" | "luck" | "rations";
export const KIND_EMBLEMS: Record<Kind, string> = { gear: cog, luck: horseshoe, rations: cutlery };

interface Face {
  kind: Kind;
  emblem: string;
  /** It leaves the game when played. */
  once?: true;
}

export const FACES: Record<Card, Face> = {
  shovel: { kind: "gear", emblem: spade },
  grappling_hook: { kind: "gear", emblem: grapple },
  slingshot: { kind: "gear", emblem: slingshot },
  light_fingers: { kind: "gear", emblem: grab },
  bicycle: { kind: "gear", emblem: bicycle },
  tool_belt: { kind: "gear", emblem: toolbox, once: true },
  torch: { kind: "gear", emblem: torch, once: true },
  winds_of_change: { kind: "luck", emblem: wind },
  supply_drop: { kind: "luck", emblem: parachute, once: true },
  dust_storm: { kind: "luck", emblem: tornado, once: true },
  buried_cache: { kind: "luck", emblem: chest, once: true },
  mirage: { kind: "luck", emblem: oasis },
  canned_beans: { kind: "rations", emblem: can },
  canteen: { kind: "rations", emblem: flask },
  hidden_tin: { kind: "rations", emblem: tin, once: true },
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
