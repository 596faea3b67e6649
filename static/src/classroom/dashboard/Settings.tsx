import type { ClassSettings as Settings } from "../../generated/wire";
import { t } from "../../i18n/words";
import { useAttempt } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { Setting } from "../../ui/Setting";
import { ClassSettings, LESSON_MINUTES } from "../teach/ClassSettings";
import { choiceOf, gameOf, offered } from "../teach/games";
import { useDesk } from "./desk";
import { Keeping } from "./Keeping";

/** Asking for more time must not shorten a clock that is longer already, or off. */
function forReaders(young_readers: boolean, now: Settings): Partial<Settings> {
  const change: Partial<Settings> = { young_readers };
  for (const clock of young_readers ? (["turn_seconds", "window_seconds"] as const) : []) {
    const [own, usual] = [now[clock], offered.usual_settings.young[clock]];
    if (own === null || own > (usual ?? 0)) change[clock] = own;
  }
  return change;
}

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const desk = useDesk();
  const { settings, next, club } = desk.update;
  const { attempt, refusal } = useAttempt();
  const change = (changed: Partial<Settings>) =>
    attempt(() => desk.send({ type: "set_settings", settings: changed }));
  async function chooseLength(lesson_minutes: number | null) {
    await desk.send({ type: "set_settings", settings: { lesson_minutes } });
    // The length only winds the next bell, and one may be running.
    if (lesson_minutes === null) await desk.send({ type: "set_bell", minutes: null });
  }
  return (
    <Dialog title={t("desk.settings")} class="wide class-settings" onClose={onClose}>
      <div class="menu">
        <div class="settings">
          {refusal}
          <ClassSettings settings={settings} bots={gameOf(choiceOf(next)).bots} onChange={change} />
          {!club && (
            <>
              <Setting
                name="teach.lesson_minutes"
                value={settings.lesson_minutes}
                choices={[null, ...LESSON_MINUTES]}
                word={(count) => (count ? t("time.minutes", { count }) : t("desk.bell.none"))}
                onChange={(minutes) => attempt(() => chooseLength(minutes))}
              />
              <Setting
                name="teach.young_readers"
                value={settings.young_readers}
                choices={[true, false]}
                onChange={(young_readers) => change(forReaders(young_readers, settings))}
              />
            </>
          )}
        </div>
        <Keeping />
      </div>
    </Dialog>
  );
}
