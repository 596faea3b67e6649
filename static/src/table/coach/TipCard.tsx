import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { type GuideProgress, updateRoom } from "../../lib/memory";
import { leadFocusTo } from "../../ui/focus";
import { useSession } from "../session";
import type { CardProps } from "./load";
import { useMarks } from "./marks";
import { useInSight } from "./sight";

interface Tip {
  name: string;
  onRead(): void;
  onSkip(): void;
}

/** A tip stays until it is read or the learner moves on, however quickly the bot plays. */
export function useTips(): Tip | null {
  const { room, update } = useSession();
  const [progress, setProgress] = useState<GuideProgress>(room.guide ?? { read: [] });
  const { read, showing, skipped } = progress;
  const { tips, prompt } = update;

  function keep(next: GuideProgress) {
    room.guide = next;
    updateRoom(room);
    setProgress(next);
  }
  const unread = tips?.find((tip) => tip !== showing && !read.includes(tip));
  const moveOn = () => keep({ read: showing ? [...read, showing] : read, showing: unread });

  // A seat's prompt changes, or goes, when it has moved.
  const lastPrompt = useRef(prompt?.id);
  useLayoutEffect(() => {
    const moved = lastPrompt.current !== undefined && lastPrompt.current !== prompt?.id;
    lastPrompt.current = prompt?.id;
    if (!tips || skipped) return;
    if (showing ? moved && (unread || !tips.includes(showing)) : unread) moveOn();
  }, [update.version]);

  if (!tips || !showing) return null;
  return { name: showing, onRead: moveOn, onSkip: () => keep({ read, skipped: true }) };
}

export function TipCard({ table, coach, name, onRead, onSkip }: CardProps & Tip) {
  const key = `${useSession().game.id}.tip.${name}`;
  useMarks(coach?.spotlight(name, table) ?? []);
  useInSight(name);
  const answering = (answer: () => void) => () => {
    answer();
    leadFocusTo(".coach .primary", ".prompt .primary", ".table-own .glow", ".glow");
  };
  return (
    <div class="coach-card" data-tip={name}>
      <h2>
        <span class="tag">{t("coach.tip")}</span> {t(`${key}.title`)}
      </h2>
      <p>{t(key)}</p>
      <div class="answers">
        <button type="button" class="button primary" onClick={answering(onRead)}>
          {t("coach.got_it")}
        </button>
        <button type="button" class="button quiet" onClick={answering(onSkip)}>
          {t("coach.skip")}
        </button>
      </div>
    </div>
  );
}
