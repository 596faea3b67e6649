import { expect, test } from "vitest";
import { nameMatches } from "../../src/lib/name-search";

const SPELLINGS = {
  "Łukasz Møller": ["lukasz", "moller", "MOLLER, łukasz"],
  "Søren O\u2019Brien": ["soren", "obrien", "o'brien", "O Brien"],
  "Þórður Ægisson": ["thordur aegisson"],
  "Đặng Anne-Marie": ["dang", "annemarie", "anne marie"],
  "Michal Işık": ["Michał", "isik"],
  王小明: ["王", "小明"],
};

test("a name is found as any keyboard can spell it, and no other with it", () => {
  for (const [name, typings] of Object.entries(SPELLINGS)) {
    for (const typed of typings) {
      expect(Object.keys(SPELLINGS).filter((each) => nameMatches(each, typed))).toEqual([name]);
    }
  }
});

test("an empty search finds everyone", () => {
  expect(nameMatches("Ada", "  ")).toBe(true);
});
