import { useEffect, useState } from "preact/hooks";
import { hasMessage, messagesUnder, t } from "../../i18n/words";
import { asRefused } from "../../net/http";
import { fetchWords } from "../../net/words";
import { useSession } from "../session";
import { guideEnding } from "./progress";

/** Tells the learner the core rules that they have not seen, however the game came to end. */
export function GuideEnding({ reason }: { reason: string }) {
  const session = useSession();
  const { game, room, update } = session;
  const prefix = `${game.id}.recap.`;
  const [core, setCore] = useState(() => messagesUnder(prefix));
  // One who has resigned has no seat, and one on another device has no progress.
  const learner = update.seat !== null || room.guide !== undefined;
  useEffect(() => {
    if (!learner || core.length > 0) return;
    fetchWords(game.id, "coach").then(
      () => setCore(messagesUnder(prefix)),
      (error) => session.tell(asRefused(error).message),
    );
  }, [learner]);
  if (!learner || core.length === 0) return null;

  const ranItsCourse = reason === "guide" || !hasMessage(`ending.${reason}`);
  const playedThrough = ranItsCourse && update.seat !== null;
  const { unseen, praise } = guideEnding(core, room.guide?.read ?? [], playedThrough);
  if (praise) return <p class="praise">{t("end.guide")}</p>;
  if (unseen.length === 0) return null;
  return (
    <div class="recap">
      <p>{t("coach.recap", { count: unseen.length })}</p>
      <ul>
        {unseen.map((tip) => (
          <li key={tip}>{t(prefix + tip)}</li>
        ))}
      </ul>
    </div>
  );
}
