/** A goal in words, from its data alone, so that an owner's own goals are worded too. */

import type { AnyOf, Groups, OfEach, PyramidCard, Total } from "../../../generated/ten-plagues";
import { formatList, formatNumber } from "../../../i18n/words";
import { ANIMALS, NUMBERS, nameOf, PLAGUES, pointsOf, say } from "./cards";

export type Goal = PyramidCard["goal"];

const ODD = NUMBERS.filter((number) => number % 2 === 1);
const EVEN = NUMBERS.filter((number) => number % 2 === 0);
const LONGEST_LIST = 2;

const same = <T>(some: T[], others: T[]) =>
  some.length === others.length && some.every((each) => others.includes(each));

function groups({ alike, sizes }: Groups): string {
  const [count = 0, second = 0] = sizes;
  if (sizes.length === 1) return say(`goal.group.${alike}`, { count });
  if (sizes.every((size) => size === count)) {
    return say(`goal.equal_groups.${alike}`, { count, groups: sizes.length });
  }
  if (sizes.length === 2) return say(`goal.two_groups.${alike}`, { count, second });
  return say(`goal.groups.${alike}`, { sizes: formatList(sizes.map(formatNumber)) });
}

function ofEach({ count, plagues }: OfEach): string {
  if (same(plagues, PLAGUES)) return say("goal.each_plague", { count });
  if (same(plagues, ANIMALS)) return say("goal.each_animal", { count });
  const ordinals = plagues.map((plague) => PLAGUES.indexOf(plague) + 1);
  const [first, last] = [Math.min(...ordinals), Math.max(...ordinals)];
  if (plagues.length > LONGEST_LIST && last - first + 1 === plagues.length) {
    return say("goal.each_in_range", { count, first, last });
  }
  const key = plagues.length === 1 ? "goal.of_plagues" : "goal.each_listed";
  return say(key, { count, plagues: formatList(plagues.map(nameOf)) });
}

function anyOf({ count, plagues, numbers }: AnyOf): string {
  const values = {
    count,
    plagues: formatList(plagues.map(nameOf)),
    numbers: formatList(numbers.map(formatNumber)),
  };
  if (numbers.length === 0) {
    if (plagues.length === 0) return say("goal.any", values);
    return say(same(plagues, ANIMALS) ? "goal.animals" : "goal.of_plagues", values);
  }
  if (plagues.length > 0) return say("goal.of_both", values);
  if (same(numbers, ODD)) return say("goal.odd", values);
  return say(same(numbers, EVEN) ? "goal.even" : "goal.of_numbers", values);
}

/** What the numbers must add up to, in words (`total`) or in signs (`sign`). */
export function bounds({ at_least: least, at_most: most }: Total, form: "total" | "sign"): string {
  const closed = least === most ? "exactly" : "between";
  const key = least === null ? "at_most" : most === null ? "at_least" : closed;
  return say(`goal.${form}.${key}`, { least: least ?? "", most: most ?? "" });
}

export function wordGoal(goal: Goal): string {
  switch (goal.kind) {
    case "groups":
      return groups(goal);
    case "of_each":
      return ofEach(goal);
    case "any_of":
      return anyOf(goal);
    case "run":
      return say(goal.one_plague ? "goal.run_in_plague" : "goal.run", { count: goal.count });
    case "total": {
      const values = { count: goal.count, total: bounds(goal, "total") };
      return say(goal.one_plague ? "goal.total_in_plague" : "goal.total", values);
    }
    case "of_current_plague":
      return say("goal.current", { count: goal.count });
  }
}

export const labelGoal = ({ goal, points }: PyramidCard) =>
  say("goal.label", { goal: wordGoal(goal), points: pointsOf(points) });
