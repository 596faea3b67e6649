/** The entry of what a class adds to a room's page. */
import { computed, effect } from "@preact/signals";
import type { PupilUpdate, Summary } from "../../generated/wire";
import { t } from "../../i18n/words";
import { goToTable, homeworkPath, markSeen, type Place, placeAt } from "../../lib/class-places";
import { type Remembered, travel } from "../../lib/memory";
import { classPath, dashboardPath, fromFragment } from "../../lib/page";
import { waitsForMe } from "../../lib/preferences";
import { whenToldOf } from "../../lib/sign-out";
import { adultToken, reloadWhenKeyChanges } from "../../lib/teacher-key";
import { Following, followAsPupil } from "../../net/following";
import { HandOnlySwitch } from "../../table/frame/HandOnly";
import { Shuffle } from "../../table/results/Shuffle";
import type { Lesson, Session } from "../../table/session";
import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import { Preferences, Toggle } from "../../ui/Preferences";
import { QuestionSlot } from "../questions/QuestionSlot";
import { LessonBar } from "./LessonBar";
import { PupilOnwards, TeacherOnwards } from "./Onwards";
import { HaveCode } from "./PersonalCode";
import { TeacherMenu } from "./TeacherMenu";
import { DropOut, NotMe, Team } from "./Team";

type Open = (place: Remembered, lesson: Lesson) => Session;

const READING_MS = 6000;

export const drawQuestion = (pupil: Following<PupilUpdate>) => <QuestionSlot pupil={pupil} />;

function enterAsTeacher({ code, game }: Summary, classCode: string, key: string, open: Open) {
  const following = new Following(classCode, key);
  const home = dashboardPath(classCode);
  reloadWhenKeyChanges();
  // The dashboard says what is wrong with the key, and asks for another.
  effect(() => {
    const why = following.connection.shutOut.value?.code;
    if (why === "bad_token" || why === "substitute_over") travel(home);
  });
  open(
    { code, game, token: key },
    {
      home,
      Bar: () => <LessonBar of={following} table={Number(fromFragment("table"))} back={home} />,
      Menu: TeacherMenu,
      Onwards: () => <TeacherOnwards home={home} />,
      keep: () => {},
    },
  );
}

function enterAsPupil({ code, game }: Summary, place: Place, open: Open) {
  const pupil = followAsPupil(place);
  let endedAt: number | null = null;
  let eager = false;

  function Bar() {
    const update = pupil.latest.value;
    const leftBehind = waitsForMe.on.value && !!update?.room && update.room !== code;
    return (
      <LessonBar of={pupil} table={update?.table} onNext={leftBehind ? goOn : undefined}>
        {drawQuestion(pupil)}
      </LessonBar>
    );
  }

  function Menu({ onClose }: { onClose(): void }) {
    return (
      <Dialog title={t("bar.menu")} stacked onClose={onClose}>
        <h3>{t("class.team")}</h3>
        {pupil.latest.value && <Team pupil={pupil} />}
        {pupil.latest.value?.has_codes && <HaveCode pupil={pupil} place={place} />}
        {pupil.latest.value && <DropOut pupil={pupil} />}
        <NotMe pupil={pupil} place={place} />
        <HandOnlySwitch />
        <Preferences />
        <Toggle of={waitsForMe} />
        <Shuffle />
      </Dialog>
    );
  }

  function goOn(): void {
    const update = pupil.latest.peek();
    if (update?.room && !pupil.connection.shutOut.peek()) goToTable(place, update.room);
    else travel(classPath(update?.code ?? place.code));
  }

  async function playAgain(): Promise<void> {
    eager = true;
    if (pupil.update.room === code) await session.connection.send({ type: "play_again" });
    else goOn();
  }

  const session = open(
    { code, game, token: place.token, seen: place.rooms[code] },
    {
      home: classPath(place.code),
      Bar,
      Menu,
      Onwards: () => <PupilOnwards pupil={pupil} onAgain={playAgain} />,
      keep: ({ seen }) => markSeen(place, code, seen ?? 0),
    },
  );

  effect(() => {
    if (session.latest.value?.result) endedAt ??= performance.now();
    // The class's own page says why, and waits for the teacher to let them back in.
    if (pupil.connection.shutOut.value) return goOn();
    const update = pupil.latest.value;
    if (!update || update.room === code) return;
    if (waitsForMe.on.value && update.room && !eager) return;
    // A table can only have been left behind once its game is over, though that news may be late.
    const read = performance.now() - (endedAt ?? performance.now());
    const timer = setTimeout(goOn, eager || !update.room ? 0 : READING_MS - read);
    return () => clearTimeout(timer);
  });

  // The podium is on the class's page. Whoever comes back from it to look at their table stays.
  const over = computed(() => pupil.latest.value?.tournament?.over);
  let wasOn = false;
  effect(() => {
    wasOn ||= over.value === false;
    if (!over.value || !wasOn || waitsForMe.on.value) return;
    const timer = setTimeout(() => travel(classPath(place.code)), READING_MS);
    return () => clearTimeout(timer);
  });
}

function enterHomework({ code, game }: Summary, place: Place, open: Open) {
  const home = homeworkPath(place.code);
  const back = (look: string) => (
    <Link class={`button ${look}`} href={home}>
      {t("class.homework")}
    </Link>
  );
  const session = open(
    { code, game, token: place.token, seen: place.rooms[code] },
    {
      home,
      Bar: () => back("back"),
      Menu: ({ onClose }) => (
        <Dialog title={t("bar.menu")} stacked onClose={onClose}>
          {back("")}
          <Preferences />
          <Shuffle />
        </Dialog>
      ),
      Onwards: () => (
        <>
          <span />
          {back("primary")}
        </>
      ),
      keep: ({ seen }) => markSeen(place, code, seen ?? 0),
    },
  );
  // That page says why, or asks for the card again.
  effect(() => void (session.connection.shutOut.value && travel(home)));
  whenToldOf(place.token, () => travel(home));
}

/** Returns whether this browser belongs at the table. */
export function enterTable(summary: Summary, open: Open): boolean {
  const watching = fromFragment("class") ?? undefined;
  const [key, place] = [adultToken(watching), placeAt(summary.code)];
  if (watching && /^\w+$/.test(watching) && key) enterAsTeacher(summary, watching, key, open);
  else if (place?.homework) enterHomework(summary, place, open);
  else if (place) enterAsPupil(summary, place, open);
  else return false;
  return true;
}
