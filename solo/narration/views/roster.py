"""Who is in the fight, a line each. A crowd of one kind shares a line."""

from solo.combat.fight import Fight
from solo.model.creature import NOWHERE, Creature
from solo.narration.grammar import plural, side_style
from solo.narration.sight import visible
from solo.narration.text import Block, Line, clipped, joined_lines, padded, width_of
from solo.narration.views.header import actions_left
from solo.narration.views.labels import kind_of
from solo.narration.views.states import foe_notes, health, hit_points, short_name, troubles

_LONGEST_NAME = 18
_LONGEST_BUDGET = 20
_MOST_SQUARES = 3


def present(fight: Fight) -> list[Creature]:
    """All who are seen, alive and on the board, heroes first."""
    here = [c for c in visible(fight) if c.at != NOWHERE and c.life != "dead"]
    return sorted(here, key=lambda creature: not creature.is_hero)


def roster(fight: Fight, labels: dict[str, str], off_map: frozenset[str] = frozenset()) -> Block:
    """Those who are `off_map` have their squares given."""
    groups: dict[tuple[str, ...], list[Creature]] = {}
    for creature in present(fight):
        groups.setdefault((labels[creature.id], *kind_of(creature)), []).append(creature)
    names = {
        key: clipped(
            short_name(group[0]) if len(group) == 1 else f"{len(group)} {plural(group[0].sheet.name)}",
            _LONGEST_NAME,
        )
        for key, group in groups.items()
    }
    room = max(map(width_of, names.values()), default=0) + 2
    lines: list[Line] = []
    for key, group in groups.items():
        first = group[0]
        label = key[0] if first.life == "up" else key[0].lower()
        notes = describe(fight, first) if len(group) == 1 else [("", _tally(fight, group))]
        if len(group) == 1 and first.id in off_map:
            notes.append(("", f", at {fight.board.name(first.at)}"))
        lines.append([(side_style(first.side), f"{label} {padded(names[key], room)}"), *notes])
        lines += long_budget(fight, first)
    return Block(joined_lines(lines), indent=1, hang=room + 2, beside=True)


def describe(fight: Fight, creature: Creature) -> Line:
    if not creature.is_hero:
        wavering = creature.morale in ("shaken", "fleeing")
        return [("warning" if wavering else "", ", ".join(foe_notes(fight, creature)))]
    style, points = hit_points(creature)
    budget = _budget(fight, creature)
    notes = ", ".join(filter(None, [budget * (len(budget) <= _LONGEST_BUDGET), *troubles(fight, creature)]))
    return [(style, points.rjust(5)), ("", f"  {notes}" * bool(notes))]


def _budget(fight: Fight, creature: Creature) -> str:
    acting = creature.is_hero and creature in fight.active and creature.fighting
    return actions_left(fight, creature) or "done" if acting else ""


def long_budget(fight: Fight, creature: Creature) -> list[Line]:
    """A line of its own, for actions left that would not fit after the hit points."""
    budget = _budget(fight, creature)
    return [[("", f"  {budget}")]] if len(budget) > _LONGEST_BUDGET else []


def _tally(fight: Fight, group: list[Creature]) -> str:
    """How many are in each state, with the squares of those that stand out."""
    states: dict[str, list[str]] = {}
    for creature in group:
        state = creature.morale if creature.morale != "steady" else health(creature)
        states.setdefault(state, []).append(fight.board.name(creature.at))
    if len(states) == 1:
        return f"all {next(iter(states))}"
    return ", ".join(
        f"{len(squares)} {state}" + f" ({' '.join(squares)})" * (len(squares) <= _MOST_SQUARES)
        for state, squares in sorted(states.items(), key=lambda pair: -len(pair[1]))
    )
