"""The whole exploration: runs from the start, then returns to wherever something is still unseen."""

from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress

from solo.errors import Refusal
from solo.model.story_events import SceneEntered
from solo.session import Settings
from solo.tools.lots import Lots
from solo.tools.playtest.chart import Chart, Key
from solo.tools.playtest.escape import Escapes
from solo.tools.playtest.loose_ends import LooseEnds
from solo.tools.playtest.pilot import Bookmark, Move, Pilot
from solo.tools.playtest.stuck import Snag, Snags
from solo.tools.playtest.walker import Temper, Walker

STUCK, UNFINISHED = "(stuck)", "(unfinished)"
USUAL_RUNS = 100

_TEMPERS = (
    Temper(),
    Temper(30, spends=True),
    Temper(5, 5, spends=True),
    Temper(rushes=True),
    Temper(100),
    Temper(10),
    Temper(10, 20),
)
_MOVES_FOR_RUNS = 8_000  # Unless their number is given, no run starts after so many moves.
_PATIENCE = 10  # Moves with nothing new, after which a return is broken off.
_FRUITLESS_HUNTS = 60
_FRUITLESS_MOVES = 100  # For each scene seen.
_STARTS_COMPARED = 6
_STATES_SEARCHED = 2_000
_STATES_GLANCED_AT = 10
_LAPS = 2


class Explorer:
    """`progress` is told the share of the adventure that has been seen, after each walk."""

    def __init__(self, chart: Chart, settings: Settings, progress: Callable[[float], None]) -> None:
        self.chart, self.settings, self._progress = chart, settings, progress
        self.scenes: set[str] = set()
        self.taken: set[Key] = set()
        self.endings: set[str] = set()
        self.results: Counter[str] = Counter()  # Of the runs from the start.
        self.moves = 0
        self._lots = Lots(f"{settings.seed}/playtest")
        self._escapes = Escapes(chart.content)
        self._snags = Snags(self._escapes)
        self._loose_ends = LooseEnds(chart, self._escapes)
        self._waypoints: deque[Bookmark] = deque(maxlen=2_000)

    @property
    def snags(self) -> list[Snag]:
        return self._snags.found

    def explore(self, runs: int | None) -> None:
        for run in range(runs or USUAL_RUNS):
            if runs is None and self.moves > _MOVES_FOR_RUNS:
                break
            settings = Settings(self.settings.seed + run, self.settings.rules, self.settings.house)
            pilot = Pilot.start(self.chart.content, settings)
            self._notice(pilot)
            self.results[self._walk(self._walker(pilot, _TEMPERS[run % len(_TEMPERS)]), None)] += 1
        self._tie_loose_ends()
        fruitless, since = 0, self.moves
        while self._waypoints and (before := self._share()) < 1:
            self._hunt()
            self._tie_loose_ends()
            fruitless, since = (0, self.moves) if self._share() > before else (fruitless + 1, since)
            if fruitless >= _FRUITLESS_HUNTS or self.moves - since > _FRUITLESS_MOVES * len(self.scenes):
                break

    def _share(self) -> float:
        counted = [point.key in self.taken for point in self.chart.points.values() if point.kind != "other"]
        seen = sum(counted) + len(self.scenes) + len(self.endings.intersection(self.chart.endings))
        return seen / (len(counted) + len(self.chart.adventure.scenes) + len(self.chart.endings))

    def _walker(self, pilot: Pilot, temper: Temper) -> Walker:
        return Walker(self.chart, pilot, self._lots, temper)

    def _tie_loose_ends(self) -> None:
        while loose_end := self._loose_ends.pop():
            bookmark, moves = loose_end
            pilot = Pilot.resume(self.chart.content, bookmark)
            self._follow(pilot, moves)
            self._walk(self._walker(pilot, Temper(50)), _PATIENCE)

    def _hunt(self) -> None:
        """Go back to a moment when the conditions of something unseen held, or else to any, and play on."""
        chart, waypoints = self.chart, list(self._waypoints)
        targets = [
            point for point in chart.points.values() if point.kind != "other" and point.key not in self.taken
        ]
        targets += chart.leading_to(
            chart.adventure.scenes.keys() - self.scenes, chart.endings.keys() - self.endings
        )
        starts = []
        if targets:
            target = self._lots.pick(targets)
            ripe = [one for one in waypoints if chart.allows(target, one.snapshot.world)]
            for one in (self._lots.pick(ripe) for _ in range(_STARTS_COMPARED if ripe else 0)):
                if route := chart.route(one.snapshot.world, lambda point: point.key == target.key):
                    starts.append((one, route))
        bookmark, route = (
            min(starts, key=lambda start: len(start[1])) if starts else (self._lots.pick(waypoints), [])
        )
        walker = self._walker(Pilot.resume(chart.content, bookmark), self._lots.pick(_TEMPERS))
        walker.temper = walker.temper._replace(funk=0 if route else 25)
        walker.route.extend(route)
        self._walk(walker, len(route) + _PATIENCE * (1 if route else 8))

    def _walk(self, walker: Walker, patience: int | None) -> str:
        """Play on to an ending, or until there has been nothing new for `patience` moves."""
        pilot, idle, laps = walker.pilot, 0, 0
        longest = 200 + 20 * len(self.chart.points)
        while pilot.session.mode != "ended" and laps < _LAPS:
            if idle > (patience or longest):
                self._way_out(pilot, _STATES_GLANCED_AT if patience else _STATES_SEARCHED)
                break
            options = pilot.session.options() if pilot.session.mode == "scene" else []
            self._loose_ends.note(pilot, options)
            if move := walker.next_move(options, lambda key: key not in self.taken):
                idle = 0 if self._play(pilot, move) else idle + 1
                continue
            if self._way_out(pilot, _STATES_SEARCHED, follow=True):
                break
            walker.start_over()
            laps += 1
        self._progress(self._share())
        if pilot.session.mode == "ended":
            return pilot.session.world.ending
        return STUCK if self._snags.holds(pilot) else UNFINISHED

    def _way_out(self, pilot: Pilot, most: int, follow: bool = False) -> bool:
        """Search for an ending, and perhaps go there. True if there is no use in walking on."""
        if self.chart.adventure.open or self._snags.holds(pilot):
            return True
        verdict = self._escapes.search(pilot.bookmark(), most)
        if verdict.state == "shut":
            self._snags.add(pilot)
            return True
        if follow:
            self._follow(pilot, [Move() if move.stance == "walkover" else move for move in verdict.moves])
        return False

    def _follow(self, pilot: Pilot, moves: list[Move]) -> None:
        """For as long as they still fit."""
        with suppress(Refusal):
            for move in moves:
                self._play(pilot, move)

    def _play(self, pilot: Pilot, move: Move) -> bool:
        """True if it showed something new."""
        scene, known = pilot.scene, len(self.scenes) + len(self.taken)
        with self._loose_ends.playing(pilot, move):
            pilot.play(move)
        self.moves += len(pilot.said)
        if move.command and (point := self.chart.point_at(scene, move.command)):
            self.taken.add(point.key)
            self.chart.leads[point.key] = pilot.scene
        self._notice(pilot)
        new = len(self.scenes) + len(self.taken) > known
        if pilot.session.mode != "ended" and (new or self._lots.between(1, 10) == 1):
            self._waypoints.append(pilot.bookmark())
        return new

    def _notice(self, pilot: Pilot) -> None:
        self.scenes.update(event.scene for event in pilot.events if isinstance(event, SceneEntered))
        if pilot.session.mode == "ended":
            self.endings.add(pilot.session.world.ending)
