import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { save } from "../../lib/files";
import { Button } from "../../ui/attempts";
import { CopyLink } from "../../ui/CopyLink";
import { Dialog } from "../../ui/Dialog";
import { ownListPath, page } from "../shared/page";
import { printOut } from "./paper";

interface Props {
  teacherKey: string;
  /** It has just been made. Later it is shown only on request, since screens get projected. */
  fresh?: boolean;
  onClose: () => void;
  children?: ComponentChildren;
}

export function KeyDialog({ teacherKey, fresh = false, onClose, children }: Props) {
  const [shown, setShown] = useState(fresh);
  const [title, how] = [t("teach.key"), t("teach.key.how", { address: page.site + ownListPath })];
  const file = new Blob([[title, teacherKey, how, t("teach.key.help")].join("\r\n\r\n")], {
    type: "text/plain",
  });
  const sheet = (
    <div class="key-sheet stack">
      <h1>{title}</h1>
      <strong>
        <bdi>{teacherKey}</bdi>
      </strong>
      <p>{how}</p>
      <p>{t("teach.key.help")}</p>
    </div>
  );
  return (
    <Dialog title={title} class="key" stacked onClose={onClose}>
      <p>{t("teach.key.help")}</p>
      {shown ? (
        <CopyLink link={teacherKey} label={title} />
      ) : (
        <Button label={t("teach.key.reveal")} onClick={() => setShown(true)} />
      )}
      <div class="row">
        <Button label={t("teach.key.save")} onClick={() => save("tenfold-key.txt", file)} />
        <Button label={t("teach.print")} onClick={() => printOut(sheet, "key")} />
      </div>
      {children}
    </Dialog>
  );
}
