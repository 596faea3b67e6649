import { useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { Button } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { GameCovers, GameOptions, TableSize } from "../teach/GamePicker";
import { CLUB_MINUTES, choiceOf, offered, useProposal } from "../teach/games";
import { Estimate } from "../teach/Timeline";
import { useDesk } from "./desk";

export function NextGameDialog({ onClose }: { onClose(): void }) {
  const desk = useDesk();
  const { next, settings, club } = desk.update;
  const [choice, onChange] = useState(choiceOf(next));
  const usual = club ? CLUB_MINUTES : offered.usual_settings.ordinary.lesson_minutes;
  const minutes = settings.lesson_minutes ?? usual ?? 0;
  const { proposal, settled } = useProposal(choice, minutes, settings.young_readers);

  async function save() {
    await desk.send({ type: "set_game", ...(await settled()) });
    onClose();
  }

  return (
    <Dialog title={t("desk.change_game")} class="wide" stacked onClose={onClose}>
      <GameCovers {...{ choice, onChange }} />
      <TableSize {...{ choice, onChange }} />
      <div class="settings">
        <GameOptions {...{ choice, proposal, onChange }} />
      </div>
      <div class="row spread">
        {proposal && <Estimate brief choice={choice} proposal={proposal} />}
        <Button class="primary large" label={t("common.save")} onClick={save} />
      </div>
    </Dialog>
  );
}
