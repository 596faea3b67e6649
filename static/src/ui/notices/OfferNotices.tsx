/** The button that turns on notices of one's turns, or says what to do where they cannot work. */
import { useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { recall, remember } from "../../lib/memory";
import { deviceKind } from "../../lib/person";
import { playerKey } from "../../net/player";
import { Button } from "../attempts";
import { Dialog } from "../Dialog";
import { Problem } from "../forms";
import { answers, setNotifying } from "../notifications";
import { ask } from "../player/on-demand";
import { obstacle, problem, state } from "./subscription";

function NoticesDialog({ onClose }: { onClose(): void }) {
  answers.value;
  const [why, now] = [obstacle(), state.value];
  const installed = matchMedia("(display-mode: standalone)").matches;
  return (
    <Dialog title={t("notices.title")} stacked onClose={onClose}>
      <p role="status">{t(why ? `notices.cannot.${why}` : `notices.state.${now}`)}</p>
      {!why && problem.value && <Problem>{problem.value}</Problem>}
      {!why && !installed && <p>{t("notices.install")}</p>}
      <div class="row">
        {!why && now === "off" ? (
          <Button class="primary" label={t("notices.turn_on")} onClick={() => setNotifying(true)} />
        ) : (
          <Button class="primary" label={t("notices.done")} onClick={onClose} />
        )}
        {now !== "off" && (
          <Button label={t("notices.turn_off")} onClick={() => setNotifying(false)} />
        )}
      </div>
    </Dialog>
  );
}

/**
 * Unless it is `always` there, it goes once they are on, or its advice has been read.
 * The page must call `keepSubscribed`.
 */
export function OfferNotices({ game, always = false }: { game?: string; always?: boolean }) {
  const [open, setOpen] = useState(false);
  if (!playerKey()) return null;
  // A notice outlives the tab, so it must first be known whose device this is.
  const offer = async () => setOpen(!!deviceKind() || (await ask("WhoseDevice", game)));
  const [on, why] = [state.value === "on", obstacle()];
  const needed = why ? recall("player.advised") !== why : !on;
  function close(): void {
    remember("player.advised", why);
    setOpen(false);
  }
  return (
    <>
      {(always || needed || open) && (
        <Button label={t(on ? "notices.title" : "notices.offer")} onClick={offer} />
      )}
      {open && <NoticesDialog onClose={close} />}
    </>
  );
}
