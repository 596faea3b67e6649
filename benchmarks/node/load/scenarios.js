// What the tables do. Each scenario calls `mark` at the moments that the server is to be measured.
import { setTimeout as sleep } from "node:timers/promises";
import { leave } from "./sockets.js";

export const WARM_UP_MS = 4000;
export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

export async function openTables(open, rooms) {
  const tables = [];
  while (tables.length < rooms)
    tables.push(...(await times(Math.min(20, rooms - tables.length), open)));
  return tables;
}

export function percentiles(values) {
  const sorted = Float64Array.from(values).sort();
  const at = (share) => sorted[Math.ceil(sorted.length * share) - 1];
  return { p50: at(0.5), p99: at(0.99), longest: at(1) };
}

/** Each table moves as soon as its last move has reached all seats. A finished one is replaced. */
export async function flatOut({ rooms, seconds }, open, mark) {
  const tally = { moves: 0 };
  for (const first of await openTables(open, rooms)) {
    (async () => {
      for (let table = first; ; table = await open()) {
        for (; !table.finished; tally.moves++) await table.move();
        leave(table);
      }
    })();
  }
  await sleep(WARM_UP_MS);
  mark(tally);
  await sleep(seconds * 1000);
  mark(tally);
}

/** The mean number of moves in whole games, and the median bytes that a move sends to a seat. */
export async function wholeGames({ rooms }, open, mark) {
  let moves = 0;
  const sizes = await times(rooms, async () => {
    const table = await open();
    for (; !table.finished; moves++) await table.move();
    return table.sizes;
  });
  mark({ moves: moves / rooms, bytes: percentiles(sizes.flat()).p50 });
}

/** Those from `from` on are noted. A move that goes out late is timed from when it was due. */
export function moveEachSecond(tables, open, from, end, note) {
  return times(tables.length, async (n) => {
    for (let due = from - WARM_UP_MS + Math.random() * 1000; due < end; due += 1000) {
      // A timer can fire a millisecond early.
      while (performance.now() < due) await sleep(due - performance.now());
      await tables[n].move();
      if (due >= from) note(due, performance.now() - due);
      if (tables[n].finished) {
        leave(tables[n]);
        tables[n] = await open();
      }
    }
  });
}

/** One move a second at each table. */
export async function paced({ rooms, seconds }, open, mark) {
  const spare = await open();
  for (let made = 0; made < 40; made++) await spare.move();
  leave(spare);
  mark({});
  const tables = await openTables(open, rooms);
  const from = performance.now() + WARM_UP_MS;
  const latencies = [];
  await moveEachSecond(tables, open, from, from + seconds * 1000, (_, ms) => latencies.push(ms));
  mark({ moves: latencies.length, ...percentiles(latencies) });
}

/** Plays every table up to each of `stops`, counted in moves, and marks it. */
export async function stretches({ rooms, stops }, open, mark) {
  const tables = await openTables(open, rooms);
  let made = 0;
  for (const stop of stops) {
    await times(rooms, async (n) => {
      for (let move = made; move < stop; move++) await tables[n].move();
    });
    made = stop;
    mark({ moves: made * rooms });
  }
}

/** Rooms are made, played at two moves a second, and abandoned at any point, for as long as asked. */
export async function soak({ rooms, seconds }, open, mark) {
  let waits = [];
  let made = 0;
  times(rooms, async () => {
    await sleep(Math.random() * 20_000);
    for (; ; made++) {
      const table = await open();
      for (let left = Math.random() * 300; left > 0 && !table.finished; left--) {
        const sent = performance.now();
        await table.move();
        waits.push(performance.now() - sent);
        await sleep(Math.random() * 1000);
      }
      leave(table);
    }
  });
  for (let minute = 0; minute < seconds / 60; minute++) {
    await sleep(60_000);
    mark({ rooms: made, moves: waits.length, ...percentiles(waits) });
    waits = [];
  }
}
