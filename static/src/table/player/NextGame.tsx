import { t } from "../../i18n/words";
import { invited, roomPath } from "../../lib/page";
import { keyedGames } from "../../net/my-games";
import { playerKey } from "../../net/player";
import { Link } from "../../ui/Link";
import { useFresh } from "../../ui/player/fresh";
import { useSession } from "../session";

/** Leads to the most urgent of the other games that wait for this player. */
export function NextGame() {
  const { code } = useSession().room;
  const { value: games = [] } = useFresh(keyedGames, [playerKey()]);
  const waiting = games.filter((game) => game.your_turn && game.code !== code);
  const [next] = waiting;
  if (!next) return null;
  return (
    <Link class="button" href={invited(roomPath(next.code), next.invite)}>
      {t("player.next_game", { count: waiting.length })}
    </Link>
  );
}
