/** Playing by turns. Its code and words are fetched for those rooms alone. */
import { useEffect, useRef, useState } from "preact/hooks";
import { sleep } from "../../net/http";
import { fetchWords } from "../../net/words";
import type { Session } from "../../table/session";

const PATIENCE_MS = 1500;

let loading: Promise<unknown> | null = null;

async function load(session: Session): Promise<void> {
  const [parts] = await Promise.all([import("./parts"), fetchWords(session.game.id, "turns")]);
  await parts.playByTurns(session);
}

/**
 * Whether the room may be drawn. It waits a moment, so that a recap does not follow a glimpse of
 * how it ends. The game can be played without this part, and the next update asks for it again.
 */
export function useTurns(session: Session): boolean {
  const update = session.latest.value;
  const wanted = update?.room.settings.by_turns && update.version;
  const [waited, setWaited] = useState(false);
  const drawn = useRef(false);
  useEffect(() => {
    if (!wanted) return;
    loading ??= load(session).catch(() => (loading = null));
    Promise.race([loading, sleep(PATIENCE_MS)]).then(() => setWaited(true));
  }, [wanted]);
  drawn.current ||= !!update && (!wanted || waited);
  return drawn.current;
}
