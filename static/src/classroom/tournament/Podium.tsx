import type { TournamentStanding } from "../../generated/wire";
import { nickname } from "../../i18n/names";
import { formatNumber, t } from "../../i18n/words";
import { Icon } from "../../ui/Icon";

export const PODIUM = [1, 2, 3];

/** Those who share a place share its step, and the step after it may then be empty. */
export function Podium({ standings }: { standings: TournamentStanding[] }) {
  return (
    <ol class="podium" aria-label={t("tournament.podium")}>
      {PODIUM.map((place) => {
        const here = standings.filter(({ rank }) => rank === place);
        return (
          here.length > 0 && (
            <li key={place} data-place={place}>
              {place === 1 && <Icon of="icon:laurels-trophy" />}
              {here.map(({ pupil, name }) => (
                <bdi key={pupil}>{nickname(name)}</bdi>
              ))}
              <strong>{formatNumber(place)}</strong>
            </li>
          )
        );
      })}
    </ol>
  );
}
