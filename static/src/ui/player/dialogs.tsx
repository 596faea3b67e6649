/** Whose device this is, and signing out of it. */
import type { Me } from "../../generated/wire";
import { isolate, t } from "../../i18n/words";
import { isShared, mustCarry, recall, rememberedRooms } from "../../lib/memory";
import { deviceKind, IDLE_MINUTES, inDoubt } from "../../lib/person";
import { startAfresh } from "../../lib/sign-out";
import { sayDeviceIs, signOutHere } from "../../net/devices";
import { asPlayer, followKey, playerKey, storedKey } from "../../net/player";
import { Button, Confirmed } from "../attempts";
import { Dialog } from "../Dialog";
import { setNotifying } from "../notifications";
import { useFresh } from "./fresh";

interface Asking {
  onClose(answered: boolean): void;
}

export const lastName = () => isolate(recall<string>("name") ?? t("home.default_name"));
export const sharedMeans = () => t("player.shared.means", { minutes: IDLE_MINUTES });

/** Where storage is blocked, nothing outlives the tab, and no answer would either. */
export function mustAsk(): boolean {
  followKey();
  return !deviceKind() && !mustCarry() && (!!storedKey() || rememberedRooms().length > 0);
}

export function Answers({ onAnswer }: { onAnswer?(): void }) {
  const answer = (kind: "own" | "shared") => sayDeviceIs(kind).then(onAnswer);
  const [doubt, name] = [inDoubt(), lastName()];
  return (
    <div class="row own-or-shared">
      <Button label={t("player.own")} onClick={() => answer("own")} />
      {isShared() ? (
        <Button label={t("player.shared")} onClick={() => answer("shared")} />
      ) : (
        <Confirmed
          label={doubt ? t("player.shared.me", { name }) : t("player.shared")}
          warning={`${sharedMeans()} ${t("player.shared.keep")}`}
          onClick={() => answer("shared")}
        />
      )}
      {doubt && (
        <Confirmed
          label={t("player.shared.not_me", { name })}
          warning={t("player.shared.not_me.warning", { name })}
          onClick={() => signOutHere().then(() => answer("shared"))}
        />
      )}
    </div>
  );
}

export function whyAsk(): string {
  if (isShared()) return t("player.whose.shared");
  return inDoubt() ? t("player.whose.doubt", { name: lastName() }) : t("player.whose.help");
}

export function WhoseDevice({ onClose }: Asking) {
  return (
    <Dialog title={t("player.whose")} stacked onClose={() => onClose(false)}>
      <p>{whyAsk()}</p>
      <Answers onAnswer={() => onClose(true)} />
    </Dialog>
  );
}

const hasAnotherWayIn = ({ devices, spare_link_at }: Me) =>
  spare_link_at !== null || devices.some((device) => !device.this && !device.shared);

function signOut(): void {
  // The server may not be reached, and the next person must get none of this one's notices.
  Promise.all([signOutHere(), setNotifying(false)]).then(startAfresh);
  // Whoever pressed it may not wait for the server.
  document.body.replaceChildren();
}

export function NotYou({ onClose }: Asking) {
  const { value: me } = useFresh(async () => (playerKey() ? asPlayer<Me>("") : null), []);
  return (
    <Dialog title={t("home.not_you")} stacked onClose={() => onClose(false)}>
      <p>{t("player.sign_out.help")}</p>
      <p>{t(me && hasAnotherWayIn(me) ? "player.sign_out.safe" : "player.sign_out.only")}</p>
      <div class="row">
        <Button class="danger" label={t("player.sign_out")} onClick={signOut} />
        <Button label={t("common.cancel")} onClick={() => onClose(false)} />
      </div>
    </Dialog>
  );
}
