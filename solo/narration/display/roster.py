"""Who is in the fight, a line each. A crowd of one kind shares a line."""

from solo.model.english import plural
from solo.narration.display.creature_notes import condition_notes, foe_notes, hit_points
from solo.narration.grammar import joined, side_style
from solo.narration.text import Block, Line, clipped, joined_lines, padded, width_of
from solo.views.structs import CreatureView, FightView

_LONGEST_NAME = 18
_LONGEST_BUDGET = 20
_MOST_SQUARES = 3
_MARGIN = 3  # The indent, a label and its space.


def roster(view: FightView, off_map: frozenset[str] = frozenset(), width: int = 0) -> Block:
    """Those who are `off_map` have their squares given. With a `width`, lines are pared down to fit it."""
    groups: dict[tuple[str, ...], list[CreatureView]] = {}
    for creature in view.present:
        groups.setdefault((creature.label, creature.side, creature.kind), []).append(creature)
    names = {key: clipped(_name(group), _LONGEST_NAME) for key, group in groups.items()}
    room = max(map(width_of, names.values()), default=0) + 2
    lines: list[Line] = []
    for key, group in groups.items():
        first = group[0]
        label = key[0] if first.life == "up" else key[0].lower()
        if len(group) > 1:
            notes: Line = [("", _tally(group))]
        else:
            notes = _pared(view, first, width - room - _MARGIN) if width else describe(view, first)
        if len(group) == 1 and first.id in off_map:
            notes.append(("", f", at {first.at}"))
        lines.append([(side_style(first.side), f"{label} {padded(names[key], room)}"), *notes])
        lines += [] if width else long_budget(first)
    return Block(joined_lines(lines), indent=1, hang=room + 2, beside=True)


def _name(group: list[CreatureView]) -> str:
    return group[0].name if len(group) == 1 else f"{len(group)} {plural(group[0].kind)}"


def describe(view: FightView, creature: CreatureView) -> Line:
    if not creature.is_hero:
        return _line(creature, foe_notes(view, creature))
    budget = _budget(creature)
    return _line(creature, [budget * (len(budget) <= _LONGEST_BUDGET), *condition_notes(creature)])


def _pared(view: FightView, creature: CreatureView, room: int) -> Line:
    """Drops whole notes, the least needed first, until the line fits. A target may go by its letter."""
    budget = _budget(creature)
    notes = [budget, *condition_notes(creature)] if creature.is_hero else foe_notes(view, creature)

    def is_too_long() -> bool:
        return sum(width_of(words) for _, words in _line(creature, notes)) > room

    shaken = "shaken" if creature.nerve else ""  # Its odds of breaking say as much.
    for spare in (budget, "fresh", "leader", shaken, "" if creature.is_hero else "surprised"):
        if is_too_long():
            notes = [note for note in notes if note != spare]
    if is_too_long() and creature.target:
        notes[-1] = foe_notes(view, creature, by_letter=True)[-1]
    while is_too_long() and notes[1:] and not creature.is_hero:
        notes.pop()
    return _line(creature, notes)


def _line(creature: CreatureView, notes: list[str]) -> Line:
    words = joined(", ", *notes)
    if not creature.is_hero:
        return [("warning" if creature.morale in ("shaken", "fleeing") else "", words)]
    style, points = hit_points(creature)
    return [(style, points.rjust(5)), ("", f"  {words}" * bool(words))]


def _budget(creature: CreatureView) -> str:
    return "" if creature.actions_left is None else " ".join(creature.actions_left) or "done"


def long_budget(creature: CreatureView) -> list[Line]:
    """A line of its own, for actions left that would not fit after the hit points."""
    budget = _budget(creature)
    return [[("", f"  {budget}")]] if len(budget) > _LONGEST_BUDGET else []


def _tally(group: list[CreatureView]) -> str:
    """How many are in each state, with the squares of those that stand out."""
    states: dict[str, list[str]] = {}
    for creature in group:
        state = creature.morale if creature.morale != "steady" else creature.health
        states.setdefault(state, []).append(creature.at or "")
    if len(states) == 1:
        return f"all {next(iter(states))}"
    return ", ".join(
        f"{len(squares)} {state}" + f" ({' '.join(squares)})" * (len(squares) <= _MOST_SQUARES)
        for state, squares in sorted(states.items(), key=lambda pair: -len(pair[1]))
    )
