"""Sounds, scenes and the notification, under the rules of iOS and Android."""

import json
from random import Random

from playwright.async_api import expect

from games.exodus.cards import CLEAN_WATER, ENOUGH_FOOD
from tests.browser.checks import fit_problems
from tests.browser.chromium import TRUSTED_HOST
from tests.browser.classes.people import browser_of, button, press
from tests.browser.playing import caught_up
from tests.browser.test_bursts import LISTENING
from tests.games.exodus.table import exodus_table
from tests.support.by_turns import take_turn
from tests.support.classes import lesson
from tests.support.clients import eager_action
from tests.support.players import Keyed
from tests.support.push import Subscriber
from tests.support.staging import staged
from tests.support.waiting import eventually

AUDIO_OF_IOS = """{
  window.pitches = [];
  // Nothing is late, however slow the machine.
  performance.now = () => 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    if (this.context.state === "running") pitches.push(this.frequency.value);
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
# A scene stays until the test calls `endScene`.
SCENES_BY_HAND = """{
  const later = setTimeout;
  window.setTimeout = (act, ms) => (ms === 1200 ? -!!(window.endScene = act) : later(act, ms));
}"""
# A pitch of each sound that no other here has.
CHIME, HARP, BELL = 660, 494, 1568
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

# No test may reach a real push service.
SUBSCRIBING = """{
  window.answer = "granted";
  if (localStorage["tenfold.notify"]) Notification.permission = "granted";
  navigator.setAppBadge = async (turns) => (window.badge = turns);
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    window.subscribedWith = applicationServerKey;
    return { toJSON: () => (%s) };
  };
}"""
# The headless shell stops a worker that asks for a badge.
NOTING_IN_WORKER = """() => {
  registration.getNotifications = async () => [];
  navigator.setAppBadge = async (turns) => (self.badge = turns);
  self.shown = new Promise((resolve) => {
    registration.showNotification = async (title, { icon }) => {
      resolve([title, self.badge, (await fetch(icon)).headers.get("content-type")]);
    };
  });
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


async def listen(page):
    """Returns once the page has a socket. What came before that would be no news to it."""
    await page.add_init_script(AUDIO_OF_IOS + SCENES_BY_HAND + LISTENING)
    await page.reload()
    await page.wait_for_function("() => window.heard")


async def hears(page, pitch):
    await page.wait_for_function(f"() => pitches.includes({pitch})")


async def test_any_touch_lets_a_table_sound_and_its_scenes_block_nothing(browsers, serve):
    table = exodus_table(hands={0: [ENOUGH_FOOD, CLEAN_WATER]})
    server = await serve(games=staged("exodus", table.state), away_seconds=600)
    mover, waiter = await server.table()
    page = await browsers.seat(waiter, stored={"chime": True}, reduced_motion="no-preference")
    scene, switch = page.locator(".theatre"), button(page, "Sound")
    await listen(page)
    await page.locator(".top-bar h1").click()
    assert await page.evaluate("pitches") == []

    await mover.act("call_right", card=ENOUGH_FOOD)
    await hears(page, HARP)
    await expect(scene.locator("[data-words='Enough food for all']")).to_be_attached()
    assert await scene.evaluate("(scene) => scene.getAnimations({ subtree: true }).length") > 10
    assert await scene.text_content() == ""
    assert await fit_problems(page) == []
    stage, prompt = await scene.bounding_box(), await page.locator(".prompt").bounding_box()
    assert stage["y"] + stage["height"] <= prompt["y"] + 1
    await page.evaluate("endScene()")
    await expect(scene).to_have_count(0)

    await switch.click()
    await page.emulate_media(reduced_motion="reduce")
    await listen(page)
    await expect(switch).to_have_attribute("aria-pressed", "false")
    await page.locator(".top-bar h1").click()
    await mover.act("call_right", card=CLEAN_WATER)
    await expect(scene.locator("[data-words='Clean water for all']")).to_be_attached()
    assert await scene.evaluate("(scene) => scene.getAnimations({ subtree: true }).length") == 0
    await expect(scene.locator(".theatre-sprite")).to_have_count(0)
    for player in waiter, mover:
        await player.act("pass")
    await caught_up(page, await waiter.look())
    assert await page.evaluate("pitches") == []

    await switch.click()
    await finish_turn(mover)
    await hears(page, CHIME)


async def test_in_a_class_only_the_projector_sounds_until_a_pupil_asks(browsers, server):
    teacher, pupils = await lesson(server, 2)
    table = await browser_of(browsers, pupils[0], at_table=True)
    await expect(button(table, "Sound")).to_have_attribute("aria-pressed", "false")
    await press(table, "Sound")
    await expect(button(table, "Sound")).to_have_attribute("aria-pressed", "true")

    screen = await browsers.open(server, "/healthz")
    await screen.add_init_script(AUDIO_OF_IOS)
    await screen.goto(f"/c/{teacher.code}/projector#token={(await teacher.projector()).token}")
    await press(screen, "Turn on sound")
    await expect(button(screen, "Sound")).to_have_attribute("aria-pressed", "true")
    await teacher.send("last_round")
    await hears(screen, BELL)


async def test_a_worker_shows_the_notification_and_a_click_finds_the_game(browsers, serve):
    server = await serve(public_url=f"http://{TRUSTED_HOST}/school")
    waiter, mover = await waiter_and_mover(server)
    origin, path = f"http://{TRUSTED_HOST}:{server.port}", f"/school/r/{waiter.code}"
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
    assert await worker.evaluate(CLICK, shown["data"]) == f"new tab at {origin}{path}"

    await page.goto("/school/")
    devtools, listed = await page.context.new_cdp_session(page), []
    manifest = await devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["parsed"]["scope"]) == ([], f"{origin}/school/")
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: listed.extend(e["registrations"])
    )
    await devtools.send("ServiceWorker.enable")
    registration, *_ = await eventually(lambda: listed)
    assert registration["scopeURL"] == f"{origin}/school/"
    await worker.evaluate(NOTING_IN_WORKER)
    notice = json.dumps({"id": "turn-1", "title": "Pushed", "tag": "A", "path": "./", "turns": 1})
    message = {"origin": origin, "registrationId": registration["registrationId"], "data": notice}
    await devtools.send("ServiceWorker.deliverPushMessage", message)
    assert await worker.evaluate("shown") == ["Pushed", 1, "image/png"]


async def test_by_turns_a_tap_subscribes_and_the_page_leaves_the_telling_to_the_server(
    browsers, server
):
    ann, ben = await server.table(by_turns=True)
    key, subscriber = await Keyed.new(server, ben), Subscriber()
    stored = {"device": "own", "player.token": key.token, "player.seats": [ben.token]}
    page = await browsers.open(
        server, "/healthz", remembering=ben, stored=stored, host=TRUSTED_HOST
    )
    await page.add_init_script(HIDDEN_ON_ANDROID + SUBSCRIBING % json.dumps(subscriber.to_json()))
    await page.goto(f"/r/{ben.code}")
    await press(page, "Notify me")
    assert await page.evaluate("Notification.permission") == "default"
    await press(page, "Turn on notifications")
    await expect(page.get_by_role("dialog")).to_contain_text("Notifications are on")
    assert await page.evaluate("subscribedWith") == (await key.get("/push"))["key"]
    assert len((await key.get("/download"))["notices"]) == 1
    await press(page, "OK")
    await expect(button(page, "Notify me")).to_have_count(0)
    await take_turn(ann)
    await expect(page.locator(".prompt.yours")).to_be_visible()
    assert await page.evaluate("window.shown") is None
    await page.goto("/")
    await expect(button(page, "Notifications")).to_be_visible()
    await page.wait_for_function("() => window.badge === 1")


async def test_neither_is_offered_where_it_cannot_work(browsers, server):
    page = await browsers.seat((await server.table())[0])
    await page.add_init_script("delete window.AudioContext")
    await page.reload()
    await press(page, "Menu")
    await expect(page.get_by_label("Less motion")).to_be_visible()
    await expect(page.get_by_label("on my turn")).to_have_count(0)
    await expect(page.get_by_label("Sound")).to_have_count(0)
