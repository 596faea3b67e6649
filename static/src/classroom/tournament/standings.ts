import type { TournamentInfo, TournamentStanding } from "../../generated/wire";
import { t } from "../../i18n/words";
import type { Following } from "../../net/following";
import { useFetched } from "../shared/fetched";

/** After the last whole round. Null until they have come, so that no podium shows older ones. */
export function useStandings(of: Following): TournamentStanding[] | null {
  const { tournament } = of.update;
  const route = tournament?.round ? "/standings" : null;
  const stage = `${tournament?.over} ${tournament?.revision}`;
  const { answer, isFor } = useFetched<TournamentStanding[]>(of, route, stage);
  if (!route) return [];
  return (isFor?.startsWith(`${tournament?.over}`) && answer) || null;
}

export const finalIsNext = (tournament: TournamentInfo | null) =>
  !!tournament?.final && tournament.round === tournament.rounds;

export function headline({ round, rounds, over }: TournamentInfo, between: boolean): string {
  if (over) return t("tournament.stage.over");
  if (round > rounds) return t("tournament.stage.final");
  return t(between ? "tournament.stage.round_over" : "tournament.stage.round", { round, rounds });
}

const hundredths = new Intl.NumberFormat(document.documentElement.lang, {
  minimumFractionDigits: 2,
});
export const rivalsFigure = ({ rivals }: TournamentStanding) => hundredths.format(rivals);
