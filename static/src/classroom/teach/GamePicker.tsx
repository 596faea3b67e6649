/** The controls for choosing a game, for a new class and for the next round. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Proposal } from "../../generated/wire";
import { choiceName, formatNumber, t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import { Setting } from "../../ui/Setting";
import { page } from "../shared/page";
import { type Choice, choose, gameOf, offered, optionsOf } from "./games";

interface Props {
  choice: Choice;
  onChange: (choice: Choice) => void;
}

interface PillsProps<T> {
  legend: string;
  class?: string;
  value: T;
  choices: T[];
  draw: (choice: T) => ComponentChildren;
  onChange: (choice: T) => void;
}

function Pills<T>({ legend, class: name, value, choices, draw, onChange }: PillsProps<T>) {
  const group = useId();
  return (
    <fieldset class={name ?? "pills"}>
      <legend>{legend}</legend>
      {choices.map((choice, index) => (
        <label key={index} class={classes(choice === value && "picked")}>
          <input
            type="radio"
            name={group}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {draw(choice)}
        </label>
      ))}
    </fieldset>
  );
}

export function GameCovers({ choice, onChange }: Props) {
  return (
    <Pills
      legend={t("teach.game")}
      class="covers"
      value={gameOf(choice)}
      choices={offered.games}
      draw={({ id, min_age }) => (
        <>
          <img src={page.covers[id]} alt="" />
          <strong>{t(`${id}.name`)}</strong>
          <span class="hint">{t("home.ages", { age: min_age })}</span>
        </>
      )}
      onChange={(game) => onChange(choose(game, choice.table_size))}
    />
  );
}

export function TableSize({ choice, onChange }: Props) {
  return (
    <Pills
      legend={t("teach.table_size")}
      value={choice.table_size}
      choices={gameOf(choice).seats}
      draw={formatNumber}
      onChange={(table_size) => onChange({ ...choice, table_size })}
    />
  );
}

export function GameOptions({ choice, proposal, onChange }: Props & { proposal?: Proposal }) {
  const { packs } = gameOf(choice);
  return (
    <>
      {(choice.pack || packs.length > 0) && (
        <Setting
          name="setting.pack"
          value={choice.pack}
          choices={[null, ...packs.map(({ id }) => id)]}
          word={(id) => packs.find((pack) => pack.id === id)?.name ?? id ?? t("setting.pack.null")}
          onChange={(pack) => onChange({ ...choice, pack, options: {} })}
        />
      )}
      {optionsOf(choice).map(({ id, choices, custom, default: usual }) => {
        const name = `${choice.game}.option.${id}`;
        return (
          <Setting
            key={name}
            name={name}
            value={choice.options[id] ?? proposal?.options[id] ?? usual}
            choices={choices}
            word={(value) =>
              choiceName(name, custom && !choices.includes(value) ? "custom" : value)
            }
            onChange={(value) =>
              onChange({ ...choice, options: { ...choice.options, [id]: value } })
            }
          />
        );
      })}
    </>
  );
}
