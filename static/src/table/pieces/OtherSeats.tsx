import type { ComponentChild } from "preact";
import { otherSeats } from "../game";
import { useSession } from "../session";

/** Each player after the viewer, in playing order. */
export function OtherSeats({ children: draw }: { children(seat: number): ComponentChild }) {
  const { seat, room } = useSession().update;
  const seats = otherSeats(seat, room.seats.length);
  return (
    <ol class="others" data-count={seats.length}>
      {seats.map((each) => (
        <li key={each}>{draw(each)}</li>
      ))}
    </ol>
  );
}
