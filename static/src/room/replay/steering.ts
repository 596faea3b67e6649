/** The address and the keyboard, which both move a replay. */
import { effect } from "@preact/signals";
import { fromFragment } from "../../lib/page";
import type { Player } from "./player";
import type { Viewpoint } from "./reel";

// Safari refuses a page that changes its address more than three times a second.
const ADDRESS_MS = 350;

export const fragmentOf = ({ at, viewpoint }: Player) => `#at=${at.value}&as=${viewpoint.value}`;

export function viewpointsOf({ reel }: Player): Viewpoint[] {
  return ["spectator", "open", ...reel.outline.end.room.seats.map(({ seat }) => seat)];
}

export function followAddress(player: Player): void {
  function read() {
    const [at, wanted] = [Math.trunc(Number(fromFragment("at"))) || 0, fromFragment("as")];
    const viewpoint = viewpointsOf(player).find((each) => String(each) === wanted);
    player.viewpoint.value = viewpoint ?? "spectator";
    player.jump(at);
  }
  read();
  addEventListener("hashchange", read);

  let due = false;
  effect(() => {
    if (fragmentOf(player) === location.hash || due) return;
    due = true;
    setTimeout(() => {
      due = false;
      history.replaceState(history.state, "", fragmentOf(player));
    }, ADDRESS_MS);
  });
}

/** A key handler for the replay's controls. Elsewhere on the page, keys keep their usual jobs. */
export function followKeys(player: Player, event: KeyboardEvent): void {
  const steer = {
    ArrowLeft: () => player.jump(player.at.value - 1),
    ArrowRight: () => player.jump(player.at.value + 1),
    Home: () => player.jump(0),
    End: () => player.jump(player.reel.last),
    " ": () => player.toggle(),
  }[event.key];
  const taken = (event.target as Element).closest(event.key === " " ? "select, button" : "select");
  if (!steer || taken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  steer();
}
