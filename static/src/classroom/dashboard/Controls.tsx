/** Where the lesson stands, and the one thing to do next. */
import { teachersWords } from "../../i18n/names";
import { formatDate, t } from "../../i18n/words";
import { Button, Confirmed, Opener } from "../../ui/attempts";
import { Icon } from "../../ui/Icon";
import { Bell } from "../shared/Bell";
import { headline } from "../tournament/standings";
import { BellDialog } from "./BellDialog";
import { type Desk, useDesk } from "./desk";
import { SubstituteNotice } from "./Substitute";
import { NextInTournament, TournamentSettings } from "./Tournament";

function situation(desk: Desk): [title: string, detail: string] {
  const { status, round, last_call, devices, expires_at, bell_left_ms, tournament } = desk.update;
  const heads = (some: typeof devices) => some.reduce((sum, each) => sum + each.pupils.length, 0);
  const count = heads(desk.present);
  const away = heads(devices.filter((device) => !device.sitting_out)) - count;
  const here = t(away ? "desk.here_and_away" : "desk.here", { count, away });
  if (status === "lobby") return [count ? here : t("desk.lobby"), t("desk.lobby.help")];
  if (tournament?.round && (desk.betweenRounds || (status === "playing" && !last_call))) {
    return [headline(tournament, desk.betweenRounds), here];
  }
  if (desk.betweenRounds) return [t("desk.over", { round }), here];
  if (status === "paused") {
    const kept = t("desk.paused.kept", { here, date: formatDate(expires_at) });
    return [t("desk.paused", { round }), bell_left_ms === null ? kept : here];
  }
  const game = t(`${desk.update.game}.name`);
  return last_call
    ? [t("desk.last_call", { round }), t("desk.last_call.help")]
    : [t("desk.playing", { round, game }), here];
}

function Actions() {
  const desk = useDesk();
  const { status, round, last_call, tournament } = desk.update;
  if (desk.betweenRounds && tournament) return <NextInTournament tournament={tournament} />;
  if (desk.betweenRounds) {
    return (
      <Button
        key="start"
        class="primary large"
        label={t(round ? "desk.next_round" : "desk.start")}
        disabled={desk.present.length === 0}
        onClick={() => desk.send({ type: "start" })}
      />
    );
  }
  const paused = status === "paused";
  const ending = last_call && !paused;
  return (
    <>
      <Button
        label={t(last_call ? "desk.play_on" : "class.last_round")}
        onClick={() => desk.send({ type: "last_round", on: !last_call })}
      />
      <Confirmed
        class={ending ? "primary large" : undefined}
        label={t("menu.finish")}
        warning={t("desk.finish.warning")}
        onClick={() => desk.send({ type: "finish" })}
      />
      <Button
        class={ending ? undefined : "primary large"}
        label={t(paused ? "menu.resume" : "menu.pause")}
        onClick={() => desk.send({ type: paused ? "resume" : "pause" })}
      />
    </>
  );
}

function Notices() {
  const desk = useDesk();
  const { message, status, tournament } = desk.update;
  const late = desk.present.filter((device) => !device.table).flatMap((device) => device.pupils);
  return (
    <div class="notices" aria-live="polite">
      <SubstituteNotice />
      {message && (
        <div class="row">
          <Icon of="icon:megaphone" />
          <strong dir="auto">{teachersWords(message.text)}</strong>
          <Button
            label={t("desk.message.clear")}
            onClick={() => desk.send({ type: "show_message", text: null })}
          />
        </div>
      )}
      {late.length > 0 && !desk.betweenRounds && !tournament?.final_only && (
        <div class="row">
          <strong>{t("desk.late", { count: late.length, names: desk.names(late) })}</strong>
          <Button
            label={t("desk.late.seat")}
            disabled={status !== "playing"}
            onClick={() => desk.send({ type: "seat_waiting" })}
          />
        </div>
      )}
    </div>
  );
}

export function Controls() {
  const desk = useDesk();
  const { status, bell_left_ms } = desk.update;
  const [title, detail] = situation(desk);
  return (
    <>
      <section class="controls row">
        <div class="situation" role="status">
          <h2>{title}</h2>
          <p class="hint">{detail}</p>
        </div>
        <div class="row timing">
          <Bell of={desk} />
          {status !== "lobby" && (
            <Opener label={t(bell_left_ms === null ? "desk.bell.set" : "desk.bell.change")}>
              {(close) => <BellDialog onClose={close} />}
            </Opener>
          )}
        </div>
        <div class="row actions">
          {desk.betweenRounds && <TournamentSettings />}
          <Actions />
        </div>
      </section>
      <Notices />
    </>
  );
}
