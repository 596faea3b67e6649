import type { ComponentChildren } from "preact";
import { t } from "../i18n/words";
import { Opener } from "./attempts";
import { Dialog } from "./Dialog";
import { Preferences } from "./Preferences";

/** The Menu's preferences, offered before a game so that nobody sets them against the clock. */
export function EarlyPreferences({ children }: { children?: ComponentChildren }) {
  return (
    <Opener class="quiet" icon="icon:settings-knobs" label={t("early.title")}>
      {(close) => (
        <Dialog title={t("early.title")} stacked onClose={close}>
          <p>{t("early.help")}</p>
          <Preferences />
          {children}
        </Dialog>
      )}
    </Opener>
  );
}
