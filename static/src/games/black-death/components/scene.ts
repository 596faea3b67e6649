import type { Signal } from "@preact/signals";
import type { Place } from "../model/atlas";
import type { PlaguePlay } from "../model/controls";
import type { PlagueTable } from "../model/match";
import type { Targets } from "../model/targets";

/** What each part of the table is drawn from. */
export interface Scene {
  table: PlagueTable;
  play: PlaguePlay;
  targets: Targets;
  /** The region under the pointer or the keyboard's focus. */
  looked: Signal<Place | null>;
}
