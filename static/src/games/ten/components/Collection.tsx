import type { Row, Score } from "../../../generated/ten";
import { formatList, formatNumber } from "../../../i18n/words";
import { classes } from "../../../lib/classes";
import { Icon } from "../../../ui/Icon";
import { EMBLEMS, NUMBERS, nameOf, namesOf, say } from "../model/cards";
import { Tile } from "./CardFace";

export function rowInWords({ colour, copies, run, wilds, points }: Row): string {
  const name = say(`colour.${colour}`);
  if (run.length === 0) return say("row.empty", { colour: name });
  const held = NUMBERS.filter((number) => copies[number - 1]).map(formatNumber);
  const placed = wilds.map(({ card, number }) => say("row.wild", { card: nameOf(card), number }));
  return say("row.label", {
    colour: name,
    cards: formatList([...held, ...placed]),
    from: run[0] ?? 0,
    to: run.at(-1) ?? 0,
    count: points,
  });
}

export const collectionInWords = (score: Score) => score.rows.map(rowInWords).join(" ");

/** One colour from 1 to 9, with the run that scores filled in. */
function ColourRow({ row, incoming = [] }: { row: Row; incoming?: string[] }) {
  return (
    <span class={classes("colour-row", row.bonus > 0 && "full")} data-suit={row.colour}>
      <Icon of={EMBLEMS[row.colour]} />
      {NUMBERS.map((number) => {
        const copies = row.copies[number - 1] ?? 0;
        const wild = row.wilds.some((placed) => placed.number === number);
        const coming = incoming.includes(`${row.colour}_${number}`);
        return (
          <span
            key={number}
            class={classes(
              "slot",
              row.run.includes(number) ? "in-run" : copies > 0 && "idle",
              wild && "filled",
              copies > 1 && "doubled",
              coming && "coming",
            )}
          >
            {(copies > 0 || wild || coming) && <span>{formatNumber(number)}</span>}
          </span>
        );
      })}
      <span class="row-points">{formatNumber(row.points)}</span>
    </span>
  );
}

/** `incoming` are cards that the owner may be about to gain. */
export function Collection({ score, incoming }: { score: Score; incoming?: string[] }) {
  return (
    <span class="collection" role="img" aria-label={collectionInWords(score)}>
      {score.rows.map((row) => (
        <ColourRow key={row.colour} row={row} incoming={incoming} />
      ))}
    </span>
  );
}

/** Every wild that a collection holds; those that lengthen no run come last, and faded. */
export function Wilds({ score }: { score: Score }) {
  const placed = score.rows.flatMap((row) => row.wilds.map((wild) => wild.card));
  const all = [...placed, ...score.unplaced_wilds];
  if (all.length === 0) return null;
  return (
    <span
      class="wilds closing-up"
      role="img"
      aria-label={say("table.wilds_label", { cards: namesOf(all) })}
    >
      {all.map((card, index) => (
        <span key={index} class={classes(index >= placed.length && "unplaced")}>
          <Tile card={card} />
        </span>
      ))}
    </span>
  );
}
