"""The whole exploration: runs from the start, then returns to wherever something is still unseen."""

from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress

from solo.dice.choices import SeededChoices
from solo.errors import Refusal
from solo.model.story_events import SceneEntered
from solo.session import Settings
from solo.tools.playtest.chart import Chart, Key, Point
from solo.tools.playtest.escape import Escapes
from solo.tools.playtest.loose_ends import LooseEnds
from solo.tools.playtest.pilot import Bookmark, Move, Pilot
from solo.tools.playtest.stuck import StuckPoint, StuckPoints
from solo.tools.playtest.walker import Walker, WalkStyle

STUCK, UNFINISHED = "(stuck)", "(unfinished)"
USUAL_RUNS = 100

_STYLES = (
    WalkStyle(),
    WalkStyle(30, spends=True),
    WalkStyle(5, 5, spends=True),
    WalkStyle(rushes=True),
    WalkStyle(100),
    WalkStyle(10),
    WalkStyle(10, 20),
)
_MOVES_FOR_RUNS = 8_000  # Unless their number is given, no run starts after so many moves.
_PATIENCE = 10  # Moves with nothing new, after which a return is broken off.
_FRUITLESS_HUNTS = 60
_FRUITLESS_MOVES = 100  # For each scene seen.
_STARTS_TRIED = 8
_STARTS_COMPARED = 3
_HUNTS_TO_A_FRESH_START = 5  # A clock may leave time for nothing but the shortest way.
_ERRANDS = 40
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
        self._random = SeededChoices(f"{settings.seed}/playtest")
        self._escapes = Escapes(chart.content)
        self._stuck = StuckPoints(chart, self._escapes)
        self._loose_ends = LooseEnds(chart, self._escapes)
        self._answers: set[tuple[str, str]] = set()  # To the story's questions, by scene.
        self._forks: list[tuple[Bookmark, list[Move]]] = []  # Those that are still to be tried.
        self._waypoints: deque[Bookmark] = deque(maxlen=2_000)

    @property
    def stuck_points(self) -> list[StuckPoint]:
        return self._stuck.found

    def explore(self, runs: int | None) -> None:
        for run in range(runs or USUAL_RUNS):
            if runs is None and self.moves > _MOVES_FOR_RUNS:
                break
            settings = Settings(self.settings.seed + run, self.settings.rules, self.settings.house)
            pilot = Pilot.start(self.chart.content, settings)
            self._notice(pilot)
            self.results[self._walk(self._walker(pilot, _STYLES[run % len(_STYLES)]), None)] += 1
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

    def _walker(self, pilot: Pilot, style: WalkStyle) -> Walker:
        return Walker(self.chart, pilot, self._random, style)

    def _tie_loose_ends(self) -> None:
        while loose_end := self._forks.pop() if self._forks else self._loose_ends.pop():
            bookmark, moves = loose_end
            pilot = Pilot.resume(self.chart.content, bookmark)
            self._follow(pilot, moves)
            self._walk(self._walker(pilot, WalkStyle(50)), _PATIENCE)

    def _hunt(self) -> None:
        """Go back to an earlier moment, and work toward something unseen. With nothing to aim at, wander."""
        chart = self.chart
        targets = [one for one in chart.points.values() if one.kind != "other" and one.key not in self.taken]
        targets += chart.leading_to(
            chart.adventure.scenes.keys() - self.scenes, chart.endings.keys() - self.endings
        )
        target = self._random.pick(targets) if targets else None
        for _ in range(_STARTS_TRIED):
            start = self._start_for(target)
            walker = self._walker(
                start, self._random.pick([self._random.pick(_STYLES), WalkStyle(hurries=True)])
            )
            if not target or walker.work_toward(target):
                break
        pilot, errands = walker.pilot, 0
        while target and errands < _ERRANDS and pilot.session.mode != "ended" and walker.work_toward(target):
            errands += 1
            for _ in range(len(walker.route) + 2 * _PATIENCE):
                if not (walker.route or pilot.session.mode == "fight") or self._step(walker) is None:
                    break
        walker.style = walker.style._replace(gives_up=0 if errands else 25)
        self._walk(walker, _PATIENCE * (1 if errands else 8))

    def _start_for(self, target: Point | None) -> Pilot:
        """The latest of a few. Best if the target's conditions held, and the party had not yet been there."""
        if target and self._random.between(1, _HUNTS_TO_A_FRESH_START) == 1:
            return Pilot.start(self.chart.content, self.settings)
        waypoints = list(self._waypoints)
        if target:
            early = [one for one in waypoints if target.key[0] not in one.snapshot.world.story.places]
            ripe = [one for one in waypoints if self.chart.allows(target, one.snapshot.world)]
            both = [one for one in early if self.chart.allows(target, one.snapshot.world)]
            waypoints = both or self._random.pick([group for group in (early, ripe) if group] or [waypoints])
        few = [self._random.pick(waypoints) for _ in range(self._random.between(1, _STARTS_COMPARED))]
        latest = max(few, key=lambda one: len(one.snapshot.world.story.places))
        return Pilot.resume(self.chart.content, latest)

    def _step(self, walker: Walker) -> bool | None:
        """Whether the walker's next move showed something new. None if it has no move."""
        session = walker.pilot.session
        if session.mode == "ended":
            return None
        options = session.options() if session.mode == "scene" else []
        self._loose_ends.note(walker.pilot, options)
        move = walker.next_move(options, lambda key: key not in self.taken)
        return self._play(walker.pilot, move) if move else None

    def _walk(self, walker: Walker, patience: int | None) -> str:
        """Play on to an ending, or until there has been nothing new for `patience` moves."""
        pilot, idle, laps = walker.pilot, 0, 0
        longest = 200 + 20 * len(self.chart.points)
        while pilot.session.mode != "ended" and laps < _LAPS:
            if idle > (patience or longest):
                self._way_out(pilot, _STATES_GLANCED_AT if patience else _STATES_SEARCHED)
                break
            if (new := self._step(walker)) is not None:
                idle = 0 if new else idle + 1
                continue
            if self._way_out(pilot, _STATES_SEARCHED, follow=True):
                break
            walker.start_over()
            laps += 1
        self._progress(self._share())
        if pilot.session.mode == "ended":
            return pilot.session.world.ending
        return STUCK if self._stuck.holds(pilot) else UNFINISHED

    def _way_out(self, pilot: Pilot, most: int, follow: bool = False) -> bool:
        """Search for an ending, and perhaps go there. True if there is no use in walking on."""
        if self.chart.adventure.open or self._stuck.holds(pilot):
            return True
        verdict = self._escapes.search(pilot.bookmark(), most)
        if verdict.state == "shut":
            self._stuck.add(pilot)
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
        before = pilot.bookmark() if self.chart.asks else None
        with self._loose_ends.playing(pilot, move):
            pilot.play(move)
        for name, fork in pilot.forks:
            if before and (scene, name) not in self._answers:
                self._answers.add((scene, name))
                self._forks.append((before, [fork]))
        self.moves += len(pilot.said)
        if move.command and (point := self.chart.point_at(scene, move.command)):
            self.taken.add(point.key)
            self.chart.leads[point.key] = pilot.scene
        self._notice(pilot)
        new = len(self.scenes) + len(self.taken) > known
        if pilot.session.mode != "ended" and (new or self._random.between(1, 10) == 1):
            self._waypoints.append(pilot.bookmark())
        return new

    def _notice(self, pilot: Pilot) -> None:
        self.scenes.update(event.scene for event in pilot.events if isinstance(event, SceneEntered))
        if pilot.session.mode == "ended":
            self.endings.add(pilot.session.world.ending)
