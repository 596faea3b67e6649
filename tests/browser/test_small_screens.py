"""Walks every prompt of every game on small screens, with the game's longest tip open.

Bots' games give the positions. They are sent straight to one page, in place of its room's updates.
"""

import asyncio
import json
from typing import get_args

import pytest

from games import GAMES
from tests.browser.checks import play_problems
from tests.browser.chromium import (
    LAPTOP,
    NO_AUDIO,
    SHORT_PHONE,
    SIDEWAYS,
    SMALL_PHONE,
    resize,
    settle,
)
from tests.browser.playing import caught_up
from tests.browser.scenes import LONG_NAME, all_scenes
from tests.games.tables import wording
from tools.sample_positions import moments, position

SEEDS = 4
MOST_PRESSES = 3
# Ten Days has a layout of its own for this, since its land cannot shrink.
NARROW_SIDEWAYS = 667, 320
# These ask the same in whichever step they are played.
IN_ANY_STEP = ("play_", "discard_to_move", "call_right", "start_over")

# A finger on the thing that is named, or else on what is lit: on a map, where most is lit.
PRESS = """(name) => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const [squares] = all(".region").map((region) => all(".square.lit", region))
    .sort((one, other) => other.length - one.length);
  const [thing] = [
    ...all(`[data-anchor~="hand-${name}"], [data-anchor~="stall-${name}"]`),
    ...all(".till .kept .heap:last-child:not(.bare, .chosen)"),
    ...(squares ?? []),
    ...all(".table .glow:not(.chosen)"),
  ];
  thing?.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
  return thing?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}"""
PUT_DOWN = """() => {
  dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" }));
}"""
# Switches it on or off, as the Menu would.
JUST_THE_HAND = "document.documentElement.classList.toggle('with-hand-only')"
# Whatever the names and numbers in it.
ASKED = r"""() => [".prompt", ".market h2"]
  .map((part) => document.querySelector(part)?.textContent.replace(/\d+|\u2068.*?\u2069/g, ""))
  .concat(document.querySelectorAll(".close-up button").length).join()"""


def fullest_prompts(game):
    """For each kind of prompt, the position with the most choices, and the card to pick up."""
    found = {}
    for state, told in moments(game, max(game.seats), SEEDS):
        for seat in game.waiting(state):
            offers = game.offers(state, seat)
            choices = sum(len(offer.pick.items) if offer.pick else 1 for offer in offers)
            for offer in offers:
                move = offer.action.type
                card = getattr(offer.action, "card", None) or move.removeprefix("play_")
                if move in ("play", "play_mutation"):
                    kind = move, card
                elif move.startswith(IN_ANY_STEP):
                    kind = (move,)
                else:
                    plague = move == "give_up" and getattr(offer.action, "plague", None)
                    kind = move, plague, state.step, state.window and state.window.reason
                if choices > found.get(kind, [0])[0]:
                    found[kind] = choices, position(game, state, seat, told), card
    return {kind: prompt[1:] for kind, prompt in found.items()}


def longest_tip(game):
    words = wording(game, "coach")
    tips = [key for key in words if f"{key}.title" in words]
    return max(tips, key=lambda tip: len(words[tip] + words[f"{tip}.title"])).removeprefix("tip.")


class Feed:
    """Stands between a page and its room. Of the page's moves, it only notes that one was made."""

    def __init__(self, update, tip):
        self.update = update | {"tips": [tip], "reset": True, "can_undo": True}
        self.update["room"]["tv"] = True
        self.seats = update["room"]["seats"]
        self.connected, self.moved = asyncio.Event(), False

    def connect(self, socket):
        self.socket, room = socket, socket.connect_to_server()

        def from_page(message):
            if (sent := json.loads(message))["type"] == "hello":
                room.send(message)
                self.connected.set()
            else:
                self.moved |= sent["type"] == "act"
                socket.send(json.dumps({"type": "ack", "id": sent["id"]}))

        socket.on_message(from_page)

    async def show(self, page, position):
        version, window = self.update["version"] + 1, position["window"]
        # A move that is taken back leaves its tip unread.
        undone = {"kind": "room.undone", "member": self.update["member"], "seat": 0}
        self.update |= position | {
            "version": version,
            "room": self.update["room"] | {"seats": self.seats[: position["seats"]]},
            "prompt": {"id": str(version), "offers": position["offers"]},
            "window": window and window | {"left_ms": 9e5, "total_ms": 9e5, "held_by": []},
            "events": [event | {"version": version} for event in (undone, *position["events"])],
        }
        self.moved = False
        self.socket.send(json.dumps(self.update))
        await caught_up(page, self.update)
        await page.evaluate(PUT_DOWN)
        await settle(page)


async def walk(game, browsers, server):
    """Yields the page at each prompt, and after each press that changes what it asks."""
    staged = {}
    for scene in all_scenes():
        if scene.game == game.id and (scene.walked or scene.name == "fullest"):
            state, dealt = scene.games()[game.id].setup()
            staged[scene.name,] = position(game, state, 0, dealt.told), None
    prompts = fullest_prompts(game) | staged
    offered = {offer["action"]["type"] for at, _ in prompts.values() for offer in at["offers"]}
    assert len(offered) == len(get_args(game.action_type)), "stage the others in `walked` scenes"

    host, other, *_ = await server.table(max(game.seats), game=game.id, hints=True)
    await other.send("rename", name=LONG_NAME)
    feed = Feed(await host.look(), longest_tip(game))
    page = await browsers.open(server, "/healthz", remembering=host, has_touch=True)
    await page.add_init_script(NO_AUDIO)
    await page.route_web_socket("**/ws*", feed.connect)
    await page.goto(f"/r/{host.code}")
    await feed.connected.wait()

    seen = set()
    for kind, (at, card) in prompts.items():
        await feed.show(page, at)
        await page.locator("[data-tip]").wait_for()
        for presses in range(MOST_PRESSES + 1):
            asked = await page.evaluate(ASKED), kind if kind in staged else None
            if asked not in seen:
                seen.add(asked)
                yield "-".join(str(part) for part in (*kind, str(presses)) if part), page
            if not await page.evaluate(PRESS, None if presses else card):
                break
            await settle(page)
            if feed.moved:
                break


async def small_screen_problems(game, browsers, server, wording_problems=None):
    sizes, found = [LAPTOP, SIDEWAYS, SHORT_PHONE, SMALL_PHONE], {}
    if game == "ten-days":
        sizes.append(NARROW_SIDEWAYS)
    async for prompt, page in walk(GAMES[game], browsers, server):
        if wording_problems and (problems := await wording_problems(page)):
            found[prompt, None] = problems
        sizes.reverse()
        for size in sizes:
            if size != tuple(page.viewport_size.values()):
                await resize(page, size)
            if problems := await play_problems(page):
                found[prompt, size] = problems
            if size in (SIDEWAYS, SMALL_PHONE) and not wording_problems:
                await page.evaluate(JUST_THE_HAND)
                if problems := await play_problems(page):
                    found[prompt, size, "just the hand"] = problems
                await page.evaluate(JUST_THE_HAND)
    return found


@pytest.mark.parametrize("game", GAMES)
async def test_all_that_can_be_played_is_in_view_at_every_prompt(game, browsers, serve):
    server = await serve(bot_workers=0, away_seconds=3600)
    assert await small_screen_problems(game, browsers, server) == {}
