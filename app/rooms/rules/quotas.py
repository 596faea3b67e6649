"""Bounds the changes that are not moves, each of which takes a row on the disk."""

from app.base.errors import Refusal
from app.base.limits import EXTRAS_PER_MEMBER, EXTRAS_PER_ROOM
from app.rooms.rules.change import Draft

# None can be repeated by itself, and refusing one could leave a game stuck.
_ALWAYS_ALLOWED = {"leave", "reclaim_seat", "remove", "resign", "resume"}


def spend(draft: Draft) -> None:
    state, member = draft.state, draft.state.member(draft.actor)
    if member is None or draft.command["type"] in _ALWAYS_ALLOWED:
        return
    member.extras += 1
    if member.extras > EXTRAS_PER_MEMBER:
        raise Refusal("too_many_changes", "limit.member_extras", most=EXTRAS_PER_MEMBER)
    # Joining again gives a new allowance. A stranger who does must not use up the players'.
    outsider = member.id != state.host and state.seat_of(member.id) is None
    joining = draft.command["type"] == "join"
    if (outsider or joining) and draft.version - state.changes > EXTRAS_PER_ROOM:
        raise Refusal("too_many_changes", "limit.room_extras", most=EXTRAS_PER_ROOM)
