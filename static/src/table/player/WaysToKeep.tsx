/** The ways to keep a game by turns that a shared device would forget. */
import { t } from "../../i18n/words";
import { recall, recallRoom } from "../../lib/memory";
import { gatherSeats } from "../../net/my-games";
import { keyedTokens, playerKey } from "../../net/player";
import { Opener } from "../../ui/attempts";
import { WhoseDevice } from "../../ui/player/dialogs";
import { NewLink } from "../../ui/player/NewLink";
import { useSession } from "../session";
import type { SlotProps } from "./PlayerSlot";

export function WaysToKeep({ seatLink }: SlotProps) {
  const { room } = useSession();
  function answered(): void {
    // The device was hiding another place in this room.
    if ((recallRoom(room.code) ?? room).token !== room.token) location.reload();
    else gatherSeats(true);
  }
  const keyed = playerKey() && (keyedTokens().includes(room.token) || recall("player.borrowed"));
  return (
    <>
      <Opener label={t("player.whose")}>
        {(close) => <WhoseDevice onClose={(yes) => [close(), yes && answered()]} />}
      </Opener>
      {keyed ? <NewLink /> : <Opener label={t("my.link")}>{(close) => seatLink?.(close)}</Opener>}
    </>
  );
}
