/** What stands in place of a hand on a shared device, and the ways to open and close one. */
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { formatList, isolate, t } from "../../i18n/words";
import { Avatar } from "../../table/pieces/Avatar";
import { awaits, type Session, useSession } from "../../table/session";
import { IconButton, PlainButton } from "../../ui/buttons";
import { Dialog } from "../../ui/Dialog";
import { ADRIFT, leadFocusFrom } from "../../ui/focus";
import type { Hands } from "./hands";

interface Props {
  hands: Hands;
}

function ItIsMe({ hands, seat, onPress }: Props & { seat: number; onPress?: () => void }) {
  const { update, people } = useSession();
  const { member = "", team } = update.room.seats[seat] ?? {};
  const label = team
    ? t("sharing.it_is_us", { names: formatList(team.map(isolate)) })
    : t("sharing.it_is_me", { name: people.name(seat) });
  function open() {
    hands.show(member);
    onPress?.();
  }
  return (
    <PlainButton class="it-is-me" aria-busy={hands.wanted.value === member} onClick={open}>
      <Avatar seat={seat} />
      <span class="clipped">{label}</span>
    </PlainButton>
  );
}

/** It lists everyone, whatever they hold. */
function WhoIsIt({ hands, onClose }: Props & { onClose(): void }) {
  const { device } = useSession().update;
  return (
    <Dialog title={t("sharing.who")} class="who-is-it" stacked onClose={onClose}>
      <p>{t("sharing.who.help")}</p>
      {device?.seats.map((seat) => (
        <ItIsMe key={seat} hands={hands} seat={seat} onPress={onClose} />
      ))}
    </Dialog>
  );
}

/** Covers whatever hand is open, and asks who wants the device. */
export function Call({ hands }: Props) {
  const { status, device } = useSession().update;
  if (status === "finished" || !device || device.seats.length < 2) return null;
  return (
    <>
      <IconButton
        class="call"
        icon="icon:card-exchange"
        label={t("sharing.call")}
        onClick={() => hands.ask()}
      />
      {hands.asking.value && <WhoIsIt hands={hands} onClose={() => (hands.asking.value = false)} />}
    </>
  );
}

export function Hide({ hands }: Props) {
  const { update } = useSession();
  if (!update.device?.covered || awaits(update)) return null;
  return <PlainButton label={t("sharing.hide")} onClick={() => hands.hide()} />;
}

function HandOver({ hands, seat }: Props & { seat: number }) {
  const session = useSession();
  const { window, room, turn } = session.update;
  const player = room.seats[seat]?.member;
  useEffect(() => leadFocusFrom(ADRIFT, ".prompt .it-is-me"), []);
  return (
    <>
      <ItIsMe hands={hands} seat={seat} />
      {/* Nobody has looked at a hand, so it says nothing of one. */}
      {window && seat !== turn && !room.settings.by_turns && (
        <PlainButton
          label={t("prompt.pass_until_turn")}
          onClick={() => session.send({ type: "pass_until_turn", player })}
        />
      )}
    </>
  );
}

export function coverLine(
  { update, people }: Session,
  hands: Hands,
  prompt: string,
): [string, ComponentChildren] | null {
  const { seat, device, window } = update;
  if (seat !== null || !device || device.seats.length < 2) return null;
  const { next } = device;
  if (next === null) {
    return [
      prompt,
      <PlainButton key="call" label={t("sharing.call")} onClick={() => hands.ask()} />,
    ];
  }
  const text = t(window ? "sharing.pass_to.window" : "sharing.pass_to", {
    name: people.name(next),
  });
  // A new button for each person, so that a press begun on one name cannot end on another.
  return [text, <HandOver key={next} hands={hands} seat={next} />];
}
