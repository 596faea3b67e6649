import { Almanac } from "../panels/Almanac";
import type { Scene } from "../scene";
import { KeyHelp } from "./keys";
import { Sheets } from "./Sheets";
import { useLens } from "./useLens";
import { ZoomButtons } from "./ZoomButtons";

interface Props extends Scene {
  /** Something lies on top of the map. */
  covered: boolean;
}

/** The help on the map's keys is for those who came by keyboard, and not by a click. */
function noteKeyboard({ currentTarget }: Event): void {
  const frame = currentTarget as HTMLElement;
  frame.toggleAttribute("data-by-keys", frame.querySelector(":focus-visible") !== null);
}

/** The map's frame and tools. The map waits until the frame is measured, so as to be drawn once. */
export function Chart({ covered, ...scene }: Props) {
  const lens = useLens();
  return (
    <div class="chart" inert={covered}>
      {!covered && (
        <div class="chart-tools">
          <ZoomButtons lens={lens} />
          <Almanac table={scene.table} />
        </div>
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the events come from its regions */}
      <div class="chart-frame" ref={lens.frame} onFocusIn={noteKeyboard} onKeyUp={noteKeyboard}>
        {lens.measured && <Sheets {...scene} lens={lens} />}
      </div>
      <KeyHelp looked={scene.looked} />
    </div>
  );
}
