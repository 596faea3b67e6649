import type { SeatProgress, TableProgress } from "../../generated/wire";
import { formatClock, formatNumber, t } from "../../i18n/words";
import { classes } from "../../lib/classes";
import { roomPath } from "../../lib/page";
import { Button, Confirmed, Opener, useAttempt } from "../../ui/attempts";
import { IconButton } from "../../ui/buttons";
import { Dialog } from "../../ui/Dialog";
import { Mark } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { spendPointerPress } from "../../ui/repeats";
import { isFinal, tableName } from "../shared/stage";
import { type Desk, useDesk } from "./desk";

/** Thinking for longer than this is keeping the table waiting. */
const SLOW_MS = 20_000;

const isSlow = (seat: SeatProgress) => (seat.waiting_ms ?? 0) >= SLOW_MS;
const isMissed = (seat: SeatProgress) => seat.away && !seat.bot;
const isOver = ({ status }: TableProgress) => status === "finished";
const nameAt = (desk: Desk, seat: SeatProgress) =>
  desk.names(seat.pupils) || t(seat.member ? "common.someone" : "seat.bot");

function stage({ status, last_round, rounds, games }: TableProgress): string {
  if (status === "broken") return t("desk.table.broken");
  if (status !== "playing") return t(`status.${status}`);
  if (last_round) return t("class.last_round");
  return t(games > 1 ? "desk.table.later_turn" : "desk.table.turn", { turn: rounds + 1, games });
}

function Seat({ seat, leads }: { seat: SeatProgress; leads: boolean }) {
  const name = nameAt(useDesk(), seat);
  const { waiting_ms, timeouts } = seat;
  return (
    <li class="strip">
      <span class="turn">
        {waiting_ms !== null && <Mark icon="icon:hourglass" label={t("desk.seat.awaited")} />}
        {seat.bot && <Mark icon="icon:vintage-robot" label={t("seat.stand_in")} />}
      </span>
      <span class="name">{name}</span>
      <span class="tags">
        {seat.away && <span class="tag alarm">{t("seat.away")}</span>}
        {isSlow(seat) && (
          <span class="tag urgent">
            {t("desk.seat.slow", { time: formatClock(waiting_ms ?? 0) })}
          </span>
        )}
        {timeouts > 0 && <span class="tag">{t("desk.seat.timeouts", { count: timeouts })}</span>}
      </span>
      {leads && <Mark icon="icon:crown" label={t("desk.seat.leads")} />}
      <strong class="score">{formatNumber(seat.score)}</strong>
    </li>
  );
}

function TableDialog({ table, onClose }: { table: TableProgress; onClose(): void }) {
  const desk = useDesk();
  return (
    <Dialog title={t("class.table", { number: table.table })} stacked onClose={onClose}>
      {table.seats
        .filter((seat) => seat.member)
        .map((seat) => (
          <div key={seat.seat} class="row spread managed-seat">
            <strong>{nameAt(desk, seat)}</strong>
            {seat.bot ? (
              <span class="tag">{t("seat.stand_in")}</span>
            ) : (
              <Button
                label={t("menu.hand_to_bot")}
                onClick={() => desk.sendTo(table, { type: "hand_to_bot", seat: seat.seat })}
              />
            )}
          </div>
        ))}
      <p class="hint">{t("desk.table.bot_help")}</p>
      <Confirmed
        class="danger"
        label={t("class.end_table")}
        warning={t("class.end_table.warning")}
        onClick={() => desk.sendTo(table, { type: "finish" }).then(onClose)}
      />
    </Dialog>
  );
}

function Project({ number }: { number: number }) {
  const desk = useDesk();
  const { attempt, refusal } = useAttempt();
  const shown = desk.update.projected?.table === number;
  return (
    <>
      <IconButton
        icon="icon:film-projector"
        label={t("desk.table.project", { number })}
        aria-pressed={shown}
        onClick={() => {
          spendPointerPress();
          attempt(() => desk.send({ type: "project", table: shown ? null : number }));
        }}
      />
      {refusal}
    </>
  );
}

function Projected() {
  const desk = useDesk();
  const number = desk.update.projected?.table;
  if (!number) return null;
  return (
    <p class="row projected">
      {t("desk.table.projected", { number })}
      <Button
        label={t("desk.table.take_off")}
        onClick={() => desk.send({ type: "project", table: null })}
      />
    </p>
  );
}

function Table({ table }: { table: TableProgress }) {
  const desk = useDesk();
  const { code, status, tournament } = desk.update;
  const { seats, table: number } = table;
  const stuck = table.status === "playing" && seats.some((seat) => isSlow(seat) || isMissed(seat));
  const level = seats.every((seat) => seat.rank === 1);
  const title = tableName(number, isFinal(desk.update));
  const room = roomPath(table.room);
  const [look, path] = isOver(table) ? ["replay", `${room}/replay`] : ["watch", room];
  return (
    <section class={classes("table-card", stuck && "stuck")} data-status={table.status}>
      <header>
        <div>
          <h3>{title}</h3>
          <span class="hint">{stage(table)}</span>
        </div>
        <Project number={number} />
        <Link
          class="button quiet"
          aria-label={t(`desk.table.${look}`, { number })}
          href={`${path}#class=${code}&table=${number}`}
        >
          {t(`desk.table.${look}.short`)}
        </Link>
        {!isOver(table) && (
          <Opener class="quiet" label={t("desk.table.manage")}>
            {(close) => <TableDialog table={table} onClose={close} />}
          </Opener>
        )}
        {isOver(table) && status === "playing" && !tournament?.round && (
          <Button
            class="quiet"
            label={t("end.again")}
            onClick={() => desk.sendTo(table, { type: "play_again" })}
          />
        )}
      </header>
      <ul class="seat-lines">
        {seats.map((seat) => (
          <Seat key={seat.seat} seat={seat} leads={seat.rank === 1 && !level} />
        ))}
      </ul>
    </section>
  );
}

export function Tables() {
  const { tables } = useDesk();
  if (!tables) return <p class="empty">{t("common.loading")}</p>;
  return (
    <div class="table-cards">
      {tables.map((table) => (
        <Table key={table.table} table={table} />
      ))}
      <Projected />
    </div>
  );
}
