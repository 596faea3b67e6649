import { expect, test } from "vitest";
import {
  followCode,
  forgetPlace,
  markSeen,
  placeAt,
  placeIn,
  takePlace,
} from "../src/lib/class-places";

test("a place is found by the class's code, its earlier codes and its tables", () => {
  const place = takePlace("NEW", "ada", "ON-THE-CARD");
  markSeen(place, "TABLE", 3);
  followCode(place, "NEWER");
  const found = [placeIn("NEWER"), placeIn("NEW"), placeIn("ON-THE-CARD"), placeAt("TABLE")];
  expect(found.map((each) => each?.token)).toEqual(["ada", "ada", "ada", "ada"]);
});

test("an old tab neither forgets nor overwrites the next pupil on the laptop", () => {
  const earlier = takePlace("CLASS", "ada", "CLASS");
  takePlace("CLASS", "ben", "CLASS");
  markSeen(earlier, "TABLE", 3);
  forgetPlace(earlier);
  expect(placeIn("CLASS")).toMatchObject({ token: "ben" });
  expect(placeAt("TABLE")).toBeUndefined();
});

test("a class's new code does not take the place of someone who joined with it", () => {
  const earlier = takePlace("OLD", "ada", "OLD");
  takePlace("NEW", "ben", "NEW");
  followCode(earlier, "NEW");
  expect([placeIn("OLD")?.token, placeIn("NEW")?.token]).toEqual(["ada", "ben"]);
});

test("a browser that was shut out when the code changed is still known to its class alone", () => {
  takePlace("OLD", "ada", "OLD", "ours");
  expect([placeIn("NEW", "ours")?.token, placeIn("NEW", "theirs")]).toEqual(["ada", undefined]);
});
