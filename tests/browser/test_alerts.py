"""The chime and the notification, under the rules of iOS and Android."""

from random import Random

from playwright.async_api import expect

from tests.browser.chromium import TRUSTED_HOST
from tests.browser.classes.people import press
from tests.support.clients import eager_action

AUDIO_OF_IOS = """{
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    if (this.context.state === "running") notes++;
    start.call(this, when);
  };
  window.AudioContext = class extends AudioContext {
    state = "suspended";
    resume() {
      const inGesture = ["touchend", "click", "keydown"].includes(window.event?.type);
      if (!inGesture) return new Promise(() => {});
      this.state = "running";
      return Promise.resolve();
    }
  };
}"""
# The headless shell shows no notifications, so what the worker is asked to show is noted down.
HIDDEN_ON_ANDROID = """{
  Object.defineProperty(document, "hidden", { value: true });
  window.Notification = class {
    static permission = "default";
    static requestPermission = async () => (this.permission = window.answer);
    constructor() { throw new TypeError("Illegal constructor"); }
  };
  ServiceWorkerRegistration.prototype.getNotifications = async () => [];
  ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
    window.shown = { title, ...options, worker: this.active.scriptURL };
  };
}"""
CLICK = """async (data) => {
  const focused = new Promise((resolve) => {
    WindowClient.prototype.focus = async function () { resolve(this.url); };
    clients.openWindow = async (path) => resolve(`new tab at ${path}`);
  });
  const click = Object.assign(new Event("notificationclick"), {
    notification: { data, close() {} },
    waitUntil() {},
  });
  dispatchEvent(click);
  return focused;
}"""


async def waiter_and_mover(server):
    players = await server.table()
    waiting = (await players[0].look())["waiting"]
    return sorted(players, key=lambda player: players.index(player) in waiting)


async def finish_turn(player):
    rng = Random(0)
    while (update := await player.look())["waiting"] == [update["seat"]]:
        prompt = update["prompt"]
        await player.send("act", prompt=prompt["id"], action=eager_action(prompt, rng))


async def test_any_touch_lets_the_chime_sound_later(browsers, server):
    waiter, mover = await waiter_and_mover(server)
    page = await browsers.seat(waiter, stored={"chime": True})
    await page.add_init_script(AUDIO_OF_IOS)
    await page.reload()
    await page.locator(".top-bar h1").click()
    assert await page.evaluate("notes") == 0
    await finish_turn(mover)
    await page.wait_for_function("() => notes === 2")


async def test_a_worker_shows_the_notification_and_a_click_finds_the_game(browsers, serve):
    server = await serve(public_url=f"http://{TRUSTED_HOST}/school")
    waiter, mover = await waiter_and_mover(server)
    path = f"/school/r/{waiter.code}"
    page = await browsers.open(server, path, remembering=waiter, host=TRUSTED_HOST)
    await page.add_init_script(HIDDEN_ON_ANDROID)
    await page.reload()
    await press(page, "Menu")
    choice = page.get_by_label("Notify me on my turn")
    await page.evaluate("window.answer = 'default'")
    await choice.click()
    await expect(choice).not_to_be_checked()
    await page.evaluate("window.answer = 'granted'")
    async with page.context.expect_event("serviceworker") as starting:
        await choice.check()
    await finish_turn(mover)
    shown = await (await page.wait_for_function("() => window.shown")).json_value()
    worker = await starting.value
    assert (shown["title"], shown["worker"]) == ("It's your turn", worker.url)
    assert await page.evaluate("navigator.serviceWorker.controller") is None
    assert await worker.evaluate(CLICK, shown["data"]) == page.url
    await page.goto("/school/help")
    assert await worker.evaluate(CLICK, shown["data"]) == f"new tab at {path}"


async def test_neither_is_offered_where_it_cannot_work(browsers, server):
    page = await browsers.seat((await server.table())[0])
    await page.add_init_script("delete window.AudioContext")
    await page.reload()
    await press(page, "Menu")
    await expect(page.get_by_label("Less motion")).to_be_visible()
    await expect(page.get_by_label("on my turn")).to_have_count(0)
