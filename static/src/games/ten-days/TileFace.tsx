import cactus from "icon:cactus";
import tree from "icon:dead-wood";
import crate from "icon:wooden-crate";
import { Icon } from "../../kit/Icon";
import { formatNumber } from "../../lib/words";
import { areAdjacent, type Plot } from "./layout";

const MOST_TOKENS_DRAWN = 3;
const SKYLINES = [
  "M6 82V44l7 5 4-9 9 8v34zM30 82V24l8 7 5-6 6 13 5-2v46zM58 82V52l9-6 4 8 5-3v31zM79 82V36l6 8 9-3v41z",
  "M5 82V54l8-5 5 8 6-2v27zM27 82V38l7-4 5 10 8 2v36zM51 82V30l6 4 6-11 5 9 8 6v44zM80 82V56l7-7 8 11v22z",
];
const WINDOWS = [
  "M11 56h4v6h-4zM18 66h4v6h-4zM35 42h4v6h-4zM45 52h4v6h-4zM35 62h4v6h-4zM64 62h4v6h-4zM85 54h4v6h-4zM85 68h4v6h-4z",
  "M11 64h4v6h-4zM32 50h4v6h-4zM39 64h4v6h-4zM56 44h4v6h-4zM67 54h4v6h-4zM56 64h4v6h-4zM85 66h4v6h-4z",
];

function Scenery({ plot, among }: Props) {
  const variant = (plot.row + plot.column) % 2;
  if (plot.terrain === "ruins") {
    return (
      <>
        <path fill="#4b4258" d={SKYLINES[variant]} />
        <path fill="#f4c873" d={WINDOWS[variant]} />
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

export function TileFace({ plot, among }: Props) {
  return (
    <span class="tile-face" data-terrain={plot.terrain}>
      <svg class="scenery" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <Scenery plot={plot} among={among} />
      </svg>
      {plot.terrain === "wasteland" && <Icon of={(plot.row + plot.column) % 2 ? tree : cactus} />}
    </span>
  );
}

export function Token() {
  return (
    <span class="token">
      <Icon of={crate} />
    </span>
  );
}

export function Tokens({ count }: { count: number }) {
  const many = count > MOST_TOKENS_DRAWN;
  return (
    <span class="tokens" data-count={count}>
      {Array.from({ length: many ? 1 : count }, (_, index) => (
        <Token key={index} />
      ))}
      {many && <span class="token-count">{formatNumber(count)}</span>}
    </span>
  );
}
