/** What the latest phase did on the map. It stays on show, so that a quick phase can be read. */
import type { GameEvent } from "../../../../generated/black-death";

export interface Trace {
  kind: "spread" | "miss" | "move" | "death" | "cure";
  /** Whose unit it was. */
  seat: number;
  square: number;
  from: number | null;
  die?: number;
}

export const arrives = ({ kind }: Trace) => kind === "spread" || kind === "move";

function tracesOf(event: GameEvent): Trace[] {
  const each = (kind: Trace["kind"], seat: number, squares: number[]) =>
    squares.map((square) => ({ kind, seat, square, from: null }));
  switch (event.kind) {
    case "placed":
      return each("spread", event.seat, event.squares);
    case "infection_rolled": {
      const { seat, square, source, die, success } = event;
      return [{ kind: success ? "spread" : "miss", seat, square, from: source, die }];
    }
    case "moved":
      return event.to === null
        ? each("cure", event.owner, [event.origin])
        : [{ kind: "move", seat: event.owner, square: event.to, from: event.origin }];
    case "killed":
      return each("death", event.seat, event.squares);
    case "cured":
      return each("cure", event.seat, event.squares);
    default:
      return [];
  }
}

export function latestTraces(events: GameEvent[]): Trace[] {
  const traces: Trace[] = [];
  for (const event of [...events].reverse()) {
    if (event.kind === "phase_began" && traces.length > 0) break;
    traces.unshift(...tracesOf(event));
  }
  return traces;
}
