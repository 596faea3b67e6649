/** The entry of a class's dashboard. */
import "./dashboard.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import type { ClassSummary } from "../../generated/wire";
import { t } from "../../i18n/words";
import { settleAt } from "../../lib/memory";
import { base, classPath, dashboardPath, element, pageData } from "../../lib/page";
import { reloadWhenRestored } from "../../lib/sign-out";
import { recallKey, reloadWhenKeyChanges, rememberKey } from "../../lib/teacher-key";
import { Link } from "../../ui/Link";
import { useLanding } from "../../ui/landing";
import { LostBanner, Notice, Waiting } from "../shared/Notice";
import { KeyEntry, useOwnClasses } from "../teach/OwnClasses";
import { Controls } from "./Controls";
import { Desk, DeskContext } from "./desk";
import { Header } from "./Header";
import { Tabs } from "./Tabs";

const { summary } = pageData<{ summary: ClassSummary }>("class-data");

function NeedsKey({ why }: { why: string }) {
  function onKey(key: string | null) {
    rememberKey(key);
    location.reload();
  }
  return (
    <Notice game={summary.game}>
      <h1 {...useLanding()}>{t("desk.for_teacher")}</h1>
      <p role="status">{why}</p>
      <KeyEntry onKey={onKey} />
      <Link class="button" href={classPath(summary.code)}>
        {t("desk.i_am_pupil")}
      </Link>
    </Notice>
  );
}

/** The class says only that it does not know the key, so the server is asked whether anyone does. */
function WrongKey({ teacherKey }: { teacherKey: string }) {
  const { classes, problem } = useOwnClasses(teacherKey);
  return <NeedsKey why={classes ? t("desk.other_key") : (problem ?? t("teach.loading"))} />;
}

function Dashboard({ desk }: { desk: Desk }) {
  const refusal = desk.connection.shutOut.value;
  if (refusal?.code === "bad_token") return <WrongKey teacherKey={desk.token} />;
  if (refusal) {
    return (
      <Notice game={summary.game}>
        <p role="alert">{refusal.message}</p>
        <Link class="button primary" href={`${base}/teach`}>
          {t("teach.classes")}
        </Link>
      </Notice>
    );
  }
  if (!desk.latest.value) return <Waiting game={summary.game} on={desk} />;
  return (
    <DeskContext.Provider value={desk}>
      <div class="desk" data-status={desk.update.status}>
        <Header />
        <main>
          <Controls />
          <Tabs />
        </main>
        <LostBanner of={desk} />
      </div>
    </DeskContext.Provider>
  );
}

function open(key: string) {
  const desk = new Desk(summary.code, key);
  effect(() => {
    const path = dashboardPath(desk.latest.value?.code ?? summary.code);
    if (path !== location.pathname) settleAt(path);
  });
  return <Dashboard desk={desk} />;
}

const key = recallKey();
reloadWhenKeyChanges();
reloadWhenRestored();
render(key ? open(key) : <NeedsKey why={t("desk.needs_key")} />, element("class"));
