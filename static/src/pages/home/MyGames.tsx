/** The top of the home page, for someone who has games. A newcomer sees none of it. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MyGame } from "../../generated/wire";
import { t } from "../../i18n/words";
import { isShared, rememberedRooms } from "../../lib/memory";
import { element } from "../../lib/page";
import { deviceKind, inDoubt, isPupil, ownName } from "../../lib/person";
import { asPlayer, playerKey } from "../../net/player";
import { Button, Opener } from "../../ui/attempts";
import { Problem } from "../../ui/forms";
import { OfferNotices } from "../../ui/notices/OfferNotices";
import { Answers, lastName, mustAsk, NotYou, WhoseDevice, whyAsk } from "../../ui/player/dialogs";
import { useFresh } from "../../ui/player/fresh";
import { Devices } from "./Devices";
import { Friends } from "./Friends";
import { GameLine } from "./GameLine";
import { InvitationLine } from "./InvitationLine";
import { FINISHED_AT_ONCE, fromKey, groupOf, type Listed, listGames } from "./listing";
import { YourRecord } from "./YourRecord";

const title = element("title");
const REFRESH_MS = 30_000;
const FINISHED_AT_FIRST = 3;

function Group({ name, children }: { name: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <section class="stack" data-group={name}>
      <h2>{t(`my.group.${name}`)}</h2>
      <ul class="my-games">{children}</ul>
    </section>
  );
}

function Finished({ latest }: { latest: Listed[] }) {
  const [older, setOlder] = useState<Listed[] | null>(null);
  const [ended, setEnded] = useState(false);
  const all = [
    ...latest,
    ...(older ?? []).filter((old) => latest.every((g) => g.code !== old.code)),
  ];
  const shown = older ? all : all.slice(0, FINISHED_AT_FIRST);
  async function more() {
    if (!older) return setOlder([]);
    const skip = FINISHED_AT_ONCE + older.length;
    const page = await asPlayer<MyGame[]>(`/games?finished=${FINISHED_AT_ONCE}&skip=${skip}`);
    const found = page.filter((game) => game.status === "finished");
    setOlder([...older, ...found.map(fromKey)]);
    setEnded(found.length < FINISHED_AT_ONCE);
  }
  return (
    <>
      <Group name="finished">
        {shown.map((game) => (
          <GameLine key={game.code} game={game} />
        ))}
      </Group>
      {(shown.length < all.length || (latest.length >= FINISHED_AT_ONCE && !ended)) && (
        <Button class="quiet more" label={t("my.more")} onClick={more} />
      )}
    </>
  );
}

function You() {
  return (
    <nav class="row you" aria-label={t("common.you")}>
      {playerKey() && (
        <>
          <Opener label={t("my.record")}>{(close) => <YourRecord onClose={close} />}</Opener>
          <Opener label={t("my.friends")}>{(close) => <Friends onClose={close} />}</Opener>
          <Opener label={t("my.devices")}>{(close) => <Devices onClose={close} />}</Opener>
          <OfferNotices always />
        </>
      )}
      <span class="strip who">
        {ownName() && <span class="clipped">{t("my.playing_as", { name: lastName() })}</span>}
        <Opener class="quiet" label={t("home.not_you")}>
          {(close) => <NotYou onClose={close} />}
        </Opener>
      </span>
    </nav>
  );
}

function AboutDevice() {
  if (mustAsk()) {
    return (
      <section class="panel row spread whose-device" aria-label={t("player.whose")}>
        <div>
          <h2>{t("player.whose")}</h2>
          <p>{whyAsk()}</p>
        </div>
        <Answers />
      </section>
    );
  }
  if (!isShared()) return null;
  return (
    <div class="row shared-device">
      <p class="hint">{t("my.shared_device")}</p>
      <Opener class="quiet" label={t("player.whose")}>
        {(close) => <WhoseDevice onClose={close} />}
      </Opener>
    </div>
  );
}

/** The list is fetched again when `linking` ends, since a link may have brought games. */
export function MyGames({ linking }: { linking: boolean }) {
  const key = playerKey();
  const { value, problem, refresh } = useFresh(listGames, [key, deviceKind(), linking]);
  const known = !inDoubt() && !isPupil() && (!!key || rememberedRooms().length > 0);
  const { games = [], invitations = [] } = (known && value) || {};
  useEffect(() => {
    title.textContent = t(known ? "my.title" : "home.title");
    document.body.classList.toggle("has-games", known);
    // Asking would keep a shared device signed in with nobody at it.
    const timer = setInterval(
      () => !known || document.hidden || isShared() || refresh(),
      REFRESH_MS,
    );
    return () => clearInterval(timer);
  }, [known]);

  const among = (group: string) => games.filter((game) => groupOf(game) === group);
  const line = (game: Listed) => <GameLine key={game.code} game={game} onLeft={refresh} />;
  return (
    <div class="shelf stack mine" aria-busy={!value && !problem}>
      {(known || ownName()) && <You />}
      {known && problem && (
        <div class="row">
          <Problem>{problem}</Problem>
          <Button label={t("join.retry")} onClick={refresh} />
        </div>
      )}
      <Group name="invitations">
        {invitations.map((to) => (
          <InvitationLine key={to.code} to={to} onDeclined={refresh} />
        ))}
      </Group>
      <Group name="yours">{among("yours").map(line)}</Group>
      <AboutDevice />
      <Group name="waiting">{among("waiting").map(line)}</Group>
      <Finished key={key} latest={among("finished")} />
    </div>
  );
}
