import { render } from "preact";
import { Dialog } from "../kit/Dialog";
import { t } from "../lib/words";
import { asRefused } from "../net/http";

function explain(error: unknown): void {
  const root = document.body.appendChild(document.createElement("div"));
  render(
    <Dialog title={t("page.error")} onClose={() => render(null, root)}>
      <p>{asRefused(error).message}</p>
    </Dialog>,
    root,
  );
}

/** Makes a button that the server drew start a game, or say why it cannot. */
export function startWith(button: HTMLButtonElement, start: () => Promise<void>): void {
  button.onclick = async () => {
    button.disabled = true;
    await start().catch(explain);
    button.disabled = false;
  };
}
