/** The entry of a pupil's page: join the class, or be who this browser already is. */
import "./pupil.css";
import { render } from "preact";
import type { ClassSummary } from "../../generated/wire";
import { type Place, placeIn } from "../../lib/class-places";
import { settleAt } from "../../lib/memory";
import { element, pageData } from "../../lib/page";
import { takeSecret } from "../../lib/secrets";
import { reloadWhenRestored } from "../../lib/sign-out";
import { soundAt } from "../../lib/sound/speaker";
import { keepAwakeWhile } from "../../lib/wake-lock";
import { followAsPupil } from "../../net/following";
import { asRefused } from "../../net/http";
import { join, presentCard, type Who } from "../shared/joining";
import { Joined } from "./Joined";
import { Joining } from "./Joining";
import { WhereAreYou } from "./WhereAreYou";

const { summary } = pageData<{ summary: ClassSummary }>("class-data");
const root = element("class");
const ownPlace = () => placeIn(summary.code, summary.id);

type Arrival = { problem?: string; scanned?: string };

function enter(place: Place, more?: Arrival): void {
  const pupil = followAsPupil(place);
  // A phone that has gone to sleep is away, and would miss the next round.
  keepAwakeWhile(() => {
    const update = pupil.latest.value;
    return update?.tournament?.over === false && !update.sitting_out;
  });
  render(<Joined pupil={pupil} place={place} game={summary.game} {...more} />, root);
}

function show(more: Arrival = {}): void {
  const place = ownPlace();
  // Another tab may have joined meanwhile.
  const onJoin = (who: Who) => join(summary, who, ownPlace()).then(enter);
  if (place) enter(place, more);
  else render(<Joining summary={summary} problem={more.problem} onJoin={onJoin} />, root);
}

// Or the whole class would fetch its tables in the same second, at Start. Not by `rel=prefetch`,
// which Safari ignores and Firefox refuses under our Content-Security-Policy.
for (const file of pageData<string[]>("table-files")) {
  fetch(file, { priority: "low" })
    .then((response) => response.blob())
    .catch(() => {});
}

reloadWhenRestored();
soundAt("class");
function joinWith(card: string): Promise<void> {
  settleAt();
  return presentCard(summary, card, ownPlace()).then(
    (place) => (place ? enter(place) : show({ scanned: card })),
    (error) => show({ problem: asRefused(error).message }),
  );
}

const card = takeSecret("card");
if (card && summary.has_homework) {
  render(<WhereAreYou summary={summary} card={card} onInClass={() => joinWith(card)} />, root);
} else if (card) joinWith(card);
else show();
