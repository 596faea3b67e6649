"""Who will sit with whom in the next round."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from app.base.errors import Refusal
from app.classes import commands
from app.classes.rules.change import ClassDraft
from app.classes.rules.table_sizes import seats_for, table_sizes

SHUFFLES_TRIED = 20


def mixed(
    draft: ClassDraft, devices: list[str], wanted: int, legal: Sequence[int]
) -> list[list[str]]:
    """Tables by lot. Of several draws, the one that keeps fewest of the last round together."""
    sizes, last, rng = (
        table_sizes(len(devices), wanted, legal),
        draft.state.table_numbers(),
        Random(),
    )

    def draw() -> list[list[str]]:
        order = iter(rng.sample(devices, len(devices)))
        return [[next(order) for _ in range(size)] for size in sizes]

    def reunions(tables: list[list[str]]) -> int:
        pairs = (pair for table in tables for pair in combinations(table, 2))
        return sum(one in last and last[one] == last.get(other) for one, other in pairs)

    return min((draw() for _ in range(SHUFFLES_TRIED)), key=reunions)


def next_tables(draft: ClassDraft) -> list[list[str]]:
    """The teacher's plan less whoever is away, or else everyone present, by lot."""
    state = draft.state
    present = state.present()
    if state.plan is None:
        return mixed(draft, present, state.choice.table_size, draft.next_rules.seats)
    tables = [[device for device in table if device in present] for table in state.plan]
    return [table for table in tables if table]


def arrange(draft: ClassDraft, command: commands.Arrange) -> None:
    state = draft.state
    state.plan, state.plan_by_hand = None, command.how == "same"
    if command.how == "mix":
        state.plan = next_tables(draft)
    elif command.how == "same":
        most = max(draft.next_rules.seats)
        state.plan = [list(filter(None, table.seats))[:most] for table in state.tables]


def move(draft: ClassDraft, command: commands.MovePupil) -> None:
    state, member, most = draft.state, command.member, max(draft.next_rules.seats)
    if member not in state.teams():
        raise Refusal("unknown_member")
    plan = state.plan = next_tables(draft) if state.plan is None else state.plan
    state.plan_by_hand = True
    if command.table > len(plan):
        plan.append([])
    target = plan[min(command.table, len(plan)) - 1]
    source = next((table for table in plan if member in table), [member])
    if command.swap_with is not None:
        if command.swap_with not in target:
            raise Refusal("unknown_member")
        here, there = source.index(member), target.index(command.swap_with)
        source[here], target[there] = command.swap_with, member
    elif target is not source:
        if len(target) >= most:
            raise Refusal("table_full", most=most)
        source.remove(member)
        target.append(member)


def follow_arrivals(draft: ClassDraft) -> None:
    """Keep the plan to those who are in the class. What the teacher did by hand stands."""
    state = draft.state
    if state.plan is None:
        return
    present, teams = state.present(), state.teams()
    planned = {device for table in state.plan for device in table}
    if not state.plan_by_hand and planned != set(present):
        state.plan = mixed(draft, present, state.choice.table_size, draft.next_rules.seats)
        return
    kept = [[device for device in table if device in teams] for table in state.plan]
    state.plan = [table for table in kept if table]
    for device_id in present:
        if device_id not in planned:
            _add_to_plan(draft, state.plan, device_id)


def _add_to_plan(draft: ClassDraft, plan: list[list[str]], device_id: str) -> None:
    legal, wanted = draft.next_rules.seats, draft.state.choice.table_size
    with_space = [table for table in plan if len(table) < wanted]
    if with_space:
        bots_first = min(with_space, key=lambda t: (len(t) - seats_for(len(t), legal), len(t)))
        bots_first.append(device_id)
    else:
        plan.append([device_id])
