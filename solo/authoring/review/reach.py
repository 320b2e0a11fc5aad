"""All that could ever come about in an adventure.

It is optimistic: every test can go either way, and nothing once gained is lost. So what it
calls out of reach truly is, while a player may still get stuck in ways that only a playtest finds.
"""

from collections import defaultdict, deque
from typing import NamedTuple

from solo.authoring.review.clocks import clocks_of, tick_causes, ticked_by_phases
from solo.language.expressions import NUMERIC, Node, compare, parse
from solo.model.content import Content
from solo.model.effects import Effect, Flag
from solo.model.story import Adventure
from solo.story.effects import gains
from solo.story.effects.base import Subject
from solo.story.survey import Way, branches, facts_read, ways

_FALSE_TILL_GAINED = {"clock": ("", "filled", "full"), "item": ("",)}


class Step(NamedTuple):
    """One part of a way's effect, with every `if` that leads to it."""

    way: Way
    effect: Effect
    guards: tuple[str, ...]

    @property
    def gains(self) -> list[Subject]:
        return gains(self.effect)

    @property
    def clock(self) -> str:
        """The clock whose filling this is part of, if any."""
        path = self.way.path
        return path[-2] if len(path) > 2 and (path[-3], path[-1]) == ("clocks", "full") else ""


class Reach:
    def __init__(self, content: Content, adventure: Adventure) -> None:
        self.content = content
        self.steps = [
            Step(way, effect, (*way.guards, *guards))
            for way in ways(content)
            if not _after_the_end(way, adventure)
            for effect, guards in branches(way.effect, content)
        ]
        self.gained: set[Subject] = {("scene", ""), ("scene", adventure.start)}
        self.gained |= {("item", item) for hero in adventure.party for item in hero.sheet.items}
        effects = [step.effect for step in self.steps]
        causes = tick_causes(content, effects)
        running = [c.id for c in clocks_of(content) if not c.waits and causes.intersection(c.ticks_on)]
        self.gained |= {("clock", clock) for clock in (*running, *ticked_by_phases(content, effects))}
        self._values: dict[str, set[Flag]] = {flag: {value} for flag, value in adventure.flags.items()}
        self._counters: set[str] = set()
        self.taken = [False] * len(self.steps)
        self._spread()

    def needs(self, step: Step) -> list[Subject]:
        """What it hangs on, besides its scene."""
        facts = [fact for guard in step.guards for fact in facts_read(guard, self.content)]
        needs = [("item", step.way.item), ("clock", step.clock), *((fact.kind, fact.id) for fact in facts)]
        return list(dict.fromkeys(need for need in needs if need[1]))

    def _spread(self) -> None:
        watchers: dict[Subject, list[int]] = defaultdict(list)
        for number, step in enumerate(self.steps):
            for subject in (("scene", step.way.scene), *self.needs(step)):
                watchers[subject].append(number)
        waiting = deque(range(len(self.steps)))
        while waiting:
            number = waiting.popleft()
            if not self.taken[number] and self._is_open(self.steps[number]):
                self.taken[number] = True
                for subject in self._take(self.steps[number]):
                    waiting += watchers[subject]

    def _take(self, step: Step) -> list[Subject]:
        """Returns what has changed."""
        changed = [subject for subject in step.gains if subject not in self.gained]
        self.gained.update(changed)
        for flag, value in step.effect.set.items():
            values = self._values.setdefault(flag, {False})
            changed += [("flag", flag)] if value not in values else []
            values.add(value)
        asked = [step.effect.ask.into] if step.effect.ask else []
        unknown = [*step.effect.add, *step.effect.let, *asked]
        changed += [("flag", flag) for flag in unknown if flag not in self._counters]
        self._counters.update(unknown)
        return changed

    def _is_open(self, step: Step) -> bool:
        return (
            ("scene", step.way.scene) in self.gained
            and (not step.way.item or ("item", step.way.item) in self.gained)
            and (not step.clock or ("clock", step.clock) in self.gained)
            and all(self._can_be(parse(guard), True) for guard in step.guards)
        )

    def _can_be(self, node: Node, wanted: bool) -> bool:
        if node.op == "not":
            return self._can_be(node.parts[0], not wanted)
        if node.op in ("and", "or"):
            each = (self._can_be(part, wanted) for part in node.parts)
            return all(each) if (node.op == "and") == wanted else any(each)
        if not node.parts or node.op in NUMERIC:
            values = self._possible(node)
            return values is None or any(bool(value) == wanted for value in values)
        lefts, rights = map(self._possible, node.parts)
        if lefts is None or rights is None:
            return True
        return any(compare(node.op, left, right) == wanted for left in lefts for right in rights)

    def _possible(self, node: Node) -> set[Flag] | None:
        """The values that it could have so far; None for any."""
        if node.op == "value":
            return {node.value}
        fact = self.content.catalog.facts.get(str(node.value)) if node.op == "name" else None
        if fact is None:
            return None
        if fact.kind == "flag":
            return None if fact.id in self._counters else self._values.get(fact.id, {False})
        if fact.kind == "scene" or fact.aspect in _FALSE_TILL_GAINED.get(fact.kind, ()):
            return None if (fact.kind, fact.id) in self.gained else {False}
        return None


def _after_the_end(way: Way, adventure: Adventure) -> bool:
    """Whether it is something to do in a scene where the story has already ended."""
    scene = adventure.scenes.get(way.scene)
    return bool(scene and scene.ending and way.path[2] in ("exits", "choices", "things", "people"))
