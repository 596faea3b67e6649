/** What a recap looks like: the table with a bar in place of its prompt, or else a list. */
import type { ComponentChildren } from "preact";
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import { story } from "../../table/frame/Log";
import { InPlaceOfPrompt } from "../../table/frame/TableLayout";
import { Play } from "../../table/Play";
import { Avatar } from "../../table/pieces/Avatar";
import { awaits, SessionContext, useSession } from "../../table/session";
import { PlainButton } from "../../ui/buttons";
import { Dialog } from "../../ui/Dialog";
import { ADRIFT, leadFocusFrom } from "../../ui/focus";
import { spendPress } from "../../ui/repeats";
import type { Recap } from "./recap";

interface Props {
  recap: Recap;
}

const RecapContext = createContext<Recap | null>(null);

/** A press anywhere on the table skips, since whoever makes it wants to play. */
function useSkipping(recap: Recap | null): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    function skip(event: Event): void {
      event.stopPropagation();
      // The live table appears under the finger.
      spendPress();
      recap?.stop();
    }
    const options = { capture: true, signal: listening.signal };
    const isOn = ({ target }: Event, selector: string) => (target as Element).closest(selector);
    addEventListener("click", (event) => isOn(event, ".table") && skip(event), options);
    addEventListener(
      "keydown",
      (event) => event.key === "Escape" && !isOn(event, "dialog") && skip(event),
      options,
    );
    return () => listening.abort();
  }, []);
}

function Bar() {
  const session = useSession();
  const recap = useContext(RecapContext);
  const player = recap?.player.value;
  useSkipping(recap);
  useEffect(() => leadFocusFrom(ADRIFT, ".recap .button"), []);
  const at = player?.shown.value?.at ?? 0;
  const told = session.log.value.filter(
    ({ version }) => version > (session.missedSince.value ?? 0),
  );
  const said = story(session, told.slice(-8)).at(-1)?.text;
  return (
    <div class="prompt strip recap">
      <p>
        {t("log.since")}
        <small>{said}</small>
      </p>
      <div class="prompt-buttons">
        <PlainButton label={t("recap.skip")} class="primary" />
      </div>
      <span class="window-bar" style={{ scale: `${at / (player?.reel.last ?? 1)} 1` }} />
    </div>
  );
}

function List({ recap }: Props) {
  const session = useSession();
  const listed = recap.listed.value;
  if (!listed) return null;
  const close = () => recap.stop();
  return (
    <Dialog title={t("log.since")} class="recap-list" stacked onClose={close}>
      {listed.truncated && <p class="hint">{t("log.earlier")}</p>}
      <ol class="log">
        {story(session, listed.lines).map(({ key, text, seat, major }) => (
          <li key={key}>
            <p class={classes(major && "major")}>
              {seat !== undefined && <Avatar seat={seat} />}
              <span>{text}</span>
            </p>
          </li>
        ))}
      </ol>
      <PlainButton
        label={t(awaits(session.update) ? "recap.play" : "end.look")}
        class="primary"
        onClick={() => {
          spendPress();
          close();
        }}
      />
    </Dialog>
  );
}

export function RecapOrTable({ recap, children }: Props & { children: ComponentChildren }) {
  const player = recap.player.value;
  if (!player) {
    return (
      <>
        {children}
        <List recap={recap} />
      </>
    );
  }
  return (
    <RecapContext.Provider value={recap}>
      <SessionContext.Provider value={player.table}>
        <InPlaceOfPrompt.Provider value={Bar}>
          <Play />
        </InPlaceOfPrompt.Provider>
      </SessionContext.Provider>
    </RecapContext.Provider>
  );
}

export function WatchAgain({ recap }: Props) {
  function watch() {
    // Skip appears under the finger.
    spendPress();
    recap.watchAgain();
  }
  return (
    <PlainButton
      class="watch-again"
      icon="icon:film-strip"
      label={t("recap.again")}
      onClick={watch}
    />
  );
}
