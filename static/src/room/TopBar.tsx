import menu from "icon:hamburger-menu";
import book from "icon:open-book";
import scroll from "icon:scroll-unfurled";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/Dialog";
import { Icon, IconButton } from "../kit/Icon";
import { useLanding } from "../kit/landing";
import { base, pageData, roomPath } from "../lib/page";
import { t } from "../lib/words";
import { Log } from "../play/Log";
import { TalkButton } from "../play/Talk";
import { Menu } from "./Menu";
import { useSession } from "./session";

const { logo } = pageData<{ logo: string }>("room-data");

export function TopBar() {
  const { game, update, lesson } = useSession();
  const [open, setOpen] = useState<"menu" | "log" | null>(null);
  const watching = update.room.spectators.filter((person) => !person.away).length;
  const OwnMenu = lesson?.Menu ?? Menu;
  const close = () => setOpen(null);
  return (
    <header class={lesson ? "top-bar in-class" : "top-bar"}>
      {!lesson && (
        <a class="button quiet" href={`${base}/`}>
          <img src={logo} alt={t("site.home")} />
        </a>
      )}
      <h1 {...useLanding()}>{t(`${game.id}.name`)}</h1>
      {lesson ? <lesson.Bar /> : <span class="tag roomy">{update.room.code}</span>}
      {watching > 0 && <span class="tag roomy">{t("bar.watching", { count: watching })}</span>}
      <nav>
        {update.status !== "lobby" && (
          <>
            {update.room.settings.table_talk && <TalkButton />}
            <IconButton
              class="cramped"
              icon={scroll}
              label={t("bar.log")}
              onClick={() => setOpen("log")}
            />
          </>
        )}
        <a
          class="button quiet"
          href={`${roomPath(update.room.code)}/rules`}
          target="_blank"
          rel="noopener"
        >
          <Icon of={book} />
          <span class="wording">{t("bar.rules")}</span>
        </a>
        <button type="button" class="button quiet" onClick={() => setOpen("menu")}>
          <Icon of={menu} />
          <span class="wording">{t("bar.menu")}</span>
        </button>
      </nav>
      {open === "menu" && <OwnMenu onClose={close} />}
      {open === "log" && (
        <Dialog title={t("log.title")} onClose={close}>
          <Log />
        </Dialog>
      )}
    </header>
  );
}
