/** Tries what a lesson needs of the network and the browser. */
import { exchange, sleep } from "../../net/http";
import { openSocket } from "../../net/socket";

export type Probe = "pages" | "socket" | "polling" | "storage";

export interface Finding {
  /** `limited` works well enough to play. */
  grade: "works" | "limited" | "fails" | "unknown";
  /** Ends the key of its message. */
  detail: string;
  figure?: number;
}

const ROUND_TRIPS = 5;
const SLOW_MS = 500;
const ANSWER_MS = 8000;
const BUSY: Finding = { grade: "unknown", detail: "busy" };

const secondsSince = (then: number) => Math.round((performance.now() - then) / 1000);
const isBusy = (error: unknown) => Object(error).code === "too_many_connections";

/** A filter may answer with a page of its own, so the answer is read as well. */
async function ask(query: string, withinMs: number): Promise<void> {
  const answer = await exchange(`/check${query}`, { signal: AbortSignal.timeout(withinMs) });
  if ((await answer.json()).tenfold !== true) throw new Error("Something else answered");
}

async function pages(): Promise<Finding> {
  const times: number[] = [];
  try {
    while (times.length < ROUND_TRIPS) {
      const began = performance.now();
      await ask("", ANSWER_MS);
      times.push(performance.now() - began);
    }
  } catch {
    return { grade: "fails", detail: "fails" };
  }
  const figure = Math.ceil(times.sort((a, b) => a - b)[ROUND_TRIPS >> 1] ?? 0);
  return figure < SLOW_MS
    ? { grade: "works", detail: "works", figure }
    : { grade: "limited", detail: "slow", figure };
}

async function polling(seconds: number): Promise<Finding> {
  const began = performance.now();
  try {
    await ask("?hold=true", seconds * 1000 + ANSWER_MS);
    return { grade: "works", detail: "works", figure: secondsSince(began) };
  } catch (error) {
    if (isBusy(error)) return BUSY;
    const figure = secondsSince(began);
    // A table asks again when its poll is cut, so only short requests are essential.
    return ask("", ANSWER_MS).then(
      (): Finding => ({ grade: "limited", detail: "cut", figure }),
      (): Finding => ({ grade: "fails", detail: "fails" }),
    );
  }
}

/** The socket's next message, or null if it closes or stays silent. */
function hear(socket: WebSocket, withinMs: number): Promise<string | null> {
  return new Promise((resolve) => {
    socket.onmessage = ({ data }) => resolve(data);
    socket.onclose = () => resolve(null);
    sleep(withinMs).then(() => resolve(null));
  });
}

async function socket(seconds: number): Promise<Finding> {
  let opened: WebSocket;
  try {
    opened = openSocket("/check");
  } catch {
    return { grade: "fails", detail: "fails" };
  }
  try {
    const greeting = await hear(opened, ANSWER_MS);
    if (greeting === "busy") return BUSY;
    if (greeting !== "open") return { grade: "fails", detail: "fails" };
    const began = performance.now();
    await hear(opened, seconds * 1000);
    const figure = secondsSince(began);
    if (opened.readyState === WebSocket.OPEN) {
      opened.send("again");
      if (await hear(opened, ANSWER_MS)) return { grade: "works", detail: "works", figure };
    }
    return { grade: "limited", detail: "cut", figure };
  } finally {
    opened.close();
  }
}

async function storage(): Promise<Finding> {
  try {
    localStorage.setItem("tenfold.check", "kept");
    const kept = localStorage.getItem("tenfold.check") === "kept";
    localStorage.removeItem("tenfold.check");
    if (kept) return { grade: "works", detail: "works" };
  } catch {
    // Blocked storage throws.
  }
  return { grade: "limited", detail: "blocked" };
}

export const PROBES: Record<Probe, (seconds: number) => Promise<Finding>> = {
  pages,
  socket,
  polling,
  storage,
};
