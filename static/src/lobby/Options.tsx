import { useId } from "preact/hooks";
import type { Option, RoomSettings as Settings } from "../generated/wire";
import { choiceName, t } from "../lib/words";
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

function PackChoice() {
  const session = useSession();
  const { pack } = session.update.room;
  const { packs } = session.game;
  if (!pack && packs.length === 0) return null;
  const name = (id: string | null) => [...packs, pack].find((each) => each?.id === id)?.name;
  return (
    <Choice
      name="setting.pack"
      value={pack?.id ?? null}
      choices={[null, ...packs.map(({ id }) => id)]}
      word={(id) => name(id) ?? t("setting.pack.null")}
      onChange={(id) => session.send({ type: "set_pack", pack: id })}
    />
  );
}

function GameOption({ option: { id, choices, custom } }: { option: Option }) {
  const session = useSession();
  const { OptionEditor } = session.gameTable;
  const name = `${session.game.id}.option.${id}`;
  const value = session.update.room.options[id];
  const command = (chosen: unknown) =>
    ({ type: "set_options", options: { [id]: chosen } }) as const;

  function word(choice: typeof value): string {
    if (custom && !choices.some((listed) => listed === choice)) return t(`${name}.custom`);
    return choiceName(name, choice);
  }

  return (
    <>
      <Choice
        name={name}
        value={value}
        choices={choices}
        word={word}
        onChange={(chosen) => session.send(command(chosen))}
      />
      {custom && OptionEditor && (
        <OptionEditor
          value={String(value)}
          components={session.game.components}
          onChange={session.hosting ? (own) => session.connection.send(command(own)) : undefined}
        />
      )}
    </>
  );
}

export function GameOptions() {
  const session = useSession();
  const { game } = session;
  const { seats, first, settings } = session.update.room;
  return (
    <>
      <PackChoice />
      {game.options.map((option) => (
        <GameOption key={option.id} option={option} />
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
