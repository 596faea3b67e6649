import "../../ui/site.css";
import "../../table/pieces/pieces.css";
import "./styles/rules.css";
import type { Colour, GameComponents, PlacedWild, Row } from "../../generated/ten";
import { pageData } from "../../lib/page";
import { mountFigures } from "../../table/pieces/figures";
import { CardFace } from "./components/CardFace";
import { Collection } from "./components/Collection";
import { Tableau } from "./components/Tableau";
import { BustToken, Token } from "./components/Tokens";
import { NUMBERS, nameOf, powerOf, say } from "./model/cards";

function Captioned({ card, caption }: { card: string; caption: string }) {
  return (
    <figure>
      <CardFace card={card} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

const row = (colour: Colour, held: number[], run: number[], wilds: PlacedWild[] = []): Row => ({
  colour,
  copies: NUMBERS.map((number) => Number(held.includes(number))),
  run,
  wilds,
  bonus: 0,
  points: run.length,
});

const rows = [
  row("red", [3, 4, 6, 7], [3, 4, 5, 6, 7], [{ card: "any_5", number: 5 }]),
  row("blue", [1, 2, 3, 5, 7], [1, 2, 3]),
  row("orange", [5, 6, 9], [5, 6]),
  row("green", [8], [8]),
];
const points = rows.reduce((sum, each) => sum + each.points, 0);
const safe = { cards: ["blue_6", "currency_3", "red_5"], total: 8, currency: 3, limit: 10 };

const { decks } = pageData<GameComponents>("components");
const wildNumbers = decks.flatMap((deck) => deck.number_wilds);
/** One of each kind that is in any of the decks. */
const wilds = [
  decks.some((deck) => deck.colour_wilds > 0) && "green_any",
  wildNumbers.length > 0 && `any_${wildNumbers.includes(5) ? 5 : wildNumbers[0]}`,
  decks.some((deck) => deck.all_wild) && "any_any",
].filter((card) => card !== false);

mountFigures({
  cards: () =>
    ["red_2", "blue_5", "orange_7", "green_9", "currency_3"].map((card) => (
      <Captioned key={card} card={card} caption={nameOf(card)} />
    )),
  tableau: () => <Tableau tableau={safe} />,
  bust: () => (
    <Tableau tableau={{ ...safe, cards: [...safe.cards, "green_4"], total: 12 }} busted="" />
  ),
  wilds: () => wilds.map((card) => <Captioned key={card} card={card} caption={powerOf(card)} />),
  money: () => (
    <>
      <figure>
        <Token />
        <figcaption>{say("rules.token")}</figcaption>
      </figure>
      <figure>
        <BustToken />
        <figcaption>{say("rules.bust_token")}</figcaption>
      </figure>
      <Captioned card="orange_4" caption={say("rules.any_card")} />
    </>
  ),
  collection: () => <Collection score={{ points, rows, unplaced_wilds: [] }} />,
});
