/** Plays back what has happened since a player's last move, with the replay's own player. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Recap as Fetched } from "../../generated/wire";
import { t } from "../../i18n/words";
import { prefersCalm, textMode } from "../../lib/preferences";
import { presses } from "../../lib/presses";
import { asRefused, insist } from "../../net/http";
import { groundFlights } from "../../table/flights";
import { isRoomEvent, type Logged, logEntry, ownSeats, type Session } from "../../table/session";
import { type Footage, STEP_MS } from "../replay/footage";
import { Player } from "../replay/player";

const WHOLE_MS = 15_000;
const [SHORTEST_STEP_MS, LONGEST_STEP_MS] = [300, 900];

function footageOf({ update }: Session, { moments }: Fetched): Footage {
  const { tips: _, ...rest } = update;
  const stretch = { first: 0, told: moments.map(({ events }) => events as { kind: string }[]) };
  return {
    last: moments.length - 1,
    end: { ...rest, prompt: null, can_undo: false, clocks: [], window: null },
    room: update.room,
    withScenes: false,
    moment: async (at) => moments[at] ?? null,
    stretch: async () => stretch,
  };
}

/** The live log also tells of deadlines and talk, but may not go back as far. */
function logOf({ log }: Session, { moments }: Fetched): Logged[] {
  const first = log.value[0]?.version ?? Number.POSITIVE_INFINITY;
  const earlier = moments
    .filter(({ version }) => version < first)
    .flatMap(({ version, events }) =>
      events.map((event) => logEntry({ ...Object(event), version })),
    );
  return [...earlier, ...log.value];
}

export class Recap {
  readonly player = signal<Player<Footage> | null>(null);
  /** In place of that, where nothing may move. */
  readonly listed = signal<{ lines: Logged[]; truncated: boolean } | null>(null);
  /** There was one, and the player has not moved since. */
  readonly offered = signal(false);
  private readonly table: Session;
  /** An answer to any but the latest is dropped. */
  private requests = 0;
  private unfollow = () => {};

  constructor(private readonly session: Session) {
    this.table = session.standIn();
    // On a shared device, a hand that has been covered must not go on being played back.
    const viewer = computed(() => {
      const { seat, device, room } = session.update;
      return [seat, !!device?.covered, room.settings.by_turns].join();
    });
    viewer.subscribe(() => this.stop());
    textMode.on.subscribe(() => this.stop());
    session.moving.subscribe((moving) => {
      if (moving) this.offered.value = false;
    });
  }

  /** Resolves when the first is on show, or there is none. */
  followReturns(): Promise<void> {
    const { unwatched } = this.session;
    let started = Promise.resolve();
    unwatched.subscribe((gap) => {
      if (!gap) return;
      unwatched.value = null;
      const stranger = gap.after === 0 && ownSeats(this.session.update).length === 0;
      if (stranger || this.player.value || !this.hasMovedSince(gap.after)) return;
      // Someone who has begun to play is left to it, and the log tells the story if this fails.
      started = this.fetchAndShow(gap.after, () => presses.latest === gap.lastPress).then(
        () => {},
        () => {},
      );
    });
    return started;
  }

  async watchAgain(): Promise<void> {
    try {
      if (!(await this.fetchAndShow(0))) this.session.tell(t("recap.nothing"));
    } catch (error) {
      this.session.tell(asRefused(error).message);
    }
  }

  stop(): void {
    this.requests++;
    this.unfollow();
    const player = this.player.peek();
    if (player) groundFlights();
    batch(() => {
      if (player) player.playing.value = false;
      this.player.value = this.listed.value = null;
    });
  }

  private hasMovedSince(after: number): boolean {
    const log = this.session.log.value;
    const later = log.filter(({ version }) => version > after);
    return later.length === log.length || later.some(({ event }) => !isRoomEvent(event));
  }

  /** Resolves to whether anything has happened. */
  private async fetchAndShow(after: number, wanted = () => true): Promise<boolean> {
    const { room, update, missedSince } = this.session;
    const request = ++this.requests;
    const player = update.device?.covered ? update.member : "";
    const path = `/rooms/${room.code}/replay/recap?after=${after}&player=${player}`;
    const fetched = await insist<Fetched>(path, { token: room.token }, 2);
    const [first, second] = fetched.moments;
    if (!first || !second) return false;
    if (request !== this.requests) return true;
    this.offered.value = true;
    if (!wanted()) return true;
    if (!this.player.value) missedSince.value = this.table.missedSince.value = first.version;
    const log = logOf(this.session, fetched);
    if (prefersCalm() || textMode.on.value) {
      this.stop();
      const lines = log.filter(({ version }) => version > first.version);
      this.listed.value = { lines, truncated: fetched.truncated };
    } else await this.play(fetched, log);
    return true;
  }

  private play(fetched: Fetched, log: Logged[]): Promise<void> {
    const { table, session } = this;
    const footage = footageOf(session, fetched);
    const player = new Player(footage, table);
    const step = Math.min(Math.max(WHOLE_MS / footage.last, SHORTEST_STEP_MS), LONGEST_STEP_MS);
    player.setSpeed(STEP_MS / step);
    player.lookAs(fetched.seat ?? "spectator");
    player.toggle();
    this.unfollow();
    return new Promise((resolve) => {
      this.unfollow = effect(() => {
        const at = player.shown.value?.at;
        const version = fetched.moments[at ?? -1]?.version;
        if (version === undefined) return;
        untracked(() => {
          table.told.value = table.log.value = log.filter((line) => line.version <= version);
          this.player.value = player;
        });
        resolve();
        if (at !== footage.last) return;
        const timer = setTimeout(() => this.goOnFrom(version), step);
        return () => clearTimeout(timer);
      });
    });
  }

  /** Moves that have come meanwhile are played too, so that the live table does not jump. */
  private async goOnFrom(version: number): Promise<void> {
    const more = this.hasMovedSince(version) && this.fetchAndShow(version).catch(() => false);
    const request = this.requests;
    if (!(await more) && request === this.requests) this.stop();
  }
}
