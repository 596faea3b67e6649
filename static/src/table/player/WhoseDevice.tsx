/** The question about the device, at the moments when nobody has a move to make. */
import { t } from "../../i18n/words";
import { Opener } from "../../ui/attempts";
import { Answers, mustAsk, WhoseDevice } from "../../ui/player/dialogs";

export function WhoseDeviceLine() {
  if (!mustAsk()) return null;
  return (
    <section class="row spread whose-device" aria-label={t("player.whose")}>
      <strong>{t("player.whose")}</strong>
      <Answers />
    </section>
  );
}

export function WhoseDeviceButton() {
  if (!mustAsk()) return null;
  return <Opener label={t("player.whose")}>{(close) => <WhoseDevice onClose={close} />}</Opener>;
}
