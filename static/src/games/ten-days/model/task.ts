import type { GameAction, GameView } from "../../../generated/ten-days";
import type { Table } from "../../../table/game";

export type DaysTable = Table<GameView, GameAction>;

/** What a touch does, by tile or by seat. */
export type Touches = Map<number, () => void>;

/** What the viewer can do now, as things to touch. */
export interface Task {
  prompt: string | null;
  tiles: Touches;
  seats?: Touches;
  /** Tiles that are picked already. Touching one lets it go. */
  picked?: number[];
  /** What touching a lit tile does, where the picture on it should say. */
  sign?: "walk" | "search";
  /** `name` is its anchor, and its label is worded under `button.<name>`. */
  button?: { name: string; press: () => void; quiet?: boolean };
  /** Why touching this unlit tile does nothing. */
  refusal(tile: number): string;
}

export const ownTile = ({ view, seat }: DaysTable) =>
  seat === null ? null : (view.seats[seat]?.tile ?? null);
