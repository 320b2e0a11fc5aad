"""What there is to do in an adventure, read from the file before any play."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from solo.language import Scope, facts
from solo.model.commands import Command
from solo.model.content import Content
from solo.model.effects import Effect
from solo.model.story import Adventure, Fact
from solo.model.world import World
from solo.story.effects import writes
from solo.story.effects.base import Subject
from solo.story.survey import Way, branches, facts_read, ways

Key = tuple[str, Command]  # A scene, and a command given there.

WAY_ON: Subject = ("", "")
COINS = Fact("party", "", "coins")
_ROLLED = ("force", "pickpocket")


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
        self.asks = False  # Whether any effect puts a question to the player.
        self.sources: dict[Subject, list[Point]] = defaultdict(list)
        self.leads: dict[Key, str] = {}  # Where each command was last seen to go.
        self._automatic: dict[str, list[Effect]] = defaultdict(list)  # What a scene or its fight can do.
        for way in ways(content):
            effects = [effect for effect, _ in branches(way.effect, content)]
            self.endings |= dict.fromkeys(effect.ending for effect in effects if effect.ending)
            self.asks |= any(effect.ask or effect.choices for effect in effects)
            commands = list(_commands(way))
            if way.scene and not commands:
                self._automatic[way.scene] += effects
            for kind, command in commands:
                final = any(map(self._ends, effects))
                leaves = final or any(effect.goto for effect in effects)
                tested = command.verb in _ROLLED or any(e.test or e.chance < 100 for e in effects)
                point = Point((way.scene, command), kind, way, leaves, final, tested)
                self.points[point.key] = point
                self.by_scene[way.scene].append(point)
                for subject in dict.fromkeys(part for effect in effects for part in changed_by(effect)):
                    self.sources[subject].append(point)

    def point_at(self, scene: str, command: Command) -> Point | None:
        """The scene's own, or one that is on offer everywhere."""
        return self.points.get((scene, command)) or self.points.get(("", command))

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
        return all(map(Scope(world, self.content.catalog).holds, way.guards))

    def enablers(self, point: Point, world: World) -> list[Point]:
        """Points that change something on which this one is waiting."""
        unmet = [when for when in point.way.guards if not Scope(world, self.content.catalog).holds(when)]
        subjects = [subject_of(fact) for when in unmet for fact in facts_read(when, self.content)]
        if point.way.item and not facts.carried(world, point.way.item):
            subjects.append(("item", point.way.item))
        return [source for subject in subjects for source in self.sources[subject] if not source.final]

    def is_one_way(self, point: Point) -> bool:
        """Whether it leads to a scene with no exit back."""
        scene = self.adventure.scenes.get(point.way.effect.goto)
        return (
            scene is not None and not point.final and all(e.to != point.key[0] for e in scene.exits.values())
        )

    def route(self, world: World, wanted: Callable[[Point], bool], shut: Collection[Key] = ()) -> list[Key]:
        """The commands that lead to the nearest such point on offer, and then its own. Empty if none do."""
        came_by: dict[str, Key | None] = {world.story.scene or "": None}
        waiting = deque(came_by)
        while waiting:
            for point in self.by_scene[waiting.popleft()]:
                if not self.allows(point, world):
                    continue
                if wanted(point):
                    route = [point.key]
                    while step := came_by[route[-1][0]]:
                        route.append(step)
                    return route[::-1]
                to = point.way.effect.goto or self.leads.get(point.key)
                if to and to not in came_by and not point.final and point.key not in shut:
                    came_by[to] = point.key
                    waiting.append(to)
        return []

    def leading_to(self, scenes: Collection[str], endings: Collection[str]) -> Iterator[Point]:
        """Points that can bring one of these about, as they are and with the further `if`s that it takes."""
        passages = {
            scene
            for scene, effects in self._automatic.items()
            if any(effect.goto in scenes or effect.ending in endings for effect in effects)
        }
        for point in self.points.values():
            for effect, guards in branches(point.way.effect, self.content) if point.leaves else ():
                if effect.goto in scenes or effect.goto in passages or effect.ending in endings:
                    yield point
                    yield point._replace(way=point.way._replace(guards=(*point.way.guards, *guards)))


def subject_of(fact: Fact) -> Subject:
    return ("party", "coins") if fact.kind == "party" and fact.aspect == "coins" else (fact.kind, fact.id)


def changed_by(effect: Effect) -> Iterator[Subject]:
    return (WAY_ON if kind in ("scene", "ending") else (kind, id) for kind, id in writes(effect))


def _commands(way: Way) -> Iterator[tuple[str, Command]]:
    if way.path[0] == "uses":
        yield "choice", Command("use", using=way.path[1])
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
        case ("people", id, "favors", favor, lever):
            yield "choice", Command(lever, target=id, using=favor)
        case ("people", id, "pockets"):
            yield "choice", Command("pickpocket", target=id)
        case ("people", id, "accepts", item):
            yield "choice", Command("give", target=id, using=item)
