import "./home.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import type { GameInfo } from "../../generated/wire";
import { t } from "../../i18n/words";
import { handleCodeForms } from "../../lib/code-form";
import { recall, remember, settleAt } from "../../lib/memory";
import { element, pageData } from "../../lib/page";
import { watchPerson } from "../../lib/person";
import { takeSecret } from "../../lib/secrets";
import { reloadWhenRestored } from "../../lib/sign-out";
import { staySignedIn } from "../../net/player";
import { goTo, makeRoom, sendOnce } from "../../net/rooms";
import { Dialog } from "../../ui/Dialog";
import { EarlyPreferences } from "../../ui/EarlyPreferences";
import { NameForm } from "../../ui/NameForm";
import { keepSubscribed } from "../../ui/notices/subscription";
import { withPassphrase } from "../../ui/passphrase";
import { MyGames } from "./MyGames";
import { OpenedLink } from "./OpenedLink";
import { startWith } from "./starting";

const namingFor = signal<string | null>(null);
const openedLink = signal(takeSecret("player"));

function closeLink(): void {
  openedLink.value = null;
  settleAt();
}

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
      <MyGames linking={!!openedLink.value} />
      {openedLink.value && <OpenedLink secret={openedLink.value} onClose={closeLink} />}
      {game && (
        <Dialog title={t(`${game}.name`)} onClose={() => (namingFor.value = null)}>
          <NameForm action={t("home.create")} onSubmit={(name) => playWithFriends(game, name)} />
        </Dialog>
      )}
    </>
  );
}

for (const game of pageData<GameInfo[]>("games")) {
  const button = (way: string) => element(`${way}-${game.id}`) as HTMLButtonElement;
  startWith(button("friends"), game.id, () => (namingFor.value = game.id));
  startWith(button("bots"), game.id, () => playAgainstBots(game));
}
reloadWhenRestored();
watchPerson(staySignedIn);
keepSubscribed();
handleCodeForms();
render(<Home />, element("home"));
render(<EarlyPreferences />, element("preferences"));
