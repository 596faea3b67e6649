/** The entry of the projector's page while it shows a table or a replay. That game's table loads it. */
import { computed, effect, untracked } from "@preact/signals";
import { render } from "preact";
import type { ProjectorUpdate } from "../../generated/wire";
import { teachersWords } from "../../i18n/names";
import { t } from "../../i18n/words";
import { element } from "../../lib/page";
import type { Following } from "../../net/following";
import { BigScreen } from "../../room/tv/BigScreen";
import { Channel, page } from "../../room/tv/channel";
import type { AnyGameTable } from "../../table/game";
import { useSession } from "../../table/session";
import { Fitted } from "../../ui/Fitted";
import { Bell } from "../shared/Bell";
import { isFinal, tableName } from "../shared/stage";
import { followAsProjector, reloadWhen, whyShutOut } from "./following";
import { replayed, showReplay } from "./replaying";
import { soundTheLesson } from "./sounds";

interface Props {
  of: Following<ProjectorUpdate>;
}

function Corner({ of }: Props) {
  const { status, room } = useSession().update;
  const { projected, replay } = of.update;
  const [number, playhead] = [(projected ?? replay)?.table, replayed.value];
  return (
    <>
      <p class="tv-corner">
        {playhead
          ? t("debrief.replaying", { moment: playhead.at.value, last: playhead.last })
          : status === "playing" && room.last_round && t("class.last_round")}
        <strong>{number && tableName(number, !!projected && isFinal(of.update))}</strong>
      </p>
      <Bell of={of} />
    </>
  );
}

function Message({ of }: Props) {
  const message = of.latest.value?.message;
  if (!message) return null;
  return (
    <Fitted class="tv-message">
      <p role="status" dir="auto">
        {teachersWords(message.text)}
      </p>
    </Fitted>
  );
}

function followTable(channel: Channel, of: Following<ProjectorUpdate>): void {
  let [table, round] = [0, 0];
  effect(() => {
    const [refusal, update] = [of.connection.shutOut.value, of.latest.value];
    if (refusal) channel.notice.value = whyShutOut(refusal);
    if (update?.replay) table = 0;
    if (refusal || !update?.projected) return;
    const { room } = update.projected;
    const playingAgain = update.projected.table === table && update.round === round;
    [table, round] = [update.projected.table, update.round];
    let wanted = true;
    (playingAgain ? channel.resultsRead() : Promise.resolve()).then(() => {
      const shown = channel.session.peek();
      const live =
        shown?.room.code === room && shown.room.token && !shown.connection.shutOut.peek();
      if (wanted && !live) channel.show(room, of.token);
    });
    return () => {
      wanted = false;
    };
  });
}

function followReplay(channel: Channel, of: Following<ProjectorUpdate>): void {
  const version = computed(() => !of.connection.shutOut.value && of.latest.value?.replay?.version);
  effect(() => {
    const replay = version.value ? of.latest.peek()?.replay : null;
    if (!replay || replay.round !== page.summary.round) return;
    return untracked(() => showReplay(channel, of, replay.room));
  });
}

export async function mountBigScreen(gameTable: AnyGameTable): Promise<void> {
  const [channel, root] = [new Channel(gameTable), element("room")];
  render(<BigScreen channel={channel} />, root);
  const of = await followAsProjector(page.summary, (why) => (channel.notice.value = why));
  if (!of) return;
  reloadWhen(
    of,
    ({ projected, replay, round }) => (projected ? round : replay?.round) !== page.summary.round,
  );
  followTable(channel, of);
  followReplay(channel, of);
  soundTheLesson(of);
  render(
    <BigScreen channel={channel} corner={<Corner of={of} />}>
      <Message of={of} />
    </BigScreen>,
    root,
  );
}
