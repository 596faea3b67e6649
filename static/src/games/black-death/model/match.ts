/** A view together with what it refers to: the map, the tracks and the names. */
import { useMemo } from "preact/hooks";
import type {
  GameAction,
  GameComponents,
  GameEvent,
  GameView,
} from "../../../generated/black-death";
import type { People, Sources, Table } from "../../../table/game";
import { useSession } from "../../../table/session";
import { sourcesOf } from "../../../table/sources";
import { atlasOf } from "./atlas";
import { type Badge, badgeOf, GREY, seatBadge } from "./badges";
import { say, wordName } from "./words";

export interface Unit extends Badge {
  /** Null for a unit that its player left behind by starting over. */
  seat: number | null;
}

export function matchOf(view: GameView, people: People, sources: Sources) {
  const components = sources.components as GameComponents;
  const atlas = atlasOf(components, view.terms.variant.year);
  const badge = (seat: number) => seatBadge(view, seat, sources);

  const names: string[] = [];
  function nameOf(seat: number | null): string {
    if (seat === null) return say("unit.inert");
    const name = view.diseases[seat]?.name;
    names[seat] ??= name ? wordName(name, sources.texts) : people.name(seat);
    return names[seat];
  }
  const where = (square: number | null) => atlas.placeOf(square)?.name ?? "";
  return { view, components, texts: sources.texts, atlas, badge, nameOf, where };
}

export type Match = ReturnType<typeof matchOf>;

export function useMatch(view: GameView): Match {
  const session = useSession();
  return matchOf(view, session.people, sourcesOf(session));
}

export interface PlagueTable extends Match, Table<GameView, GameAction> {
  events: GameEvent[];
  /** By square. */
  units: Map<number, Unit>;
}

export function plagueTable(table: Table<GameView, GameAction>, match: Match): PlagueTable {
  const units = new Map<number, Unit>();
  for (const [seat, disease] of table.view.diseases.entries()) {
    for (const square of disease.units) units.set(square, { ...match.badge(seat), seat });
  }
  for (const { square, track } of table.view.inert) {
    const former = match.components.tracks[track];
    if (former) units.set(square, { ...badgeOf(former), colour: GREY, seat: null });
  }
  return { ...table, ...match, events: table.events as GameEvent[], units };
}

/** The same object until the room has news, so that what is drawn from it alone can be kept. */
export function usePlagueTable(table: Table<GameView, GameAction>): PlagueTable {
  const match = useMatch(table.view);
  return useMemo(() => plagueTable(table, match), [table, match.components]);
}
