import type { Card } from "../../../../generated/black-death";

interface Face {
  emblem: string;
  tint: "sky" | "gold" | "blood" | "leaf" | "plum";
}

export const FACES: Record<Card, Face> = {
  slow_travel: { emblem: "icon:snowflake-2", tint: "sky" },
  damp_and_cold: { emblem: "icon:raining", tint: "sky" },
  good_weather: { emblem: "icon:sun", tint: "gold" },
  famine: { emblem: "icon:wheat", tint: "gold" },
  crusade: { emblem: "icon:jerusalem-cross", tint: "leaf" },
  mongols: { emblem: "icon:bow-arrow", tint: "leaf" },
  fire: { emblem: "icon:flame", tint: "blood" },
  quarantine: { emblem: "icon:plain-padlock", tint: "blood" },
  war: { emblem: "icon:crossed-swords", tint: "blood" },
  trade_fair: { emblem: "icon:scales", tint: "leaf" },
  pilgrims: { emblem: "icon:hiking", tint: "leaf" },
  mutation_either: { emblem: "icon:round-potion", tint: "plum" },
  mutation_both: { emblem: "icon:dna1", tint: "plum" },
  mutation_swap: { emblem: "icon:cycle", tint: "plum" },
};
