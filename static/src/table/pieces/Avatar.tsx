import butterfly from "icon:butterfly";
import dolphin from "icon:dolphin";
import elephant from "icon:elephant";
import hummingbird from "icon:hummingbird";
import owl from "icon:owl";
import rabbit from "icon:rabbit";
import squirrel from "icon:squirrel";
import turtle from "icon:turtle";
import { Icon } from "../../ui/Icon";
import { type Session, useSession } from "../session";
import { sourcesOf } from "../sources";

const EMBLEMS = [owl, rabbit, turtle, elephant, hummingbird, dolphin, squirrel, butterfly];

export function lookOf(session: Session, seat: number) {
  const { view } = session.update;
  const badge = view ? session.gameTable.badge?.(view, seat, sourcesOf(session)) : null;
  const emblem = badge?.emblem ?? EMBLEMS[seat] ?? owl;
  return { team: session.team(seat), colour: badge?.colour, emblem };
}

/** It follows no update, so that hundreds of them cost nothing to keep. */
export function Emblem({ team, colour, emblem }: ReturnType<typeof lookOf>) {
  return (
    <span class="avatar" data-colour={team} style={{ "--seat": colour }}>
      <Icon of={emblem} />
    </span>
  );
}

/** A seat's emblem on its team's colour. */
export const Avatar = ({ seat }: { seat: number }) => <Emblem {...lookOf(useSession(), seat)} />;
