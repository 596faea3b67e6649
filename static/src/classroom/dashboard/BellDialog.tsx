import { useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { Button, useAttempt } from "../../ui/attempts";
import { PlainButton } from "../../ui/buttons";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/forms";
import { Bell } from "../shared/Bell";
import { AtBell } from "../teach/ClassSettings";
import { useDesk } from "./desk";

const MINUTE = 60_000;
const MOST_MINUTES = 240;

export function BellDialog({ onClose }: { onClose(): void }) {
  const desk = useDesk();
  const { attempt, refusal } = useAttempt();
  const { settings, status, bell_left_ms } = desk.update;
  const left = () => ((bell_left_ms ?? 0) - (performance.now() - desk.receivedAt)) / MINUTE;
  const [typed, setTyped] = useState(bell_left_ms === null ? "" : String(Math.ceil(left())));
  const ringIn = (minutes: number | null) => desk.send({ type: "set_bell", minutes }).then(onClose);
  const putBy = () => desk.send({ type: "pause_until_next_lesson" }).then(onClose);

  return (
    <Dialog title={t("desk.bell")} stacked onClose={onClose}>
      {bell_left_ms !== null && (
        <div class="row">
          <Bell of={desk} />
          <Button
            label={t("desk.bell.more")}
            onClick={() => ringIn(Math.min(MOST_MINUTES, left() + 5))}
          />
          <Button label={t("desk.bell.none")} onClick={() => ringIn(null)} />
        </div>
      )}
      <Form class="code-entry" onSubmit={() => attempt(() => ringIn(Number(typed)))}>
        <label for="bell-minutes">{t("desk.bell.minutes")}</label>
        <input
          id="bell-minutes"
          type="number"
          required
          min={1}
          max={MOST_MINUTES}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <PlainButton label={t("desk.bell.set")} type="submit" class="primary" />
      </Form>
      <AtBell
        settings={settings}
        onChange={(change) => attempt(() => desk.send({ type: "set_settings", settings: change }))}
      />
      {refusal}
      {status !== "finished" && (
        <>
          <Button label={t("desk.put_by")} onClick={putBy} />
          <p class="hint">{t("desk.put_by.help")}</p>
        </>
      )}
    </Dialog>
  );
}
