/** What the player's key adds to a room. Its code and words are fetched when a slot is first drawn. */
import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { onBigScreen } from "../../lib/page";
import { isPupil } from "../../lib/person";
import { followKey } from "../../net/player";
import { fetchWords } from "../../net/words";
import { useSession } from "../session";

type Parts = typeof import("./parts");

const parts = signal<Parts | null>(null);
let loading: Promise<unknown> | null = null;

function load(game: string): void {
  loading ??= Promise.all([import("./parts"), fetchWords(game, "player")]).then(
    ([loaded]) => (parts.value = loaded),
    // The table is whole without them, and the next slot tries again.
    () => (loading = null),
  );
}

export interface SlotProps {
  seat?: number;
  /** The dialog with a link to this seat alone, for one that no key has. */
  seatLink?(close: () => void): ComponentChild;
}

export function PlayerSlot({ part, seat = -1, seatLink }: SlotProps & { part: keyof Parts }) {
  const { room, lesson, game } = useSession();
  followKey();
  // A replay's table has no token.
  const wanted = !!room.token && !lesson && !onBigScreen && (!isPupil() || part === "WaysToKeep");
  useEffect(() => void (wanted && load(game.id)), [wanted]);
  const Part = wanted && parts.value?.[part];
  return Part ? <Part seat={seat} seatLink={seatLink} /> : null;
}
