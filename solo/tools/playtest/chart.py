"""What there is to do in an adventure, read from the file before any play."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from solo.model.commands import Command
from solo.model.content import Content
from solo.model.effects import Effect
from solo.model.story import Adventure
from solo.model.world import World
from solo.story import facts
from solo.story.survey import Way, branches, ways

Key = tuple[str, Command]  # A scene, and a command given there.


class Point(NamedTuple):
    """One thing that an author offers. `kind` is "choice", "exit" or "other"."""

    key: Key
    kind: str
    way: Way
    leaves: bool
    final: bool
    tested: bool


class Chart:
    def __init__(self, content: Content, adventure: Adventure) -> None:
        self.content, self.adventure = content, adventure
        self.points: dict[Key, Point] = {}
        self.by_scene: dict[str, list[Point]] = defaultdict(list)
        self.endings: dict[str, None] = {}
        for way in ways(content):
            effects = [effect for effect, _ in branches(way.effect, content)]
            self.endings |= dict.fromkeys(effect.ending for effect in effects if effect.ending)
            for kind, command in _commands(way):
                final = any(map(self._ends, effects))
                leaves = final or any(effect.goto for effect in effects)
                tested = command.verb == "force" or any(e.test or e.chance < 100 for e in effects)
                point = Point((way.scene, command), kind, way, leaves, final, tested)
                self.points[point.key] = point
                self.by_scene[way.scene].append(point)

    def _ends(self, effect: Effect) -> bool:
        scene = self.adventure.scenes.get(effect.goto)
        return bool(effect.ending or (scene and scene.ending))

    def allows(self, point: Point, world: World) -> bool:
        """Whether its conditions hold. It may still have been used up, or have foes in front of it."""
        way, (scene, command) = point.way, point.key
        if way.item and not facts.carried(world, way.item):
            marks = world.story.places.get(scene, facts.UNSEEN).marks
            if not {f"unlocked/{command.target}", f"forced/{command.target}"}.intersection(marks):
                return False
        return all(facts.holds(when, world, self.content) for when in way.guards)


def _commands(way: Way) -> Iterator[tuple[str, Command]]:
    match way.path[2:] if way.scene else ():
        case ("exits", direction):
            yield "exit", Command("go", target=direction)
        case ("exits", direction, "force"):
            yield "other", Command("force", target=direction)
        case ("choices" | "standoff", id):
            yield "choice", Command("choose", target=id)
        case ("things", id):
            yield "other", Command("take", target=id)
        case ("things", id, "found"):
            yield "other", Command("examine", target=id)
        case ("things", id, "use"):
            yield "choice", Command("use", target=id)
        case ("things", id, "accepts", item):
            yield "choice", Command("use", target=id, using=item)
        case ("people", id, "topics", topic):
            yield "choice", Command("ask", target=id, using=topic)
        case ("people", id, "accepts", item):
            yield "choice", Command("give", target=id, using=item)
