"""Brings a class's room into line with its class."""

from collections.abc import Mapping
from dataclasses import replace

import orjson

from app.rooms.organiser import Orders, Player, Register
from app.rooms.rules import clocks, play, seating
from app.rooms.rules.change import Change
from app.rooms.state import Member, Seat


def follow(change: Change, orders: Orders) -> None:
    state, lesson = change.state, change.state.lesson
    assert lesson
    change.counts, change.abandoned = False, True
    if orders.version < lesson.followed:
        return
    before = orjson.dumps(state)
    if state.status != "finished":
        _follow_game(change, orders)
    for player in filter(None, orders.seats):
        if not state.member(player.member):
            # They were sent to a seat just as the game ended, so they can only look.
            state.members.append(Member(player.member, "", pupils=list(player.pupils)))
    if orders.next_room and state.next_room is None:
        state.next_room, change.room.next_code = orders.next_room
    _follow_register(change, orders.register)
    if orjson.dumps(state) != before:
        lesson.followed, change.abandoned = orders.version, False


def _follow_game(change: Change, orders: Orders) -> None:
    state, lesson = change.state, change.state.lesson
    assert lesson
    # The round may have ended long ago, so who holds the seats now does not count.
    if orders.status != "finished":
        for seat, player in zip(state.seats, orders.seats, strict=True):
            _fill(change, seat, player, orders)
    if orders.seats:
        _credit(change, orders.credited)
    if orders.status == "finished":
        play.score(change, orders.ending)
        return
    settings, earlier = orders.settings, state.settings
    if settings and settings != earlier:
        state.settings = replace(settings)
        if clocks.lengths(settings) != clocks.lengths(earlier):
            clocks.restart(change)
    if (orders.ends_at, orders.last_call) != (lesson.ends_at, lesson.last_call):
        # More time calls a last round off.
        lesson.last_round &= orders.last_call or _is_sooner(orders.ends_at, lesson.ends_at)
        lesson.ends_at, lesson.last_call = orders.ends_at, orders.last_call
    if orders.status != state.status:
        state.status = orders.status
        change.announce("room.paused" if orders.status == "paused" else "room.resumed", state.host)
        if orders.status == "playing":
            clocks.restart(change)


def _credit(change: Change, credited: Mapping[str, int]) -> None:
    for index, seat in enumerate(change.state.seats):
        if member := change.state.member(seat.occupant):
            here = (pupil for pupil, place in credited.items() if place == index)
            member.former = [pupil for pupil in here if pupil not in member.pupils]


def _is_sooner(new: int | None, old: int | None) -> bool:
    return new is not None and old is not None and new < old


def _fill(change: Change, seat: Seat, player: Player | None, orders: Orders) -> None:
    state = change.state
    holder = state.member(seat.occupant)
    if (holder and holder.id) != (player and player.member):
        if holder:
            change.announce("room.left", holder.id)
            state.members.remove(holder)
            state.departed[holder.id] = orders.register.barred.get(holder.id) or "left"
        if player:
            state.members.append(Member(player.member, ""))
            seat.occupant, seat.bot, seat.bot_number = player.member, None, None
            change.announce("room.joined", player.member)
        else:
            seating.seat_bot(change, seat, orders.bot_level)
        seat.passing, seat.timeouts, seat.since = False, 0, change.version
        clocks.restart_seat_clock(change, seat)
    if player and (member := state.member(player.member)):
        member.pupils = list(player.pupils)


def _follow_register(change: Change, register: Register) -> None:
    state, texts = change.state, change.room.texts
    if state.host != register.teacher and (host := state.member(state.host)):
        # Their key was reissued, and the old one must not open this room.
        state.host, host.id, host.away = register.teacher, register.teacher, True
    for member in state.members:
        if member.id == state.host:
            continue
        member.pupils = [pupil for pupil in member.pupils if pupil in register.names]
        name = register.names[member.pupils[0]] if member.pupils else ""
        if name != member.name:
            texts.pop(member.name, None)
            member.name = name
        if name in register.texts:
            texts[name] = register.texts[name]
        if why := register.barred.get(member.id, "left"):
            state.departed[member.id] = why
        else:
            state.departed.pop(member.id, None)
