"""Scenes and endings that cannot be reached, ways that never open, and places with no way on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from solo.authoring.faults import Fault, listed
from solo.authoring.library import LibraryReader
from solo.authoring.nodes import Mapping, Node
from solo.authoring.review.reach import Reach, Step
from solo.model.content import Content
from solo.model.story import BACK, Adventure
from solo.story.effects.base import Subject

Links = dict[str, list[str]]

_END = " the end"  # No scene's id has a space.
_DEFEATS = ("lost", "fled", "surrendered", "stalemate")
_DOORS_TRACED = 50  # Each costs a walk of the whole adventure.


def route_warnings(content: Content, reader: LibraryReader) -> Iterator[Fault]:
    adventure = content.adventure
    if adventure and reader.main and adventure.start in adventure.scenes:
        routes = _Routes(Reach(content, adventure), adventure, reader, reader.main)
        yield from routes.shut_ways()
        yield from routes.unreached()
        yield from routes.dead_ends()


class _Routes:
    def __init__(self, reach: Reach, adventure: Adventure, reader: LibraryReader, main: Node) -> None:
        self.reach, self.adventure, self.reader, self.main = reach, adventure, reader, main
        self.taken = [step for step, taken in zip(reach.steps, reach.taken, strict=True) if taken]
        self.sources: dict[Subject, list[str]] = defaultdict(list)  # The scenes where each is gained.
        self.links: Links = defaultdict(list)  # With every door open.
        for step in reach.steps:
            self.links[step.way.scene].append(step.effect.goto)
            for subject in step.gains:
                self.sources[subject].append(step.way.scene)
        scenes = main.get("scenes")
        self.bodies: dict[Node, Node] = dict(scenes.pairs) if isinstance(scenes, Mapping) else {}

    def reached(self, scene: str) -> bool:
        return ("scene", scene) in self.reach.gained

    def warning(self, path: tuple[str, ...], message: str) -> Fault:
        """At the key that a path leads to, or as near as the file's shorthands allow."""
        place: Node = self.main
        node: Node | None = self.main
        if path[0] == "scenes" and len(path) > 1:
            place = self.reader.places["scene"][path[1]]
            node, path = self.bodies.get(place), path[2:]
        for name in path:
            inner = node.get(name) if node else None
            if isinstance(node, Mapping) and inner:
                place = next(key for key, value in node.pairs if value is inner)
            node = inner
        return place.fault(message, "warning")

    def shut_ways(self) -> Iterator[Fault]:
        seen = set()
        for step, taken in zip(self.reach.steps, self.reach.taken, strict=True):
            way = step.way
            if not taken and self.reached(way.scene) and way.path not in seen and self._matters(step):
                seen.add(way.path)
                yield self.warning(way.path, self._why_shut(step, trace=len(seen) <= _DOORS_TRACED))

    def _matters(self, step: Step) -> bool:
        """A clock that never fills and a flag that is never set each have a fault of their own."""
        needs = self.reach.needs(step)
        unknown = any((kind, id) not in self.sources for kind, id in needs if kind == "flag")
        return not (step.clock and ("clock", step.clock) not in self.reach.gained) and not unknown

    def _why_shut(self, step: Step, trace: bool) -> str:
        what = (
            f"The exit '{step.way.path[3]}'" if step.way.path[2:3] == ("exits",) else f"'{step.way.path[-1]}'"
        )
        behind = _walk(self.links, [step.effect.goto]) if trace and step.effect.goto else set()
        for subject in self.reach.needs(step):
            kind, name = subject
            if subject in self.reach.gained or kind not in ("item", "flag"):
                continue
            sources = list(dict.fromkeys(self.sources.get(subject, ())))
            need = f"{what} needs the {kind} '{name}'"
            if not sources:
                return f"{need}, and nothing gives it. Put it somewhere."
            if all(scene in behind and not self.reached(scene) for scene in sources):
                return (
                    f"{need}, which is only found beyond it, in {_scenes(sources)}: "
                    "the key is behind its own door. Move it to this side, or add another way in."
                )
            return f"{need}, which is out of reach in {_scenes(sources)}. Open a way to it."
        return f"{what} can never happen, as '{' and '.join(step.guards)}' never holds. Check its 'if'."

    def unreached(self) -> Iterator[Fault]:
        for scene in self.adventure.scenes:
            if not self.reached(scene):
                sources = [source for source in self.sources.get(("scene", scene), ()) if source != scene]
                why = "nothing leads to it. Give it an exit or a 'goto', or remove it"
                if sources:
                    why = f"the way from {_scenes(sources)} is never taken"
                yield self.warning(("scenes", scene), f"The scene '{scene}' cannot be reached: {why}.")
        endings = {step.effect.ending for step in self.taken}
        for step in self.reach.steps:
            if (ending := step.effect.ending) and ending not in endings:
                endings.add(ending)
                yield self.warning(
                    step.way.path, f"The ending '{ending}' cannot be reached. Open a way to it."
                )

    def dead_ends(self) -> Iterator[Fault]:
        if self.adventure.open or self.adventure.country:
            return
        onward, to_the_end = self._onward()
        scenes = [scene for scene in self.adventure.scenes if self.reached(scene)]
        stuck = [scene for scene in scenes if set(onward[scene]) <= {scene}]
        for scene in stuck:
            when = " once its fight is won" if self.adventure.scenes[scene].fight else ""
            message = f"The scene '{scene}' is a dead end{when}. Give it an exit, a 'goto' or an 'ending'."
            yield self.warning(("scenes", scene), message)
        if not to_the_end[_END] and not any(step.effect.ending for step in self.reach.steps):
            yield self.warning(
                ("scenes",), "This adventure has no ending. Give a scene one, or say 'open: true'."
            )
        elif any(step.effect.ending and step.way.scene for step in self.taken):
            told = _walk(to_the_end, [_END, *stuck])
            for scene in scenes:
                if scene not in told:
                    told |= _walk(onward, [scene])
                    message = (
                        f"The scene '{scene}' is a dead end: no ending can be reached from it. Add a way out."
                    )
                    yield self.warning(("scenes", scene), message)

    def _onward(self) -> tuple[Links, Links]:
        """Where each scene leads for a party that wins its fights, and the same links reversed."""
        by_clock: Links = defaultdict(list)
        for step in self.taken:
            by_clock[step.clock] += self._targets(step) if step.clock else []
        onward: Links = defaultdict(list)
        arrivals: Links = defaultdict(list)
        for step in self.taken:
            ticked = [
                target for clock in (*step.effect.tick, *step.effect.start) for target in by_clock[clock]
            ]
            for target in (*self._targets(step), *ticked):
                arrivals[target].append(step.way.scene)
                if step.way.path[2:3] != ("fight",) or step.way.path[3] not in _DEFEATS:
                    onward[step.way.scene].append(target)
        reverse: Links = defaultdict(list)
        for scene, targets in onward.items():
            if BACK in targets and BACK not in self.adventure.scenes:
                # A clock may have brought the party from anywhere.
                before = [source or _END for source in arrivals[scene]]
                targets[:] = [*(target for target in targets if target != BACK), *before]
            for target in dict.fromkeys(targets):
                reverse[target].append(scene)
        return onward, reverse

    def _targets(self, step: Step) -> list[str]:
        """A way to a scene that is not there has its own fault, and is given the benefit of the doubt."""
        goto = step.effect.goto
        if step.effect.ending or (goto and goto != BACK and goto not in self.adventure.scenes):
            return [_END]
        return [goto] if goto else []


def _walk(links: Links, starts: Iterable[str]) -> set[str]:
    waiting = list(starts)
    found = set(waiting)
    while waiting:
        fresh = [scene for scene in links.get(waiting.pop(), ()) if scene and scene not in found]
        found.update(fresh)
        waiting += fresh
    return found


def _scenes(scenes: list[str]) -> str:
    names = [f"'{scene}'" if scene else "a clock or 'defeat'" for scene in dict.fromkeys(scenes)]
    return listed([*names[:3], "others"] if len(names) > 3 else names, "and")
