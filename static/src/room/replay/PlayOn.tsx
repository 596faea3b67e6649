import { useEffect, useState } from "preact/hooks";
import type { Membership } from "../../generated/wire";
import { t } from "../../i18n/words";
import { recall, rememberRoom } from "../../lib/memory";
import { postOnce } from "../../net/http";
import { goTo } from "../../net/rooms";
import { Button } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { withPassphrase } from "../../ui/passphrase";
import { mayTakeSeat } from "../../ui/player/on-demand";
import { Setting } from "../../ui/Setting";
import { seatOf } from "./footage";
import { nameOnThisDevice } from "./own-seat";
import { type Player, usePlayer } from "./player";

export async function playOn({ reel, table }: Player, at: number, seat: number, level: string) {
  if (!(await mayTakeSeat(table.game.id))) return;
  const name =
    (await nameOnThisDevice(reel, seat)) ?? recall<string>("name") ?? t("home.default_name");
  const { code, token } = await withPassphrase((passphrase) =>
    postOnce<Membership>(`${at}.${seat}.${level}`, `${reel.path}/rooms`, {
      token: reel.token,
      body: { moment: at, seat, level, name, passphrase },
    }),
  );
  const room = { code, game: table.game.id, token };
  rememberRoom(room);
  goTo(room);
}

export function PlayOn({ onClose }: { onClose: () => void }) {
  const [player, { at, viewpoint, moment }] = usePlayer();
  const { reel, table } = player;
  const [seat, setSeat] = useState(seatOf(viewpoint) ?? moment?.waiting[0] ?? 0);
  const [level, setLevel] = useState("steady");
  // The game must not run on behind the dialog.
  useEffect(() => player.jump(at), []);

  return (
    <Dialog title={t("replay.play_on")} onClose={onClose}>
      {at === reel.last ? (
        <p>{t("replay.error.ended_here")}</p>
      ) : (
        <div class="stack">
          <p>{t("replay.play_on.help")}</p>
          <Setting
            name="replay.play_on.seat"
            value={seat}
            choices={table.update.room.seats.map((each) => each.seat)}
            word={table.people.name}
            onChange={setSeat}
          />
          <Setting
            name="replay.play_on.level"
            value={level}
            choices={table.game.bots}
            word={(choice) => t(`bot.${choice}`)}
            onChange={setLevel}
          />
          <Button
            class="primary"
            label={t("replay.play_on.start")}
            onClick={() => playOn(player, at, seat, level)}
          />
        </div>
      )}
    </Dialog>
  );
}
