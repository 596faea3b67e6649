"""A printable lesson plan for each game."""

import json
from collections import Counter
from dataclasses import dataclass

from fastapi import APIRouter, Response

from app.base.errors import Refusal
from app.i18n.catalogue import Catalogue
from app.library.lengths import lengths_of
from app.library.lessons import Proposal, propose
from app.library.questions import ready_questions
from app.web.templates import render
from app.web.visitor import VisitorDep
from games.core import AnyGame

router = APIRouter(include_in_schema=False)

LESSON_MINUTES = (30, 45, 60)
USUAL_TABLE_SIZE = 4


@dataclass(frozen=True)
class Timing:
    minutes: int
    young: bool
    proposal: Proposal
    settings: list[str]


@router.get("/lessons/{game_id}")
async def lesson_page(visitor: VisitorDep, game_id: str) -> Response:
    context, catalogue = visitor.context, visitor.catalogue
    rules = context.library.games.get(game_id)
    if rules is None:
        raise Refusal("not_found")
    size = min(rules.seats, key=lambda seats: abs(seats - USUAL_TABLE_SIZE))
    timings = []
    for young in False, True:
        for minutes in LESSON_MINUTES:
            proposal = propose(rules, size, minutes, young)
            timings.append(Timing(minutes, young, proposal, _settings(rules, proposal, catalogue)))
    game = context.library.describe(rules)
    quiz = ready_questions(rules, Counter(), catalogue)
    return render(visitor, "lesson.html", game=game, table_size=size, timings=timings, quiz=quiz)


def _settings(rules: AnyGame, proposal: Proposal, catalogue: Catalogue) -> list[str]:
    """The options that set the game's length, in the lobby's words."""
    varied = {option for entry in lengths_of(rules) for option in entry["options"]}
    settings = []
    for option, value in proposal.options.items():
        if option in varied:
            key = f"{rules.id}.option.{option}"
            choice = value if isinstance(value, str) else json.dumps(value)
            words = {"option": catalogue.say(key), "choice": catalogue.say(f"{key}.{choice}")}
            settings.append(catalogue.say("lesson_page.setting", **words))
    return settings
