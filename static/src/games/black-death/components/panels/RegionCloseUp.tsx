import { formatList } from "../../../../i18n/words";
import { Piece } from "../../../../table/pieces/Piece";
import { farEnd, type Place, type Square } from "../../model/atlas";
import type { PlaguePlay } from "../../model/controls";
import { describeSquare, faceOf, isQuarantined, linesAtWar } from "../../model/map/squares";
import type { PlagueTable } from "../../model/match";
import type { Target, Targets } from "../../model/targets";
import { historyOf, say, signed } from "../../model/words";
import { LoneSquare } from "../map/SquareFace";

interface Props {
  table: PlagueTable;
  targets: Targets;
  play: PlaguePlay;
  place: Place;
}

/** Keeps a signed amount on the same line as its cause. */
const unbroken = (part: string) => part.replace(/ (?=\S+$)/, "\u00a0");

function Choice({
  table,
  targets,
  play,
  touch,
  square,
}: Omit<Props, "place"> & { touch: Target; square?: Square }) {
  const holds = square ? describeSquare(table, square) : "";
  const detail = touch.sum?.map(unbroken).join(say("cause.separator")) ?? holds;
  return (
    <Piece
      class="choice-of-square"
      label={say("touch.described", {
        touch: touch.label,
        holds,
        sum: formatList(touch.sum ?? []),
      })}
      chosen={touch.chosen}
      anchor={touch.thing}
      onClick={() => play.press(touch.thing, false)}
    >
      {square && <LoneSquare {...faceOf(table, targets, square)} />}
      <span>
        <strong>{touch.label}</strong>
        <small>{detail}</small>
      </span>
    </Piece>
  );
}

function neighboursOf(table: PlagueTable, place: Place): string[] {
  return table.atlas.links
    .filter(({ ends }) => ends.includes(place))
    .map((link) => {
      const { name } = farEnd(link, place);
      if (linesAtWar(table).includes(link.number)) return say("region.at_war", { name });
      return link.modifier ? say("region.by", { name, amount: signed(link.modifier) }) : name;
    });
}

export function RegionCloseUp({ table, targets, play, place }: Props) {
  const whole = targets.regions.get(place.number);
  const choices = place.squares.flatMap((square) => {
    const touch = targets.squares.get(square.number);
    return touch ? <Choice key={square.number} {...{ table, targets, play, touch, square }} /> : [];
  });
  const history = historyOf(place.id);
  return (
    <>
      <h2>
        {place.name}
        {(whole || choices.length > 0) && <span class="finger-hint">{say("region.confirm")}</span>}
        {isQuarantined(table, place) && <span class="tag">{say("region.quarantined")}</span>}
      </h2>
      <div class="touches" data-count={whole ? 1 : choices.length}>
        {whole ? <Choice table={table} targets={targets} play={play} touch={whole} /> : choices}
      </div>
      {choices.length === 0 && !whole && (
        <ul class="occupants">
          {place.squares.map((square) => (
            <li key={square.number}>
              <LoneSquare {...faceOf(table, targets, square)} />
              {describeSquare(table, square)}
            </li>
          ))}
        </ul>
      )}
      {history && <p class="history">{history}</p>}
      <p class="links">{say("region.links", { names: formatList(neighboursOf(table, place)) })}</p>
    </>
  );
}
