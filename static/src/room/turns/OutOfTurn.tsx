/** Whether reaction windows wait for a player. */
import { t } from "../../i18n/words";
import { ownSeats, useSession } from "../../table/session";
import { Opener, useAttempt } from "../../ui/attempts";
import { Dialog } from "../../ui/Dialog";

export function WaitForMe() {
  const { update, people, connection } = useSession();
  const { attempt, refusal } = useAttempt();
  const seats = update.room.seats.filter(
    ({ seat, bot }) => ownSeats(update).includes(seat) && !bot,
  );
  if (seats.length === 0) return null;
  return (
    <div>
      {seats.map(({ seat, member: player, waited_for }) => (
        <label key={seat} class="row toggle">
          <input
            type="checkbox"
            checked={waited_for}
            onClick={(event) => {
              // It shows what the server has stored.
              event.preventDefault();
              attempt(() => connection.send({ type: "pass_until_turn", on: !!waited_for, player }));
            }}
          />
          {t(update.device ? "turns.wait_for" : "turns.wait_for_me", { name: people.name(seat) })}
        </label>
      ))}
      {refusal}
      <p class="hint">{t("turns.wait_for_me.help")}</p>
    </div>
  );
}

export function OutOfTurnButton() {
  const label = t("turns.out_of_turn");
  return (
    <Opener label={label}>
      {(close) => (
        <Dialog title={label} onClose={close}>
          <WaitForMe />
        </Dialog>
      )}
    </Opener>
  );
}
