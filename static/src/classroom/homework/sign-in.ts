/** Signing in for homework, which leaves the pupil's device and seat at school as they are. */
import type { ClassSummary, HomeworkPass } from "../../generated/wire";
import { keepPlace, type Place } from "../../lib/class-places";
import { settleAt } from "../../lib/memory";
import { notePupil } from "../../lib/person";
import { insist } from "../../net/http";

type Proof = { card: string } | { pupil: string };

/** With `pupil`, `device` is the token of the device that they are at. */
export async function signIn({ code, id }: ClassSummary, body: Proof, device?: string) {
  const path = `/classes/${code}/homework-tokens`;
  const { token } = await insist<HomeworkPass>(path, { token: device, body });
  const place: Place = { code, id, token, earlierCodes: [], rooms: {}, keptAt: 0, homework: true };
  notePupil("signs in at home");
  keepPlace(place);
  settleAt();
  return place;
}
