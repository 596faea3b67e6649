/** Setting a tournament up, and starting each of its rounds. */
import { useState } from "preact/hooks";
import type { TournamentInfo } from "../../generated/wire";
import { t } from "../../i18n/words";
import { Button, Confirmed, Opener } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { formatOf, TournamentFields, USUAL_FORMAT } from "../tournament/Fields";
import { finalIsNext } from "../tournament/standings";
import { type Desk, useDesk } from "./desk";

function SettingsDialog({ onClose }: { onClose(): void }) {
  const desk = useDesk();
  const { tournament } = desk.update;
  const [format, setFormat] = useState(formatOf(tournament ?? USUAL_FORMAT));
  const hadFinal = tournament?.final && tournament.over;
  return (
    <Dialog title={t("tournament.title")} stacked onClose={onClose}>
      <p>{t("tournament.about")}</p>
      {!hadFinal && (
        <>
          <TournamentFields format={format} begun={tournament?.round} onChange={setFormat} />
          <Button
            class="primary"
            label={t(tournament ? "common.save" : "tournament.begin")}
            onClick={() => desk.send({ type: "set_tournament", ...format }).then(onClose)}
          />
        </>
      )}
      {tournament && (
        <Confirmed
          label={t("tournament.put_away")}
          warning={t("tournament.put_away.warning")}
          onClick={() => desk.send({ type: "end_tournament" }).then(onClose)}
        />
      )}
    </Dialog>
  );
}

export const TournamentSettings = () => (
  <Opener icon="icon:laurels-trophy" label={t("tournament.title")}>
    {(close) => <SettingsDialog onClose={close} />}
  </Opener>
);

/** A phone in a pocket counts as away, and its owner must not lose a round unnoticed. */
function whoIsAway(desk: Desk): string | null {
  const away = desk.update.devices.filter((device) => device.away && !device.sitting_out);
  const names = desk.names(away.flatMap((device) => device.pupils));
  return away.length ? t("tournament.away", { names }) : null;
}

function FinalDialog({ onClose }: { onClose(): void }) {
  const desk = useDesk();
  const start = (final_only: boolean) => desk.send({ type: "start", final_only });
  const away = whoIsAway(desk);
  return (
    <Dialog title={t("tournament.start_final")} stacked onClose={onClose}>
      {away && <p class="problem">{away}</p>}
      <p>{t("tournament.start_final.help")}</p>
      <Button class="primary" label={t("tournament.others_play")} onClick={() => start(false)} />
      <Button class="primary" label={t("tournament.others_watch")} onClick={() => start(true)} />
    </Dialog>
  );
}

export function NextInTournament({ tournament }: { tournament: TournamentInfo }) {
  const desk = useDesk();
  const { projected, replay, debrief } = desk.update;
  const look = { class: "primary large", disabled: desk.present.length === 0 };
  if (tournament.over) {
    const show = () => desk.send({ type: "project", table: null });
    const hidden = projected ?? replay ?? debrief;
    return (
      hidden && <Button class={look.class} label={t("tournament.show_podium")} onClick={show} />
    );
  }
  if (finalIsNext(tournament)) {
    return (
      <Opener {...look} label={t("tournament.start_final")}>
        {(close) => <FinalDialog onClose={close} />}
      </Opener>
    );
  }
  const label = t("tournament.start", { round: tournament.round + 1 });
  const [away, start] = [whoIsAway(desk), () => desk.send({ type: "start" })];
  if (away) return <Confirmed {...look} label={label} warning={away} onClick={start} />;
  return <Button {...look} label={label} onClick={start} />;
}
