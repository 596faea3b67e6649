import { expect, test } from "vitest";
import { destinationOf, lettersOf } from "../src/lib/code-form";

test.each([
  "/r/BCD347?invite=XZ#seat=a-b_c",
  "/r/BCD347/replay#at=12&as=all",
  "/c/BCD347?invite=XZ#card=BCDF-GHJK",
  "/c/BCD347/projector?invite=XZ#token=abc",
])("a pasted link keeps its fragment, and stays on this site: %s", (path) => {
  expect(destinationOf(`Here: \u202ahttps://elsewhere.test/games${path}.\u202c`)).toBe(path);
});

test.each(["BCDF-GHJK", "ＢＣＤＦ－ＧＨＪＫ", "bcdf ghjk.", "BCDF-GHJK-MNPQ-RSTV-WXZ3-479B"])(
  "a card or a key goes nowhere: %s",
  (typed) => expect(destinationOf(typed)).toBeNull(),
);

test("the server is asked about anything else, without a fragment", () => {
  expect(destinationOf(" ＢＣＤ３４７.")).toBe("/join?code=BCD347.");
  expect(destinationOf("BCD347#seat=secret")).toBe("/join?code=BCD347");
});

test("a key is read in full-width letters, with invisible marks or a full stop", () => {
  expect(lettersOf("\u200fｂｃｄｆーghjk\u00ad ３４７９。")).toBe("BCDFGHJK3479");
});
