import type { RoomSettings } from "../../generated/wire";
import { t } from "../../i18n/words";
import { Setting } from "../../ui/Setting";

type Settings = Omit<RoomSettings, "max_seats" | "by_turns">;

interface Props {
  settings: Settings;
  /** Such a room sets its time elsewhere, and its windows have none. */
  byTurns?: boolean;
  disabled?: boolean;
  onChange: (change: Partial<Settings>) => void;
}

const duration = (name: string) => (seconds: number | null) => {
  if (seconds === null) return t(`setting.${name}.null`);
  return seconds % 60 === 0
    ? t("time.minutes", { count: seconds / 60 })
    : t("time.seconds", { count: seconds });
};

/** The clocks, hints and talk of a room, or of every table of a class. */
export function TableSettings({ settings, byTurns, disabled, onChange }: Props) {
  const setting = <Name extends keyof Settings>(name: Name, choices: Settings[Name][]) => ({
    name: `setting.${name}`,
    value: settings[name],
    choices,
    disabled,
    onChange: (value: Settings[Name]) => onChange({ [name]: value }),
  });
  return (
    <>
      {!byTurns && (
        <>
          <Setting
            {...setting("turn_seconds", [null, 15, 30, 60, 120, 180, 300])}
            word={duration("turn_seconds")}
          />
          <Setting
            {...setting("window_seconds", [3, 5, 10, 20, null])}
            word={duration("window_seconds")}
          />
        </>
      )}
      <Setting {...setting("pace", ["relaxed", "quick", "instant"])} />
      <Setting {...setting("hints", [false, true])} />
      <Setting {...setting("table_talk", [true, false])} />
    </>
  );
}
