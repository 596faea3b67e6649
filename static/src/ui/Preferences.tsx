import { t } from "../i18n/words";
import * as preferences from "../lib/preferences";
import { canSound, setSound, soundOn, tryChime } from "../lib/sound/speaker";
import { LanguagePicker } from "./LanguagePicker";
import { canNotify, setNotifying } from "./notifications";

export function Toggle({ of, onEnable }: { of: preferences.Preference; onEnable?(): void }) {
  return (
    <label class="row toggle">
      <input
        type="checkbox"
        checked={of.on.value}
        onChange={({ currentTarget: { checked } }) => {
          of.set(checked);
          if (checked) onEnable?.();
        }}
      />
      {t(`menu.${of.name}`)}
    </label>
  );
}

export function Preferences() {
  return (
    <div class="row preferences">
      <Toggle of={preferences.largeCards} />
      <Toggle of={preferences.lessMotion} />
      <Toggle of={preferences.textMode} />
      {canSound && <Toggle of={{ name: "sound", on: soundOn, set: setSound }} />}
      {canSound && <Toggle of={preferences.chiming} onEnable={tryChime} />}
      {canNotify() && <Toggle of={{ ...preferences.notifying, set: setNotifying }} />}
      <LanguagePicker />
    </div>
  );
}
