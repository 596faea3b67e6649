import bow from "icon:bow-arrow";
import swords from "icon:crossed-swords";
import cycle from "icon:cycle";
import helix from "icon:dna1";
import flame from "icon:flame";
import wayfarer from "icon:hiking";
import cross from "icon:jerusalem-cross";
import padlock from "icon:plain-padlock";
import rain from "icon:raining";
import flask from "icon:round-potion";
import scales from "icon:scales";
import snow from "icon:snowflake-2";
import sun from "icon:sun";
import wheat from "icon:wheat";
import type { Card } from "../../../../generated/black-death";

interface Face {
  emblem: string;
  tint: "sky" | "gold" | "blood" | "leaf" | "plum";
}

export const FACES: Record<Card, Face> = {
  slow_travel: { emblem: snow, tint: "sky" },
  damp_and_cold: { emblem: rain, tint: "sky" },
  good_weather: { emblem: sun, tint: "gold" },
  famine: { emblem: wheat, tint: "gold" },
  crusade: { emblem: cross, tint: "leaf" },
  mongols: { emblem: bow, tint: "leaf" },
  fire: { emblem: flame, tint: "blood" },
  quarantine: { emblem: padlock, tint: "blood" },
  war: { emblem: swords, tint: "blood" },
  trade_fair: { emblem: scales, tint: "leaf" },
  pilgrims: { emblem: wayfarer, tint: "leaf" },
  mutation_either: { emblem: flask, tint: "plum" },
  mutation_both: { emblem: helix, tint: "plum" },
  mutation_swap: { emblem: cycle, tint: "plum" },
};
