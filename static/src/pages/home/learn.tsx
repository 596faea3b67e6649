/** Makes each "Learn to play" button of a page start its guided game. */

import { t } from "../../i18n/words";
import { recall } from "../../lib/memory";
import { goTo, makeGuidedRoom } from "../../net/rooms";
import { withPassphrase } from "../../ui/passphrase";
import { startWith } from "./starting";

async function learn(game: string): Promise<void> {
  const name = recall<string>("name") ?? t("home.default_name");
  goTo(await withPassphrase((passphrase) => makeGuidedRoom(game, name, passphrase)));
}

for (const button of document.querySelectorAll<HTMLButtonElement>("[data-learn]")) {
  startWith(button, () => learn(button.dataset.learn ?? ""));
}
