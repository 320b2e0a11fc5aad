"""The whole exploration: runs from the start, then returns to wherever something is still unseen."""

from collections import Counter, deque
from collections.abc import Callable, Hashable

from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.story_events import SceneEntered
from solo.session import Settings
from solo.story.prisoners import FATES, kind_of
from solo.tools.lots import Lots
from solo.tools.playtest.chart import Chart, Key, Point
from solo.tools.playtest.escape import Escapes
from solo.tools.playtest.pilot import STANCES, Bookmark, Move, Pilot
from solo.tools.playtest.stuck import Snag, Snags
from solo.tools.playtest.walker import Temper, Walker

STUCK, UNFINISHED = "(stuck)", "(unfinished)"
USUAL_RUNS = 100

_TEMPERS = (Temper(), Temper(30), Temper(5, 5), Temper(100), Temper(10), Temper(10, 30))
_MOVES_FOR_RUNS = 8_000  # Unless their number is given, no run starts after so many moves.
_PATIENCE = 40  # Moves with nothing new, after which a return is broken off.
_FRUITLESS_HUNTS = 60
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
        self._leads: dict[Key, str] = {}
        self._played: set[Hashable] = set()
        self._loose_ends: dict[Hashable, tuple[Bookmark, Move]] = {}  # Moves seen and not yet played.
        self._waypoints: deque[Bookmark] = deque(maxlen=1_000)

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
        fruitless = 0
        while fruitless < _FRUITLESS_HUNTS and self._waypoints and self._share() < 1:
            before = self._share()
            self._hunt()
            self._tie_loose_ends()
            fruitless = 0 if self._share() > before else fruitless + 1

    def _share(self) -> float:
        counted = [point.key in self.taken for point in self.chart.points.values() if point.kind != "other"]
        seen = sum(counted) + len(self.scenes) + len(self.endings.intersection(self.chart.endings))
        return seen / (len(counted) + len(self.chart.adventure.scenes) + len(self.chart.endings))

    def _walker(self, pilot: Pilot, temper: Temper) -> Walker:
        return Walker(self.chart, pilot, self._lots, temper, self._leads)

    def _tie_loose_ends(self) -> None:
        while self._loose_ends:
            name, (bookmark, move) = self._loose_ends.popitem()
            if name not in self._played:
                pilot = Pilot.resume(self.chart.content, bookmark)
                self._play(pilot, move)
                self._walk(self._walker(pilot, Temper(50)), _PATIENCE // 4)

    def _hunt(self) -> None:
        """Go back to a moment when the conditions of something unseen held, or else to any, and play on."""

        def unseen(point: Point) -> bool:
            return point.kind != "other" and point.key not in self.taken

        waypoints = list(self._waypoints)
        if points := list(filter(unseen, self.chart.points.values())):
            point = self._lots.pick(points)
            waypoints = [
                one for one in waypoints if self.chart.allows(point, one.snapshot.world)
            ] or waypoints
        pilot = Pilot.resume(self.chart.content, self._lots.pick(waypoints))
        walker = self._walker(pilot, self._lots.pick(_TEMPERS)._replace(funk=25))
        walker.head_for(unseen)
        self._walk(walker, _PATIENCE * 3 + len(walker.route))

    def _walk(self, walker: Walker, patience: int | None) -> str:
        """Play on to an ending, or until there has been nothing new for `patience` moves."""
        pilot, idle, laps = walker.pilot, 0, 0
        longest = 200 + 20 * len(self.chart.points)
        while pilot.session.mode != "ended" and laps < _LAPS:
            if idle > (patience or longest):
                self._way_out(pilot, _STATES_GLANCED_AT if patience else _STATES_SEARCHED)
                break
            options = pilot.session.options() if pilot.session.mode == "scene" else []
            move = walker.next_move(options, lambda key: key not in self.taken)
            self._note_loose_ends(pilot, options, move)
            if move:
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
        for move in verdict.moves if follow else ():
            try:
                self._play(pilot, move if move.command or move.stance != "walkover" else Move())
            except Refusal:
                break
        return False

    def _name(self, pilot: Pilot, move: Move) -> Hashable:
        """What makes a move the same as another."""
        command = move.command
        if command and command.verb in FATES:
            return pilot.session.world.story.captured_at, command.verb, kind_of(command.target)
        return pilot.scene, move

    def _note_loose_ends(self, pilot: Pilot, options: list[Command], chosen: Move | None) -> None:
        moves = [Move(None, stance) for stance in STANCES] if pilot.session.mode == "fight" else []
        for command in options:
            point = self.chart.points.get((pilot.scene, command))
            if point and point.tested:
                moves += [Move(command, luck="good"), Move(command, luck="bad")]
            elif point or command.verb in (*FATES, "fight") or self._sells_a_key(command):
                moves.append(Move(command))
        named = {self._name(pilot, move): move for move in moves if move != chosen}
        fresh = [name for name in named if name not in self._played and name not in self._loose_ends]
        waypoint = self._lots.between(1, 10) == 1
        if fresh or waypoint:
            bookmark = pilot.bookmark()
            self._loose_ends |= {name: (bookmark, named[name]) for name in fresh}
            self._waypoints += [bookmark] * waypoint

    def _sells_a_key(self, command: Command) -> bool:
        return command.verb == "sell" and any(fact.id == command.using for fact in self._escapes.facts)

    def _play(self, pilot: Pilot, move: Move) -> bool:
        """True if it showed something new."""
        scene, name = pilot.scene, self._name(pilot, move)
        known = len(self.scenes) + len(self.taken)
        pilot.play(move)
        self.moves += max(1, len(pilot.said))
        self._played.add(name)
        if move.command and (key := (scene, move.command)) in self.chart.points:
            self.taken.add(key)
            self._leads[key] = pilot.scene
        self._notice(pilot)
        return len(self.scenes) + len(self.taken) > known

    def _notice(self, pilot: Pilot) -> None:
        self.scenes.update(event.scene for event in pilot.events if isinstance(event, SceneEntered))
        if pilot.session.mode == "ended":
            self.endings.add(pilot.session.world.ending)
