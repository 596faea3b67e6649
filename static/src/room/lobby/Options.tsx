import type { Option } from "../../generated/wire";
import { choiceName, t } from "../../i18n/words";
import { useSession } from "../../table/session";
import { Setting, type SettingProps } from "../../ui/Setting";
import { TableSettings } from "./TableSettings";

function Choice<T>(props: SettingProps<T>) {
  return <Setting {...props} disabled={!useSession().hosting} />;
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

function GameOption({ option: { id, choices, custom, default: usual } }: { option: Option }) {
  const session = useSession();
  const { OptionEditor } = session.gameTable;
  const name = `${session.game.id}.option.${id}`;
  // A room may be older than one of its options.
  const value = session.update.room.options[id] ?? usual;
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

/** The settings that can also be changed during a game. */
export function RoomSettings() {
  const session = useSession();
  return (
    <TableSettings
      settings={session.update.room.settings}
      byTurns={session.update.room.settings.by_turns}
      disabled={!session.hosting}
      onChange={(settings) => session.send({ type: "set_settings", settings })}
    />
  );
}
