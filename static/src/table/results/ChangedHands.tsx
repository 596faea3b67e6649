/** Says which seats went to another device, wherever a game's outcome is shown. */
import { t } from "../../i18n/words";
import { type Session, useSession } from "../session";

export const changedHands = ({ update, people }: Session) =>
  update.room.seats
    .filter((seat) => seat.changed_hands)
    .map(({ seat }) => t("seat.changed_hands.long", { name: people.name(seat) }));

export function ChangedHands() {
  return (
    <>
      {changedHands(useSession()).map((line) => (
        <p key={line} class="hint">
          {line}
        </p>
      ))}
    </>
  );
}
