"""Writes `released/VERSION.json`: see `test_released.py`."""

import asyncio
import base64
import json
import sys
import tempfile
from pathlib import Path
from random import Random

from sqlalchemy import select, text

from app.base import clock
from app.storage.tables import metadata
from games import GAMES
from tests.support.classes import new_class, whose_turn
from tests.support.clients import eager_action
from tests.support.players import keyed_table
from tests.support.servers import LocalServer
from tests.support.staging import played_until
from tests.support.tv import tv_of

MID_EFFECT = {
    "black-death": lambda state: state.effects and state.phase.moved and state.rounds > 2,
    "exodus": lambda state: state.calls and state.window and state.turn_number > 10,
    "ten": lambda state: state.auction and state.rounds > 2,
    "ten-days": lambda state: state.window and state.rounds > 2,
    "ten-plagues": lambda state: state.event and len(state.plagues) > 2,
}


async def record_table(server, game):
    host, guest = await server.table(game=game)
    await guest.send("say", phrase="hello")
    return {
        "game": game,
        "memberships": [host.membership, guest.membership],
        "recovery": (await host.request("POST", "/recovery-link"))["secret"],
        "update": await host.look(after=0),
    }


async def record_class(server):
    """In its second round, with a roster, cards and a team. One pupil has yet to use her card."""
    game = next(iter(GAMES))
    teacher = await new_class(server, game, settings={"turn_seconds": None}, title="Year 6")
    *used, spare = await teacher.enrol(
        "Ada Byron", "Ben Okri", "Cy Young", "Di Botcher", "Eli Roth"
    )
    *own, shared = used
    pupils = [await teacher.pupil(card=card["secret"]) for card in own]
    await pupils[0].send("add_teammate", card=shared["secret"])
    pupils.append(await teacher.pupil())
    for command in "start", "finish", "start":
        await teacher.send(command)
    tables = [await pupil.table() for pupil in pupils]
    mover = await whose_turn(*(table for table in tables if table.code == tables[0].code))
    prompt = (await mover.look())["prompt"]
    await mover.send("act", prompt=prompt["id"], action=eager_action(prompt, Random(0)))
    projector = await teacher.projector()
    return {
        "teacher": teacher.membership,
        "projector": projector.membership,
        "pupils": [pupil.membership for pupil in pupils],
        "cards": [card["secret"] for card in [*used, spare]],
        "spare_card_name": spare["name"],
        "updates": [await each.look() for each in [teacher, projector, *pupils]],
        "table_updates": [await table.look(after=0) for table in tables],
        "results": await teacher.results(by="game"),
    }


async def record_family(server):
    """Two people on one device, of whom one shares a seat, and a TV."""
    host = await server.create(game=next(iter(GAMES)))
    await host.send("add_player", name="Ben")
    await host.send("add_teammate", name="Cy")
    tv = await tv_of(host)
    return {
        "memberships": [host.membership, tv.membership],
        "updates": [await host.look(), await tv.look()],
    }


async def record_homework_class(server):
    """With an answered question, a game of homework under way, and a substitute."""
    game = next(iter(GAMES))
    teacher = await new_class(server, game)
    (card,) = await teacher.enrol("Ada Byron")
    pupil = await teacher.pupil(card=card["secret"])
    question = await teacher.ask(question="Which?", choices=["This", "That"])
    await pupil.send("answer", question=question, choice=1)
    at_home = await teacher.at_home(card)
    homework = await teacher.set_homework(game)
    table = await at_home.table(homework)
    return {
        "teacher": teacher.membership,
        "substitute": (await teacher.substitute()).membership,
        "at_home": at_home.membership,
        "homework": homework,
        "room": table.code,
        "question": (await teacher.progress())["question"],
        "answers": await teacher.results("answers"),
    }


async def record_players(server):
    """Two friends with a rated result, a game by turns with a proxy bid, and an invitation."""
    (ann, ben), keys = await keyed_table(server, game="ten")
    await ben.send("resign")
    await ann.send("finish")
    await ann.send("play_again")
    lobby = await server.create(game="ten")
    await keys[0].add(lobby)
    await keys[0].invite("Ben", lobby.code)
    players = await server.table(game="ten", by_turns=True)
    for key, player in zip(keys, players, strict=True):
        await key.add(player)
    waiting = players[1 - (await players[0].look())["waiting"][0]]
    await waiting.send("set_proxy_bid", most=3)
    return {
        "tokens": [key.token for key in keys],
        "spare": await keys[0].link(spare=True),
        "records": [await key.get("/record") for key in keys],
        "codes": [await key.codes() for key in keys],
        "invited_to": lobby.code,
        "by_turns": waiting.membership,
    }


async def record_club(server):
    """After the first round of two."""
    tournament = {"rounds": 2, "final": False}
    host = await new_class(server, next(iter(GAMES)), club=True, tournament=tournament)
    for name in "Ada", "Ben":
        await host.pupil(name=name)
    for command in "start", "finish":
        await host.send(command)
    return {"host": host.membership, "results": await host.results(by="tournament")}


async def record():
    games = {game: played_until(game, 2, MID_EFFECT[game])[game] for game in GAMES}
    with tempfile.TemporaryDirectory() as folder:
        async with LocalServer(f"sqlite:///{folder}/release.sqlite3", games) as server:
            release = {
                "schema": (await server.rows(text("SELECT * FROM tenfold_schema")))[0][0],
                "recorded_at": clock.now(),
                "tables": [await record_table(server, game) for game in GAMES],
                "classes": [await record_class(server)],
                "families": [await record_family(server)],
                "homework_classes": [await record_homework_class(server)],
                "players": [await record_players(server)],
                "clubs": [await record_club(server)],
                "rows": {
                    table.name: [row._asdict() for row in await server.rows(select(table))]
                    for table in metadata.sorted_tables
                },
            }
    return json.dumps(release, default=lambda blob: base64.b64encode(blob).decode())


if __name__ == "__main__":
    with (Path(__file__).parent / "released" / f"{sys.argv[1]}.json").open("x") as file:
        print(asyncio.run(record()), file=file)
