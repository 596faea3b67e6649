import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { Person, SeatInfo } from "../generated/wire";
import { formatDate, t } from "../i18n/words";
import { classes } from "../lib/classes";
import { HandOnlySwitch } from "../table/frame/HandOnly";
import { isAbsent, looksAway } from "../table/frame/waiting";
import { Avatar } from "../table/pieces/Avatar";
import { PlayerSlot } from "../table/player/PlayerSlot";
import { Shuffle } from "../table/results/Shuffle";
import { type MenuActions as Actions, type RoomCommand, useSession } from "../table/session";
import { PlainButton } from "../ui/buttons";
import { CopyLink } from "../ui/CopyLink";
import { Dialog } from "../ui/Dialog";
import { Preferences } from "../ui/Preferences";
import { NotYouButton } from "../ui/player/NotYouButton";
import { ConfirmDialog, type Irreversible, LinkDialog, RenameDialog } from "./dialogs";
import { RoomSettings } from "./lobby/Options";
import { PersonName } from "./lobby/Seats";
import { WayToPlay } from "./lobby/WayToPlay";
import { ShareSeat } from "./sharing/on-demand";
import { TvButton } from "./TvButton";

function Item({ label, danger, onClick }: { label: string; danger?: boolean; onClick(): void }) {
  return <PlainButton class={classes(danger && "danger")} label={t(label)} onClick={onClick} />;
}

function useItems({ open, close }: Actions) {
  const session = useSession();
  return {
    command: (label: string, command: RoomCommand) => (
      <Item label={label} onClick={() => session.send(command).then(close)} />
    ),
    confirmed: (type: Irreversible) => (
      <Item
        danger
        label={`menu.${type}`}
        onClick={() => open(<ConfirmDialog type={type} onClose={close} />)}
      />
    ),
  };
}

function Yours(actions: Actions) {
  const { status, seat, member, room } = useSession().update;
  const { command, confirmed } = useItems(actions);
  const { open, close } = actions;
  const me = [...room.seats, ...room.spectators].find((person) => person.member === member);
  const inGame = seat !== null && (status === "playing" || status === "paused");
  return (
    <section class="stack">
      <h3>{t("menu.you")}</h3>
      <div class="row">
        <Item label="menu.recovery" onClick={() => open(<LinkDialog onClose={close} />)} />
        <Item
          label="menu.rename"
          onClick={() => me && open(<RenameDialog person={me} onClose={close} />)}
        />
        <TvButton {...actions} />
        {inGame &&
          !room.seats[seat]?.bot &&
          command("menu.step_away", { type: "hand_to_bot", seat })}
        {seat !== null && status !== "finished" && (
          <Item
            label="menu.share_seat"
            onClick={() => open(<ShareSeat member={member} onClose={close} />)}
          />
        )}
        {inGame && confirmed("resign")}
        {!inGame && confirmed("leave")}
      </div>
      <HandOnlySwitch />
      <Preferences />
    </section>
  );
}

function Someone({ person, ...actions }: Actions & { person: Person | SeatInfo }) {
  const session = useSession();
  const { update, hosting, standingIn } = session;
  const { command } = useItems(actions);
  const { member } = person;
  const seat = "seat" in person ? person : null;
  const managed = hosting && member !== update.room.host && seat?.person !== false;
  const absent = managed && seat && isAbsent(update.room, seat) && !update.result ? seat : null;
  const gone = absent || (seat ? looksAway(update.room, seat) : person.away);
  return (
    <li class="person row">
      {seat && <Avatar seat={seat.seat} />}
      <PersonName person={person} />
      {absent &&
        !absent.bot &&
        update.status !== "lobby" &&
        command("menu.hand_to_bot", { type: "hand_to_bot", seat: absent.seat })}
      {absent && !standingIn && (
        <Item
          label="menu.reissue"
          onClick={() => actions.open(<LinkDialog seat={absent.seat} onClose={actions.close} />)}
        />
      )}
      {managed && !standingIn && !gone && command("menu.make_host", { type: "make_host", member })}
      {managed &&
        !seat &&
        session.hostsOver(member) &&
        command("menu.remove", { type: "remove", member })}
    </li>
  );
}

function HostControls(actions: Actions) {
  const { update, standingIn, byTurns } = useSession();
  const { status, room } = update;
  const { command, confirmed } = useItems(actions);
  const { locked } = room;
  return (
    <section class="stack">
      <h3>{t("menu.host")}</h3>
      <div class="row">
        {status === "paused"
          ? command("menu.resume", { type: "resume" })
          : !byTurns && command("menu.pause", { type: "pause" })}
        {command(locked ? "lobby.unlock" : "lobby.lock", { type: "lock", locked: !locked })}
        {!standingIn && confirmed("finish")}
      </div>
      <WayToPlay />
      {byTurns && <byTurns.TurnLength />}
      <RoomSettings />
    </section>
  );
}

export function Menu({ onClose }: { onClose(): void }) {
  const { update, hosting, link, spectators, sharing, byTurns } = useSession();
  const [dialog, open] = useState<ComponentChild>(null);
  if (dialog) return <>{dialog}</>;
  const { room, status } = update;
  const actions = { open, close: onClose };
  const Own = (update.device && sharing.value?.Menu) || Yours;
  const controls = hosting && (status === "playing" || status === "paused");
  return (
    <Dialog title={t("bar.menu")} class={controls ? "wide" : undefined} onClose={onClose}>
      <div class="menu">
        <div class="stack">
          <div class="row one-line">
            <NotYouButton game={room.game} />
            <PlayerSlot part="NextGame" />
          </div>
          {byTurns && <byTurns.Menu {...actions} />}
          <Own {...actions} />
          <h3>{t("menu.people")}</h3>
          <ul class="people">
            {[...room.seats, ...spectators].map((person) => (
              <Someone key={person.member} person={person} {...actions} />
            ))}
          </ul>
          <CopyLink link={link} label={t("lobby.link")} />
          <p class="hint">{t("lobby.expires", { date: formatDate(room.expires_at) })}</p>
          <Shuffle />
        </div>
        {controls && <HostControls {...actions} />}
      </div>
    </Dialog>
  );
}
