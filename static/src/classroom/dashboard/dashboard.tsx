/** The entry of a class's dashboard. */
import "./dashboard.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import type { ClassSummary, SubstitutePass } from "../../generated/wire";
import { t } from "../../i18n/words";
import { settleAt } from "../../lib/memory";
import { classPath, dashboardPath, element, pageData } from "../../lib/page";
import { takeSecret } from "../../lib/secrets";
import { reloadWhenRestored } from "../../lib/sign-out";
import {
  recallKey,
  reloadWhenKeyChanges,
  rememberKey,
  rememberSubstitute,
  substituteIn,
} from "../../lib/teacher-key";
import { asRefused, insist } from "../../net/http";
import { Link } from "../../ui/Link";
import { useLanding } from "../../ui/landing";
import { LostBanner, Notice, Waiting } from "../shared/Notice";
import { ownList } from "../shared/page";
import { KeyEntry, useOwnClasses } from "../teach/OwnClasses";
import { Controls } from "./Controls";
import { Desk, DeskContext } from "./desk";
import { Header } from "./Header";
import { TimeIsOver } from "./Substitute";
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
  if (
    desk.token === substituteIn(summary.id) &&
    ["bad_token", "substitute_over"].includes(refusal?.code ?? "")
  ) {
    return <TimeIsOver game={summary.game} token={desk.token} />;
  }
  if (refusal?.code === "bad_token") return <WrongKey teacherKey={desk.token} />;
  if (refusal) {
    return (
      <Notice game={summary.game}>
        <p role="alert">{refusal.message}</p>
        <Link class="button primary" href={ownList}>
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
    const { code = summary.code, is_substitute } = desk.latest.value ?? {};
    const path = dashboardPath(code);
    // The teacher may change the code, by which a table's page knows the class.
    if (is_substitute) rememberSubstitute(summary.id, code, key);
    if (path !== location.pathname) settleAt(path);
  });
  return <Dashboard desk={desk} />;
}

async function redeem(secret: string) {
  try {
    const path = `/classes/${summary.code}/substitute-tokens`;
    const { code, token } = await insist<SubstitutePass>(path, { body: { secret } });
    rememberSubstitute(summary.id, code, token);
    settleAt();
    return open(token);
  } catch (error) {
    const { code, message } = asRefused(error);
    if (code === "substitute_over" || code === "invalid") return <TimeIsOver game={summary.game} />;
    return (
      <Notice game={summary.game}>
        <p role="alert">{message}</p>
      </Notice>
    );
  }
}

const secret = takeSecret("substitute");
const key = substituteIn(summary.id) ?? recallKey();
reloadWhenKeyChanges();
reloadWhenRestored();
if (secret) redeem(secret).then((page) => render(page, element("class")));
else render(key ? open(key) : <NeedsKey why={t("desk.needs_key")} />, element("class"));
