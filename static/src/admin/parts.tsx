/** Small pieces that the admin's panels share. */
import { useId, useState } from "preact/hooks";
import { useAttempt } from "../kit/attempts";

export const formatTime = (instant: number) =>
  new Date(instant).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });

export function Problem({ children }: { children?: string }) {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

interface OneFieldProps {
  label: string;
  action: string;
  secret?: boolean;
  onSubmit: (typed: string) => unknown;
}

export function OneField({ label, action, secret, onSubmit }: OneFieldProps) {
  const [typed, setTyped] = useState("");
  const { attempt, busy, refusal } = useAttempt();
  const id = useId();
  return (
    <form
      class="code-entry"
      aria-busy={busy}
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.trim() && !busy) attempt(() => onSubmit(typed.trim()));
      }}
    >
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(secret ? { type: "password" } : { type: "text" })}
        value={typed}
        dir="auto"
        autocomplete="off"
        required
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button primary">
        {action}
      </button>
      {refusal}
    </form>
  );
}

/** Short facts in a line, of which any may be missing. */
export function Facts({ of }: { of: (string | false | null)[] }) {
  return <p class="hint">{of.filter(Boolean).join(" · ")}</p>;
}
