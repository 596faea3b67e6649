"""Every page that is neither a table nor a class's."""

from functools import partial

from games import GAMES
from tests.browser.classes.people import press
from tests.browser.pages.touring import Tour, dialogs, shows
from tests.browser.reviews import review_of, stage_review
from tests.browser.scenes import LONG_NAME, enlarge_cards
from tests.support.admin import TOKEN
from tests.support.classes import new_class
from tests.support.players import Keyed
from tests.support.replays import finished

FIRST_GAME, *OTHER_GAMES = GAMES


async def arriving(browsers, server):
    player, _ = await server.table(people=2, bots=1, turn_seconds=300)
    page = await browsers.open(server, remembering=player)
    yield "home", await shows(page, ".my-games")
    openers = {"preferences": "Large cards and text mode", "naming": "Play with friends"}
    async for stop in dialogs(page, **openers):
        yield stop
    await page.goto(f"/r/{player.code}")
    await press(page, "Menu")
    yield "menu", await shows(page, "dialog")

    host = await server.create(settings={"max_seats": 2})
    await page.goto(f"/r/{host.code}")
    yield "join", await shows(page, ".door", "waiting at the table")
    await host.send("add_bot")
    await page.reload()
    yield "full", await shows(page, ".door", "Every seat is taken")
    await host.send("lock", locked=True)
    await page.reload()
    yield "locked", await shows(page, ".door", "has locked this room")
    admin = {"Authorization": f"Bearer {TOKEN}"}
    await server.http.delete(f"/api/v1/admin/rooms/{host.code}", headers=admin)
    await page.reload()
    yield "expired", await shows(page, "h1", "has gone")
    await page.get_by_label("Have a code?").fill("BBBBBB")
    await press(page, "Join")
    yield "unknown", await shows(page, "h1", "can't find")


async def returning(browsers, server):
    played = await finished(server, FIRST_GAME, 2)
    ann, ben = [await Keyed.new(server, client) for client in played.players]
    for game in OTHER_GAMES[:2]:
        host = await server.create(game=game, settings={"by_turns": True})
        guest = await server.join(host.code, LONG_NAME)
        await host.send("set_first", member=(guest if game == OTHER_GAMES[0] else host).member)
        await host.send("start")
        await ann.add(host)
    theirs, own = await server.create(LONG_NAME), await server.create()
    await ben.add(theirs)
    await ann.add(own)
    await ben.invite("Ann", theirs.code)

    page = await browsers.open(server, stored={"player.token": ann.token, "name": "Ann"})
    yield "games", await shows(page, ".invited")
    for name, opener, shown in (
        ("record", "Your record", ".scale"),
        ("friends", "Friends", ".lines"),
        ("devices", "Devices", ".lines"),
    ):
        await press(page, opener)
        yield name, await shows(page, f"dialog[open] {shown}")
        await press(page, "Close")
    await page.goto(f"/r/{played.host.code}")
    await shows(page, ".results a", "Next game")
    yield "results", await shows(page, ".results .rating")
    await page.goto(f"/r/{own.code}")
    await shows(page, ".seats .rating")
    yield "lobby", await shows(page, ".seats .button", "Invite a friend")
    await press(page, "Invite a friend")
    yield "invite", await shows(page, "dialog li")
    await page.goto(f"/#player={await ben.link()}")
    yield "merge", await shows(page, "dialog .primary")

    # As the next person finds it, long afterwards.
    await page.evaluate("""localStorage["tenfold.visit"] = '{"id": 0, "at": 0}'""")
    await page.goto(f"/r/{own.code}")
    yield "left-open", await shows(page, ".door", "was playing")
    await page.goto("/")
    yield "whose", await shows(page, ".whose-device", "Someone has played")
    await page.evaluate("""localStorage["tenfold.device"] = '"own"'""")
    await page.reload()
    await press(page, "Notify me")
    yield "notices", await shows(page, "dialog[open]", "need an address that begins")


async def reading(browsers, server):
    host = await server.create()
    page = await browsers.open(server, "/help")
    yield "help", page
    for name, path in {
        "privacy": "/privacy",
        "api": "/api/docs",
        "lesson": f"/lessons/{FIRST_GAME}",
        "room-rules": f"/r/{host.code}/rules",
    }.items():
        await page.goto(path)
        yield name, page


async def rules(game, browsers, server):
    yield "", await shows(await browsers.open(server, f"/rules/{game}"), "[data-figure] .card")


async def lobby(game, browsers, server):
    host = await server.create(game=game)
    for name in LONG_NAME, "Cy":
        await server.join(host.code, name)
    await server.join(host.code, "Eli", watch=True)
    await host.send("add_bot")
    page = await browsers.seat(host)
    yield "", page
    if game == FIRST_GAME:
        await press(page, "Clocks and hints")
        yield "-clocks", await shows(page, "label", "Turn clock")


async def sharing(browsers, server):
    host = await server.create()
    await host.add_player(LONG_NAME)
    page = await browsers.seat(host)
    async for stop in dialogs(page, add="Add a player on this device"):
        yield stop
    await host.send("start")
    yield "cover", await shows(page, ".prompt .it-is-me")
    async for stop in dialogs(page, who="Look or play out of turn", menu="Menu"):
        yield stop


async def by_turns(browsers, server):
    ann = await server.create(game="ten", settings={"by_turns": True})
    ben = await server.join(ann.code, LONG_NAME)
    page = await browsers.seat(ann)
    yield "lobby", await shows(page, ".turn-length")
    await ann.send("set_first", member=ben.member)
    await ann.send("start")
    await press(page, "Bid for me")
    yield "bid", await shows(page, "dialog", "Your secret limit")
    await press(page, "Bid for me up to 5")
    yield "waiting", await shows(page, ".prompt", "Bidding for me")
    await ben.act("draw")
    await press(page, "Menu")
    yield "menu", await shows(page, "dialog", "Pause for a holiday")
    await press(page, "What happened since my move")
    yield "recap", await shows(page, ".recap-list")


async def replaying(browsers, server):
    played = await finished(server, FIRST_GAME, 3, most=30)
    page = await browsers.open(server, f"/r/{played.host.code}/replay#at=20&as=open")
    yield "", await shows(page, ".open-hand")
    await page.locator(".open-hand").first.click()
    yield "-hand", await shows(page, ".studied-hand")
    await press(page, "Close", "Scores")
    await page.get_by_text("Scores as a table").click()
    yield "-scores", page
    await press(page, "Close")
    async for name, _ in dialogs(page, share="Share and save", play_on="Play on from here"):
        yield f"-{name}", page
    await press(page, "How did I play?")
    yield "-review-refused", await shows(page, ".review .problem")
    await stage_review(page, lambda: review_of(played))
    await press(page, "Try again")
    yield "-review", await shows(page, ".review-points")
    await page.locator(".review-points button").last.click()
    yield "-review-point", await shows(page, ".hand [data-marked]")
    await page.locator(".review-point header button").click()
    await page.locator(".viewpoint select").select_option("open")
    await shows(page, ".open-hand")
    await enlarge_cards(page)
    yield "-large", page


async def on_a_tv(browsers, server):
    host = await server.create()
    await server.join(host.code, LONG_NAME)
    page = await browsers.seat(host)
    await press(page, "Show on a TV")
    yield "-dialog", await shows(page, "dialog .tv-code")
    code = await page.locator("dialog .tv-code").inner_text()
    await page.goto("/tv")
    yield "-code", page
    await page.get_by_label("Have a code?").fill(code)
    await press(page, "Join")
    yield "-lobby", await shows(page, ".tv-qr img")
    await host.send("start")
    yield "-playing", await shows(page, ".tv-scores")
    await host.send("finish")
    yield "-results", await shows(page, ".tv .standings")
    await host.send("void_tv")
    yield "-off", await shows(page, ".tv-notice", "no longer works")


async def administering(browsers, server):
    await server.table(people=3, bots=1)
    teacher = await new_class(server, title="Year 5")
    await teacher.enrol(LONG_NAME)
    page = await browsers.open(server, "/admin")
    await page.get_by_label("Admin token").fill("a wrong guess")
    await press(page, "Sign in")
    yield "-sign-in", await shows(page, ".problem")
    await page.get_by_label("Admin token").fill(TOKEN)
    await press(page, "Sign in")
    await page.get_by_label("Real name or nickname").fill(LONG_NAME)
    await page.keyboard.press("Enter")
    await shows(page, ".entries", "Ann")
    yield "", await shows(page, ".entries", LONG_NAME)
    await press(page, f"New teacher key: {teacher.code}")
    yield "-question", await shows(page, "dialog")
    await press(page, "New teacher key")
    yield "-key", await shows(page, ".copy-link")


READING = "/help", "/privacy", "/api/docs", "/lessons/{game_id}", "/r/{code}/rules"
TOURS = [
    Tour("page-", arriving, ("/", "/join", "/r/{code}")),
    Tour("page-my-", returning, ("/", "/r/{code}")),
    Tour("page-", reading, READING),
    Tour("page-sharing-", sharing, ("/r/{code}",)),
    Tour("page-turns-", by_turns, ("/r/{code}",)),
    Tour("page-replay", replaying, ("/r/{code}/replay",)),
    Tour("page-tv", on_a_tv, ("/tv", "/tv/{code}")),
    Tour("page-admin", administering, ("/admin",)),
    *(Tour(f"{game}-lobby", partial(lobby, game), ("/r/{code}",)) for game in GAMES),
    Tour(f"{FIRST_GAME}-rules", partial(rules, FIRST_GAME), ("/rules/{game_id}",)),
    # The tables' own tests run axe on each game's rules.
    *(Tour(f"{game}-rules", partial(rules, game)) for game in OTHER_GAMES),
]
