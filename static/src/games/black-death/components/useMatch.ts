import { useMemo } from "preact/hooks";
import type { GameAction, GameView } from "../../../generated/black-death";
import type { Table } from "../../../table/game";
import { useSession } from "../../../table/session";
import { type Match, matchOf, type PlagueTable, plagueTable } from "../model/match";

export function useMatch(view: GameView): Match {
  const session = useSession();
  return matchOf(view, session.people, session.sources);
}

/** The same object until the room has news, so that what is drawn from it alone can be kept. */
export function usePlagueTable(table: Table<GameView, GameAction>): PlagueTable {
  const match = useMatch(table.view);
  return useMemo(() => plagueTable(table, match), [table, match.components]);
}
