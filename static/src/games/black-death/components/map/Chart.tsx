import type { Signal } from "@preact/signals";
import type { Place } from "../../model/atlas";
import type { PlaguePlay } from "../../model/controls";
import type { PlagueTable } from "../../model/match";
import type { Targets } from "../../model/targets";
import { Almanac } from "../panels/Almanac";
import { KeyHelp } from "./keys";
import { Sheets } from "./Sheets";
import { useLens } from "./useLens";
import { ZoomButtons } from "./ZoomButtons";

interface Props {
  table: PlagueTable;
  play: PlaguePlay;
  targets: Targets;
  looked: Signal<Place | null>;
  /** Something lies on top of the map. */
  covered: boolean;
}

/** The help on the map's keys is for those who came by keyboard, and not by a click. */
function noteKeyboard({ currentTarget }: Event): void {
  const frame = currentTarget as HTMLElement;
  frame.toggleAttribute("data-by-keys", frame.querySelector(":focus-visible") !== null);
}

/** The map's frame and tools. The map waits until the frame is measured, so as to be drawn once. */
export function Chart({ table, play, targets, looked, covered }: Props) {
  const lens = useLens();
  return (
    <div class="chart" inert={covered}>
      {!covered && (
        <div class="chart-tools">
          <ZoomButtons lens={lens} />
          <Almanac table={table} />
        </div>
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the events come from its regions */}
      <div class="chart-frame" ref={lens.frame} onFocusIn={noteKeyboard} onKeyUp={noteKeyboard}>
        {lens.measured && <Sheets {...{ table, play, targets, looked, lens }} />}
      </div>
      <KeyHelp looked={looked} />
    </div>
  );
}
