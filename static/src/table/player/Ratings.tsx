/** The ratings at a table, which only those who sit at it are given. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { SeatRating } from "../../generated/wire";
import { t } from "../../i18n/words";
import { asPlayer, keyedTokens, playerKey } from "../../net/player";
import { useFresh } from "../../ui/player/fresh";
import { changeText, ratingText } from "../../ui/player/ratings";
import { ownSeats, useSession } from "../session";

/** A newcomer's seat joins their key a moment after they sit down. */
const ARRIVING_MS = 2500;

type ByMember = Map<string | undefined, SeatRating>;

/** By member, so that none is shown beside the wrong name while seats are being moved. */
function useRatings() {
  const { room: place, update } = useSession();
  const { code, seats } = update.room;
  const given = !!playerKey() && keyedTokens().includes(place.token) && ownSeats(update).length > 0;
  const seating = seats.map(({ member, bot }) => member + bot).join();
  async function load(): Promise<ByMember> {
    const all = given ? await asPlayer<SeatRating[]>(`/games/${code}/ratings`) : [];
    return new Map(all.map((each) => [seats[each.seat]?.member, each]));
  }
  return { seating, ...useFresh(load, [given, seating]) };
}

const inLobby = signal<ByMember | undefined>(undefined);

/** Fetches them once for every `Rating`, and draws nothing. */
export function LobbyRatings() {
  const { value, seating, refresh } = useRatings();
  useEffect(() => {
    inLobby.value = value;
  }, [value]);
  useEffect(() => {
    const timer = setTimeout(refresh, ARRIVING_MS);
    return () => clearTimeout(timer);
  }, [seating]);
  return null;
}

export function Rating({ seat }: { seat: number }) {
  const { seats } = useSession().update.room;
  const rating = inLobby.value?.get(seats[seat]?.member)?.rating;
  if (!rating) return null;
  return <span class="tag rating">{t("player.rating", { rating: ratingText(rating) })}</span>;
}

export function RatingChanges() {
  const { people, update } = useSession();
  const all = [...(useRatings().value?.values() ?? [])];
  const changed = all.flatMap(({ seat, rating, change }) =>
    rating && change !== null ? { seat, rating, change } : [],
  );
  if (all.length === 0 || update.room.guided) return null;
  if (changed.length === 0) return <p class="hint">{t("player.not_rated")}</p>;
  return (
    <p class="row rating">
      <span class="hint">{t("player.ratings")}</span>
      {changed.map(({ seat, rating, change }) => (
        <span key={seat} class={change > 0 ? "tag fine" : "tag"}>
          {t("player.rating.changed", {
            name: people.name(seat),
            rating: ratingText(rating),
            change: changeText(change),
          })}
        </span>
      ))}
    </p>
  );
}
