/** Choose a thing, then a target, then confirm: what each press would do, given the offers. */
import type { Thing } from "./controls";
import { isAmong, without } from "./offers";
import { actionOf, admits, beginsWith, nameOf, pickable, type Route, routesTo } from "./routes";

/** What the player has pressed and not yet sent. Null until they press something. */
export type Selection = {
  steps: Thing[];
  /** Missing while the proposal stands. An empty slot is "". */
  picked?: Thing[];
  /** What a finger has pressed, and has yet to confirm. */
  armed?: Thing;
  /** The type of the move that it was chosen for. */
  meant?: string;
} | null;

export interface Effect<Action> {
  /** `replace` changes an earlier choice, and `release` lets one go. */
  does: "choose" | "replace" | "release" | "send";
  /** It is what the eye should be drawn to. */
  lit: boolean;
  route: Route<Action>;
  /** Where the press leads, unless it sends. */
  selection?: Selection;
  action?: Action;
}

export interface Interaction<Action> {
  /** The selection, less whatever the offers no longer allow. */
  selection: Selection;
  steps: Thing[];
  picked: Thing[];
  armed: Thing | undefined;
  /** Those that are still possible after the steps taken. */
  routes: Route<Action>[];
  /** The move that only needs confirming. */
  ready: Action | undefined;
  /** What pressing each thing would do. Any other thing is refused. */
  effects: Map<Thing, Effect<Action>>;
  chosen: Set<Thing>;
  /** What to press for the hinted move. */
  hinted: Thing[];
}

const after = <Action>(routes: Route<Action>[], steps: Thing[]) =>
  routes.filter((route) => beginsWith(route, steps));
const typeOf = (route: Route<unknown> | undefined) => Object(route?.offer?.action).type;

/** A choice outlasts other players' moves, but never turns into a move of another type. */
function stillPossible(routes: Route<unknown>[], selection: Selection): Selection {
  if (!selection) return null;
  const { steps, picked = [], meant } = selection;
  const left = after(routes, steps);
  if (left.length === 0) {
    return steps.length > 1 ? stillPossible(routes, { steps: steps.slice(0, -1), meant }) : null;
  }
  const types = left.flatMap((route) => typeOf(route) ?? []);
  if (meant && types.length > 0 && !types.includes(meant)) return null;
  const things = left.flatMap(pickable);
  return picked.every((thing) => !thing || things.includes(thing)) ? selection : { steps, meant };
}

/** The picks after pressing one more thing, if there is any way to make room for it. */
function including(thing: Thing, picked: Thing[], routes: Route<unknown>[]): Thing[] | undefined {
  const mode = routes.find((route) => route.picking)?.picking;
  const hole = picked.indexOf("");
  const added =
    hole < 0 ? [...picked, thing] : picked.map((old, at) => (at === hole ? thing : old));
  if (mode === "free") return added;
  const swaps = mode ? [] : [...picked.map((old) => without(added, [old])), [thing]];
  return [added, ...swaps].find((each) =>
    routes.some((route) => admits(route, each.filter(Boolean))),
  );
}

export function interact<Action>(
  all: Route<Action>[],
  pressed: Selection,
  hint?: Action | null,
): Interaction<Action> {
  const hints = hint ? routesTo(all, hint) : [];

  /** A hint overrules the table's own suggestion, so that the two never disagree. */
  function withSuggestion(steps: Thing[]): Thing[] {
    const next = (route: Route<Action>) =>
      route.steps.length === steps.length + 1 && beginsWith(route, steps);
    const suggested = all.find((route) => route.suggested && next(route));
    const route = suggested && (hints.find(({ route }) => next(route))?.route ?? suggested);
    return route ? route.steps.map(nameOf) : steps;
  }

  const selection = stillPossible(all, pressed);
  const steps = selection?.steps ?? withSuggestion([]);
  const routes = after(all, steps);
  const arrived = routes.filter((route) => route.offer && route.steps.length === steps.length);
  const advice = hints.find(({ route }) => routes.includes(route)) ?? hints[0];
  const proposal = arrived.find((route) => route.proposal)?.proposal;
  const advised = proposal && advice && arrived.includes(advice.route) ? advice.picked : proposal;
  const picked = selection?.picked ?? advised ?? [];
  const things = picked.filter(Boolean);

  // The first effect that is found for a thing holds. Null keeps any later one from it.
  const found = new Map<Thing, Effect<Action> | null>();
  const add = (thing: Thing, effect: Effect<Action> | null) =>
    found.has(thing) || found.set(thing, effect);
  let ready: Action | undefined;

  function addConfirmations(): void {
    for (const route of arrived) {
      const action = route.confirm.length > 0 ? actionOf(route, things) : undefined;
      ready ??= action;
      if (!action) continue;
      for (const thing of route.confirm) add(thing, { does: "send", lit: true, route, action });
    }
    for (const thing of arrived.flatMap((route) => route.confirm)) add(thing, null);
  }

  function addSteps(depth: number): void {
    const [before, onwards] = [steps.slice(0, depth), depth === steps.length];
    const meanings = new Map<Thing, Route<Action>[]>();
    for (const route of after(all, before)) {
      for (const thing of route.steps[depth] ?? []) {
        if (!meanings.get(thing)?.push(route)) meanings.set(thing, [route]);
      }
    }
    for (const [thing, [route, ...others]] of meanings) {
      if (!route) continue;
      const name = nameOf(route.steps[depth]);
      // Such as a tile on which two targets stand.
      if (others.some((other) => nameOf(other.steps[depth]) !== name)) continue;
      const lit = onwards && (depth > 0 || [route, ...others].some(({ quiet }) => !quiet));
      const last = route.steps.length === depth + 1 && route.confirm.length === 0;
      const action = last ? actionOf(route, []) : undefined;
      if (!action) {
        const taken = withSuggestion([...before, name]);
        const next = {
          steps: taken,
          meant: typeOf(taken.length > depth + 1 ? after(all, taken)[0] : route),
        };
        add(thing, { does: onwards ? "choose" : "replace", lit, route, selection: next });
      } else if (onwards) add(thing, { does: "send", lit, route, action });
    }
  }

  function addPick(thing: Thing, route: Route<Action>): void {
    const leadingTo = (next: Thing[]) =>
      steps.length || proposal || next.some(Boolean)
        ? { steps, picked: next, meant: typeOf(route) }
        : null;
    if (picked.includes(thing)) {
      const emptied = picked.map((each) => (each === thing ? "" : each));
      const next = route.picking === "slots" ? emptied : without(picked, [thing]);
      add(thing, { does: "release", lit: false, route, selection: leadingTo(next) });
      return;
    }
    const next = including(thing, picked, arrived);
    if (!next) return;
    const sender = arrived.find((each) => each.confirm.length === 0 && actionOf(each, next));
    if (sender) {
      add(thing, { does: "send", lit: true, route: sender, action: actionOf(sender, next) });
      return;
    }
    const more = next.filter(Boolean).length > things.length;
    const inTurn = without(route.together, things).indexOf(thing) < 1;
    const does = more ? "choose" : "replace";
    add(thing, { does, lit: more && inTurn, route, selection: leadingTo(next) });
  }

  const chosen = new Set(things);
  addConfirmations();
  addSteps(steps.length);
  for (const route of arrived.filter(({ picking }) => picking !== "fixed")) {
    for (const thing of pickable(route)) if (!found.has(thing)) addPick(thing, route);
  }
  for (let depth = steps.length - 1; depth >= 0; depth--) {
    const back = depth ? { steps: steps.slice(0, depth), meant: undefined } : null;
    for (const route of routes) {
      for (const thing of route.steps[depth] ?? []) {
        chosen.add(thing);
        add(thing, { does: "release", lit: false, route, selection: back });
      }
    }
    addSteps(depth);
  }

  const effects = new Map<Thing, Effect<Action>>();
  for (const [thing, effect] of found) if (effect) effects.set(thing, effect);

  const waiting = effects.get(selection?.armed ?? "");
  const armed = waiting?.action && selection?.armed;
  if (waiting && armed) {
    const { route } = waiting;
    const confirmed = { ...waiting, lit: true, route: { ...route, fingerConfirms: undefined } };
    ready = waiting.action;
    if (Array.isArray(route.fingerConfirms)) {
      for (const [thing, effect] of effects) effects.set(thing, { ...effect, lit: false });
      for (const thing of route.fingerConfirms) effects.set(thing, confirmed);
      const back = steps.length || things.length ? { steps, picked } : null;
      effects.set(armed, { does: "release", lit: false, route, selection: back });
      chosen.add(armed);
    } else effects.set(armed, confirmed);
  }

  // The button is marked only while it would send the move that the hint names.
  const agreed =
    advice &&
    arrived.includes(advice.route) &&
    things.length === advice.picked.length &&
    (advice.route.picking === "slots"
      ? things.join() === advice.picked.join()
      : isAmong(things, advice.picked));
  const hinted = advice
    ? [
        ...advice.route.steps.map(nameOf),
        ...advice.picked,
        ...advice.route.confirm.slice(0, agreed ? 1 : 0),
      ]
    : [];
  return {
    selection,
    steps,
    picked,
    armed: armed || undefined,
    routes,
    ready,
    effects,
    chosen,
    hinted,
  };
}

/** What a press does. A finger only arms a move that it has to confirm. */
export function press<Action>(now: Interaction<Action>, thing: Thing, finger = false) {
  const effect = now.effects.get(thing);
  if (!effect?.action || !finger || !effect.route.fingerConfirms) return effect;
  const selection = { steps: now.steps, ...now.selection, armed: thing };
  return { does: "choose", lit: false, route: effect.route, selection } as Effect<Action>;
}
