import { t } from "../../i18n/words";
import { type MenuActions, ownSeats, useSession } from "../../table/session";
import { Button } from "../../ui/attempts";
import { PlainButton } from "../../ui/buttons";
import { Dialog } from "../../ui/Dialog";
import { WaitForMe } from "./OutOfTurn";
import { ProxyBidButton } from "./ProxyBid";
import type { Recap } from "./recap";
import { turnInWords } from "./TurnLength";

function PauseDialog({ onClose }: { onClose(): void }) {
  const { connection } = useSession();
  const pause = () => connection.send({ type: "pause" }).then(onClose);
  return (
    <Dialog title={t("turns.pause")} stacked onClose={onClose}>
      <p>{t("turns.pause.help")}</p>
      <div class="row">
        <Button label={t("menu.pause")} class="primary" onClick={pause} />
        <PlainButton label={t("common.cancel")} onClick={onClose} />
      </div>
    </Dialog>
  );
}

export function TurnsMenu({ recap, open, close }: MenuActions & { recap: Recap }) {
  const { update, game, hosting } = useSession();
  const { status, room } = update;
  if (status === "lobby") return null;
  const playing = status === "playing";
  function watch() {
    close();
    recap.watchAgain();
  }
  return (
    <section class="stack">
      <h3>{t("turns.title", { time: turnInWords(room.settings.turn_seconds) })}</h3>
      <div class="row">
        <PlainButton label={t("recap.watch")} onClick={watch} />
        <ProxyBidButton onOpen={close} />
        {playing && (hosting || ownSeats(update).length > 0) && (
          <PlainButton
            label={t("turns.pause")}
            onClick={() => open(<PauseDialog onClose={close} />)}
          />
        )}
      </div>
      {playing && game.has_windows && <WaitForMe />}
    </section>
  );
}
