import { afterEach, expect, test, vi } from "vitest";
import { postOnce, request } from "../src/net/http";

const refusal = (code: string, more = {}) =>
  Response.json({ error: { code, message: code, ...more } }, { status: 403 });

function server(...answers: (Response | Error)[]) {
  const sent: { url: string; body: { key?: string } }[] = [];
  vi.stubGlobal("fetch", async (url: string, { body }: RequestInit) => {
    sent.push({ url, body: JSON.parse(String(body ?? "{}")) });
    const answer = answers.shift() ?? new Error("no network");
    if (answer instanceof Error) throw answer;
    return answer;
  });
  vi.stubGlobal("setTimeout", (wake: () => void) => wake());
  return sent;
}

afterEach(() => vi.unstubAllGlobals());

test("a request carries the page's invite only when it has no token", async () => {
  const sent = server(Response.json({}), Response.json({}));
  await request("/classes/BCD347?after=1", {});
  await request("/classes/BCD347", { token: "mine" });
  expect(sent.map(({ url }) => url)).toEqual([
    "/api/v1/classes/BCD347?after=1&invite=INVITE",
    "/api/v1/classes/BCD347",
  ]);
});

test("a proxy's error page counts as being offline", async () => {
  server(new Response("<h1>Bad gateway</h1>", { status: 502 }));
  await expect(request("/games", {})).rejects.toMatchObject({ code: "offline", passing: true });
});

test("a seat that was given away shuts the token out, but can be taken back", async () => {
  server(refusal("replaced", { can_reclaim: true }));
  await expect(request("/games", {})).rejects.toMatchObject({ final: true, canReclaim: true });
});

test("joining keeps its key until the server has answered, and no longer", async () => {
  const unanswered = server();
  await expect(postOnce("join", "/members", {})).rejects.toMatchObject({ code: "offline" });
  const sent = server(refusal("room_locked"), Response.json({}));
  await expect(postOnce("join", "/members", {})).rejects.toMatchObject({ code: "room_locked" });
  await postOnce("join", "/members", {});
  const keys = [...unanswered, ...sent].map(({ body }) => body.key);
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, true, true, false]);
});
