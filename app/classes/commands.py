"""All the commands of a class. Each is declared in `rules/`, beside what it does."""

from app.classes.rules import cards, devices, pupils, rounds, seating, setup
from app.sync.commands import commands_in, reader_of

ClassCommand = commands_in(rounds, seating, setup, pupils, cards, devices)
CLASS_COMMAND = reader_of(ClassCommand)
