import type { Mover } from "../../../../generated/black-death";
import { formatList, t } from "../../../../i18n/words";
import { offersOf } from "../../../../table/game";
import { say, titleOf } from "../words";
import { type Button, type Drafting, modifierOf, type Task, touchesOf } from "./task";

const LIFTED_FIRST = 20;
const DESTINATIONS_NEXT = 10;

/** Every unit that can move, and then where the lifted one can go. */
function squaresOf({ table, setDraft }: Drafting, origins: number[], mover: Mover | undefined) {
  const isOwn = (square: number) => table.units.get(square)?.seat === table.seat;
  const anyOwn = origins.some(isOwn);
  const squares = touchesOf(origins, (square) => {
    const chosen = square === mover?.origin;
    return {
      label: say(chosen ? "touch.put_down" : "touch.lift"),
      rank: chosen ? LIFTED_FIRST : Number(isOwn(square)),
      chosen,
      faint: mover ? !chosen : anyOwn && !isOwn(square),
      reversible: true,
      act: () => setDraft(chosen ? null : { squares: [square] }),
    };
  });
  if (!mover) return squares;
  for (const { to, cost } of mover.routes) {
    for (const square of to) {
      squares.set(square, {
        label: say("touch.move", { cost }),
        tag: say(cost === 0 ? "move.free" : "move.cost", { cost }),
        rank: DESTINATIONS_NEXT + modifierOf(table, square),
        act: () => table.act({ type: "move", origin: mover.origin, to: [square] }),
      });
    }
  }
  return squares;
}

export function marchGoals({ view, atlas, components }: Drafting["table"]): string {
  const goals = view.phase.owed.map(
    (card) => atlas.places.find(({ id }) => id === components.destinations[card])?.name,
  );
  return formatList(goals.filter((name) => name !== undefined));
}

function promptOf({ table }: Drafting, movable: boolean, mover: Mover | undefined): string {
  const { step, phase } = table.view;
  const count = phase.points;
  const free = step === "pilgrimage";
  if (mover) {
    const place = table.where(mover.origin);
    return say(free ? "prompt.pilgrimage_to" : "prompt.move_to", { count, place });
  }
  const [march] = phase.owed;
  if (march) {
    const values = { card: titleOf(march), places: marchGoals(table) };
    return say(free ? "prompt.pilgrimage_march" : "prompt.march", values);
  }
  return say(free ? "prompt.pilgrimage" : movable ? "prompt.move" : "prompt.moved", { count });
}

export function movementTask(drafting: Drafting): Task {
  const { table, draft, setDraft } = drafting;
  const { movers, exits, exit_cost } = table.view;
  const origins = [...new Set([...movers.map(({ origin }) => origin), ...exits])];
  const lifted = origins.find((origin) => origin === draft.squares?.[0]);
  const routes = movers.find(({ origin }) => origin === lifted)?.routes ?? [];
  const mover = lifted === undefined ? undefined : { origin: lifted, routes };

  const buttons: Button[] = [];
  let exit: Task["exit"];
  if (mover && exits.includes(mover.origin)) {
    const press = () => table.act({ type: "move_off", squares: [mover.origin] });
    exit = { place: table.atlas.placeOf(mover.origin), act: press };
    buttons.push({ name: "exit", label: say("button.exit", { cost: exit_cost }), press });
  }
  if (mover) {
    buttons.push({ name: "cancel", label: t("common.cancel"), press: () => setDraft(null) });
  }
  for (const { action } of mover ? [] : offersOf(table, "end_movement")) {
    const [label, primary] = [say("button.end_movement"), origins.length === 0];
    buttons.push({ name: "end-movement", label, primary, press: () => table.act(action) });
  }
  return {
    prompt: promptOf(drafting, origins.length > 0, mover),
    buttons,
    squares: squaresOf(drafting, origins, mover),
    centre: table.atlas.placeOf(lifted),
    exit,
    why: mover ? "cannot_go_there" : "no_mover_there",
  };
}
