/** Makes each "Learn to play" button of a page start its guided game. */

import { t } from "../../i18n/words";
import { recall } from "../../lib/memory";
import { dropStale } from "../../lib/person";
import { goTo, makeGuidedRoom } from "../../net/rooms";
import { withPassphrase } from "../../ui/passphrase";
import { startWith } from "./starting";

async function learn(game: string): Promise<void> {
  dropStale();
  const name = recall<string>("name") ?? t("home.default_name");
  goTo(await withPassphrase((passphrase) => makeGuidedRoom(game, name, passphrase)));
}

for (const button of document.querySelectorAll<HTMLButtonElement>("[data-learn]")) {
  const game = button.dataset.learn ?? "";
  startWith(button, game, () => learn(game));
}
