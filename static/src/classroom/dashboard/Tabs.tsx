import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { Button, Opener } from "../../ui/attempts";
import { TabStrip } from "../../ui/TabStrip";
import { turnClock } from "../teach/ClassSettings";
import { Arranging } from "./Arranging";
import { Arrivals } from "./Arrivals";
import { Debrief, OnProjector } from "./Debrief";
import { useDesk } from "./desk";
import { Gradebook } from "./gradebook/Gradebook";
import { Homework } from "./gradebook/Homework";
import { NextGameDialog } from "./NextGame";
import { Pupils } from "./Pupils";
import { Questions } from "./Questions";
import { SettingsDialog } from "./Settings";
import { Standings } from "./Standings";
import { Tables } from "./Tables";

function Seating() {
  const desk = useDesk();
  const { plan, round } = desk.update;
  if (plan && desk.betweenRounds) return <Arranging plan={plan} />;
  return round ? <Tables /> : <Arrivals />;
}

const TABS = {
  tables: Seating,
  pupils: Pupils,
  questions: Questions,
  debrief: Debrief,
  results: Standings,
  gradebook: Gradebook,
  homework: Homework,
};
type Tab = keyof typeof TABS;

export function Tabs() {
  const desk = useDesk();
  const { next, plan, pupils, round, settings, club, tournament } = desk.update;
  const [tab, setTab] = useState<Tab>("tables");
  // A question that was left up must not be forgotten on the pupils' screens.
  useEffect(() => setTab(desk.update.question ? "questions" : "tables"), [round]);
  useEffect(() => void (tournament?.over && setTab("results")), [tournament?.over]);
  const Shown = TABS[tab];
  const how = tournament ? "standings" : "mix";
  const nextGame = { game: t(`${next.game}.name`), size: next.table_size };
  const labels = {
    tables: t("desk.tab.tables"),
    pupils: t("desk.tab.pupils", { count: pupils.length }),
    ...(!club && { questions: t("desk.tab.questions") }),
    ...(round > 0 && !club && { debrief: t("debrief.tab") }),
    results: t("desk.tab.results"),
    ...(!desk.update.is_substitute &&
      !club && {
        gradebook: t("gradebook.tab"),
        homework: t("homework.title"),
      }),
  } as Record<Tab, string>;
  return (
    <>
      <div class="row tab-line">
        <TabStrip labels={labels} shown={tab} onShow={setTab} />
        <span class="hint">
          {!tournament?.over && t(round ? "desk.next_game" : "desk.first_game", nextGame)}
        </span>
        <Opener label={t("desk.change_game")}>
          {(close) => <NextGameDialog onClose={close} />}
        </Opener>
        <Opener label={turnClock(settings)}>{(close) => <SettingsDialog onClose={close} />}</Opener>
        {desk.betweenRounds && !plan && !tournament?.over && (
          <Button
            label={t("desk.arrange")}
            disabled={desk.present.length === 0}
            onClick={() => desk.send({ type: "arrange", how }).then(() => setTab("tables"))}
          />
        )}
      </div>
      <OnProjector />
      <Shown />
    </>
  );
}
