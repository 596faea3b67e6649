import type { PlagueTable } from "../match";

/**
 * The name comes first, as everyone can give it at once. So no screen is swapped for another
 * under a player's finger when their turn to choose comes.
 */
export function stageOf({ offers, view, seat }: PlagueTable) {
  const offered = (type: string) => offers.some(({ action }) => action.type === type);
  if (offered("take_name")) return "name";
  if (offered("take_symptoms")) return "symptoms";
  const own = view.diseases[seat ?? -1];
  return own && own.track !== null ? "ratings" : "track";
}
