import { useState } from "preact/hooks";
import type { PupilInfo } from "../../generated/wire";
import { nickname } from "../../i18n/names";
import { t } from "../../i18n/words";
import { Button, Opener } from "../../ui/attempts";
import { printCards } from "./cards";
import { useDesk } from "./desk";
import { PupilDialog } from "./PupilDialog";
import { RosterDialog } from "./Roster";

function Whereabouts({ pupil }: { pupil: PupilInfo }) {
  const device = useDesk().update.devices.find(({ member }) => member === pupil.member);
  if (pupil.removed) return <span class="tag alarm">{t("desk.pupil.removed")}</span>;
  if (!device) return <span class="tag">{t("desk.pupil.absent")}</span>;
  if (device.sitting_out) return <span class="tag">{t("tournament.out")}</span>;
  if (device.away) return <span class="tag alarm">{t("seat.away")}</span>;
  if (device.table) {
    return <span class="tag fine">{t("class.table", { number: device.table })}</span>;
  }
  return device.pupils.length > 1 ? <span class="tag fine">{t("desk.pupil.team")}</span> : null;
}

export function PupilList({ pupils }: { pupils: PupilInfo[] }) {
  const desk = useDesk();
  const [opened, setOpened] = useState<string | null>(null);
  const open = desk.update.pupils.find(({ pupil }) => pupil === opened);
  return (
    <>
      <ul class="pupils">
        {pupils.map((pupil) => {
          const real = desk.realName(pupil);
          return (
            <li key={pupil.pupil}>
              <button type="button" onClick={() => setOpened(pupil.pupil)}>
                <span class="names">
                  <bdi>{real ?? nickname(pupil.name)}</bdi>
                  {real && <bdi class="hint">{nickname(pupil.name)}</bdi>}
                </span>
                <Whereabouts pupil={pupil} />
              </button>
            </li>
          );
        })}
      </ul>
      {open && <PupilDialog pupil={open} onClose={() => setOpened(null)} />}
    </>
  );
}

export function Pupils() {
  const desk = useDesk();
  const [wanted, setWanted] = useState("");
  const pupils = desk.find(wanted);
  const keepsList = !desk.update.is_substitute && !desk.update.club;
  return (
    <>
      <div class="row">
        <input
          type="search"
          autocomplete="off"
          aria-label={t("desk.find")}
          placeholder={t("desk.find")}
          value={wanted}
          onInput={(event) => setWanted(event.currentTarget.value)}
        />
        {keepsList && (
          <Opener label={t("desk.roster")}>{(close) => <RosterDialog onClose={close} />}</Opener>
        )}
        {keepsList && desk.hasRoster && (
          <Button label={t("desk.cards")} onClick={() => printCards(desk)} />
        )}
      </div>
      <PupilList pupils={pupils} />
      {pupils.length === 0 && <p class="empty">{t(wanted ? "desk.no_match" : "desk.nobody")}</p>}
    </>
  );
}
