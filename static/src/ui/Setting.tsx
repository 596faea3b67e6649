import { useId } from "preact/hooks";
import { t } from "../i18n/words";

export interface SettingProps<T> {
  /** The key of its label. Its explanation is under `.help`. */
  name: string;
  value: T;
  choices: T[];
  word?: (choice: T) => string;
  disabled?: boolean;
  onChange: (choice: T) => void;
}

export function Setting<T>({ name, value, choices, word, disabled, onChange }: SettingProps<T>) {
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
        disabled={disabled}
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
