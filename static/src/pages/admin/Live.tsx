import { useEffect, useState } from "preact/hooks";
import type { LiveClasses, LiveRooms } from "../../generated/wire";
import { formatNumber, t } from "../../i18n/words";
import { PlainButton } from "../../ui/buttons";
import { Problem } from "../../ui/forms";
import { useFresh } from "./access";
import { Listing } from "./Listing";

const PAGE = 10;

/** The rooms, or the classes, that somebody is in. */
export function Live({ kind }: { kind: "rooms" | "classes" }) {
  const [offset, setOffset] = useState(0);
  const path = `/${kind}?offset=${offset}&limit=${PAGE}`;
  const { answer, problem } = useFresh<LiveRooms | LiveClasses>(path);
  const entries = answer ? ("rooms" in answer ? answer.rooms : answer.classes) : [];
  const total = answer?.total ?? 0;
  useEffect(() => {
    if (offset >= total) setOffset(Math.max(0, Math.ceil(total / PAGE) - 1) * PAGE);
  }, [total]);

  const turn = (label: string, to: number) => (
    <PlainButton label={t(label)} disabled={to < 0 || to >= total} onClick={() => setOffset(to)} />
  );
  return (
    <section class="panel stack" aria-label={t(`admin.${kind}`)}>
      <h2 class="row">
        {t(`admin.${kind}`)} {answer && <span class="tag">{formatNumber(total)}</span>}
      </h2>
      <Problem>{problem?.message}</Problem>
      {answer && !total && <p class="hint">{t(`admin.${kind}.none`)}</p>}
      <ul class="entries">
        {entries.map((entry) => (
          <Listing key={entry.id} entry={entry} />
        ))}
      </ul>
      {total > PAGE && (
        <div class="row spread">
          {turn("admin.page.newer", offset - PAGE)}
          {t("admin.page", { first: offset + 1, last: Math.min(total, offset + PAGE), total })}
          {turn("admin.page.older", offset + PAGE)}
        </div>
      )}
    </section>
  );
}
