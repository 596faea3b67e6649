// Thirty pupils ask for their games' reviews at once, while other tables go on playing.
import { setTimeout as sleep } from "node:timers/promises";
import { call } from "./api.js";
import { moveEachSecond, openTables, percentiles, times, WARM_UP_MS } from "./scenarios.js";
import { leave } from "./sockets.js";

const ASK_MS = 1000;

async function finishedGame(open) {
  const table = await open();
  while (!table.finished) await table.move();
  leave(table);
  return table.host;
}

/** As the page does, it goes on asking once it has first results. */
async function askForReview(port, { code, token }, end, onFirstResults) {
  for (let waiting = true; performance.now() < end; await sleep(ASK_MS)) {
    const { seats, progress } = await call(port, `/rooms/${code}/replay/review`, { token });
    if (waiting && seats.length > 0) {
      waiting = false;
      onFirstResults();
    }
    if (progress === 1) return;
  }
}

export async function bell({ ports: [port], pupils, rooms, quietSeconds, seconds }, open, mark) {
  const games = await times(pupils, () => finishedGame(open));
  const tables = await openTables(open, rooms);
  const from = performance.now() + WARM_UP_MS;
  const rings = from + quietSeconds * 1000;
  const end = rings + seconds * 1000;
  const [before, during, waits] = [[], [], []];
  const playing = moveEachSecond(tables, open, from, end, (due, latency) =>
    (due < rings ? before : during).push(latency),
  );
  await sleep(from - performance.now());
  mark({});
  await sleep(rings - performance.now());
  mark(percentiles(before));
  const noteWait = () => waits.push((performance.now() - rings) / 1000);
  await Promise.all([playing, ...games.map((game) => askForReview(port, game, end, noteWait))]);
  mark({ ...percentiles(during), served: waits.length, first: waits[0], last: waits[pupils - 1] });
}
