import { teachersWords } from "../../i18n/names";
import { messagesUnder, t } from "../../i18n/words";
import { spaced } from "../../lib/addresses";
import { mustCarry } from "../../lib/memory";
import { classPath, invited } from "../../lib/page";
import { Button, Entry, Opener } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { Link } from "../../ui/Link";
import { useLanding } from "../../ui/landing";
import { ownList, page } from "../shared/page";
import { useDesk } from "./desk";
import { SettingsDialog } from "./Settings";

const MESSAGE_CHARACTERS = 200;

/** It holds no secret for the history to keep: the new tab uses the teacher's key. */
export function ProjectorLink({ class: name }: { class: string }) {
  const { code, invite } = useDesk().update;
  const href = invited(`${classPath(code)}/projector`, invite);
  return (
    <a
      class={`button ${name}`}
      href={href}
      target="_blank"
      rel={mustCarry() ? "opener" : "noopener"}
    >
      <Icon of="icon:film-projector" />
      <span class="wording">{t("desk.projector")}</span>
    </a>
  );
}

export function ShowNames() {
  const { namesShown } = useDesk();
  return (
    <label class="row toggle">
      <input
        type="checkbox"
        checked={namesShown.value}
        autocomplete="off"
        onChange={(event) => (namesShown.value = event.currentTarget.checked)}
      />
      {t("desk.show_names")}
    </label>
  );
}

function MessageDialog({ onClose }: { onClose(): void }) {
  const desk = useDesk();
  const show = (text: string) => desk.send({ type: "show_message", text }).then(onClose);
  return (
    <Dialog title={t("desk.message")} stacked onClose={onClose}>
      <Entry
        label={t("desk.message.label")}
        initial={teachersWords(desk.update.message?.text)}
        most={MESSAGE_CHARACTERS}
        action={t("desk.message.show")}
        onSubmit={show}
      />
      <div class="row">
        {messagesUnder("preset.").map((text) => (
          <Button key={text} label={teachersWords(text)} onClick={() => show(text)} />
        ))}
      </div>
    </Dialog>
  );
}

export function Header() {
  const desk = useDesk();
  const { title, game, code, locked } = desk.update;
  return (
    <header class="desk-bar strip">
      <Link class="button quiet" href={ownList}>
        <img src={page.logo} alt="" />
        <span class="wording">{t("teach.classes")}</span>
      </Link>
      <h1 class="clipped" dir="auto" {...useLanding()}>
        {title ?? t(`${game}.name`)}
      </h1>
      <strong class="class-code">{spaced(code)}</strong>
      {locked && <span class="tag urgent">{t("desk.locked")}</span>}
      <nav>
        {desk.hasRoster && <ShowNames />}
        <ProjectorLink class="quiet" />
        <Opener class="quiet" icon="icon:megaphone" label={t("desk.message")}>
          {(close) => <MessageDialog onClose={close} />}
        </Opener>
        <Opener class="quiet" icon="icon:cog" label={t("desk.settings")}>
          {(close) => <SettingsDialog onClose={close} />}
        </Opener>
        <LanguagePicker />
      </nav>
    </header>
  );
}
