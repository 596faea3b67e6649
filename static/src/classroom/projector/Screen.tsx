import type { ReadonlySignal } from "@preact/signals";
import type { ClassStanding, Progress, ProjectorUpdate, SeatProgress } from "../../generated/wire";
import { nickname, teachersWords } from "../../i18n/names";
import { formatNumber, keepOrder, t } from "../../i18n/words";
import { spaced } from "../../lib/addresses";
import { classes } from "../../lib/classes";
import { classPath, invited } from "../../lib/page";
import type { Following } from "../../net/following";
import { Fitted } from "../../ui/Fitted";
import { Icon, Mark } from "../../ui/Icon";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { SoundSwitch } from "../../ui/SoundSwitch";
import { useQuestions } from "../questions/worded";
import { Bell } from "../shared/Bell";
import { LostBanner, Notice, Waiting } from "../shared/Notice";
import { shortAddress } from "../shared/page";
import { isFinal, stageOf, tableName } from "../shared/stage";
import { headline } from "../tournament/standings";
import { Opening, Slide, useSlide } from "./Debrief";
import { whyShutOut } from "./following";
import { Highlights } from "./Highlights";
import { Questions } from "./Question";
import { TournamentPlaces } from "./Tournament";

const MOST_LEADERS = 12;
const MOST_NAMES = 48;
const MOST_TABLES_WITH_NAMES = 16;

/** Shrinks the type as a text grows past what fits at full size. */
const scaled = (count: number, fits: number) => ({
  "--scale": Math.min(1, Math.sqrt(fits / Math.max(1, count))),
});

const present = ({ devices }: ProjectorUpdate) =>
  devices
    .filter((device) => !device.away && !device.sitting_out)
    .flatMap((device) => device.pupils);

function Welcome({ update }: { update: ProjectorUpdate }) {
  const { code, invite, locked, game } = update;
  const pupils = present(update);
  return (
    <>
      <section class="invitation strip">
        <div>
          <p>{t("projector.go_to")}</p>
          <strong class="address" style={scaled(shortAddress.length, 24)}>
            {keepOrder(shortAddress)}
          </strong>
          <p>{t(locked ? "projector.locked" : "projector.type")}</p>
          <strong class="code">{spaced(code)}</strong>
        </div>
        <img src={invited(`${classPath(code)}/qr.svg`, invite)} alt={t("lobby.qr")} />
      </section>
      <Fitted class="arrived">
        <h1>{t("projector.arrived", { game: t(`${game}.name`), count: pupils.length })}</h1>
        <ul class="names row">
          {pupils.slice(-MOST_NAMES).map(({ pupil, name }) => (
            <li key={pupil + name} dir="auto">
              {nickname(name)}
            </li>
          ))}
          {pupils.length > MOST_NAMES && (
            <li class="more">{t("projector.more", { count: pupils.length - MOST_NAMES })}</li>
          )}
        </ul>
      </Fitted>
    </>
  );
}

/** The upper half at most, so that nobody is shown as last. Only a tie for first is ever cut. */
function Leaders({ standings }: { standings: ClassStanding[] }) {
  const room = Math.min(MOST_LEADERS, Math.ceil(standings.length / 2));
  const cutAt = standings[room]?.rank;
  const shown = standings.slice(0, room).filter(({ rank }) => rank === 1 || rank !== cutAt);
  const level = standings.slice(room).filter(({ rank }) => rank === 1);
  return (
    <Fitted class="leaders">
      <Icon of="icon:laurels-trophy" class="trophy" />
      <h2>{t("projector.leaders")}</h2>
      <ol class="ranking">
        {shown.map(({ pupil, name, rank, points }) => (
          <li key={pupil} class={classes(rank === 1 && "first")}>
            <span class="rank">{formatNumber(rank)}</span>
            <bdi>{nickname(name)}</bdi>
            <strong>{formatNumber(points)}</strong>
          </li>
        ))}
      </ol>
      {level.length > 0 && <p>{t("projector.level", { count: level.length })}</p>}
    </Fitted>
  );
}

/** In the order of the seats, so that nobody's place moves and nobody is listed as last. */
function Seats({ seats }: { seats: SeatProgress[] }) {
  const level = seats.every(({ score }) => score === seats[0]?.score);
  return seats.map(({ seat, pupils: [first, ...others], rank, score }) => (
    <p key={seat}>
      <span>
        <bdi>{first ? nickname(first.name) : t("seat.bot")}</bdi>
        {others.length > 0 && t("projector.teammates", { count: others.length })}
      </span>
      {rank === 1 && !level && <Mark icon="icon:crown" label={t("desk.seat.leads")} />}
      <strong>{formatNumber(score)}</strong>
    </p>
  ));
}

function Tables({ tables, final }: Progress & { final: boolean }) {
  const named = tables.length <= MOST_TABLES_WITH_NAMES;
  return (
    <Fitted class="floor">
      <ul class={classes("tables", !named && "many")}>
        {tables.map(({ table, status, last_round, seats }) => (
          <li key={table} data-status={status}>
            <h2>
              {tableName(table, final)}
              {status === "finished" && <small>{t("status.finished")}</small>}
              {status === "playing" && last_round && <small>{t("class.last_round")}</small>}
            </h2>
            {named && <Seats seats={seats} />}
          </li>
        ))}
      </ul>
    </Fitted>
  );
}

interface Props {
  of: Following<ProjectorUpdate>;
  progress: ReadonlySignal<Progress | null>;
  game: string;
}

function subtitle(update: ProjectorUpdate, stage: string): string {
  const [game, next] = [t(`${update.round_game}.name`), t(`${update.next_game}.name`)];
  if (stage === "paused") return t("projector.arrived", { game, count: present(update).length });
  return stage === "finished" && next !== game ? t("projector.next_game", { game, next }) : game;
}

function Round({ of, progress: { value: progress } }: Props) {
  const { round, code, club } = of.update;
  const tournament = of.update.tournament?.round ? of.update.tournament : null;
  const stage = stageOf(of.update, progress);
  const over = stage === "finished";
  const { shown, opening } = useSlide(of, over && !tournament && !club);
  return (
    <>
      {!shown && (
        <header data-stage={stage}>
          <h1>
            {tournament && (over || stage === "playing")
              ? headline(tournament, over)
              : t(`projector.${stage}`, { round })}
            <small>{subtitle(of.update, stage)}</small>
          </h1>
          <p class="joining">
            {keepOrder(shortAddress)} <strong>{spaced(code)}</strong>
          </p>
          <Bell of={of} />
        </header>
      )}
      <div class={classes("round", over && "over", (shown || opening) && "with-slide")}>
        {!shown && !over && progress?.round === round && (
          <Tables {...progress} final={isFinal(of.update)} />
        )}
        {!shown && tournament && <TournamentPlaces {...{ of, tournament }} between={over} />}
        {!shown && !tournament && !!progress?.standings.length && (
          <Leaders standings={progress.standings} />
        )}
        {opening && <Opening debrief={opening} />}
        {shown && <Slide key="slide" {...shown} />}
      </div>
      {!shown && !over && <Highlights key={round} of={of} />}
    </>
  );
}

/** A question takes the whole screen for as long as it is up. */
function Lesson(props: Props) {
  const { update } = props.of;
  const questions = useQuestions(props.of);
  if (questions.length)
    return <Questions code={update.code} questions={questions} progress={props.progress.value} />;
  // Its words are on their way, and a slide must not show meanwhile.
  if (update.question) return null;
  return update.round ? <Round {...props} /> : <Welcome update={update} />;
}

export function Screen(props: Props) {
  const { of, game } = props;
  const refusal = of.connection.shutOut.value;
  if (refusal) {
    return (
      <Notice game={game}>
        <p role="alert">{whyShutOut(refusal)}</p>
      </Notice>
    );
  }
  const update = of.latest.value;
  if (!update) return <Waiting game={game} on={of} />;
  const { message } = update;
  return (
    <main class="screen">
      <Lesson {...props} />
      {message && (
        <p class="message" role="status" dir="auto" style={scaled(message.text.length, 45)}>
          {teachersWords(message.text)}
        </p>
      )}
      <SoundSwitch bigScreen />
      <LanguagePicker />
      <LostBanner of={of} />
    </main>
  );
}
