/** Two soft notes. */
import { chiming } from "./preferences";

/** Safari's Lockdown Mode has no audio. */
export const canChime = "AudioContext" in window;

/** A chime that the browser has held back for longer than this is no news. */
const LATE_MS = 1000;

let audio: AudioContext | undefined;

async function wake(): Promise<AudioContext> {
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume();
  return audio;
}

/** iOS starts audio only within a touch or a key press, and stops it again after a call or sleep. */
export function unlockChimeOnGestures(): void {
  for (const gesture of ["touchend", "click", "keydown"]) {
    addEventListener(gesture, () => canChime && chiming.on.peek() && wake().catch(() => {}), true);
  }
}

export async function chime(): Promise<void> {
  const asked = performance.now();
  const audio = canChime && (await wake().catch(() => null));
  if (!audio || performance.now() - asked > LATE_MS) return;
  for (const [index, pitch] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.12;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
