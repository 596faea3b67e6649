from games.core import Guide, Reason
from tests.games.example.records import ECHO_POINTS

GUIDE = Guide(seed="0" * 32, rounds=5, tips=("goal", "echo", "higher"), core={"goal": 0, "echo": 2})


def tips(view, offers):
    worth = {offer.action.points for offer in offers}
    matters = {"goal": not view.discards, "echo": ECHO_POINTS in worth, "higher": 1 in worth}
    return GUIDE.due(matters, len(view.discards) // len(view.scores) if offers else None)


def reason_for(call):
    return Reason("scores", {"count": call.points}) if call.points else Reason("leaves_hand")
