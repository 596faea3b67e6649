import { t } from "../../i18n/words";
import { useSession } from "../session";

/** The seed's fingerprint from the deal on, and the seed once the game is over. */
export function Shuffle() {
  const { shuffle } = useSession().update.room;
  if (!shuffle) return null;
  const { hash, seed, origin } = shuffle;
  return (
    <details class="shuffle" open={origin === "replay" || undefined}>
      <summary>
        {t("shuffle.title")}: <code>{hash.slice(0, 8)}</code>
      </summary>
      <p>{t(`shuffle.${origin}`)}</p>
      <dl>
        <dt>{t("shuffle.hash")}</dt>
        <dd>
          <code>{hash}</code>
        </dd>
        <dt>{t("shuffle.seed")}</dt>
        <dd>{seed ? <code>{seed}</code> : t("shuffle.secret")}</dd>
      </dl>
    </details>
  );
}
