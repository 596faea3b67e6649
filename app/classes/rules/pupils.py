"""Who is in the class, and what the teacher can do about it."""

from collections import defaultdict

import regex

from app.base.errors import Refusal
from app.base.limits import PUPILS_PER_CLASS
from app.base.names import clean_name, likeness, told_apart
from app.classes.rules.change import ADULT, TEACHER, ClassChange, require_school
from app.classes.rules.nicknames import as_stored, new_nickname
from app.classes.state import Pupil
from app.sync.commands import Command, NotStored, command
from app.sync.revoked_tokens import Departure, note_departure

# Enough to tell a whole class why their tokens have stopped working.
DEPARTURES_REMEMBERED = PUPILS_PER_CLASS

_APOSTROPHE = regex.compile(r"""['"`\xb4\u02b9-\u02bf\u05f3\u05f4\u2018-\u201f\u2032\uff07]+""")
_DASH = regex.compile(r"\p{Pd}")


def add_pupil(change: ClassChange, device: str | None, name: str | None = None) -> Pupil:
    if len(change.state.pupils) >= PUPILS_PER_CLASS:
        raise Refusal("class_full", most=PUPILS_PER_CLASS)
    pupil = Pupil(change.new_member(), name="", device=device)
    give_name(change, pupil, name)
    change.state.pupils.append(pupil)
    return pupil


def give_name(change: ClassChange, pupil: Pupil, typed: str | None) -> None:
    """At a club night the one that they typed, and in a school only ever a nickname."""
    pupils = change.state.pupils
    if change.state.club:
        others = [change.texts.get(each.name, "") for each in pupils if each is not pupil]
        name = told_apart([*others, clean_name(typed or "")])[-1]
    elif typed is None:
        name = new_nickname({change.texts.get(each.name, "") for each in pupils})
    else:
        raise Refusal("invalid", "error.no_typed_names")
    pupil.name = change.keep_text(pupil.id, name)


def already_listed(names: list[str], listed: list[tuple[str | None, Pupil]]) -> dict[int, Pupil]:
    """The pupils that the class has, by index in `names`. Two pupils of one name are still two."""
    unmatched = defaultdict(list)
    for name, pupil in sorted(listed, key=lambda each: each[1].removed):
        unmatched[_spelling(name or "")].append(pupil)
    spellings = enumerate(map(_spelling, names))
    return {index: unmatched[name].pop(0) for index, name in spellings if name and unmatched[name]}


def _spelling(name: str) -> str:
    """The same in any letter case, and with any kind of apostrophe, quotation mark or dash."""
    plain = likeness(_DASH.sub("-", _APOSTROPHE.sub("'", name)))
    # Turkish has a dotted and a dotless i, whose capitals other systems mix up.
    return plain.replace("i\u0307", "i").replace("\u0131", "i")


def add_roster(change: ClassChange, names: list[str], ids: list[str] | None = None) -> None:
    """A roster that is sent again, with one more pupil, adds only that one."""
    require_school(change)
    listed = [(change.texts.get(pupil.real_name or ""), pupil) for pupil in change.state.pupils]
    # Namesakes keep their own ids, in whichever order a later list has them.
    held = {
        (_spelling(n or ""), change.texts.get(each.school_id or "")): each for n, each in listed
    }
    wanted = enumerate(zip(map(_spelling, names), ids or (), strict=False))
    known = {index: held[key] for index, key in wanted if key in held}
    taken = {pupil.id for pupil in known.values()}
    known |= already_listed(
        ["" if index in known else name for index, name in enumerate(names)],
        [(name, pupil) for name, pupil in listed if pupil.id not in taken],
    )
    for index, name in enumerate(names):
        if (pupil := known.get(index)) is None:
            pupil = add_pupil(change, None)
            pupil.real_name = change.keep_text(pupil.id, name)
        if ids is not None:
            _set_school_id(change, pupil, ids[index])


def _set_school_id(change: ClassChange, pupil: Pupil, typed: str) -> None:
    if typed != change.texts.get(pupil.school_id or "", ""):
        if pupil.school_id:
            change.erase_text(pupil.school_id)
        pupil.school_id = change.keep_text(pupil.id, typed) if typed else None


def mark(change: ClassChange, member_ids: list[str], away: bool) -> None:
    for device in change.state.devices:
        if device.id in member_ids and device.away != away and not device.signed_out:
            # Once they are back, a code that was issued for their absent seat is void.
            device.away, device.link = away, None


@command("rename", ADULT)
class RenamePupil(Command):
    """Change the name by which the class sees a pupil. They can then spin no other."""

    pupil: str
    name: NotStored[str]

    def decide(self, change: ClassChange) -> None:
        pupil, name = change.pupil(self.pupil), clean_name(self.name)
        name = name if change.state.club else as_stored(name)
        others = (change.texts.get(each.name, "") for each in change.state.pupils if each != pupil)
        if likeness(name) in map(likeness, others):
            raise Refusal("name_taken")
        pupil.name, pupil.renamed = change.keep_text(pupil.id, name), True


@command("remove", ADULT)
class RemovePupil(Command):
    """Shut a pupil out. A bot takes their seat, unless they have teammates."""

    pupil: str

    def decide(self, change: ClassChange) -> None:
        pupil = change.pupil(self.pupil)
        pupil.removed = True
        if pupil.device and not change.state.team(pupil.device):
            change.device(pupil.device).link = None


@command("readmit", ADULT)
class Readmit(Command):
    """Let a removed pupil back in."""

    pupil: str

    def decide(self, change: ClassChange) -> None:
        change.pupil(self.pupil).removed = False


@command("erase", TEACHER, always_allowed=True)
class ErasePupil(Command):
    """Delete a pupil's names and results for good. Their moves stay, without a name."""

    pupil: str

    def decide(self, change: ClassChange) -> None:
        forget(change, change.pupil(self.pupil), "removed")


def forget(change: ClassChange, pupil: Pupil, why: Departure) -> None:
    change.state.pupils.remove(pupil)
    change.erase_member(pupil.id)
    retire_if_empty(change, pupil.device, why)


def retire_if_empty(change: ClassChange, device_id: str | None, why: Departure) -> None:
    state = change.state
    if device_id and all(pupil.device != device_id for pupil in state.pupils):
        state.devices.remove(change.device(device_id))
        note_departure(state.departed, device_id, why, DEPARTURES_REMEMBERED)
