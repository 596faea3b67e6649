"""Whom a change to a game by turns is news for. Their rows of `notices` commit with the change.

A room knows only its members. Whether one has a device to tell is for whoever reads the rows.
"""

from typing import Literal

from app.base import clock
from app.base.limits import NOTICE_DELAY_SECONDS
from app.rooms.events import RoomEvent
from app.rooms.rules.change import Change
from app.storage.inserting import Insert
from app.storage.tables import notices

Kind = Literal["turn", "reminder", "finished"]


def store_notices(change: Change) -> None:
    state = change.state
    events = {(e.kind, e.seat) for told in change.told if isinstance(e := told.event, RoomEvent)}
    kinds: dict[str, Kind] = {}
    for index, seat in enumerate(state.seats):
        if state.organised or not (member := state.remaining(seat.occupant)):
            continue
        if seat.called == change.version:
            # After a pause there may be so little time left that the reminder's moment has passed.
            kinds[member.device_id] = "reminder" if seat.reminded else "turn"
        elif ("room.reminded", index) in events:
            kinds[member.device_id] = "reminder"
        elif ("room.finished", None) in events and member.device_id != change.sender:
            kinds[member.device_id] = "finished"
    for member_id, kind in kinds.items():
        # Someone who is at the table moves meanwhile, and is not told.
        waits = kind == "turn" or member_id == change.sender
        delay = NOTICE_DELAY_SECONDS * clock.SECOND if waits else 0
        row = {"room_id": change.room.id, "member_id": member_id, "kind": kind}
        row |= {"version": change.version, "due_at": change.now + delay}
        change.write.inserts.append(Insert(notices, row, replacing=True))
