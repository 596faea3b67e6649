/** The entry of the page that checks a school's network. */
import "./check.css";
import { signal } from "@preact/signals";
import { render } from "preact";
import { t } from "../../i18n/words";
import { element, pageData } from "../../lib/page";
import { Button } from "../../ui/attempts";
import { CopyLink } from "../../ui/CopyLink";
import { type Finding, PROBES, type Probe } from "./probes";

type Findings = Partial<Record<Probe, Finding>>;

const { seconds, version } = pageData<{ seconds: number; version: string }>("check-data");
const NAMES = Object.keys(PROBES) as Probe[];
const findings = signal<Findings>({});

function run(): void {
  findings.value = {};
  for (const name of NAMES) {
    PROBES[name](seconds).then((found) => (findings.value = { ...findings.value, [name]: found }));
  }
}

function verdict({ pages, socket, polling, storage }: Findings): string {
  if (!pages || !socket || !polling || !storage) return "running";
  const grades = [pages, socket, polling, storage].map(({ grade }) => grade);
  if (pages.grade === "fails") return "fails";
  if (grades.includes("unknown")) return "unknown";
  if (socket.grade !== "fails")
    return grades.every((each) => each === "works") ? "works" : "limited";
  return polling.grade === "fails" ? "fails" : "polling";
}

const explain = (name: Probe, { detail, figure = 0 }: Finding) =>
  t(detail === "busy" ? "check.busy" : `check.${name}.${detail}`, { count: figure });

function report(found: Findings): string {
  const lines = NAMES.flatMap((name) => {
    const finding = found[name];
    if (!finding) return [];
    return `${t(`check.${name}`)}: ${t(`check.grade.${finding.grade}`)}. ${explain(name, finding)}`;
  });
  const about = [location.href, `${t("site.name")} ${version}`, new Date().toISOString()];
  return [
    t(`check.verdict.${verdict(found)}`),
    ...lines,
    about.join(", "),
    navigator.userAgent,
  ].join("\n");
}

function Check() {
  const found = findings.value;
  const overall = verdict(found);
  return (
    <>
      <p class="verdict" role="status" data-verdict={overall}>
        {t(`check.verdict.${overall}`, { count: seconds })}
      </p>
      <ul class="findings">
        {NAMES.map((name) => {
          const finding = found[name];
          return (
            <li key={name} data-probe={name}>
              <strong>{t(`check.${name}`)}</strong>
              <span class="tag" data-grade={finding?.grade}>
                {t(`check.grade.${finding?.grade ?? "running"}`)}
              </span>
              <span class="hint">{finding && explain(name, finding)}</span>
            </li>
          );
        })}
      </ul>
      {overall !== "running" && (
        <>
          <h2>{t("check.report")}</h2>
          <CopyLink link={report(found)} label={t("check.report")} />
          <Button label={t("check.again")} onClick={run} />
        </>
      )}
    </>
  );
}

run();
render(<Check />, element("check"));
