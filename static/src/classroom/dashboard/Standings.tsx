import { formatNumber, t } from "../../i18n/words";
import { Button } from "../../ui/attempts";
import { TableHead } from "../../ui/DataTable";
import { useDesk } from "./desk";
import { Replays } from "./gradebook/Replays";

export const Standings = () => (
  <>
    <Ranking />
    <Replays />
  </>
);

function Ranking() {
  const desk = useDesk();
  const { standings = [], round = 0 } = desk.progress.value ?? {};
  if (standings.length === 0) return <p class="empty">{t("desk.results.none")}</p>;
  const download = (by: string) => desk.download(`by-${by}`, "/results.csv", { by });
  const head = [
    ...["rank", "pupil", "points", "wins"].map((column) => t(`desk.results.${column}`)),
    ...Array.from({ length: round }, (_, index) => t("desk.results.round", { number: index + 1 })),
  ];
  return (
    <div class="with-sidebar class-results">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="panel sheet" tabIndex={0} aria-label={t("desk.standings")}>
        <table>
          <TableHead of={head} />
          <tbody>
            {standings.map((standing) => (
              <tr key={standing.pupil}>
                <td>{formatNumber(standing.rank)}</td>
                <th scope="row">{desk.name(standing)}</th>
                <td>
                  <strong>{formatNumber(standing.points)}</strong>
                </td>
                <td>{formatNumber(standing.wins)}</td>
                {standing.rounds.map((points, index) => (
                  <td key={index}>{points === null ? "–" : formatNumber(points)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {!desk.update.is_substitute && (
        <section class="panel stack">
          <h3>{t("desk.results.download")}</h3>
          <Button label={t("desk.results.by_pupil")} onClick={() => download("pupil")} />
          <Button label={t("desk.results.by_game")} onClick={() => download("game")} />
          <p class="hint">{t("desk.results.help")}</p>
        </section>
      )}
    </div>
  );
}
