/** A tournament's standings and podium. The server has left out what a school must not show. */
import type { TournamentInfo, TournamentStanding } from "../../generated/wire";
import { nickname } from "../../i18n/names";
import { formatNumber, t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import type { Following } from "../../net/following";
import { Fitted } from "../../ui/Fitted";
import { PODIUM, Podium } from "../tournament/Podium";
import { rivalsFigure, useStandings } from "../tournament/standings";

const MOST_BESIDE_TABLES = 12;
const MOST = 32;

function Places({ of, most, ties }: { of: TournamentStanding[]; most: number; ties?: boolean }) {
  if (of.length === 0) return null;
  return (
    <Fitted class="leaders">
      <h2>{t("desk.standings")}</h2>
      <ol class="ranking">
        {of.slice(0, most).map((each) => (
          <li key={each.pupil} class={classes(each.rank === 1 && "first")}>
            <span class="rank">{formatNumber(each.rank)}</span>
            <bdi>{nickname(each.name)}</bdi>
            {ties && <small>{rivalsFigure(each)}</small>}
            <strong>
              {each.final_place === null ? formatNumber(each.points) : t("class.final")}
            </strong>
          </li>
        ))}
      </ol>
      {of.length > most && <p>{t("projector.more", { count: of.length - most })}</p>}
      {ties && <p class="tie-break">{t("tournament.tie_break")}</p>}
    </Fitted>
  );
}

interface Props {
  of: Following;
  tournament: TournamentInfo;
  between: boolean;
}

export function TournamentPlaces({ of, tournament, between }: Props) {
  const standings = useStandings(of) ?? [];
  if (!tournament.over) {
    return <Places of={standings} most={between ? MOST : MOST_BESIDE_TABLES} ties={between} />;
  }
  return (
    <>
      <Fitted class="winners">
        <Podium standings={standings} />
      </Fitted>
      <Places of={standings.filter(({ rank }) => !PODIUM.includes(rank))} most={MOST / 2} />
    </>
  );
}
