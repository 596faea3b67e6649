import { t } from "../../i18n/words";
import { textMode } from "../../lib/preferences";

function leave(): void {
  document.querySelector<HTMLElement>(".text-switch")?.focus();
  textMode.set(false);
}

export function LeaveTextMode() {
  return (
    <button type="button" class="button" onClick={leave}>
      {t("text.leave")}
    </button>
  );
}
