import { t } from "../../i18n/words";
import { waitsForMe } from "../../lib/preferences";

/** A pupil's screen goes to their next game by itself, unless they have asked it to wait. */
export const whatComesNext = (ready: boolean) =>
  t(`class.onward.${waitsForMe.on.value ? "asked" : "by_itself"}.${ready ? "now" : "later"}`);
