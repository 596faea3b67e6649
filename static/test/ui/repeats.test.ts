import { beforeEach, expect, test, vi } from "vitest";
import { travel } from "../../src/lib/memory";
import { request } from "../../src/net/http";
import { spendPointerPress, spendPress } from "../../src/ui/repeats";

let [clock, heard, spend] = [0, 0, spendPress];
const button = document.body.appendChild(document.createElement("button"));
for (const type of ["click", "keydown"]) {
  button.addEventListener(type, () => {
    heard++;
    spend();
  });
}

beforeEach(() => {
  [clock, heard, spend] = [clock + 10_000, 0, spendPress];
});

function fire(event: Event, later: number) {
  clock += later;
  button.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: clock }));
}
function point(pointerType: string, later: number, { detail = 1, clientX = 0 } = {}) {
  fire(new PointerEvent("pointerdown", { pointerType, bubbles: true }), 0);
  fire(new MouseEvent("click", { detail, clientX, bubbles: true }), later);
}
const key = (key: string, later: number, repeat = false) =>
  fire(new KeyboardEvent("keydown", { key, repeat, bubbles: true }), later);

test("a double click acts once however slow it is, and a triple click too", () => {
  point("mouse", 0);
  point("mouse", 800, { detail: 2 });
  point("mouse", 2000);
  for (const detail of [2, 3]) point("mouse", 100, { detail });
  expect(heard).toBe(2);
});

test.each([
  ["touch", 12],
  ["mouse", 6],
])("a double press by %s acts once, though it slips", (pointer, clientX) => {
  point(pointer, 0);
  point(pointer, 200, { clientX });
  expect(heard).toBe(1);
});

test("quick play goes on: somewhere else at once, or in the same place a moment later", () => {
  point("touch", 0);
  point("touch", 50, { clientX: 80 });
  point("touch", 400, { clientX: 80 });
  point("mouse", 10);
  key("Enter", 10);
  key("ArrowUp", 10);
  key("Enter", 10);
  key("Enter", 400);
  expect(heard).toBe(8);
});

test.each(["Enter", " ", "2"])("the key '%s' acts once when it bounces or is held", (name) => {
  key(name, 0);
  key(name, 150);
  key(name, 1000, true);
  expect(heard).toBe(1);
});

test("presses that send nothing can be as quick as one likes", () => {
  spend = () => {};
  for (const detail of [1, 2, 3]) point("mouse", 100, { detail });
  spend = spendPointerPress;
  key("Enter", 50);
  key("Enter", 50);
  expect(heard).toBe(5);
});

const PRESSES = {
  finger: (later: number) => point("touch", later),
  mouse: (later: number) => point("mouse", later),
  key: (later: number) => key("Enter", later),
};

test.each(Object.entries(PRESSES))(
  "a %s that waits for a slow answer acts once",
  async (_, press) => {
    spend = () => {};
    vi.spyOn(performance, "now").mockImplementation(() => clock);
    let answer = (_: Response) => {};
    vi.stubGlobal("fetch", () => new Promise((resolve) => (answer = resolve)));
    press(0);
    const asked = request("/rooms", { body: {} });
    press(2000);
    expect(heard).toBe(1);
    answer(new Response("{}"));
    await asked;
    // A finger that was already on its way down.
    if (press === PRESSES.finger) press(100);
    expect(heard).toBe(1);
    press(400);
    expect(heard).toBe(2);
  },
);

test("a press that leaves the page acts once, there and on the next page", async () => {
  spend = () => {};
  vi.spyOn(performance, "now").mockImplementation(() => clock);
  vi.spyOn(location, "assign").mockImplementation(() => {});
  point("touch", 0, { clientX: 200 });
  travel("/r/BCD347", "assign");
  point("touch", 2000, { clientX: 200 });
  expect(heard).toBe(1);
  dispatchEvent(new Event("pagehide"));
  vi.resetModules();
  const { presses } = await import("../../src/lib/presses");
  expect(presses.latest).toMatchObject({ x: 200, at: clock, spent: true });
});
