"""One walk through an adventure, by a player who wants to see it all."""

from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple

from solo.dice.choices import SeededChoices
from solo.model.commands import Command
from solo.story.prisoners import FATES
from solo.tools.playtest.chart import Chart, Key, Point
from solo.tools.playtest.pilot import STANCES, Move, Pilot

_TRIES_AT_A_STANDOFF = 4


class WalkStyle(NamedTuple):
    """The numbers are chances in 100, at each move."""

    haste: int = 0  # Of taking any untried way, with things here left undone.
    repeats: int = 0  # Of resting, or of doing something again.
    gives_up: int = 0  # Of not fighting to win.
    rushes: bool = False  # Goes on before looking round.
    spends: bool = False  # Buys one of everything.
    hurries: bool = False  # Never rests, and passes every test, since a clock may leave no time.


class Walker:
    def __init__(self, chart: Chart, pilot: Pilot, random: SeededChoices, style: WalkStyle) -> None:
        self.chart, self.pilot, self.random, self.style = chart, pilot, random, style
        self.route: deque[Key] = deque()
        self.tried: set[Key] = set()
        self._failed: Counter[Key] = Counter()  # Steps of a route that did not lead where they had before.

    def start_over(self) -> None:
        self.tried.clear()
        self._failed.clear()

    def next_move(self, options: list[Command], is_new: Callable[[Key], bool]) -> Move | None:
        """None when all that can be reached has been tried."""
        if self.pilot.session.mode == "fight":
            return Move(
                None,
                self.random.pick(list(STANCES.values())) if self._comes_up(self.style.gives_up) else "win",
            )
        command = self._upkeep(options) or self._follow_route(options) or self._explore(options, is_new)
        if command is None:
            return None
        self.tried.add((self.pilot.scene, command))
        return Move(command, luck="good" if self.style.hurries else "")

    def work_toward(self, target: Point) -> bool:
        """Plan a route to the target, or else to the nearest thing not yet tried that it is waiting on."""
        world, waiting, seen = self.pilot.session.world, [target], {target.key}
        errands: set[Key] = set()
        for point in waiting:
            if self.chart.allows(point, world):
                errands.add(point.key)
            else:
                enablers = [one for one in self.chart.enablers(point, world) if one.key not in seen]
                seen.update(one.key for one in enablers)
                waiting += enablers
        errands -= self.tried | self._shut()
        self.route = deque(self.chart.route(world, lambda point: point.key in errands, self._shut()))
        return bool(self.route)

    def _shut(self) -> set[Key]:
        return {key for key, times in self._failed.items() if times >= _TRIES_AT_A_STANDOFF}

    def _comes_up(self, chance: int) -> bool:
        return chance > 0 and self.random.between(1, 100) <= chance

    def _upkeep(self, options: list[Command]) -> Command | None:
        """Prisoners, levels and wounds, which any player sees to first."""
        if pressing := [command for command in options if command.verb in FATES or command.verb == "train"]:
            return self.random.pick(pressing)
        heroes = [hero for hero in self.pilot.session.world.party if hero.life == "up"]
        hurt = [hero for hero in heroes if 3 * hero.hp <= 2 * hero.sheet.hp]
        remedies = [Command("rest", target="long")] if hurt else []
        remedies += [one for one in options if one.actor and one.target in (hero.id for hero in hurt)]
        remedies += [Command("rest", target="short")] if any(hero.hit_dice > 1 for hero in hurt) else []
        remedies = [one for one in remedies if not (self.style.hurries and one.verb == "rest")]
        scene = self.pilot.scene
        return next((one for one in remedies if one in options and (scene, one) not in self.tried), None)

    def _explore(self, options: list[Command], is_new: Callable[[Key], bool]) -> Command | None:
        scene, world = self.pilot.scene, self.pilot.session.world
        if options and self._comes_up(self.style.repeats):
            rests = [command for command in options if command.verb == "rest"]
            return self.random.pick(rests if rests and self._comes_up(50) else options)
        offered = set(options)
        if Command("fight") not in offered:
            # Whatever should be on offer and is not has been used up.
            gone = (point for point in self.chart.by_scene[scene] if point.key[1] not in offered)
            self.tried.update(point.key for point in gone if self.chart.allows(point, world))
        passed_over = ("rest", "cast", "sell") if self.style.spends else ("rest", "cast", "sell", "buy")
        fresh = [c for c in options if (scene, c) not in self.tried and c.verb not in passed_over]
        if fresh and self._comes_up(self.style.haste):
            return self.random.pick(fresh)
        known = [(command, self.chart.point_at(scene, command)) for command in fresh]
        deeds = [command for command, point in known if not (point and point.leaves)]
        onward = [command for command, point in known if point and point.leaves and not point.final]
        for group in filter(None, (onward, deeds) if self.style.rushes else (deeds, onward)):
            return self.random.pick([command for command in group if is_new((scene, command))] or group)
        if self._head_for(lambda point: not point.final and point.key not in self.tried):
            return self._follow_route(options) or self._explore(options, is_new)
        if fresh:
            return self.random.pick(fresh)
        if self._head_for(lambda point: point.key not in self.tried):
            return self._follow_route(options) or self._explore(options, is_new)
        return None

    def _head_for(self, wanted: Callable[[Point], bool]) -> bool:
        """Plan a route to the nearest other scene that has such a point on offer."""
        here, world = self.pilot.scene, self.pilot.session.world
        route = self.chart.route(world, lambda point: point.key[0] != here and wanted(point), self._shut())
        self.route = deque(route[:-1])
        return bool(route)

    def _follow_route(self, options: list[Command]) -> Command | None:
        if not self.route:
            return None
        step = scene, command = self.route[0]
        if scene == self.pilot.scene and command in options:
            self._failed[step] += step in self.tried and self.chart.leads.get(step, scene) == scene
            return self.route.popleft()[1]
        if scene == self.pilot.scene and Command("fight") in options:
            self._failed[step] += 1
            if self._failed[step] < _TRIES_AT_A_STANDOFF:
                return self.random.pick([one for one in options if one.verb in ("choose", "fight")])
        elif scene == self.pilot.scene:
            self._failed[step] = _TRIES_AT_A_STANDOFF
            self.tried.add(step)
        self.route.clear()
        return None
