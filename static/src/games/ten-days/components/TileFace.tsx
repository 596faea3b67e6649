import { formatNumber } from "../../../i18n/words";
import { Icon } from "../../../ui/Icon";
import { pure } from "../../../ui/pure";
import { areAdjacent, type Plot } from "../model/layout";

const MOST_TOKENS_DRAWN = 3;
const WALLS = [
  "M7 84V34l7 3 3 12 7-3 3 16 8 4v18zM42 84l5-46 8 9 4-4 3 15 6 3-2 23zM72 84V62l6-4 2-13 6 2 3-17 6-3v57z",
  "M5 84V60l7 3 4-14 6 3 3-19 8-3v54zM39 84V66l7-6 4 9 6-3 3 18zM66 84l-5-48 9-2 4 14 7-3 5 17 7 2 2 20z",
];
const HOLES = [
  "M11 50h5v9h-5zM11 66h5v9h-5zM21 66h5v9h-5zM49 56h5l-1 9h-5zM55 84V74q3-7 7 0v10zM86 54h5v9h-5zM77 68h5v9h-5z",
  "M25 44h5v9h-5zM25 60h5v9h-5zM11 84V74q4-8 8 0v10zM66 50h5l1 9h-5zM69 66h5l1 9h-5zM80 66h5l1 9h-5z",
];

function Scenery({ plot, among }: Props) {
  const variant = (plot.row + plot.column) % 2;
  if (plot.terrain === "ruins") {
    return (
      <>
        <path fill="#4b4258" d={WALLS[variant]} />
        <path fill="#d9c3c6" d={HOLES[variant]} />
        <path fill="#6b6076" d="m0 84 10-7 9 4 14-5 12 6 13-5 15 5 12-6 15 6v18H0z" />
      </>
    );
  }
  if (plot.terrain === "wasteland") {
    return (
      <>
        <path fill="#d29a55" d="M0 58q28-14 54-3t46-3v48H0z" />
        <path fill="#bd8143" d="M0 80q36-12 60-2t40-2v24H0z" />
        <path class="cracks" d="m8 92 12-7 9 5 12-6M29 90l3 8M62 86l11 6 10-5 9 4" />
      </>
    );
  }
  const exits = among
    .filter((other) => areAdjacent(other, plot))
    .map(({ row, column }) => `M50 50l${(column - plot.column) * 55} ${(row - plot.row) * 55}`);
  const course = exits.join("") || "M50 50H-5M50 50h55";
  return (
    <>
      <path class="verge" d={course} />
      <path class="tarmac" d={course} />
      <path class="markings" d={course} />
    </>
  );
}

interface Props {
  plot: Plot;
  /** The whole board, so that a Road runs on towards its neighbours. */
  among: Plot[];
}

export const TileFace = pure(function TileFace({ plot, among }: Props) {
  return (
    <span class="tile-face" data-terrain={plot.terrain}>
      <svg class="scenery" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <Scenery plot={plot} among={among} />
      </svg>
      {plot.terrain === "wasteland" && (
        <Icon of={(plot.row + plot.column) % 2 ? "icon:dead-wood" : "icon:cactus"} />
      )}
    </span>
  );
});

export function Token() {
  return (
    <span class="token centred">
      <Icon of="icon:wooden-crate" />
    </span>
  );
}

export const Tokens = pure(function Tokens({ count }: { count: number }) {
  const many = count > MOST_TOKENS_DRAWN;
  return (
    <span class="tokens" data-count={count}>
      {Array.from({ length: many ? 1 : count }, (_, index) => (
        <Token key={index} />
      ))}
      {many && <span class="token-count">{formatNumber(count)}</span>}
    </span>
  );
});
