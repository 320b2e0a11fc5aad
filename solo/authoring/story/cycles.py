"""Finding effects that set each other off with no `if`, chance or test to stop them."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from solo.authoring.reader import Reader
from solo.language.effects import nested
from solo.model.content import Content
from solo.model.effects import ClockSpec, Effect

Link = tuple[str, str]  # A noun and an id.
_MOST_REPORTED = 10
_MOST_SHOWN = 6


def report_cycles(content: Content, reader: Reader) -> None:
    graph: dict[Link, list[Link]] = defaultdict(list)
    clocks = [clock for encounter, _ in reader.encounters for clock in encounter.clocks.values()]
    if adventure := content.adventure:
        clocks += adventure.clocks.values()
        for id, effect in adventure.effects.items():
            graph["effect", id] += _sets_off(effect)
        for scene in adventure.scenes.values():
            if scene.enter and not scene.ending:
                graph["scene", scene.id] += (link for link in _sets_off(scene.enter) if link[0] != "clock")
    for clock in clocks:
        graph["clock", clock.id] += _clock_sets_off(clock)
    for _ in range(_MOST_REPORTED):
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            cycle: list[Link] = error.args[1][::-1]
            _report(cycle, reader)
            for link in cycle:
                graph[link] = []


def _certain(effect: Effect) -> Iterator[Effect]:
    """The parts of an effect that always happen."""
    if not effect.when and effect.chance == 100:
        yield effect
        for further in effect.then:
            yield from _certain(further)


def _sets_off(effect: Effect) -> list[Link]:
    links: list[Link] = []
    ways_out = {(part.goto, part.ending) for part in nested(effect) if part.goto or part.ending}
    for part in _certain(effect):
        links += [("effect", id) for id in part.do]
        links += [("clock", id) for id in part.tick if _ticks(part, id) > 0]
        if part.goto and ways_out == {(part.goto, "")}:
            links.append(("scene", part.goto))
    return links


def _ticks(effect: Effect, clock: str) -> int:
    """An amount that is worked out in play may be 0."""
    amount = effect.tick.get(clock, 0)
    return amount if isinstance(amount, int) else 0


def _clock_sets_off(clock: ClockSpec) -> list[Link]:
    if clock.full is None:
        return []
    # A clock may come round again with a head start, so long as that does not fill it.
    parts = list(_certain(clock.full))
    restarts = any(clock.id in part.start for part in parts)
    head_start = restarts and sum(_ticks(part, clock.id) for part in parts) < clock.size
    return [link for link in _sets_off(clock.full) if not (head_start and link == ("clock", clock.id))]


def _report(cycle: list[Link], reader: Reader) -> None:
    noun, id = cycle[0]
    steps = [f"{noun} '{id}'" for noun, id in cycle]
    if len(steps) > _MOST_SHOWN:
        steps[_MOST_SHOWN - 2 : -1] = ["..."]
    reader.error(
        reader.places[noun][id],
        f"These effects form a cycle: {' -> '.join(steps)}. Remove one step, or put it under an 'if'.",
    )
