/** What the player's key adds to a room. Its code and words are fetched when a slot is first drawn. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { onBigScreen } from "../../lib/page";
import { isPupil } from "../../lib/person";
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

export function PlayerSlot({ part, seat = -1 }: { part: keyof Parts; seat?: number }) {
  const { room, lesson, game } = useSession();
  // A replay's table has no token.
  const wanted = !!room.token && !lesson && !onBigScreen && !isPupil();
  useEffect(() => void (wanted && load(game.id)), [wanted]);
  const Part = wanted && parts.value?.[part];
  return Part ? <Part seat={seat} /> : null;
}
