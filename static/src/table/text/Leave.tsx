import { t } from "../../i18n/words";
import { textMode } from "../../lib/preferences";
import { PlainButton } from "../../ui/buttons";

function leave(): void {
  document.querySelector<HTMLElement>(".text-switch")?.focus();
  textMode.set(false);
}

export function LeaveTextMode() {
  return <PlainButton label={t("text.leave")} onClick={leave} />;
}
