/** Inviting someone whom one has played with, which needs no link. */
import { signal } from "@preact/signals";
import type { Friend } from "../../generated/wire";
import { formatDate, isolate, t } from "../../i18n/words";
import { gatherSeats } from "../../net/my-games";
import { asPlayer, playerKey } from "../../net/player";
import { Button, Opener } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { useFresh } from "../../ui/player/fresh";
import { useSession } from "../session";

const asked = signal<string[]>([]);

function FriendLine({ friend: { id, name, played_at } }: { friend: Friend }) {
  const { code } = useSession().room;
  const done = asked.value.includes(id);
  async function invite() {
    if (done) return;
    await gatherSeats(true);
    await asPlayer(`/friends/${id}/invitations`, { body: { code } });
    asked.value = [...asked.value, id];
  }
  const label = t(done ? "player.invite.sent" : "player.invite.send", { name: isolate(name) });
  return (
    <li class="row spread" aria-live="polite">
      <Button icon={done ? "icon:check-mark" : undefined} label={label} onClick={invite} />
      <span class="hint">{t("player.played_on", { date: formatDate(played_at) })}</span>
    </li>
  );
}

export function InviteFriends() {
  const { seats, settings, locked } = useSession().update.room;
  const key = playerKey();
  const { value = [] } = useFresh(async () => (key ? asPlayer<Friend[]>("/friends") : []), [key]);
  const friends = value.filter((friend) => !friend.blocked);
  if (!friends.length || locked || seats.length >= settings.max_seats) return null;
  return (
    <Opener label={t("player.invite")}>
      {(close) => (
        <Dialog title={t("player.invite")} stacked onClose={close}>
          <p>{t("player.invite.help")}</p>
          <ul class="stack">
            {friends.map((friend) => (
              <FriendLine key={friend.id} friend={friend} />
            ))}
          </ul>
        </Dialog>
      )}
    </Opener>
  );
}
