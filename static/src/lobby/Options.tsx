import { useId } from "preact/hooks";
import type { RoomSettings as Settings } from "../generated/wire";
import { t } from "../lib/words";
import { useSession } from "../room/session";

interface ChoiceProps<T> {
  /** The key of its label. Its explanation is under `.help`. */
  name: string;
  value: T;
  choices: T[];
  word?: (choice: T) => string;
  onChange: (choice: T) => void;
}

function Choice<T>({ name, value, choices, word, onChange }: ChoiceProps<T>) {
  const id = useId();
  const say = word ?? ((choice: T) => t(`${name}.${choice}`));
  // Another client may have set a value that this list lacks.
  const all = choices.includes(value) ? choices : [...choices, value];
  return (
    <div class="choice">
      <label for={id}>{t(name)}</label>
      <select
        id={id}
        aria-describedby={`${id}-help`}
        disabled={!useSession().hosting}
        value={all.indexOf(value)}
        onChange={(event) => onChange(all[event.currentTarget.selectedIndex] as T)}
      >
        {all.map((choice, index) => (
          <option key={String(choice)} value={index}>
            {say(choice)}
          </option>
        ))}
      </select>
      <p id={`${id}-help`} class="hint">
        {t(`${name}.help`)}
      </p>
    </div>
  );
}

export function GameOptions() {
  const session = useSession();
  const { game } = session;
  const { options, seats, first, settings } = session.update.room;
  return (
    <>
      {game.options.map(({ id, choices }) => (
        <Choice
          key={id}
          name={`${game.id}.option.${id}`}
          value={options[id]}
          choices={choices}
          onChange={(value) => session.send({ type: "set_options", options: { [id]: value } })}
        />
      ))}
      <Choice
        name="setting.first"
        value={first}
        choices={[null, ...seats.map((seat) => seat.member)]}
        word={(member) => (member ? session.nameOf(member) : t("setting.first.null"))}
        onChange={(member) => session.send({ type: "set_first", member })}
      />
      <Choice
        name="setting.max_seats"
        value={settings.max_seats}
        choices={game.seats.filter((count) => count >= seats.length)}
        word={(count) => t("setting.max_seats.value", { count })}
        onChange={(max_seats) => session.send({ type: "set_settings", settings: { max_seats } })}
      />
    </>
  );
}

const duration = (name: string) => (seconds: number | null) => {
  if (seconds === null) return t(`setting.${name}.null`);
  return seconds % 60 === 0
    ? t("time.minutes", { count: seconds / 60 })
    : t("time.seconds", { count: seconds });
};

/** The settings that can also be changed during a game. */
export function RoomSettings() {
  const session = useSession();
  const setting = <Name extends keyof Settings>(name: Name, choices: Settings[Name][]) => ({
    name: `setting.${name}`,
    value: session.update.room.settings[name],
    choices,
    onChange: (value: Settings[Name]) =>
      session.send({ type: "set_settings", settings: { [name]: value } }),
  });
  return (
    <>
      <Choice
        {...setting("turn_seconds", [null, 15, 30, 60, 120, 300])}
        word={duration("turn_seconds")}
      />
      <Choice
        {...setting("window_seconds", [3, 5, 10, 20, null])}
        word={duration("window_seconds")}
      />
      <Choice {...setting("pace", ["relaxed", "quick", "instant"])} />
      <Choice {...setting("table_talk", [true, false])} />
    </>
  );
}
