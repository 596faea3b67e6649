import { t } from "../../i18n/words";
import { PersonName } from "../../room/lobby/Seats";
import { Avatar } from "../../table/pieces/Avatar";
import { useSession } from "../../table/session";
import { Button, Confirmed } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";
import { Preferences } from "../../ui/Preferences";

export function TeacherMenu({ onClose }: { onClose(): void }) {
  const { update, connection } = useSession();
  const running = update.status !== "finished";
  return (
    <Dialog title={t("bar.menu")} stacked onClose={onClose}>
      <ul class="people">
        {update.room.seats.map((seat) => (
          <li key={seat.member} class="person row">
            <Avatar seat={seat.seat} />
            <PersonName person={seat} />
            {running && !seat.bot && (
              <Button
                label={t("menu.hand_to_bot")}
                onClick={() => connection.send({ type: "hand_to_bot", seat: seat.seat })}
              />
            )}
          </li>
        ))}
      </ul>
      {running && (
        <Confirmed
          class="danger"
          label={t("class.end_table")}
          warning={t("class.end_table.warning")}
          onClick={() => connection.send({ type: "finish" }).then(onClose)}
        />
      )}
      <Preferences />
    </Dialog>
  );
}
