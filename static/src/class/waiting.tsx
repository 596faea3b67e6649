/** A pupil's screen goes to their next game by itself, unless they have asked it to wait. */
import { signal } from "@preact/signals";
import { recall, remember } from "../lib/memory";
import { t } from "../lib/words";

export const waitsForMe = signal(recall<boolean>("wait_for_me") ?? false);

export const whatComesNext = (ready: boolean) =>
  t(`class.onward.${waitsForMe.value ? "asked" : "by_itself"}.${ready ? "now" : "later"}`);

export function WaitForMe() {
  function set(wanted: boolean) {
    remember("wait_for_me", wanted);
    waitsForMe.value = wanted;
  }
  return (
    <label class="row toggle">
      <input
        type="checkbox"
        checked={waitsForMe.value}
        onChange={(event) => set(event.currentTarget.checked)}
      />
      {t("class.wait_for_me")}
    </label>
  );
}
