import { Avatar } from "../kit/Avatar";
import { Button, Confirmed } from "../kit/attempts";
import { Dialog } from "../kit/Dialog";
import { t } from "../lib/words";
import { PersonName } from "../lobby/Seats";
import { Preferences } from "../room/Preferences";
import { useSession } from "../room/session";

export function TeacherMenu({ onClose }: { onClose(): void }) {
  const { update, connection } = useSession();
  const running = update.status !== "finished";
  return (
    <Dialog title={t("bar.menu")} onClose={onClose}>
      <div class="stack">
        <ul class="people">
          {update.room.seats.map((seat) => (
            <li key={seat.member} class="person">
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
      </div>
    </Dialog>
  );
}
