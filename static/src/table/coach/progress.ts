/** Which tip a learner sees, and what the guide says at its end. */
import type { Update } from "../../generated/wire";
import type { GuideProgress } from "../../lib/memory";

export interface Moment {
  /** Those that are due, most urgent first. */
  tips: string[];
  prompt?: string;
  /** The game is waiting for the learner. */
  asked: boolean;
  takenBack: boolean;
}

export function momentOf({ prompt, events, version }: Update, tips: string[]): Moment {
  const latest = (events as { kind: string; version: number }[]).filter(
    (event) => event.version === version,
  );
  return {
    tips,
    prompt: prompt?.id,
    asked: prompt?.offers.some(({ anytime }) => !anytime) ?? false,
    takenBack: latest.some(({ kind }) => kind === "room.undone"),
  };
}

const firstUnread = (tips: string[], read: string[]) => tips.find((tip) => !read.includes(tip));

/**
 * A tip is read once the learner has dismissed it or made a move under it. While the bot plays, it
 * stays. When the learner is asked something, the most urgent tip takes its place, and it is left
 * unread, so that it can come again.
 */
export function afterUpdate(progress: GuideProgress, moment: Moment): GuideProgress {
  if (progress.skipped) return progress;
  let { read, showing, passed } = progress;
  if (moment.takenBack) {
    read = read.filter((tip) => tip !== passed);
    passed = undefined;
  } else if (progress.prompt !== undefined && progress.prompt !== moment.prompt) {
    read = showing ? [...read, showing] : read;
    [passed, showing] = [showing, undefined];
  }
  if (moment.asked || !showing) showing = firstUnread(moment.tips, read);
  return { read, showing, passed, prompt: moment.prompt };
}

export function afterReading(progress: GuideProgress, tips: string[]): GuideProgress {
  const read = progress.showing ? [...progress.read, progress.showing] : progress.read;
  return { ...progress, read, showing: firstUnread(tips, read) };
}

/** Praise is for a learner who saw every core rule, and kept their seat to the guide's own end. */
export function guideEnding(core: string[], read: string[], playedThrough: boolean) {
  const unseen = core.filter((tip) => !read.includes(tip));
  return { unseen, praise: playedThrough && unseen.length === 0 };
}
