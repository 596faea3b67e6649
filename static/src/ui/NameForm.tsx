import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/words";
import { ownName } from "../lib/person";
import { useAttempt } from "./attempts";
import { PlainButton } from "./buttons";
import { Form, typedInto, useUnsent } from "./forms";

interface Props {
  action: string;
  /** A second button. `onSubmit` is told when it was the one pressed. */
  alternative?: string;
  label?: string;
  initial?: string;
  onSubmit: (name: string, alternative: boolean) => Promise<unknown>;
}

export function NameForm({ action, alternative, label, initial, onSubmit }: Props) {
  const [name, setName] = useUnsent("name", initial ?? ownName() ?? "");
  const { attempt, busy, refusal } = useAttempt();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // After a surrounding dialog has opened and taken the focus for itself.
  useLayoutEffect(() => queueMicrotask(() => input.current?.select()), []);

  const submit = (second: boolean) => busy || attempt(() => onSubmit(name, second));

  return (
    <Form class="stack" onSubmit={() => submit(false)}>
      <label for={id}>
        <strong>{label ?? t("common.your_name")}</strong>
      </label>
      <input ref={input} id={id} {...typedInto(name, setName)} />
      {refusal}
      <PlainButton label={action} type="submit" class="primary" aria-disabled={busy} />
      {alternative && (
        <PlainButton label={alternative} aria-disabled={busy} onClick={() => submit(true)} />
      )}
    </Form>
  );
}
