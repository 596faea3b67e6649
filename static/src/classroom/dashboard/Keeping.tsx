/** A class's name, who may come in, and copying or erasing it. */
import { useState } from "preact/hooks";
import type { SecretLink } from "../../generated/wire";
import { formatDate, t } from "../../i18n/words";
import { travel } from "../../lib/memory";
import { invited } from "../../lib/page";
import { exchange } from "../../net/http";
import { Button, Confirmed, Entry, Opener } from "../../ui/attempts";
import { CopyLink } from "../../ui/CopyLink";
import { ownList, page } from "../shared/page";
import { CopyClass, TITLE_CHARACTERS } from "../teach/CopyClass";
import { useDesk } from "./desk";
import { SubstituteDialog } from "./Substitute";

export function Keeping() {
  const desk = useDesk();
  const { title, code, invite, locked, expires_at, is_substitute } = desk.update;
  const [projector, setProjector] = useState<SecretLink | null>(null);

  async function erase() {
    await exchange(desk.path, { ...desk.paperwork, method: "DELETE" });
    travel(ownList);
  }

  return (
    <div class="stack">
      {!is_substitute && (
        <Entry
          optional
          label={t("teach.title")}
          initial={title ?? ""}
          most={TITLE_CHARACTERS}
          action={t("common.save")}
          onSubmit={(typed) => desk.send({ type: "set_title", title: typed || null })}
        />
      )}
      <h3>{t("desk.joining")}</h3>
      <CopyLink
        key={code}
        link={invited(`${page.site}/c/${code}`, invite)}
        label={t("desk.link")}
      />
      <div class="row">
        <Button
          label={t(locked ? "desk.unlock" : "desk.lock")}
          onClick={() => desk.send({ type: "lock", locked: !locked })}
        />
        {!is_substitute && (
          <Confirmed
            label={t("desk.change_code")}
            warning={t("desk.change_code.warning")}
            onClick={() => desk.send({ type: "change_code" })}
          />
        )}
      </div>
      <p class="hint">{t("desk.lock.help")}</p>
      {projector ? (
        <CopyLink link={projector.link} label={t("desk.projector.link")} />
      ) : (
        <Button
          label={t("desk.projector.link")}
          onClick={() => desk.post<SecretLink>("/projector-link").then(setProjector)}
        />
      )}
      {!is_substitute && (
        <>
          <Confirmed
            label={t("desk.projector.void")}
            warning={t("desk.projector.void.warning")}
            onClick={() => desk.send({ type: "void_projector" }).then(() => setProjector(null))}
          />
          <h3>{t("desk.keeping")}</h3>
          <p class="hint">{t("desk.expires", { date: formatDate(expires_at) })}</p>
          <div class="row">
            {!page.club && (
              <Opener label={t("substitute.title")}>
                {(close) => <SubstituteDialog onClose={close} />}
              </Opener>
            )}
            <CopyClass code={code} teacherKey={desk.token} />
            <Confirmed
              class="danger"
              label={t("desk.erase")}
              warning={t("desk.erase.warning")}
              onClick={erase}
            />
          </div>
        </>
      )}
    </div>
  );
}
