/** A link from another device, which brings its games here once this person has agreed. */
import type { LinkPreview } from "../../generated/wire";
import { isolate, t } from "../../i18n/words";
import { deviceKind, inDoubt, isPupil } from "../../lib/person";
import { sayDeviceIs, takeLinksKey } from "../../net/devices";
import { insist } from "../../net/http";
import { asPlayer, followKey, recoverKey, storedKey, UNASKED } from "../../net/player";
import { Button } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/forms";
import { Answers, OwnButton, sharedMeans, whyAsk } from "../../ui/player/dialogs";
import { useFresh } from "../../ui/player/fresh";
import type { Closable } from "./Fetched";

interface Props extends Closable {
  secret: string;
}

async function preview(secret: string): Promise<LinkPreview> {
  await recoverKey().catch(() => {});
  // A key that was signed out is dropped here, and not offered for a merge.
  if (storedKey()) await asPlayer("").catch(() => {});
  const token = storedKey() ?? undefined;
  return insist("/players/link-preview", { ...UNASKED, token, body: { secret } });
}

function Choices({ secret, link, onClose }: Props & { link: LinkPreview }) {
  const merge = () => asPlayer("/merge", { body: { secret } }).then(onClose);
  async function add(kind: "own" | "shared") {
    await sayDeviceIs(kind);
    // The device may have been hiding a key, and a merge must be asked for.
    if (!storedKey()) await takeLinksKey(secret, link.name).then(onClose);
  }
  if (inDoubt()) {
    return (
      <>
        <h3>{t("player.whose")}</h3>
        <p>{whyAsk()}</p>
        <Answers />
      </>
    );
  }
  if (link.yours) return <p>{t("my.opened.yours")}</p>;
  if (storedKey()) {
    return (
      <>
        <p>{t("my.opened.merge.help")}</p>
        <div class="row">
          <Button class="primary" label={t("my.opened.merge")} onClick={merge} />
          <Button label={t("common.cancel")} onClick={onClose} />
        </div>
      </>
    );
  }
  if (deviceKind() === "own") {
    return <Button class="primary" label={t("my.opened.add")} onClick={() => add("own")} />;
  }
  return (
    <>
      <h3>{t("player.whose")}</h3>
      <div class="row">
        <OwnButton onOwn={() => add("own")} />
        {!isPupil() && <Button label={t("player.shared")} onClick={() => add("shared")} />}
      </div>
      <p class="hint">{isPupil() ? t("my.opened.in_class") : sharedMeans()}</p>
      {link.spare && <p class="hint">{t("my.opened.spare")}</p>}
    </>
  );
}

export function OpenedLink({ secret, onClose }: Props) {
  followKey();
  const { value: link, problem } = useFresh(() => preview(secret), [storedKey()]);
  const name = isolate(link?.name ?? t("common.someone"));
  return (
    <Dialog title={t("my.opened")} stacked onClose={onClose}>
      <Problem>{problem}</Problem>
      {!link && !problem && <p role="status">{t("my.loading")}</p>}
      {link && !problem && (
        <>
          <p>{t("my.opened.whose", { name, count: link.games })}</p>
          <Choices secret={secret} link={link} onClose={onClose} />
        </>
      )}
    </Dialog>
  );
}
