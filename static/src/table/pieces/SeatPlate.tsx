import type { ComponentChildren } from "preact";
import type { SeatInfo } from "../../generated/wire";
import { shownName } from "../../i18n/names";
import { t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import { Mark } from "../../ui/Icon";
import { pure } from "../../ui/pure";
import { TurnClock } from "../frame/clocks";
import { Bubble } from "../frame/Talk";
import { looksAway } from "../frame/waiting";
import { useSession } from "../session";
import { Avatar } from "./Avatar";
import { Piece, type PieceProps } from "./Piece";

interface Props {
  seat: number;
  class?: string;
  /** Makes the whole plate a piece. */
  touch?: Omit<PieceProps, "class" | "children">;
  children?: ComponentChildren;
}

interface NameProps {
  info: SeatInfo;
  hosting: boolean;
  away: boolean;
}

const Name = pure(function Name({ info, hosting, away }: NameProps) {
  return (
    <span class="plate-name strip">
      <bdi class="clipped" title={shownName(info)}>
        {shownName(info)}
      </bdi>
      {hosting && <Mark icon="icon:crown" label={t("seat.host")} />}
      {info.bot && (
        <Mark icon="icon:vintage-robot" label={t("bot.label", { level: t(`bot.${info.bot}`) })} />
      )}
      {away && <Mark icon="icon:night-sleep" label={t("seat.away")} />}
    </span>
  );
});

/** A player at the table, anchored as `seat-N`. `children` are the game's facts about them. */
export function SeatPlate({ seat, class: name, touch, children }: Props) {
  const session = useSession();
  const { room, turn, waiting, clocks } = session.update;
  const info = room.seats[seat];
  if (!info) return null;
  const away = looksAway(room, info);
  const timed = clocks.some((clock) => clock.seat === seat);
  return (
    <div
      class={classes(
        "plate",
        turn === seat && "on-turn",
        waiting.includes(seat) && "awaited",
        timed && "has-clock",
        timed && room.settings.by_turns && "has-deadline",
        name,
      )}
      data-anchor={`seat-${seat}`}
      data-colour={session.team(seat)}
    >
      <Avatar seat={seat} />
      <Name info={info} hosting={info.member === room.host} away={away} />
      <span class="plate-facts strip">{children}</span>
      <span class="plate-status">
        {timed && <TurnClock seat={seat} />}
        {away && !info.bot && <span class="tag">{t("seat.away")}</span>}
        {info.passing && !room.settings.by_turns && <span class="tag">{t("seat.passing")}</span>}
        {!!info.missed && !info.bot && !timed && seat !== session.update.seat && (
          <span class="tag">{t("seat.missed", { count: info.missed })}</span>
        )}
      </span>
      {touch && <Piece class="whole-plate" {...touch} />}
      <Bubble member={info.member} />
    </div>
  );
}
