/** A route is a game's way to play, joined to the offer that it plays. */
import type { Offer } from "../game";
import type { Controls, Thing, Way } from "./controls";
import { allows, filled, isAmong, pickedIn, without } from "./offers";

export interface Route<Action> extends Omit<Way<Action>, "steps" | "confirm" | "action"> {
  /** Missing for a thing that is only picked up to be read. */
  offer?: Offer<Action>;
  steps: Thing[][];
  together: Thing[];
  /** The thing for each item of the offer's `pick`. */
  items: (Thing | null)[];
  confirm: Thing[];
}

const NOTHING_MORE = { together: [], items: [], confirm: [] };

export function routesOf<Action>(offers: Offer<Action>[], controls: Controls<Action>) {
  const routes = offers.flatMap((offered) =>
    controls.ways(offered).map(({ action, ...way }): Route<Action> => {
      const offer = action ? { action } : offered;
      return {
        ...way,
        offer,
        steps: (way.steps ?? []).map((step) => [step].flat()),
        together: way.together ?? [],
        items: (offer.pick?.from ?? []).map((item) => way.item?.(item as never) ?? null),
        confirm: [way.confirm ?? []].flat(),
      };
    }),
  );
  const readings = (controls.readable ?? []).map(
    (thing): Route<Action> => ({ ...NOTHING_MORE, steps: [[thing]], quiet: true }),
  );
  return [...routes.sort((one, other) => (other.rank ?? 0) - (one.rank ?? 0)), ...readings];
}

export const nameOf = (step: Thing[] | undefined) => step?.[0] ?? "";

export const beginsWith = ({ steps }: Route<unknown>, taken: Thing[]) =>
  taken.every((thing, depth) => thing === nameOf(steps[depth]));

export const pickable = ({ together, items }: Route<unknown>) =>
  [...together, ...items].filter((thing) => thing !== null);

export const countOf = ({ offer }: Route<unknown>) => offer?.pick?.count ?? 0;

/** Whether these picks are all or part of what the route needs. */
export function admits(route: Route<unknown>, picked: Thing[]): boolean {
  const items = without(picked, route.together);
  return items.length <= countOf(route) && isAmong(items, route.items);
}

/** The whole action, if these picks are all that the route needs. */
export function actionOf<Action>(route: Route<Action>, picked: Thing[]): Action | undefined {
  const { offer, items, together } = route;
  if (!offer || !admits(route, picked) || !isAmong(together, picked)) return undefined;
  const blanks = items.filter((thing) => thing === null);
  const things = [...without(picked, together), ...blanks].slice(0, countOf(route));
  const values = things.map((thing) => offer.pick?.from[items.indexOf(thing)]);
  return things.length === countOf(route) ? filled(offer, values) : undefined;
}

/** The routes by which an action is played, each with what must be picked for it. */
export const routesTo = <Action>(routes: Route<Action>[], action: Action) =>
  routes.flatMap((route) => {
    const { offer, items, together } = route;
    if (!offer || !allows(offer, action)) return [];
    const from = offer.pick?.from ?? [];
    const things = pickedIn(offer, action).flatMap((item) => items[from.indexOf(item)] ?? []);
    return [{ route, picked: [...together, ...things] }];
  });
