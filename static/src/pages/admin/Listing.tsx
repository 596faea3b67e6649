/** One room or class, and what can be done to it. */
import type { ClassEntry, NewTeacherKey, RoomEntry } from "../../generated/wire";
import { formatList, hasMessage, isolate, t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import { ask } from "./access";
import { DecisionButton, newKey } from "./decisions";
import { type Fact, Facts, formatTime } from "./parts";

const gameName = (id: string | null) => (hasMessage(`${id}.name`) ? t(`${id}.name`) : id);

function roomFacts({ players, bots, in_class }: RoomEntry) {
  const seated = players.map(isolate);
  if (bots) seated.push(t("admin.count.bots", { count: bots }));
  return [formatList(seated), in_class && t("admin.in_class")];
}

const classFacts = ({ title, pupils, round }: ClassEntry) => [
  title && isolate(title),
  t("admin.count.pupils", { count: pupils }),
  round > 0 && t("admin.round", { number: round }),
];

function Decisions({ entry, facts }: { entry: RoomEntry | ClassEntry; facts: Fact[] }) {
  const { kind, code, status } = entry;
  const path = `/${kind === "room" ? "rooms" : "classes"}/${code}`;
  const inPlay = status === "playing" || status === "paused";
  async function reissue() {
    newKey.value = await ask<NewTeacherKey>(`${path}/teacher-key`, { body: {} });
  }
  return (
    <div class="row">
      {(inPlay || (kind === "room" && status === "broken")) && (
        <DecisionButton
          kind={`end_${kind}`}
          subject={code}
          facts={facts}
          carryOut={() => ask(`${path}/end`, { body: {} })}
        />
      )}
      {kind === "class" && (
        <DecisionButton kind="reissue" subject={code} facts={facts} carryOut={reissue} />
      )}
      {!(entry.kind === "room" && entry.in_class) && (
        <DecisionButton
          kind={`delete_${kind}`}
          subject={code}
          facts={facts}
          carryOut={() => ask(path, { method: "DELETE" })}
        />
      )}
    </div>
  );
}

export function Listing({ entry }: { entry: RoomEntry | ClassEntry }) {
  const broken = entry.status === "broken";
  const facts = broken ? [] : entry.kind === "room" ? roomFacts(entry) : classFacts(entry);
  return (
    <li class="row">
      <div>
        <p class="row">
          <strong class="code">{entry.code}</strong>
          {gameName(entry.game)}
          <span class={classes("tag", broken && "urgent")}>
            {t(broken ? "admin.broken" : `status.${entry.status}`)}
          </span>
        </p>
        <Facts
          of={[
            ...facts,
            entry.live && t("admin.present", { count: entry.present }),
            t("admin.changed", { time: formatTime(entry.changed_at) }),
          ]}
        />
      </div>
      <Decisions entry={entry} facts={facts} />
    </li>
  );
}
