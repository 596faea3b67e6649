/** "How did I play?": a summary over the replay, or one of its points beside the table. */
import { useEffect, useState } from "preact/hooks";
import type { Review as Found } from "../../../generated/wire";
import { t } from "../../../i18n/words";
import { request } from "../../../net/http";
import { Button } from "../../../ui/attempts";
import { seatOf } from "../footage";
import { ownSeat } from "../own-seat";
import { type Player, usePlayer } from "../player";
import { patiently } from "../reel";
import { reviewing } from "../steering";
import { Asking } from "./asking";
import { Refusal } from "./loading";
import { PointCard } from "./PointCard";
import { pointsOf } from "./points";
import { Summary } from "./Summary";

/** One for the page, so that what has come is kept while the review is closed. */
let kept: Asking | undefined;

/** The seat on show, or else this browser's own, or else the first person's. */
async function likeliestSeat({ viewpoint, reel, ending }: Player): Promise<number> {
  const { seats } = ending.update.room;
  return (
    seatOf(viewpoint.value) ??
    (await ownSeat(reel)) ??
    seats.find(({ person }) => person)?.seat ??
    0
  );
}

export function ReviewButton() {
  const [player] = usePlayer();
  async function open() {
    player.jump(player.at.value);
    reviewing.value = { seat: reviewing.value?.seat ?? (await likeliestSeat(player)) };
  }
  return (
    <Button class="quiet to-review" icon="icon:light-bulb" label={t("end.review")} onClick={open} />
  );
}

function Progress({ asking, onRetry }: { asking: Asking; onRetry(): void }) {
  const [refusal, { progress = 0, seats = [] } = {}] = [
    asking.refusal.value,
    asking.review.value ?? undefined,
  ];
  if (refusal && !refusal.passing) return <Refusal message={refusal.message} onRetry={onRetry} />;
  const stage = progress === 1 ? "done" : seats.length > 0 ? "rough" : "working";
  return (
    <div class={stage === "done" ? "unseen" : "review-progress"}>
      <p role="status" class={refusal ? "problem" : undefined}>
        {t(refusal ? "review.offline" : `review.${stage}`)}
      </p>
      {stage !== "done" && <progress value={progress} aria-label={t("review.progress")} />}
    </div>
  );
}

function OpenReview({ seat, point }: { seat: number; point?: number }) {
  const [{ reel }] = usePlayer();
  kept ??= new Asking(() => request<Found>(`${reel.path}/review`, patiently(reel.token)));
  const asking = kept;
  const [attempt, setAttempt] = useState(0);
  useEffect(() => asking.start(), [attempt]);

  const review = asking.review.value;
  const own = review?.progress === 1 && review.seats[seat];
  const points = own ? pointsOf(own, reel.outline.automatic_moves[seat] ?? []) : [];
  const shown = points.find(({ moment }) => moment === point);
  if (shown) return <PointCard key={`${seat} ${point}`} seat={seat} point={shown} />;
  return (
    <Summary seat={seat} review={review} points={points}>
      <Progress asking={asking} onRetry={() => setAttempt(attempt + 1)} />
    </Summary>
  );
}

export const Review = () => reviewing.value && <OpenReview {...reviewing.value} />;
