import type { TeacherPass, TeacherUpdate } from "../../generated/wire";
import { t } from "../../i18n/words";
import { travel } from "../../lib/memory";
import { dashboardPath } from "../../lib/page";
import { insist, postOnce } from "../../net/http";
import { Entry, Opener } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { formatOf } from "../tournament/Fields";
import { choiceOf } from "./games";

export const TITLE_CHARACTERS = 40;

export function CopyClass({ code, teacherKey: token }: { code: string; teacherKey: string }) {
  async function copy(title: string) {
    const { next, settings, club, tournament } = await insist<TeacherUpdate>(`/classes/${code}`, {
      token,
    });
    const kind = { club, tournament: tournament && formatOf(tournament) };
    const body = { ...choiceOf(next), ...kind, settings, title: title || null };
    const made = await postOnce<TeacherPass>(`copy.${code}`, "/classes", { token, body });
    travel(dashboardPath(made.code), "assign");
  }
  return (
    <Opener label={t("teach.copy")}>
      {(close) => (
        <Dialog title={t("teach.copy")} stacked onClose={close}>
          <p>{t("teach.copy.help")}</p>
          <Entry
            optional
            label={t("teach.title.optional")}
            most={TITLE_CHARACTERS}
            action={t("teach.copy.make")}
            onSubmit={copy}
          />
        </Dialog>
      )}
    </Opener>
  );
}
