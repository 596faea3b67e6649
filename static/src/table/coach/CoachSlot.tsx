import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { asRefused } from "../../net/http";
import type { Table } from "../game";
import { useSession } from "../session";

export interface CoachProps {
  table: Table<unknown, unknown>;
}

/** Where hints and tips appear. Their code and words are fetched when they are first wanted. */
export function CoachSlot({ table }: CoachProps) {
  const session = useSession();
  const [Cards, setCards] = useState<ComponentType<CoachProps> | null>(null);
  const { hinting, update } = session;
  const wanted = !Cards && (hinting.value || update.tips !== undefined);
  useEffect(() => {
    if (!wanted) return;
    import("./load")
      .then(({ loadCards }) => loadCards(session))
      .then(
        (loaded) => setCards(() => loaded),
        (error) => {
          hinting.value = false;
          session.tell(asRefused(error).message);
        },
      );
  }, [wanted, wanted && update.version]);
  return (
    <section class="coach" aria-live="polite">
      {Cards && <Cards table={table} />}
    </section>
  );
}
