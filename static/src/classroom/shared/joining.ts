/** Joining a class, on a browser that may be in it already. */
import type { PupilPass, PupilUpdate } from "../../generated/wire";
import { type Place, signOutOf, takePlace } from "../../lib/class-places";
import { pageData } from "../../lib/page";
import { asRefused, insist, postOnce, randomId } from "../../net/http";

function sendAs({ code, token }: Place, command: object, attempts?: number): Promise<unknown> {
  const body = { ...command, id: randomId() };
  return insist(`/classes/${code}/commands`, { token, body }, attempts);
}

type Class = Pick<Place, "code" | "id">;
/** With neither, the newcomer is given a nickname. */
export type Who = { card?: string; name?: string };

export async function join(
  { code: typed, id }: Class,
  { card, name }: Who,
  earlier?: Place,
): Promise<Place> {
  const [attempt, path] = [card ? "card" : "pupil", `/classes/${typed}/members`];
  const { code, token } = await postOnce<PupilPass>(attempt, path, { body: { card, name } });
  if (earlier) signOutOf(earlier);
  // A table's page has no data of its class.
  const club = earlier?.club || pageData<{ club: boolean } | null>("class-data")?.club;
  const place = takePlace(code, token, typed, id, club);
  // Or whoever this browser was would be counted as here, and given a seat.
  if (earlier) await sendAs(earlier, { type: "sign_out" }, 1).catch(() => {});
  return place;
}

/** Whether signing this device out could cost a seat, a teammate or results that no card opens. */
const hasMuchToLose = ({ team, room, status }: PupilUpdate) =>
  team.length > 1 ||
  (room !== null && status !== "finished") ||
  team.some((pupil) => !pupil.on_roster && !pupil.may_spin);

/** The place of the card's owner, or null if they must first say who else is at the device. */
export async function presentCard(to: Class, card: string, here?: Place) {
  if (!here) return join(to, { card });
  const refusal = await sendAs(here, { type: "use_card", card }).then(() => null, asRefused);
  if (!refusal) return here;
  if (refusal.code === "bad_card") throw refusal;
  const look = () => insist<PupilUpdate>(`/classes/${here.code}`, { token: here.token });
  return !refusal.final && hasMuchToLose(await look()) ? null : join(to, { card }, here);
}

/** A removed pupil's browser keeps its place, so that they cannot come back as someone new. */
export async function isRemoved({ code, token }: Place): Promise<boolean> {
  const refusal = await insist(`/classes/${code}`, { token }, 1).then(() => null, asRefused);
  if (refusal && !refusal.final) throw refusal;
  return refusal?.code === "removed";
}
