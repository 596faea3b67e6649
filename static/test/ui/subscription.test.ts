import { afterEach, beforeEach, expect, test, vi } from "vitest";
import words from "../../../languages/en/notices.json";
import { addMessages } from "../../src/i18n/words";
import { remember } from "../../src/lib/memory";
import { notifying } from "../../src/lib/preferences";
import { keyedGames } from "../../src/net/my-games";
import { keepSubscribed, obstacle, problem, state } from "../../src/ui/notices/subscription";
import { isPushedTo, setNotifying } from "../../src/ui/notifications";

addMessages(words);
const KEY = "-_8";
const KEY_BYTES = [251, 255];

let held: ReturnType<typeof subscription> | null;
let sent: string[];
let stop = () => {};
let answerToPost: () => Response | Promise<Response>;

function subscription(endpoint: string, key: number[], expirationTime: number | null = null) {
  const options = { applicationServerKey: new Uint8Array(key).buffer };
  const unsubscribe = async () => (held = null);
  return { options, expirationTime, unsubscribe, toJSON: () => ({ endpoint }) };
}
const pushManager = { getSubscription: async () => held, subscribe: vi.fn() };
const registration = async () => ({ active: {}, pushManager });
const Notification = { permission: "", requestPermission: vi.fn() };
const setAppBadge = vi.fn(async () => {});
const navigator = {
  serviceWorker: { register: registration, getRegistration: registration },
  setAppBadge,
};

async function fetch(url: string, { method, body }: RequestInit) {
  if (url.includes("/games")) return Response.json([{ your_turn: true }, { your_turn: false }]);
  if (method === "GET") return Response.json({ key: KEY });
  sent.push(body ? JSON.parse(body as string).endpoint : method);
  return body ? answerToPost() : new Response(null, { status: 204 });
}

beforeEach(() => {
  const globals = { fetch, navigator, Notification, PushManager: {}, isSecureContext: true };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  [held, sent, answerToPost] = [null, [], () => Response.json({})];
  Notification.permission = "granted";
  Notification.requestPermission.mockReset();
  pushManager.subscribe.mockImplementation(async () => (held = subscription("new", KEY_BYTES)));
  remember("device", "own");
  remember("player.token", "T");
  notifying.set(true);
});
afterEach(() => stop());

const comesTo = (wanted: string) =>
  vi.waitFor(() => expect(state.value).toBe(wanted), { interval: 1, timeout: 4000 });

test("nothing is asked or sent until a press, and turning it off ends both halves", async () => {
  Notification.permission = "default";
  stop = keepSubscribed();
  expect([state.value, Notification.requestPermission.mock.calls]).toEqual(["off", []]);
  Notification.requestPermission.mockImplementation(() => (Notification.permission = "granted"));
  await setNotifying(true);
  await comesTo("on");
  expect([sent, isPushedTo()]).toEqual([["new"], true]);
  await setNotifying(false);
  expect([sent, held, state.value, isPushedTo()]).toEqual([["new", "DELETE"], null, "off", false]);
});

test.each([
  ["good", subscription("old", KEY_BYTES), "old"],
  ["for another key", subscription("old", [1, 2]), "new"],
  ["expired", subscription("old", KEY_BYTES, 1), "new"],
])("at a visit, for a subscription that is %s", async (_, found, wanted) => {
  held = found;
  stop = keepSubscribed();
  await comesTo("on");
  expect(sent).toEqual([wanted]);
});

test("turning it off while it starts leaves it off", async () => {
  answerToPost = () => setNotifying(false).then(() => Response.json({}));
  stop = keepSubscribed();
  await vi.waitFor(() => expect(sent).toEqual(["new", "DELETE", "DELETE"]), { timeout: 4000 });
  expect([held, state.value, isPushedTo()]).toEqual([null, "off", false]);
});

test("a service that the server refuses, or that the browser cannot reach, is explained", async () => {
  const error = { code: "unknown_push_service", message: "Try another." };
  answerToPost = () => Response.json({ error }, { status: 422 });
  stop = keepSubscribed();
  await comesTo("off");
  expect(problem.value).toBe("Try another.");
  held = null;
  pushManager.subscribe.mockRejectedValue(new Error());
  await setNotifying(true);
  await comesTo("off");
  expect([problem.value, isPushedTo()]).toEqual([words["notices.no_service"], false]);
});

test.each([
  ["shared", () => remember("device", "shared")],
  ["insecure", () => vi.stubGlobal("isSecureContext", false)],
  ["ios", () => vi.stubGlobal("navigator", { standalone: false })],
  ["unsupported", () => vi.stubGlobal("navigator", {})],
  ["blocked", () => (Notification.permission = "denied")],
])("the obstacle %s is recognised, and has its advice", (wanted, arrange) => {
  expect(obstacle()).toBe(null);
  arrange();
  stop = keepSubscribed();
  expect([obstacle(), state.value]).toEqual([wanted, "off"]);
  expect(words).toHaveProperty([`notices.cannot.${wanted}`]);
});

test("a list of games sets the badge", async () => {
  await keyedGames();
  expect(setAppBadge).toHaveBeenLastCalledWith(1);
});
