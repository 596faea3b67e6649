/** The plan for the next round. Choose a pupil, then a table or someone to swap with. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlannedTable } from "../../generated/wire";
import { t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import { direction } from "../../lib/language";
import { Button, useAttempt } from "../../ui/attempts";
import { PlainButton } from "../../ui/buttons";
import { tableName } from "../shared/stage";
import { finalIsNext } from "../tournament/standings";
import { useDesk } from "./desk";

/** Left and right go from table to table, and up and down through one. */
function walk(event: KeyboardEvent, floor: HTMLElement): void {
  const rightwards = direction === "rtl" ? -1 : 1;
  const across = { ArrowLeft: -rightwards, ArrowRight: rightwards }[event.key] ?? 0;
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
  const tables = [...floor.children]
    .map((table) => [...table.querySelectorAll("button")])
    .filter((buttons) => buttons.length);
  const here = document.activeElement as HTMLButtonElement;
  const index = tables.findIndex((buttons) => buttons.includes(here));
  const buttons = tables.at((index + across) % tables.length);
  if (index < 0 || !buttons || !(across || down)) return;
  event.preventDefault();
  buttons.at(across ? 0 : (buttons.indexOf(here) + down) % buttons.length)?.focus();
}

export function Arranging({ plan }: { plan: PlannedTable[] }) {
  const desk = useDesk();
  const { round, tournament } = desk.update;
  const { attempt, refusal } = useAttempt();
  const [chosen, setChosen] = useState<string | null>(null);
  const floor = useRef<HTMLDivElement>(null);
  const moved = useRef<string | null>(null);
  const devices = new Map(desk.update.devices.map((device) => [device.member, device]));
  const nameOf = (member: string) => desk.names(devices.get(member)?.pupils ?? []);
  const source = plan.findIndex(({ members }) => chosen !== null && members.includes(chosen));
  const held = source < 0 ? null : chosen;

  // The keyboard's place follows whoever was moved, whose button is made anew at their new table.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    floor.current?.querySelector<HTMLElement>(`[data-member="${moved.current}"]`)?.focus();
  });

  function move(member: string, table: number, swap_with?: string) {
    moved.current = document.activeElement?.matches(":focus-visible") ? member : null;
    setChosen(null);
    attempt(() => desk.send({ type: "move", member, table: table + 1, swap_with }));
  }

  function touch(member: string, table: number) {
    if (held && table !== source) move(held, table, member);
    else setChosen(member === held ? null : member);
  }

  const target = (table: number, label: string) =>
    held && <PlainButton label={label} class="target" onClick={() => move(held, table)} />;
  const arrange = (how: "mix" | "same" | "standings" | "none") => (
    <Button label={t(`desk.arrange.${how}`)} onClick={() => desk.send({ type: "arrange", how })} />
  );

  return (
    <>
      <div class="row arrange-line">
        <div role="status">
          {refusal ||
            t(held ? "desk.arrange.where" : "desk.arrange.who", { name: nameOf(held ?? "") })}
        </div>
        {!tournament && arrange("mix")}
        {(round > 0 || tournament) && arrange("standings")}
        {round > 0 && !tournament && arrange("same")}
        {arrange("none")}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from its buttons */}
      <div
        ref={floor}
        class={classes("table-cards", "plan", held && "holding")}
        onKeyDown={(event) => {
          if (event.key === "Escape") setChosen(null);
          else walk(event, event.currentTarget);
        }}
      >
        {plan.map(({ members, bots }, index) => (
          <section key={index} class="table-card">
            <header>
              <div>
                <h3>{tableName(index + 1, finalIsNext(tournament))}</h3>
                {bots > 0 && <span class="hint">{t("desk.arrange.bots", { count: bots })}</span>}
              </div>
              {index !== source && target(index, t("desk.arrange.here", { number: index + 1 }))}
            </header>
            <div class="places">
              {members.map((member) => (
                <button
                  key={member}
                  type="button"
                  class="button"
                  data-member={member}
                  aria-pressed={member === held}
                  onClick={() => touch(member, index)}
                >
                  {nameOf(member)}
                  {devices.get(member)?.away && <span class="tag alarm">{t("seat.away")}</span>}
                </button>
              ))}
            </div>
          </section>
        ))}
        <div class="new-table">{target(plan.length, t("desk.arrange.new"))}</div>
      </div>
    </>
  );
}
