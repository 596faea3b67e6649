import type { RenderableProps } from "preact";
import { useState } from "preact/hooks";
import type { Person, SeatInfo } from "../../generated/wire";
import { shownName } from "../../i18n/names";
import { formatList, isolate, t } from "../../i18n/words";
import { looksAway } from "../../table/frame/waiting";
import { Avatar } from "../../table/pieces/Avatar";
import { PlayerSlot } from "../../table/player/PlayerSlot";
import { useSession } from "../../table/session";
import { IconButton, PlainButton } from "../../ui/buttons";
import { RenameDialog } from "../dialogs";
import { KeepGame, wouldForget } from "../KeepGame";
import { AddPlayer } from "../sharing/on-demand";

export function PersonName({ person, children }: RenderableProps<{ person: Person | SeatInfo }>) {
  const session = useSession();
  const { member, room, device } = session.update;
  const seat = "seat" in person ? person : null;
  const inTeams = room.seats.some((each) => session.team(each.seat) !== each.seat);
  const tags = [
    !device && person.member === member && t("common.you"),
    person.device && t(session.isHere(person.member) ? "seat.this_device" : "seat.shared_device"),
    person.team && formatList(person.team.map(isolate)),
    person.member === room.host && t("seat.host"),
    seat?.bot && t(seat.person ? "seat.stand_in" : "seat.bot"),
    seat && inTeams && t("seat.team", { number: session.team(seat.seat) + 1 }),
    seat?.changed_hands && t("seat.changed_hands"),
    looksAway(room, person) && t("seat.away"),
    seat?.missed && t("seat.missed", { count: seat.missed }),
    seat?.waited_for && t("seat.waited_for"),
    seat && room.series_games > 0 && t("seat.wins", { count: seat.wins }),
  ];
  return (
    <span class="person-name row">
      <bdi>{shownName(person)}</bdi>
      {tags.filter(Boolean).map((tag) => (
        <span key={tag} class="tag">
          {tag}
        </span>
      ))}
      {children}
    </span>
  );
}

function HostsSeatControls({ seat }: { seat: SeatInfo }) {
  const session = useSession();
  const [member, name] = [seat.member, shownName(seat)];
  const move = (step: number) =>
    session.send({ type: "move_seat", member, seat: seat.seat + step });
  return (
    <>
      {seat.bot && (
        <select
          aria-label={t("bot.level_of", { name })}
          value={seat.bot}
          onChange={({ currentTarget: { value } }) =>
            session.send({ type: "set_bot_level", member, level: value })
          }
        >
          {session.game.bots.map((level) => (
            <option key={level} value={level}>
              {t(`bot.${level}`)}
            </option>
          ))}
        </select>
      )}
      <IconButton
        class="upwards"
        icon="icon:plain-arrow"
        label={t("lobby.move_up", { name })}
        disabled={seat.seat === 0}
        onClick={() => move(-1)}
      />
      <IconButton
        icon="icon:plain-arrow"
        label={t("lobby.move_down", { name })}
        disabled={seat.seat === session.update.room.seats.length - 1}
        onClick={() => move(1)}
      />
    </>
  );
}

function Line({ person }: { person: Person | SeatInfo }) {
  const session = useSession();
  const [renaming, setRenaming] = useState(false);
  const { hosting } = session;
  const [member, name] = [person.member, shownName(person)];
  const seat = "seat" in person ? person : null;
  const mine = session.isHere(member);
  const mayLeave = mine && session.update.device;
  return (
    <li class="person row">
      {seat && <Avatar seat={seat.seat} />}
      <PersonName person={person}>
        {seat && <PlayerSlot part="Rating" seat={seat.seat} />}
      </PersonName>
      <span class="person-controls">
        {(mine || session.hostsOver(member)) && !seat?.bot && (
          <IconButton
            icon="icon:pencil"
            label={t("lobby.rename", { name })}
            onClick={() => setRenaming(true)}
          />
        )}
        {hosting && seat && <HostsSeatControls seat={seat} />}
        {(hosting || mayLeave) && (
          <IconButton
            icon="icon:trash-can"
            label={t("lobby.remove", { name })}
            disabled={mine ? !mayLeave : !session.hostsOver(member)}
            onClick={() =>
              session.send(mine ? { type: "leave", player: member } : { type: "remove", member })
            }
          />
        )}
      </span>
      {renaming && <RenameDialog person={person} onClose={() => setRenaming(false)} />}
    </li>
  );
}

function Lines({ people }: { people: Person[] }) {
  return (
    <ol class="people">
      {people.map((person) => (
        <Line key={person.member} person={person} />
      ))}
    </ol>
  );
}

export function Seats() {
  const session = useSession();
  const [adding, setAdding] = useState(false);
  const { room, seat, device } = session.update;
  const free = room.settings.max_seats - room.seats.length;
  return (
    <div class="stack seats">
      <Lines people={room.seats} />
      <div class="row">
        <span class="hint">{t("lobby.free_seats", { count: free })}</span>
        {free > 0 && session.hosting && (
          <PlainButton
            icon="icon:vintage-robot"
            label={t("lobby.add_bot")}
            onClick={() => session.send({ type: "add_bot" })}
          />
        )}
        <PlayerSlot part="InviteFriends" />
        {free > 0 && <PlainButton label={t("lobby.add_player")} onClick={() => setAdding(true)} />}
        {!device && (seat !== null || free > 0) && (
          <PlainButton
            label={t(seat === null ? "lobby.sit" : "lobby.watch")}
            onClick={() => session.send({ type: seat === null ? "sit" : "watch" })}
          />
        )}
      </div>
      <PlayerSlot part="LobbyRatings" />
      <PlayerSlot part="WhoseDeviceLine" />
      {wouldForget(session) && (
        <div class="row">
          <KeepGame />
        </div>
      )}
      {adding && <AddPlayer onClose={() => setAdding(false)} />}
      {session.spectators.length > 0 && (
        <>
          <h3>{t("lobby.spectators")}</h3>
          <Lines people={session.spectators} />
        </>
      )}
    </div>
  );
}
