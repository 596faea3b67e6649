"""Devices, and the pupils at each: joining, sharing, and moving to another."""

from app.base.errors import Refusal
from app.base.limits import PUPILS_PER_DEVICE
from app.classes import commands
from app.classes.rules import cards, pupils, seats
from app.classes.rules.change import ClassDraft
from app.classes.state import Device, Pupil


def join(draft: ClassDraft, device_id: str, card: str | None) -> None:
    """A card gets its owner in even when the class is locked."""
    state = draft.state
    draft.enlist(device_id)
    state.devices.append(Device(device_id))
    if card is None:
        _require_unlocked(draft)
        pupils.add_pupil(draft, device_id)
    elif old := cards.linked_device(draft, card):
        for pupil in [pupil for pupil in state.pupils if pupil.device == old.id]:
            _bring(draft, pupil, device_id)
    else:
        _bring(draft, cards.owner(draft, card), device_id)


def add_teammate(draft: ClassDraft, command: commands.AddTeammate) -> None:
    device = draft.device(draft.actor)
    teammate = None if command.card is None else cards.owner(draft, command.card)
    if teammate and teammate.device == device.id:
        return
    # Those who were removed count too, since they may be let back in.
    if sum(pupil.device == device.id for pupil in draft.state.pupils) >= PUPILS_PER_DEVICE:
        raise Refusal("team_full", most=PUPILS_PER_DEVICE)
    if teammate:
        _bring(draft, teammate, device.id)
    else:
        _require_unlocked(draft)
        if device.teammates_left >= PUPILS_PER_DEVICE:
            raise Refusal("team_full", "error.team_full.changes")
        pupils.add_pupil(draft, device.id)


def drop_teammate(draft: ClassDraft, command: commands.DropTeammate) -> None:
    pupil = _teammate(draft, command.pupil)
    if len(draft.state.team(draft.actor)) == 1:
        raise Refusal("cannot_remove", "error.cannot_remove.class")
    draft.device(draft.actor).teammates_left += pupil.played
    _let_go(draft, pupil)


def spin(draft: ClassDraft, command: commands.Spin) -> None:
    pupil = _teammate(draft, command.pupil)
    if pupil.played:
        raise Refusal("name_fixed")
    pupils.give_nickname(draft, pupil)


def sign_out(draft: ClassDraft, command: commands.SignOut) -> None:
    """Whoever has played keeps their seat and results, for a card or the teacher to give back."""
    device = draft.device(draft.actor)
    device.signed_out = device.away = True
    team = draft.state.team(device.id)
    if not any(pupil.played for pupil in team):
        for pupil in team:
            _let_go(draft, pupil)


def _let_go(draft: ClassDraft, pupil: Pupil) -> None:
    if pupil.played or pupil.real_name:
        device_id, pupil.device = pupil.device, None
        pupils.retire_if_empty(draft, device_id, "left")
    else:
        pupils.forget(draft, pupil, "left")


def _bring(draft: ClassDraft, pupil: Pupil, device_id: str) -> None:
    """Their seat comes along, unless teammates are still playing in it."""
    old, pupil.device = draft.state.device(pupil.device), device_id
    if old and (old.away or not draft.state.team(old.id)):
        seats.hand_over(draft, old.id, device_id)
    pupils.retire_if_empty(draft, old.id if old else None, "replaced")


def _teammate(draft: ClassDraft, pupil_id: str | None) -> Pupil:
    for pupil in draft.state.team(draft.actor):
        if pupil_id in (None, pupil.id):
            return pupil
    raise Refusal("unknown_member")


def _require_unlocked(draft: ClassDraft) -> None:
    if draft.state.locked:
        raise Refusal("class_locked")
