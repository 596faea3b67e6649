import * as preferences from "../lib/preferences";
import { t } from "../lib/words";
import { canNotify, chime } from "./alerts";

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
      <Toggle of={preferences.chiming} onEnable={chime} />
      {canNotify && (
        <Toggle of={preferences.notifying} onEnable={() => Notification.requestPermission()} />
      )}
    </div>
  );
}
