/** A tournament on a player's own page. */
import type { PupilUpdate, TournamentStanding } from "../../generated/wire";
import { nickname } from "../../i18n/names";
import { isolate, t } from "../../i18n/words";
import { headline } from "../tournament/standings";
import { HowPlacesAreDecided, StandingsTable } from "../tournament/Table";

interface Props {
  update: PupilUpdate;
  standings: TournamentStanding[];
}

const ownIds = ({ team }: PupilUpdate) => team.map(({ pupil }) => pupil);

export function OwnPlace({ update, standings }: Props) {
  const own = standings.find(({ pupil }) => ownIds(update).includes(pupil));
  if (!own || !update.tournament) return null;
  const { rank, points } = own;
  const key = update.tournament.over ? "tournament.your_finish" : "tournament.your_place";
  return <strong class="own-place">{t(key, { rank, points })}</strong>;
}

export function Tournament({ update, standings }: Props) {
  const { tournament } = update;
  if (!tournament) return null;
  const round = standings[0]?.rounds.length ?? 0;
  return (
    <section>
      {round > 0 && (
        <>
          <h2>
            {tournament.over ? t("desk.standings") : headline({ ...tournament, round }, true)}
          </h2>
          <StandingsTable
            {...{ tournament, standings }}
            name={({ name }) => isolate(nickname(name))}
            own={ownIds(update)}
          />
        </>
      )}
      <HowPlacesAreDecided final={tournament.final} />
    </section>
  );
}
