import knobs from "icon:settings-knobs";
import type { ComponentChildren } from "preact";
import { Opener } from "../kit/attempts";
import { Dialog } from "../kit/Dialog";
import { t } from "../lib/words";
import { Preferences } from "../room/Preferences";

/** The Menu's preferences, offered before a game so that nobody sets them against the clock. */
export function EarlyPreferences({ children }: { children?: ComponentChildren }) {
  return (
    <Opener class="quiet" icon={knobs} label={t("early.title")}>
      {(close) => (
        <Dialog title={t("early.title")} onClose={close}>
          <div class="stack">
            <p>{t("early.help")}</p>
            <Preferences />
            {children}
          </div>
        </Dialog>
      )}
    </Opener>
  );
}
