/** The entry of the teacher's home page. */
import "./teach.css";
import { render } from "preact";
import { useState } from "preact/hooks";
import type { TeacherPass } from "../../generated/wire";
import { t } from "../../i18n/words";
import { travel } from "../../lib/memory";
import { base, dashboardPath, element } from "../../lib/page";
import { reloadWhenRestored } from "../../lib/sign-out";
import { recallKey, reloadWhenKeyChanges, rememberKey } from "../../lib/teacher-key";
import { Link } from "../../ui/Link";
import { page } from "../shared/page";
import { KeyDialog } from "./Key";
import { NewClass } from "./NewClass";
import { OwnClasses, Welcome } from "./OwnClasses";

function TeachersHome() {
  const [key, setKey] = useState(recallKey);
  const [firstClass, setFirstClass] = useState<string | null>(null);

  function onKey(changed: string | null) {
    rememberKey(changed);
    setKey(changed);
  }

  function onMade({ code, token }: TeacherPass) {
    if (key) return travel(dashboardPath(code), "assign");
    onKey(token);
    setFirstClass(code);
  }

  return (
    <>
      <NewClass teacherKey={key} onMade={onMade} />
      <aside class={key ? "panel stack known" : "panel stack"}>
        {key ? <OwnClasses teacherKey={key} onKey={onKey} /> : <Welcome onKey={onKey} />}
        {!page.club && <a href={`${base}/check`}>{t("teach.check")}</a>}
        {!page.club && <a href={`${base}/club`}>{t("tournament.club_link")}</a>}
      </aside>
      {key && firstClass && (
        <KeyDialog fresh teacherKey={key} onClose={() => setFirstClass(null)}>
          <Link class="button primary large" href={dashboardPath(firstClass)}>
            {t("teach.key.done")}
          </Link>
        </KeyDialog>
      )}
    </>
  );
}

reloadWhenKeyChanges();
reloadWhenRestored();
render(<TeachersHome />, element("teach"));
