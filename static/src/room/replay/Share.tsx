import { formatDate, t } from "../../i18n/words";
import { save } from "../../lib/files";
import { roomPath } from "../../lib/page";
import { exchange } from "../../net/http";
import { Shuffle } from "../../table/results/Shuffle";
import { Button } from "../../ui/attempts";
import { CopyLink } from "../../ui/CopyLink";
import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import { usePlayer } from "./player";
import { patiently } from "./reel";
import { fragmentOf } from "./steering";

export function Share({ onClose }: { onClose: () => void }) {
  const [player] = usePlayer();
  const { reel, ending } = player;
  const { code, game, locked, in_class, expires_at } = ending.update.room;

  async function download() {
    const file = await exchange(`${reel.path}/export`, patiently(reel.token));
    save(`tenfold-${game}-${code}.json`, await file.blob());
  }

  return (
    <Dialog title={t("replay.share")} stacked onClose={onClose}>
      <h3>{t("replay.share.link")}</h3>
      <CopyLink link={ending.link + fragmentOf(player)} label={t("replay.share.link")} />
      <p class="hint">
        {t(locked || in_class ? "replay.share.members" : "replay.share.anyone")}{" "}
        {!in_class && t("replay.share.kept", { date: formatDate(expires_at) })}
      </p>
      <Button label={t("replay.share.save")} onClick={download} />
      <p class="hint">{t("replay.share.verify")}</p>
      <Shuffle />
      {!in_class && (
        <Link class="button" href={roomPath(code)}>
          {t("replay.share.room")}
        </Link>
      )}
    </Dialog>
  );
}
