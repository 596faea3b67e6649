/** The entry of a pupil's page: join the class, or be who this browser already is. */
import "./pupil.css";
import { render } from "preact";
import type { ClassSummary, PupilPass } from "../../generated/wire";
import { type Place, placeIn, signOutOf, takePlace } from "../../lib/class-places";
import { settleAt } from "../../lib/memory";
import { element, pageData } from "../../lib/page";
import { takeSecret } from "../../lib/secrets";
import { reloadWhenRestored } from "../../lib/sign-out";
import { followAsPupil } from "../../net/following";
import { asRefused, insist, postOnce, randomId } from "../../net/http";
import { Joined } from "./Joined";
import { Joining } from "./Joining";

const { summary } = pageData<{ summary: ClassSummary }>("class-data");
const root = element("class");

async function join(card?: string): Promise<Place> {
  const [earlier, path] = [placeIn(summary.code), `/classes/${summary.code}`];
  const attempt = card ? "card" : "pupil";
  const { code, token } = await postOnce<PupilPass>(attempt, `${path}/members`, { body: { card } });
  if (earlier) signOutOf(earlier);
  const place = takePlace(code, token, summary.code);
  if (earlier) {
    // Or whoever this browser was would be counted as here, and given a seat.
    const body = { type: "sign_out", id: randomId() };
    await insist(`${path}/commands`, { token: earlier.token, body }, 1).catch(() => {});
  }
  return place;
}

function enter(place: Place, problem?: string): void {
  const pupil = followAsPupil(place);
  // A new page, so that nothing of the earlier pupil's goes on running.
  const onCard = (card: string) => join(card).then(() => location.reload());
  render(<Joined {...{ pupil, place, problem, onCard }} game={summary.game} />, root);
}

function show(problem?: string): void {
  const place = placeIn(summary.code);
  const onJoin = (card?: string) => join(card).then(enter);
  if (place) enter(place, problem);
  else render(<Joining summary={summary} problem={problem} onJoin={onJoin} />, root);
}

// Or the whole class would fetch its tables in the same second, at Start. Not by `rel=prefetch`,
// which Safari ignores and Firefox refuses under our Content-Security-Policy.
for (const file of pageData<string[]>("table-files")) {
  fetch(file, { priority: "low" })
    .then((response) => response.blob())
    .catch(() => {});
}

reloadWhenRestored();
const card = takeSecret("card");
if (card) {
  settleAt();
  join(card).then(enter, (error) => show(asRefused(error).message));
} else show();
