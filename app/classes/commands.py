"""All the commands of a class. Each is declared in `rules/`, beside what it does."""

from app.classes.rules import (
    cards,
    devices,
    homework,
    merging,
    projecting,
    pupils,
    questions,
    rounds,
    seating,
    setup,
    substitutes,
    tournament,
)
from app.sync.commands import commands_in

ClassCommand = commands_in(
    "ClassCommand",
    rounds,
    seating,
    tournament,
    setup,
    questions,
    pupils,
    cards,
    devices,
    homework,
    merging,
    projecting,
    substitutes,
)
