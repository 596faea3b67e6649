import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { type GuideProgress, updateRoom } from "../../lib/memory";
import { PlainButton } from "../../ui/buttons";
import { leadFocusTo } from "../../ui/focus";
import { spendPointerPress } from "../../ui/repeats";
import { useSession } from "../session";
import type { CardProps } from "./load";
import { useInSight, useMarks } from "./marks";
import { afterReading, afterUpdate, momentOf } from "./progress";

interface Tip {
  name: string;
  onRead(): void;
  onSkip(): void;
}

export function useTips(): Tip | null {
  const { room, update } = useSession();
  const [progress, setProgress] = useState<GuideProgress>(room.guide ?? { read: [] });
  const { tips } = update;

  function keep(next: GuideProgress) {
    room.guide = next;
    updateRoom(room);
    setProgress(next);
  }
  useLayoutEffect(() => {
    if (tips) keep(afterUpdate(progress, momentOf(update, tips)));
  }, [update.version]);

  if (!tips || !progress.showing) return null;
  return {
    name: progress.showing,
    onRead: () => keep(afterReading(progress, tips)),
    onSkip: () => keep({ read: progress.read, skipped: true }),
  };
}

export function TipCard({ table, coach, name, onRead, onSkip }: CardProps & Tip) {
  const key = `${useSession().game.id}.tip.${name}`;
  useMarks(coach?.spotlight(name, table) ?? []);
  useInSight(name);
  const answering = (answer: () => void) => () => {
    spendPointerPress();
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
        <PlainButton label={t("coach.got_it")} class="primary" onClick={answering(onRead)} />
        <PlainButton label={t("coach.skip")} class="quiet" onClick={answering(onSkip)} />
      </div>
    </div>
  );
}
