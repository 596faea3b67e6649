/** Where a replay stands, and how it moves. */
import { batch, effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Moment } from "../../generated/wire";
import { asRefused } from "../../net/http";
import { fly } from "../../table/flights";
import type { Session } from "../../table/session";
import { theatreOf } from "../../table/theatre/live";
import { type Footage, STEP_MS, type Stretch, seatOf, type Told, type Viewpoint } from "./footage";
import type { Reel } from "./reel";

export interface Shown {
  at: number;
  viewpoint: Viewpoint;
  /** Null where the server could not read it. */
  moment: Moment | null;
  stretch: Stretch;
}

// For a moment in which there is nothing to see, such as a pass.
const QUIET_STEP_MS = 250;

export const toldAt = ({ at, stretch }: Shown): Told => stretch.told[at - stretch.first] ?? [];

export class Player<Played extends Footage = Reel> {
  /** What was asked for. `shown` follows when its pages have come. */
  readonly at = signal(0);
  readonly viewpoint = signal<Viewpoint>("spectator");
  readonly shown = signal<Shown | null>(null);
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly problem = signal<string | null>(null);
  private loading = false;
  private readonly theatre: Session["theatre"];

  constructor(
    readonly reel: Played,
    /** What the game's table draws from. */
    readonly table: Session,
    /** It stays at the end of the game, for whatever tells the whole story. */
    readonly ending = table,
  ) {
    this.theatre = theatreOf(table, { silent: true });
    if (ending !== table) ending.latest.value = reel.end;
    effect(() => this.stepWhenDue());
  }

  jump(at: number): void {
    this.playing.value = false;
    this.moveTo(at);
  }

  lookAs(viewpoint: Viewpoint): void {
    this.viewpoint.value = viewpoint;
    this.catchUp();
  }

  toggle(): void {
    const starting = !this.playing.value;
    if (starting) this.moveTo(this.at.value === this.reel.last ? 0 : this.at.value);
    this.playing.value = starting;
  }

  setSpeed(times: number): void {
    this.speed.value = times;
  }

  private moveTo(at: number): void {
    this.at.value = Math.max(0, Math.min(at, this.reel.last));
    this.catchUp();
  }

  private stepWhenDue(): (() => void) | undefined {
    const shown = this.shown.value;
    if (!this.playing.value || shown?.at !== this.at.value) return;
    const quiet = shown.at > 0 && toldAt(shown).length === 0;
    const ms = (quiet ? QUIET_STEP_MS : STEP_MS) / this.speed.value;
    const timer = setTimeout(() => {
      if (shown.at + 1 >= this.reel.last) this.playing.value = false;
      this.moveTo(shown.at + 1);
    }, ms);
    return () => clearTimeout(timer);
  }

  /** One fetch at a time, however fast the slider is dragged. */
  private async catchUp(): Promise<void> {
    if (this.loading) return;
    this.loading = true;
    try {
      while (this.behind) {
        const [at, viewpoint] = [this.at.value, this.viewpoint.value];
        const [moment, stretch] = await Promise.all([
          this.reel.moment(at, viewpoint),
          this.reel.stretch(at, viewpoint),
        ]);
        this.show({ at, viewpoint, moment, stretch });
      }
      this.problem.value = null;
    } catch (error) {
      this.playing.value = false;
      this.problem.value = asRefused(error).message;
    }
    this.loading = false;
  }

  get behind(): boolean {
    const shown = this.shown.value;
    return shown?.at !== this.at.value || shown.viewpoint !== this.viewpoint.value;
  }

  private show(next: Shown): void {
    const { table, reel } = this;
    const [before, { end }] = [this.shown.value, reel];
    if (before?.at === next.at - 1 && before.viewpoint === next.viewpoint) {
      const events = next.at === reel.last ? [{ kind: "room.finished" }] : toldAt(next);
      if (reel.withScenes)
        this.theatre(events.map((event, key) => ({ key, version: next.at, event })));
      fly(toldAt(next).flatMap((event) => table.gameTable.flights(event, table.people) ?? []));
    }
    batch(() => {
      table.tell(null);
      table.latest.value = {
        ...end,
        room: reel.room,
        seat: seatOf(next.viewpoint),
        view: next.moment?.view ?? null,
        waiting: next.moment?.waiting ?? [],
        turn: next.moment?.turn ?? null,
        standings: next.moment?.standings,
        ...(next.at < reel.last && { status: "playing", result: null }),
      };
      this.shown.value = next;
    });
  }
}

export const PlayerContext = createContext<Player | null>(null);

/** For what is drawn once the first moment has come. */
export function usePlayer(): [Player, Shown] {
  const player = useContext(PlayerContext);
  const shown = player?.shown.value;
  if (!player || !shown) throw new Error("Not inside a replay");
  return [player, shown];
}
