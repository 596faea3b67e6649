/** Where the projector's replay stands. It goes by the clock, so every screen agrees unasked. */
import { batch, signal } from "@preact/signals";
import type { Playhead as Stored } from "../../generated/wire";
import { sleep } from "../../net/http";
import { STEP_MS } from "../../room/replay/footage";
import type { Steerable } from "../../room/replay/Transport";

export interface Seek {
  moment: number;
  /** 0 is paused. */
  speed: number;
}

export class Playhead implements Steerable {
  readonly at = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private heard: number | null = null;
  private presses = 0;
  private unsent: Seek | null = null;
  private sending = false;
  private stopped = false;

  constructor(
    readonly last: number,
    /** Without it, presses move only this screen, until the teacher's next. It must not reject. */
    private readonly send?: (seek: Seek) => Promise<void>,
  ) {}

  jump(at: number): void {
    this.press({ moment: Math.max(0, Math.min(at, this.last)), speed: 0 });
  }

  toggle(): void {
    const at = this.at.value;
    if (this.playing.value) this.jump(at);
    else this.press({ moment: at === this.last ? 0 : at, speed: this.speed.value });
  }

  setSpeed(times: number): void {
    this.speed.value = times;
    if (this.playing.value) this.press({ moment: this.at.value, speed: times });
  }

  /** Takes up each new seek, whoever made it, until it is stopped. */
  async follow(ask: () => Promise<Stored | null>, everyMs: number): Promise<void> {
    while (!this.stopped) {
      const presses = this.sending ? null : this.presses;
      const stored = await ask().catch(() => null);
      // An answer that crossed with a press of our own is already out of date.
      if (stored && !this.stopped && presses === this.presses && stored.number !== this.heard) {
        this.heard = stored.number;
        this.run(stored, performance.now() - stored.since_ms);
      }
      await sleep(everyMs);
    }
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  /** One is sent at a time, however fast the slider is dragged. */
  private async press(seek: Seek): Promise<void> {
    this.run(seek, performance.now());
    if (!this.send) return;
    // If it is refused, the next answer puts this screen right.
    [this.unsent, this.heard] = [seek, null];
    this.presses++;
    if (this.sending) return;
    this.sending = true;
    for (let next: Seek | null = seek; next; next = this.unsent) {
      this.unsent = null;
      await this.send(next);
    }
    this.sending = false;
  }

  private run(seek: Seek, began: number): void {
    clearTimeout(this.timer);
    const [elapsed, step] = [performance.now() - began, STEP_MS / seek.speed];
    const at = Math.min(this.last, seek.moment + Math.floor(elapsed / step));
    const playing = seek.speed > 0 && at < this.last;
    batch(() => {
      [this.at.value, this.playing.value] = [at, playing];
      if (playing) this.speed.value = seek.speed;
    });
    if (playing) this.timer = setTimeout(() => this.run(seek, began), step - (elapsed % step));
  }
}
