"""Who is in the class, and what the teacher can do about it."""

from collections import Counter

from app.base.errors import Refusal
from app.base.limits import PUPILS_PER_CLASS
from app.base.names import clean_name
from app.classes import commands
from app.classes.rules.change import ClassDraft
from app.classes.rules.nicknames import new_nickname
from app.classes.state import Pupil
from app.sync.revoked_tokens import Departure, note_departure

# Enough to tell a whole class why their tokens have stopped working.
DEPARTURES_REMEMBERED = PUPILS_PER_CLASS


def add_pupil(draft: ClassDraft, device: str | None) -> Pupil:
    if len(draft.state.pupils) >= PUPILS_PER_CLASS:
        raise Refusal("class_full", most=PUPILS_PER_CLASS)
    pupil = Pupil(draft.new_member(), name="", device=device)
    give_nickname(draft, pupil)
    draft.state.pupils.append(pupil)
    return pupil


def give_nickname(draft: ClassDraft, pupil: Pupil) -> None:
    taken = {draft.texts.get(each.name, "") for each in draft.state.pupils}
    pupil.name = draft.keep_text(pupil.id, new_nickname(taken))


def not_yet_listed(names: list[str], listed: list[str | None]) -> list[str]:
    """So that a roster sent again, with one more pupil, adds only that one."""
    known, new = Counter(listed), []
    for name in names:
        known[name] -= 1
        if known[name] < 0:
            new.append(name)
    return new


def add_roster(draft: ClassDraft, names: list[str]) -> None:
    listed = [draft.texts.get(pupil.real_name or "") for pupil in draft.state.pupils]
    for name in not_yet_listed(names, listed):
        pupil = add_pupil(draft, None)
        pupil.real_name = draft.keep_text(pupil.id, name)


def mark(draft: ClassDraft, member_ids: list[str], away: bool) -> None:
    for device in draft.state.devices:
        if device.id in member_ids and device.away != away and not device.signed_out:
            # Once they are back, a code that was issued for their absent seat is void.
            device.away, device.link = away, None


def rename(draft: ClassDraft, command: commands.RenamePupil) -> None:
    pupil = draft.pupil(command.pupil)
    pupil.name = draft.keep_text(pupil.id, clean_name(command.name))


def remove(draft: ClassDraft, command: commands.RemovePupil) -> None:
    pupil = draft.pupil(command.pupil)
    pupil.removed = True
    if pupil.device and not draft.state.team(pupil.device):
        draft.device(pupil.device).link = None


def readmit(draft: ClassDraft, command: commands.Readmit) -> None:
    draft.pupil(command.pupil).removed = False


def erase(draft: ClassDraft, command: commands.ErasePupil) -> None:
    forget(draft, draft.pupil(command.pupil), "removed")


def forget(draft: ClassDraft, pupil: Pupil, why: Departure) -> None:
    draft.state.pupils.remove(pupil)
    draft.erase_member(pupil.id)
    retire_if_empty(draft, pupil.device, why)


def retire_if_empty(draft: ClassDraft, device_id: str | None, why: Departure) -> None:
    state = draft.state
    if device_id and all(pupil.device != device_id for pupil in state.pupils):
        state.devices.remove(draft.device(device_id))
        note_departure(state.departed, device_id, why, DEPARTURES_REMEMBERED)
