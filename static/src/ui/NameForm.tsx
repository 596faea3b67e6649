import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/words";
import { recall } from "../lib/memory";
import { asRefused } from "../net/http";

interface Props {
  action: string;
  /** A second button. `onSubmit` is told when it was the one pressed. */
  alternative?: string;
  label?: string;
  initial?: string;
  onSubmit: (name: string, alternative: boolean) => Promise<unknown>;
}

export function NameForm({ action, alternative, label, initial, onSubmit }: Props) {
  const [name, setName] = useState(initial ?? recall<string>("name") ?? "");
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // After a surrounding dialog has opened and taken the focus for itself.
  useLayoutEffect(() => queueMicrotask(() => input.current?.select()), []);

  async function submit(second: boolean) {
    if (busy) return;
    setBusy(true);
    await onSubmit(name, second).catch((error) => setProblem(asRefused(error).message));
    setBusy(false);
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit(false);
      }}
    >
      <label for={id}>
        <strong>{label ?? t("common.your_name")}</strong>
      </label>
      <input
        ref={input}
        id={id}
        value={name}
        dir="auto"
        autocomplete="off"
        onInput={(event) => setName(event.currentTarget.value)}
      />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="button primary" aria-disabled={busy}>
        {action}
      </button>
      {alternative && (
        <button type="button" class="button" aria-disabled={busy} onClick={() => submit(true)}>
          {alternative}
        </button>
      )}
    </form>
  );
}
