import { useState } from "preact/hooks";
import type { DeviceInfo, PupilInfo, SecretLink } from "../../generated/wire";
import { nickname } from "../../i18n/names";
import { t } from "../../i18n/words";
import { spaced } from "../../lib/addresses";
import { Button, Confirmed, Entry, Opener } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { shortAddress } from "../shared/page";
import { printCards } from "./cards";
import { useDesk } from "./desk";
import { LinkDialog } from "./LinkDialog";

function SeatCode({ device }: { device: DeviceInfo }) {
  const desk = useDesk();
  const [link, setLink] = useState<SecretLink | null>(null);
  const issue = () => desk.post<SecretLink>(`/members/${device.member}/link`).then(setLink);
  if (!link) return <Button class="primary" label={t("desk.seat_code")} onClick={issue} />;
  const where = { address: shortAddress, code: spaced(desk.update.code) };
  return (
    <div class="seat-code row" role="status">
      <img class="qr" src={link.qr} alt={t("lobby.qr")} />
      <div>
        <strong class="code">{link.secret}</strong>
        <p>{t("desk.seat_code.help", where)}</p>
      </div>
    </div>
  );
}

export function PupilDialog({ pupil, onClose }: { pupil: PupilInfo; onClose(): void }) {
  const desk = useDesk();
  const device = desk.update.devices.find(({ member }) => member === pupil.member);
  const teammates = device?.pupils.filter((each) => each.pupil !== pupil.pupil) ?? [];
  const name = desk.bothNames(pupil);
  const isOwn = !desk.update.is_substitute;
  const send = (type: "remove" | "readmit" | "erase" | "void_card") =>
    desk.send({ type, pupil: pupil.pupil });
  return (
    <Dialog title={name} stacked onClose={onClose}>
      {teammates.length > 0 && <p>{t("desk.pupil.with", { names: desk.names(teammates) })}</p>}
      {!pupil.removed && device?.away && <SeatCode device={device} />}
      {!pupil.removed && device?.away === false && <p class="hint">{t("desk.seat_code.when")}</p>}
      <Entry
        label={t("desk.pupil.nickname")}
        initial={nickname(pupil.name)}
        action={t("desk.pupil.rename")}
        onSubmit={(name) => desk.send({ type: "rename", pupil: pupil.pupil, name }).then(onClose)}
      />
      <p class="hint">{t("desk.pupil.rename.warning")}</p>
      {desk.update.tournament?.over === false && device && !pupil.removed && (
        <Button
          label={t(device.sitting_out ? "tournament.put_back" : "tournament.take_out")}
          onClick={() =>
            desk.send({ type: "sit_out", member: device.member, out: !device.sitting_out })
          }
        />
      )}
      {isOwn && desk.hasRoster && !pupil.real_name && !pupil.removed && (
        <Opener label={t("desk.merge")}>
          {(close) => <LinkDialog pupil={pupil} onClose={close} />}
        </Opener>
      )}
      {isOwn && pupil.real_name && (
        <div class="row">
          <Button label={t("desk.card")} onClick={() => printCards(desk, pupil.pupil)} />
          <Confirmed
            label={t("desk.card.void")}
            warning={t("desk.card.void.warning", { name })}
            onClick={() => send("void_card")}
          />
        </div>
      )}
      {pupil.removed && !desk.update.locked && (
        <>
          <p class="hint">{t("desk.pupil.removed.help")}</p>
          <Button label={t("desk.lock")} onClick={() => desk.send({ type: "lock" })} />
        </>
      )}
      <div class="row">
        <Button
          class={pupil.removed ? "primary" : undefined}
          label={t(pupil.removed ? "desk.pupil.readmit" : "desk.pupil.remove")}
          onClick={() => send(pupil.removed ? "readmit" : "remove")}
        />
        {isOwn && (
          <Confirmed
            class="danger"
            label={t("desk.pupil.erase")}
            warning={t("desk.pupil.erase.warning", { name })}
            onClick={() => send("erase")}
          />
        )}
      </div>
    </Dialog>
  );
}
