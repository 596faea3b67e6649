import { t } from "../../i18n/words";
import { PlainButton } from "../../ui/buttons";
import { awaits, type Session, useSession } from "../session";

function HintButton() {
  const { hinting } = useSession();
  return (
    <PlainButton
      icon="icon:light-bulb"
      label={t("prompt.hint")}
      aria-expanded={hinting.value}
      onClick={() => (hinting.value = !hinting.value)}
    />
  );
}

function UndoButton() {
  const session = useSession();
  const undo = () => session.send({ type: "undo", seen: session.update.version });
  return <PlainButton icon="icon:anticlockwise-rotation" label={t("prompt.undo")} onClick={undo} />;
}

export const offersAids = ({ update, byTurns }: Session) =>
  update.can_undo || (awaits(update) && update.room.settings.hints) || byTurns?.offersRecap();

/** The room's own help, beside the prompt. */
export function Aids({ awaited }: { awaited?: boolean }) {
  const session = useSession();
  const {
    update: { can_undo, room },
    byTurns,
  } = session;
  const mayAsk = awaited && room.settings.hints;
  if (!offersAids(session)) return null;
  return (
    <div class="aids">
      {can_undo ? <UndoButton /> : byTurns?.offersRecap() && <byTurns.WatchAgain />}
      {mayAsk && <HintButton />}
    </div>
  );
}
