import { useState } from "preact/hooks";
import type { RosterPreview } from "../../generated/wire";
import { formatList, formatNumber, t } from "../../i18n/words";
import { Button, useAttempt } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { typedInto } from "../../ui/forms";
import { useDesk } from "./desk";

// The server reads no further than this before it refuses, so no more is sent.
const TOO_MANY_BYTES = 1024 * 1024 + 1;
const ROWS_NAMED = 12;

function Source({ onRead }: { onRead(preview: RosterPreview): void }) {
  const desk = useDesk();
  const [pasted, setPasted] = useState("");
  const { attempt, refusal } = useAttempt();
  const read = (list: Blob) =>
    attempt(() =>
      desk.post<RosterPreview>("/roster/preview", list.slice(0, TOO_MANY_BYTES)).then(onRead),
    );
  return (
    <div class="stack">
      <p>{t("desk.roster.help")}</p>
      <label class="field">
        {t("desk.roster.paste")}
        <textarea rows={6} spellcheck={false} {...typedInto(pasted, setPasted)} />
      </label>
      {refusal}
      <div class="row spread">
        <label class="button upload">
          {t("desk.roster.upload")}
          <input
            type="file"
            class="unseen"
            onChange={async ({ currentTarget: input }) => {
              if (input.files?.[0]) await read(input.files[0]);
              // So that the same file can be chosen again once it is mended.
              input.value = "";
            }}
          />
        </label>
        <Button
          class="primary"
          label={t("desk.roster.preview")}
          onClick={() => read(new Blob([pasted]))}
        />
      </div>
    </div>
  );
}

function skippedRows(rows: number[]): string {
  const named = rows.slice(0, ROWS_NAMED).map(formatNumber);
  if (rows.length > ROWS_NAMED) named.push(t("desk.more", { count: rows.length - ROWS_NAMED }));
  return t("desk.roster.skipped", { count: rows.length, rows: formatList(named) });
}

interface PreviewProps {
  preview: RosterPreview;
  onBack(): void;
  onAdded(): void;
}

function Preview({ preview, onBack, onAdded }: PreviewProps) {
  const desk = useDesk();
  const [left, setLeft] = useState<number[]>([]);
  const { names, known, skipped, dropped_columns } = preview;
  const kept = names.filter((_, index) => !left.includes(index));
  // Those who are known are sent too, or a new namesake of theirs would be taken for them.
  const count = kept.length - known.length;
  const toggle = (index: number) =>
    setLeft(left.includes(index) ? left.filter((each) => each !== index) : [...left, index]);
  return (
    <div class="stack">
      <p>
        <strong>{t("desk.roster.found", { count: names.length })}</strong>{" "}
        {known.length > 0 && t("desk.roster.known", { count: known.length })}{" "}
        {skipped.length > 0 && skippedRows(skipped)}{" "}
        {dropped_columns > 0 && t("desk.roster.dropped", { count: dropped_columns })}
      </p>
      <ul class="roster">
        {names.map((name, index) => (
          <li key={index}>
            <label class="toggle strip">
              <input
                type="checkbox"
                checked={!left.includes(index)}
                disabled={known.includes(index)}
                onChange={() => toggle(index)}
              />
              <bdi>{name}</bdi>
            </label>
          </li>
        ))}
      </ul>
      <div class="row spread">
        <Button label={t("desk.roster.back")} onClick={onBack} />
        <Button
          class="primary"
          label={t("desk.roster.add", { count })}
          disabled={count === 0}
          onClick={() => desk.post("/roster", { names: kept }).then(onAdded)}
        />
      </div>
    </div>
  );
}

export function RosterDialog({ onClose }: { onClose(): void }) {
  const [preview, setPreview] = useState<RosterPreview | null>(null);
  return (
    <Dialog title={t("desk.roster")} class="wide" onClose={onClose}>
      {/* Hidden and not removed, so that going back finds what was pasted. */}
      <div hidden={preview !== null}>
        <Source onRead={setPreview} />
      </div>
      {preview && <Preview preview={preview} onBack={() => setPreview(null)} onAdded={onClose} />}
    </Dialog>
  );
}
