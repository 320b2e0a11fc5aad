"""Who is in the fight, a line each. A crowd of one kind shares a line."""

from solo.combat.fight import Fight
from solo.model.creature import NOWHERE, Creature
from solo.narration.grammar import plural, side_style
from solo.narration.text import Block, Line, clipped, joined_lines, padded, width_of
from solo.narration.views.header import actions_left
from solo.narration.views.labels import kind_of
from solo.narration.views.states import foe_notes, health, hit_points, short_name, troubles
from solo.narration.visibility import visible

_LONGEST_NAME = 18
_LONGEST_BUDGET = 20
_MOST_SQUARES = 3
_MARGIN = 3  # The indent, a label and its space.


def present(fight: Fight) -> list[Creature]:
    """All who are seen, alive and on the board, heroes first."""
    here = [c for c in visible(fight) if c.at != NOWHERE and c.life != "dead"]
    return sorted(here, key=lambda creature: not creature.is_hero)


def roster(
    fight: Fight, labels: dict[str, str], off_map: frozenset[str] = frozenset(), width: int = 0
) -> Block:
    """Those who are `off_map` have their squares given. With a `width`, lines are pared down to fit it."""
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
        if len(group) > 1:
            notes: Line = [("", _tally(fight, group))]
        else:
            notes = _pared(fight, first, labels, width - room - _MARGIN) if width else describe(fight, first)
        if len(group) == 1 and first.id in off_map:
            notes.append(("", f", at {fight.board.name(first.at)}"))
        lines.append([(side_style(first.side), f"{label} {padded(names[key], room)}"), *notes])
        lines += [] if width else long_budget(fight, first)
    return Block(joined_lines(lines), indent=1, hang=room + 2, beside=True)


def describe(fight: Fight, creature: Creature) -> Line:
    if not creature.is_hero:
        return _line(creature, foe_notes(fight, creature))
    budget = _budget(fight, creature)
    return _line(creature, [budget * (len(budget) <= _LONGEST_BUDGET), *troubles(fight, creature)])


def _pared(fight: Fight, creature: Creature, labels: dict[str, str], room: int) -> Line:
    """What can be spared goes, until it fits, and last a foe's mark is named by its letter."""
    budget = _budget(fight, creature)
    notes = [budget, *troubles(fight, creature)] if creature.is_hero else foe_notes(fight, creature)

    def is_too_long() -> bool:
        return sum(width_of(words) for _, words in _line(creature, notes)) > room

    for spare in (budget, "fresh", "leader"):
        if is_too_long():
            notes = [note for note in notes if note != spare]
    for other in present(fight):
        if notes and is_too_long() and notes[-1].endswith(f" {other.called}"):
            notes[-1] = notes[-1].removesuffix(other.called) + labels[other.id]
    return _line(creature, notes)


def _line(creature: Creature, notes: list[str]) -> Line:
    words = ", ".join(filter(None, notes))
    if not creature.is_hero:
        return [("warning" if creature.morale in ("shaken", "fleeing") else "", words)]
    style, points = hit_points(creature)
    return [(style, points.rjust(5)), ("", f"  {words}" * bool(words))]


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
