/** Makes a link that puts all of one's games on another device, and shows it. */
import { useState } from "preact/hooks";
import type { SecretLink } from "../../generated/wire";
import { t } from "../../i18n/words";
import { makeDeviceLink } from "../../net/devices";
import { Button, Confirmed } from "../attempts";
import { CopyLink } from "../CopyLink";
import { Dialog } from "../Dialog";

interface Props {
  spare?: true;
  /** There is a spare link already. */
  replaces?: boolean;
  onChange?(): void;
}

export function NewLink({ spare, replaces, onChange }: Props) {
  const [made, setMade] = useState<SecretLink | null>(null);
  const words = spare ? "my.spare" : "my.link";
  const make = () => makeDeviceLink(spare).then(setMade);
  function close() {
    setMade(null);
    onChange?.();
  }
  return (
    <>
      {replaces ? (
        <Confirmed
          label={t("my.spare.again")}
          warning={t("my.spare.again.warning")}
          onClick={make}
        />
      ) : (
        <Button class={spare ? undefined : "primary"} label={t(words)} onClick={make} />
      )}
      {made && (
        <Dialog title={t(`${words}.title`)} stacked onClose={close}>
          <p>{t(`${words}.how`)}</p>
          <img class="qr" src={made.qr} alt={t("lobby.qr")} />
          <CopyLink link={made.link} label={t(`${words}.title`)} />
          <p class="hint">{t("my.link.private")}</p>
        </Dialog>
      )}
    </>
  );
}
