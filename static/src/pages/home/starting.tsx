import { render } from "preact";
import { t } from "../../i18n/words";
import { asRefused } from "../../net/http";
import { Dialog } from "../../ui/Dialog";
import { mayTakeSeat } from "../../ui/player/on-demand";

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
export function startWith(button: HTMLButtonElement, game: string, start: () => unknown): void {
  button.onclick = async () => {
    if (button.hasAttribute("aria-disabled")) return;
    // Not `disabled`, which would drop the keyboard's place.
    button.setAttribute("aria-disabled", "true");
    await mayTakeSeat(game)
      .then((may) => may && start())
      .catch(explain);
    button.removeAttribute("aria-disabled");
  };
}
