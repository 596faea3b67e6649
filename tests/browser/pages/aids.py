"""Each game's hint, tip, text mode and replay. They are photographed here and tested elsewhere."""

from functools import partial

from games import GAMES
from tests.browser.classes.people import press
from tests.browser.pages.touring import Tour, shows
from tests.browser.scenes import enlarge_cards
from tests.support.replays import dealt, finished, make_moves
from tests.support.teaching import own_move_or_end


async def guided(game, browsers, server):
    learner = await server.create(game=game, guided=True, settings={"pace": "instant"})
    await own_move_or_end(learner)
    page = await browsers.seat(learner)
    yield "-tip", await shows(page, "[data-tip]")
    await press(page, "Skip the guide", "Hint")
    yield "-hint", await shows(page, ".coach-card", "Play it")


async def in_text(game, browsers, server):
    players = await dealt(server, game, 3)
    await make_moves(players, most=20)
    mover = players[(await players[0].look())["waiting"][0]]
    yield "", await shows(await browsers.seat(mover, stored={"text_mode": True}), ".text-mode")


async def replayed(game, browsers, server):
    played = await finished(server, game, 4, most=60)
    page = await browsers.open(server, f"/r/{played.host.code}/replay#at=50&as=open")
    yield "", await shows(page, ".scrubber")
    await enlarge_cards(page)
    yield "-large", page


TOURS = [
    Tour(f"{game}-{name}", partial(walk, game))
    for game in GAMES
    for name, walk in (("guide", guided), ("text", in_text), ("replay", replayed))
]
