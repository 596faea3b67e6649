/** A rating in each game, and results against each friend. Nobody else can look them up. */
import type { FriendRecord, GameRecord, Record as Results } from "../../generated/wire";
import { formatNumber, isolate, t } from "../../i18n/words";
import { ratingText } from "../../ui/player/ratings";
import { type Closable, Fetched } from "./Fetched";

/** Of the scale's length, at each end beyond the bots. */
const MARGIN = 0.16;

/** How far along the scale a rating is. The bots' marks never move, so one far off stops at an end. */
export function along(rating: number, marks: number[]): number {
  const [least, most] = [Math.min(...marks, 1400), Math.max(...marks, 1600)];
  const share = MARGIN + ((1 - 2 * MARGIN) * (rating - least)) / (most - least);
  return Math.min(1, Math.max(0, share));
}

function Scale({ record: { bots, rating } }: { record: GameRecord }) {
  const at = (value: number) => ({ "--along": along(value, Object.values(bots)) });
  return (
    <ul class="scale unmirrored">
      {rating && (
        <li class="own" style={at(rating.value)}>
          <span class="tag urgent" dir="auto">
            {t("my.record.you", { rating: ratingText(rating) })}
          </span>
        </li>
      )}
      {Object.entries(bots).map(([level, value]) => (
        <li key={level} style={at(value)}>
          <span>
            {t(`bot.${level}`)} <b>{String(value)}</b>
          </span>
        </li>
      ))}
    </ul>
  );
}

function Against({ friend }: { friend: FriendRecord }) {
  const columns = ["ahead", "level", "behind"] as const;
  return (
    <table class="against">
      <caption>{t("my.record.against", { name: isolate(friend.name) })}</caption>
      <thead>
        <tr>
          <th scope="col">{t("my.record.game")}</th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {t(`my.record.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {friend.games.map((tally) => (
          <tr key={tally.game}>
            <th scope="row">{t(`${tally.game}.name`)}</th>
            {columns.map((column) => (
              <td key={column}>{formatNumber(tally[column])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function YourRecord({ onClose }: Closable) {
  return (
    <Fetched<Results> title={t("my.record")} path="/record" onClose={onClose}>
      {({ games, friends }) => (
        <>
          <p>{t(games.some((each) => each.played) ? "my.record.help" : "my.record.none")}</p>
          {games
            .filter((each) => each.played)
            .map((record) => (
              <section key={record.game}>
                <header class="row spread">
                  <h3>{t(`${record.game}.name`)}</h3>
                  <span class="hint">
                    {t("my.record.played", { played: record.played, won: record.won })}
                  </span>
                </header>
                <Scale record={record} />
              </section>
            ))}
          {friends.map((friend) => (
            <Against key={friend.id} friend={friend} />
          ))}
          <p class="hint">{t("my.record.not_rated")}</p>
        </>
      )}
    </Fetched>
  );
}
