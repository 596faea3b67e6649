"""What a finished game counts as, for each of its seats."""

from app.rooms.state import RoomState, Seat

# Somebody chose the moment, or nobody played to the end.
CUT_SHORT = "stopped", "guide", "admin", "too_long", "broken"
# A seat was left to a bot if one made more than this share of a seat's usual number of moves.
MOST_BY_A_BOT = 1 / 4


def was_left(start: Seat, end: Seat, state: RoomState) -> bool:
    if start.bot_number is not None:
        return False
    usual = state.changes / len(state.seats)
    return end.bot is not None or end.moves_by_bots > max(1, usual * MOST_BY_A_BOT)


def places(start: RoomState, end: RoomState) -> dict[int, int]:
    """By seat, from 1. Seats that are not listed take no part, and an empty game does not count.

    Whoever left their seat to a bot comes last, even if the game was then ended early.
    """
    if end.result is None or not end.result.standings or len(start.seats) != len(end.seats):
        return {}
    pairs = enumerate(zip(start.seats, end.seats, strict=True))
    left = {index: was_left(first, last, end) for index, (first, last) in pairs}
    if end.result.reason in CUT_SHORT:
        people = [index for index, seat in enumerate(start.seats) if seat.bot_number is None]
        order = {index: (left[index], 0) for index in people}
        if len(set(order.values())) < 2:
            return {}
    else:
        order = {each.seat: (left[each.seat], each.rank) for each in end.result.standings}
        order |= {index: (True, 0) for index in order if left[index]}
    distinct = sorted(set(order.values()))
    # If everyone left, they have all lost.
    first = 2 if distinct[0][0] else 1
    return {index: first + distinct.index(key) for index, key in order.items()}


def is_rated(end: RoomState) -> bool:
    helped = any(seat.hinted is not None for seat in end.seats)
    return not (helped or end.from_replay or end.guided)
