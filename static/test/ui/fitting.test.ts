import { expect, test } from "vitest";
import { firstThatFits } from "../../src/ui/fitting";

const LAST = 26;

test("the largest type that fits is found in a few tries, and in two if it is as before", () => {
  for (let first = 0; first <= LAST + 1; first++) {
    for (let likely = 0; likely <= LAST; likely++) {
      let tries = 0;
      const fits = (step: number) => ++tries > 0 && step >= first;
      expect(firstThatFits(fits, LAST, likely)).toBe(Math.min(first, LAST));
      expect(tries).toBeLessThanOrEqual(likely === first ? 2 : 7);
    }
  }
});
