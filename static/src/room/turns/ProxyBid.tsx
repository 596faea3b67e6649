/** "Bid for me up to N". */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { updateRoom } from "../../lib/memory";
import { awaits, type Session, useSession } from "../../table/session";
import { Button } from "../../ui/attempts";
import { PlainButton } from "../../ui/buttons";
import { Dialog } from "../../ui/Dialog";
import { spendPointerPress } from "../../ui/repeats";
import { Setting } from "../../ui/Setting";

const LIMITS = Array.from({ length: 21 }, (_, most) => most);
const SUGGESTED = 5;

/** Whose limit is being set. The dialog outlasts the button, which goes when the prompt changes. */
const settingFor = signal<string | null>(null);

function mayBidByProxy({ game, update: { seat, room, result } }: Session): boolean {
  return game.has_auctions && seat !== null && !result && !room.seats[seat]?.bot;
}

/** On a shared device, the others are looking too. */
const isPrivate = ({ update: { device } }: Session) => !device || !!device.covered;

function ProxyBidDialog() {
  const session = useSession();
  const { update, connection, people } = session;
  const { proxy_bid: standing, member: player, seat, turn } = update;
  const [most, choose] = useState(isPrivate(session) ? (standing ?? SUGGESTED) : SUGGESTED);
  const close = () => (settingFor.value = null);
  const set = (to: number | null) =>
    connection.send({ type: "set_proxy_bid", most: to, player }).then(close);
  const title = t(update.device ? "proxy.title.named" : "proxy.title", {
    name: people.name(seat ?? 0),
  });
  return (
    <Dialog title={title} stacked onClose={close}>
      <p>{t("proxy.why")}</p>
      <Setting
        name="proxy.most"
        value={most}
        choices={LIMITS}
        word={(count) => t("proxy.most.value", { count })}
        onChange={choose}
      />
      <p class="hint">{t("proxy.how")}</p>
      {awaits(update) && turn !== seat && <strong>{t("proxy.at_once")}</strong>}
      <div class="row">
        <Button class="primary" label={t("proxy.set", { most })} onClick={() => set(most)} />
        {standing === undefined ? (
          <PlainButton label={t("proxy.not_now")} onClick={close} />
        ) : (
          <Button label={t("proxy.end")} onClick={() => set(null)} />
        )}
      </div>
    </Dialog>
  );
}

/** It saves most of a game's visits, so it is offered once unasked, when the player's move is over. */
export function ProxyBids() {
  const session = useSession();
  const { update, room } = session;
  const moved = useRef(false);
  moved.current ||= session.moving.value;
  const done = moved.current && !session.moving.value && !awaits(update);
  const others = update.room.seats.some(({ seat, bot }) => seat !== update.seat && !bot);
  const unset = mayBidByProxy(session) && update.proxy_bid === undefined && !update.device;
  const due = done && update.turn !== update.seat && others && unset && !room.bidOffered;
  useLayoutEffect(() => {
    if (!due) return;
    room.bidOffered = true;
    updateRoom(room);
    settingFor.value = update.member;
  }, [due]);
  const open = settingFor.value === update.member && mayBidByProxy(session);
  useLayoutEffect(() => {
    if (!open && !due) settingFor.value = null;
  }, [open]);
  return open ? <ProxyBidDialog /> : null;
}

export function ProxyBidButton({ onOpen }: { onOpen?(): void }) {
  const session = useSession();
  if (!mayBidByProxy(session)) return null;
  const { proxy_bid: most, member } = session.update;
  function open() {
    spendPointerPress();
    onOpen?.();
    settingFor.value = member;
  }
  const shown = most !== undefined && isPrivate(session);
  const urged = most === undefined && !awaits(session.update);
  return (
    <PlainButton
      label={shown ? t("proxy.standing", { most }) : t("proxy.title")}
      class={urged ? "primary" : undefined}
      onClick={open}
    />
  );
}

/** Beside the prompt of an auction in someone else's turn. */
export function AuctionButton() {
  const { update } = useSession();
  return awaits(update) && update.turn !== update.seat ? <ProxyBidButton /> : null;
}
