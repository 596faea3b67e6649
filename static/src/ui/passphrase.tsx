/** Some servers want a passphrase for making a room or a class. */
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/words";
import { recall, remember } from "../lib/memory";
import { Refused } from "../net/http";
import { PlainButton } from "./buttons";
import { Dialog } from "./Dialog";
import { Form, Problem } from "./forms";

interface Props {
  problem: string | null;
  onAnswer: (passphrase: string | null) => void;
}

function PassphraseDialog({ problem, onAnswer }: Props) {
  // Not `useId`, which counts from nought again in this root, and would repeat an id of the page.
  const id = "passphrase";
  const input = useRef<HTMLInputElement>(null);
  // After the dialog has opened and taken the focus for itself.
  useLayoutEffect(() => queueMicrotask(() => input.current?.focus()), []);
  return (
    <Dialog title={t("passphrase.title")} onClose={() => onAnswer(null)}>
      <Form class="stack" onSubmit={() => onAnswer(input.current?.value ?? "")}>
        <p>{t("passphrase.help")}</p>
        <label for={id}>
          <strong>{t("passphrase.label")}</strong>
        </label>
        {/* Hidden, since a teacher's screen is often on the wall. */}
        <input ref={input} id={id} type="password" autocomplete="off" required />
        <Problem>{problem}</Problem>
        <PlainButton label={t("passphrase.submit")} type="submit" class="primary" />
      </Form>
    </Dialog>
  );
}

/** Null if the dialog is closed. */
function ask(problem: string | null): Promise<string | null> {
  const root = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    function answer(passphrase: string | null) {
      render(null, root);
      root.remove();
      resolve(passphrase);
    }
    render(<PassphraseDialog problem={problem} onAnswer={answer} />, root);
  });
}

/** Asks and tries again for as long as the server refuses. Giving up throws that refusal. */
export async function withPassphrase<T>(attempt: (passphrase?: string) => Promise<T>): Promise<T> {
  let passphrase = recall<string>("passphrase");
  for (let asked = false; ; asked = true) {
    try {
      return await attempt(passphrase ?? undefined);
    } catch (error) {
      if (!(error instanceof Refused && error.code === "bad_passphrase")) throw error;
      passphrase = await ask(asked ? error.message : null);
      // At once, so that it is not asked for again if something else is then refused.
      remember("passphrase", passphrase);
      if (passphrase === null) throw error;
    }
  }
}
