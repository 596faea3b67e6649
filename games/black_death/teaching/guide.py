"""The guided first game, and the rule that matters at each moment of it."""

from collections.abc import Sequence

from games.black_death.actions import Action, ChooseTrack, Rate
from games.black_death.state import Step
from games.black_death.view import BlackDeathView
from games.core import Guide, Offer

# No name is that of a step, since the table has a `tip.<step>` of its own.
GUIDE = Guide(
    seed="41b926f127c54727f626e4d719fdfe39",
    rounds=2,
    options={"goal": 10},
    tips=(
        "goal",
        "name",
        "track",
        "ratings",
        "cards",
        "start",
        "infect",
        "move",
        "roll",
        "score",
        "dice",
        "cure",
        "skull",
        "take_over",
        "push_off",
        "order",
        "ending",
    ),
    # The second turn is the first with every rule in it.
    core={
        "goal": 0,
        "ratings": 0,
        "dice": 1,
        "infect": 1,
        "take_over": 1,
        "move": 1,
        "push_off": 1,
        "roll": 1,
        "cure": 1,
        "skull": 1,
        "cards": 1,
        "order": 1,
        "ending": 1,
    },
)


def tips(view: BlackDeathView, offers: Sequence[Offer[Action]]) -> list[str]:
    asked = {type(offer.action) for offer in offers if not offer.anytime}
    if not asked:
        return []
    step = view.step
    if step is Step.CREATE:
        # The table asks for the name and the symptoms first.
        choosing = asked <= {ChooseTrack, Rate}
        return ["track" if ChooseTrack in asked else "ratings"] if choosing else ["goal", "name"]
    rivals = {
        square
        for seat, disease in enumerate(view.diseases)
        if seat != view.seat
        for square in disease.units
    }
    about_to_roll = step is Step.MOVEMENT and not view.phase.owed
    matters = dict.fromkeys(GUIDE.tips, False) | {
        "cards": step is Step.OPENING,
        "start": step is Step.PLACE,
        "dice": step is Step.LUCK,
        "infect": step is Step.INFECTION,
        "move": bool(view.movers),
        "roll": about_to_roll,
        "score": step is Step.REMOVAL,
        "cure": step is Step.CURE or about_to_roll,
        "skull": bool(view.removal and view.removal.ruinable),
        "take_over": any(target.square in rivals for target in view.targets),
        "push_off": not rivals.isdisjoint(view.exits),
        "order": step is Step.OPENING and view.turn_number > 1,
        "ending": step is Step.REMOVAL,
    }
    # Until the learner's dice are chosen, the tips that are due can still come at their moments.
    under_way = view.turn == view.seat and step not in (Step.OPENING, Step.LUCK)
    return GUIDE.due(matters, view.turn_number - 1 if under_way else None)
