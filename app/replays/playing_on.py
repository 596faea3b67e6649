"""A new room against bots, from a moment of a finished game."""

from typing import Any

from app.base import clock
from app.base.errors import Refusal
from app.base.names import clean_name
from app.replays.archive import Finished, Recording
from app.replays.moments import require_seat
from app.replays.schemas import PlayOn
from app.rooms.live.admission import Admission
from app.rooms.rules import clocks, seating, setup
from app.rooms.rules.change import Draft
from app.rooms.rules.create import draft_new_room, membership_row
from app.rooms.schemas import Membership
from app.rooms.state import Member, RoomSettings, RoomState, Seat
from app.sync.members import Newcomer
from games.core import BadSetup, Outcome, new_seed


async def play_on(recording: Recording, wanted: PlayOn, admission: Admission) -> Membership:
    """The room rests until its maker first looks, so that no window closes while a page loads."""

    async def draft_for(maker: Newcomer) -> Draft:
        return _found(recording.game, await _position(recording, wanted), wanted, maker)

    scope = f"play_on {recording.game.room_id}"
    async with (
        admission.founding(wanted.key, scope, draft_for) as (room, maker),
        room.ledger.reading() as current,
    ):
        seat = current.state.seat_of(maker.id)
    return {"code": current.code, "token": maker.token, "member": maker.id, "seat": seat}


async def _position(recording: Recording, wanted: PlayOn) -> Any:
    require_seat(recording, wanted.seat)
    if wanted.moment not in recording.moments:
        raise Refusal("not_found", "replay.error.no_such_moment")
    position = await recording.state_at(wanted.moment)
    if position.ended:
        raise Refusal("game_over", "replay.error.ended_here")
    try:
        recording.game.rules.reshuffle(position, wanted.seat, new_seed())
    except BadSetup as bad:
        raise Refusal("bad_option", problem=str(bad)) from None
    return position


def _found(source: Finished, position: Any, wanted: PlayOn, maker: Newcomer) -> Draft:
    state = RoomState(
        game=source.state.game,
        options=source.state.options,
        pack=source.state.pack,
        settings=RoomSettings(max_seats=position.seats),
        status="playing",
        host=maker.id,
        owner=maker.id,
        from_replay=True,
    )
    draft = draft_new_room(state, source.rules, clock.now(), maker.id)
    draft.inserts += [*maker.rows(draft.room.id, draft.now), membership_row(draft.room, maker.id)]
    state.members.append(Member(maker.id, draft.keep_text(maker.id, clean_name(wanted.name))))
    for index in range(position.seats):
        state.seats.append(Seat(maker.id, prompt=draft.version))
        if index != wanted.seat:
            seating.seat_bot(draft, state.seats[-1], seating.check_level(draft, wanted.level))
    if wanted.settings:
        setup.choose_settings(draft, wanted.settings)
    setup.keep_components(draft)
    saved = _with_own_texts(draft, source.rules.save(position), source.end["room"]["texts"])
    draft.room.game = source.rules.load(saved)
    draft.announce("room.started")
    draft.note(Outcome([], drew_randomness=True))
    clocks.follow_game(draft, None)
    return draft


def _with_own_texts(draft: Draft, saved: Any, texts: dict[str, str]) -> Any:
    """Copy what was typed into the game, since the old texts go with the old room's people."""
    if isinstance(saved, dict):
        return {key: _with_own_texts(draft, value, texts) for key, value in saved.items()}
    if isinstance(saved, list):
        return [_with_own_texts(draft, item, texts) for item in saved]
    if saved not in texts:
        return saved
    assert draft.actor
    draft.state.texts.append(draft.keep_text(draft.actor, texts[saved]))
    return draft.state.texts[-1]
