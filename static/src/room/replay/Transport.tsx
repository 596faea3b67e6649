/** A replay's buttons, slider, speed and keys. They know no game, so a dashboard can have them too. */
import type { ReadonlySignal } from "@preact/signals";
import { t } from "../../i18n/words";
import { IconButton } from "../../ui/buttons";

const SPEEDS = [0.5, 1, 2, 4, 8];

// The signs of every video player, on the 512 by 512 grid of the other icons.
const FIRST = "M40 96h56v320H40zM96 256 288 96v320zM280 256 472 96v320z";
const BACK = "M112 96h64v320h-64zM176 256 400 96v320z";
const PLAY = "M136 64 440 256 136 448z";
const PAUSE = "M120 80h100v352H120zM292 80h100v352H292z";
const STEP = "M336 96h64v320h-64zM336 256 112 416V96z";
const LAST = "M416 96h56v320h-56zM416 256 224 416V96zM232 256 40 416V96z";

export interface Steerable {
  at: ReadonlySignal<number>;
  playing: ReadonlySignal<boolean>;
  speed: ReadonlySignal<number>;
  jump(at: number): void;
  toggle(): void;
  setSpeed(times: number): void;
}

/** A key handler for the replay's controls. Elsewhere on the page, keys keep their usual jobs. */
export function followKeys(player: Steerable, event: KeyboardEvent): void {
  const steer = {
    ArrowLeft: () => player.jump(player.at.value - 1),
    ArrowRight: () => player.jump(player.at.value + 1),
    Home: () => player.jump(0),
    End: () => player.jump(Number.POSITIVE_INFINITY),
    " ": () => player.toggle(),
  }[event.key];
  const taken = (event.target as Element).closest(event.key === " " ? "select, button" : "select");
  if (!steer || taken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  steer();
}

export function Transport({ of: player, last }: { of: Steerable; last: number }) {
  const [at, playing] = [player.at.value, player.playing.value];
  return (
    <>
      <div class="transport">
        <IconButton icon={FIRST} label={t("replay.first")} onClick={() => player.jump(0)} />
        <IconButton icon={BACK} label={t("replay.back")} onClick={() => player.jump(at - 1)} />
        <IconButton
          class="toggle-play"
          icon={playing ? PAUSE : PLAY}
          label={t(playing ? "replay.pause" : "replay.play")}
          onClick={() => player.toggle()}
        />
        <IconButton icon={STEP} label={t("replay.step")} onClick={() => player.jump(at + 1)} />
        <IconButton icon={LAST} label={t("replay.last")} onClick={() => player.jump(last)} />
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        title={t("replay.keys")}
        aria-label={t("replay.slider")}
        aria-valuetext={t("replay.position", { moment: at, last })}
        onInput={(event) => player.jump(event.currentTarget.valueAsNumber)}
      />
      <span class="position" dir="auto">
        {t("replay.count", { moment: at, last })}
      </span>
      <select
        aria-label={t("replay.speed")}
        value={player.speed.value}
        onChange={(event) => player.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((times) => (
          <option key={times} value={times}>
            {t("replay.speed.times", { times })}
          </option>
        ))}
      </select>
    </>
  );
}
