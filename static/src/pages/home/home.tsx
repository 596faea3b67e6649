import "./home.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import type { GameInfo } from "../../generated/wire";
import { t } from "../../i18n/words";
import { handleCodeForms } from "../../lib/code-form";
import { recall, remember } from "../../lib/memory";
import { element, pageData } from "../../lib/page";
import { reloadWhenRestored } from "../../lib/sign-out";
import { goTo, makeRoom, sendOnce } from "../../net/rooms";
import { Dialog } from "../../ui/Dialog";
import { EarlyPreferences } from "../../ui/EarlyPreferences";
import { NameForm } from "../../ui/NameForm";
import { withPassphrase } from "../../ui/passphrase";
import { startWith } from "./starting";
import { Unfinished } from "./Unfinished";

const namingFor = signal<string | null>(null);

async function playWithFriends(game: string, name: string): Promise<void> {
  const room = await withPassphrase((passphrase) => makeRoom(game, name, passphrase));
  remember("name", name);
  goTo(room);
}

async function playAgainstBots(game: GameInfo): Promise<void> {
  const name = recall<string>("name") ?? t("home.default_name");
  const room = await withPassphrase((passphrase) => makeRoom(game.id, name, passphrase));
  for (let seats = 1; seats < Math.min(...game.seats); seats++) {
    await sendOnce(room, { type: "add_bot", level: "steady" });
  }
  await sendOnce(room, { type: "start" });
  goTo(room);
}

function Home() {
  const game = namingFor.value;
  return (
    <>
      <Unfinished />
      {game && (
        <Dialog title={t(`${game}.name`)} onClose={() => (namingFor.value = null)}>
          <NameForm action={t("home.create")} onSubmit={(name) => playWithFriends(game, name)} />
        </Dialog>
      )}
    </>
  );
}

for (const game of pageData<GameInfo[]>("games")) {
  element(`friends-${game.id}`).onclick = () => (namingFor.value = game.id);
  startWith(element(`bots-${game.id}`) as HTMLButtonElement, () => playAgainstBots(game));
}
reloadWhenRestored();
handleCodeForms();
render(<Home />, element("home"));
render(<EarlyPreferences />, element("preferences"));
