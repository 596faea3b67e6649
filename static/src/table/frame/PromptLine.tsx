import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nickname } from "../../i18n/names";
import { formatList, isolate, t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import { prefersCalm } from "../../lib/preferences";
import { PlainButton } from "../../ui/buttons";
import { ReadOnArrival } from "../../ui/landing";
import { ending, Results } from "../results/Results";
import {
  awaits,
  type Line,
  ownSeats,
  type RoomCommand,
  type Session,
  useSession,
} from "../session";
import { Aids } from "./Aids";
import { WindowBar } from "./clocks";
import { holdup } from "./waiting";

const LAST_MOVE_MS = 1000;
const SLOW_ANSWER_MS = 400;

function CommandButton({ label, command }: { label: string; command: RoomCommand }) {
  const session = useSession();
  return <PlainButton label={t(label)} onClick={() => session.send(command)} />;
}

function WindowButtons() {
  const session = useSession();
  const { window, prompt, seat, room } = session.update;
  // By turns, passing is a standing choice with a switch of its own.
  const { by_turns } = room.settings;
  if (seat !== null && room.seats[seat]?.passing && !by_turns) {
    return (
      <CommandButton label="prompt.stop_passing" command={{ type: "pass_until_turn", on: false }} />
    );
  }
  const pass = prompt?.offers.find(({ action }) => action.type === "pass");
  if (!window || !pass || seat === null) return null;
  return (
    <>
      <PlainButton
        label={t("prompt.pass")}
        class="primary"
        data-anchor="pass"
        onClick={() => session.act(pass.action)}
      />
      {window.left_ms !== null && !window.held_by.includes(seat) && (
        <CommandButton
          label="prompt.hold"
          command={{ type: "hold_window", window: window.number }}
        />
      )}
      {!by_turns && (
        <CommandButton label="prompt.pass_until_turn" command={{ type: "pass_until_turn" }} />
      )}
    </>
  );
}

function ResultsButton() {
  const [open, setOpen] = useState(prefersCalm);
  // The last move lands before the results cover it.
  useEffect(() => {
    const timer = open ? 0 : setTimeout(() => setOpen(true), LAST_MOVE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <PlainButton label={t("prompt.results")} class="primary" onClick={() => setOpen(true)} />
      {open && <Results onClose={() => setOpen(false)} />}
    </>
  );
}

/** Shown only if the answer is slow, so that an ordinary move does not flicker. */
function Sending() {
  const { moving } = useSession();
  const [slow, setSlow] = useState(false);
  useSignalEffect(() => {
    if (!moving.value) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), SLOW_ANSWER_MS);
    return () => clearTimeout(timer);
  });
  return slow ? <span class="sending">{t("net.sending")}</span> : null;
}

/** What the room has to say in place of the game, if anything. */
function roomsLine(session: Session, prompt: string): Line | null {
  const { status, result, seat, room } = session.update;
  if (result) {
    return [ending(room, result), <ResultsButton key="results" />];
  }
  const byTurns = session.byTurns?.line(prompt);
  if (byTurns) return byTurns;
  if (status === "paused") {
    if (room.in_class) return [t(session.hosting ? "class.paused.teacher" : "class.paused"), null];
    const resume = <CommandButton label="menu.resume" command={{ type: "resume" }} />;
    if (session.hosting) return [t("error.paused"), resume];
    return [t("prompt.paused"), room.long_pause && ownSeats(session.update).length ? resume : null];
  }
  if (seat !== null && room.seats[seat]?.bot) {
    const reclaim = <CommandButton label="prompt.reclaim" command={{ type: "reclaim_seat" }} />;
    return [t("prompt.stand_in"), reclaim];
  }
  const held = holdup(session.update);
  if (held) {
    const { words, remedy: type, seat } = held;
    return [
      t(words, { name: session.people.name(seat) }),
      type && <CommandButton key={type} label={`menu.${type}`} command={{ type, seat }} />,
    ];
  }
  return null;
}

/** Where several people look at one screen, the prompt says whom it is for. */
function addressed({ update, people }: Session, prompt: string): string {
  const { seat, team, presses = 0 } = update.room.seats[update.seat ?? -1] ?? { seat: 0 };
  if (team) return t("prompt.presses", { name: isolate(nickname(team[presses] ?? "")), prompt });
  return ownSeats(update).length > 1
    ? t("prompt.for", { name: people.name(seat), prompt })
    : prompt;
}

interface Props {
  prompt?: string | null;
  actions?: ComponentChildren;
}

export function PromptLine({ prompt, actions }: Props) {
  const session = useSession();
  const { waiting, prompt: own } = session.update;
  const note = session.note.value;
  const names = formatList(waiting.map(session.people.name));
  const [sharing, { byTurns }] = [session.sharing.value, session];
  const games = prompt ?? t("prompt.waiting", { names });
  const rooms = roomsLine(session, games);
  const cover = rooms ? null : sharing?.cover(games);
  const handing = cover && session.update.device?.next !== null;
  const awaited = awaits(session.update);
  const line: Line = rooms ?? cover ?? [awaited ? addressed(session, games) : games, null];
  const [text, buttons, smallPrint] = line;
  return (
    <div
      class={classes(
        "prompt strip",
        awaited && "yours",
        cover && "covered",
        handing && "handing",
        smallPrint && "at-ease",
        note && "noted",
      )}
    >
      <p role="status">
        <ReadOnArrival text={note ?? text} />
        {smallPrint && !note && <small>{smallPrint}</small>}
      </p>
      <Sending />
      <div class="prompt-buttons">
        {own && actions}
        {buttons ?? <WindowButtons />}
        {byTurns && <byTurns.Buttons />}
        {sharing && <sharing.Hide />}
      </div>
      <Aids awaited={awaited} />
      <WindowBar />
    </div>
  );
}
