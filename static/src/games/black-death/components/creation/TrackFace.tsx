import type { Track } from "../../../../generated/black-death";
import { Icon } from "../../../../ui/Icon";
import { badgeOf } from "../../model/badges";
import { say } from "../../model/words";

export function TrackFace({ track, note }: { track: Track; note: string }) {
  return (
    <span class="track-face" style={{ "--disease": track.colour }}>
      <Icon of={badgeOf(track).emblem} />
      <strong>{say(`track.${track.emblem}`)}</strong>
      <span>{note}</span>
    </span>
  );
}
