import { expect, test } from "vitest";
import words from "../../languages/en/my_games.json";
import { addMessages } from "../src/i18n/words";
import { destinationOf } from "../src/lib/code-form";
import { groupOf, type Listed, standing } from "../src/pages/home/listing";
import { along } from "../src/pages/home/YourRecord";

addMessages(words);

const GAME: Listed = {
  ...{ code: "BCD347", invite: "", game: "ten", status: "playing", your_turn: false },
  ...{ place: "seat", names: ["Ann", "Ben", "Cy"], bots: [], seat: 0, people: 1 },
};
const ended = (...ranks: number[]): Partial<Listed> => ({
  status: "finished",
  result: { reason: "won", standings: ranks.map((rank, seat) => ({ seat, rank, score: 0 })) },
});

test.each<[Partial<Listed>, string, string]>([
  [{ your_turn: true }, "yours", "Your move"],
  [{ bot_has_seat: true }, "yours", "A bot is playing for you"],
  [{ place: "given_away" }, "yours", "Your seat was given away"],
  [{ waiting: [1, 2] }, "waiting", "Waiting for Ben and Cy"],
  [{ status: "paused", waiting: [0] }, "waiting", "Paused"],
  [{ status: "lobby", is_host: true }, "waiting", "Waiting for you to start it"],
  [ended(1, 2, 1), "finished", "You won"],
  [ended(2, 1, 3), "finished", "Ben won"],
  [{ ...ended(1, 2, 3), people: 2 }, "finished", "Ann won"],
  [ended(1, 1, 1), "finished", "A tie"],
])("a game that is %j is listed under %s as %s", (change, group, said) => {
  const game = { ...GAME, ...change };
  expect([groupOf(game), standing(game).replace(/\p{Cf}/gu, "")]).toEqual([group, said]);
});

test("a rating lies between the bots that it is between, and never off the scale", () => {
  const marks = [1100, 1500, 1900];
  const places = [0, 1100, 1300, 1500, 1900, 9000].map((rating) => along(rating, marks));
  expect(places.map((place) => Math.round(place * 100))).toEqual([0, 16, 33, 50, 84, 100]);
});

test("a link for another device can be pasted into the box for a code", () => {
  expect(destinationOf(" https://games.example/#player=a-B_c. ")).toBe("/#player=a-B_c");
});
