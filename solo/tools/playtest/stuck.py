"""From a party that is stuck, to the move that did it and the shortest way to make that move."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from solo.commands import story_line
from solo.dice.choices import SeededChoices
from solo.errors import Refusal
from solo.session import Settings
from solo.tools.playtest.chart import Chart
from solo.tools.playtest.escape import Escapes, State
from solo.tools.playtest.pilot import Move, Pilot
from solo.tools.playtest.walker import Walker, WalkStyle

_MOST = 20
_STATES_SEARCHED = 400
_MOVES_TRACED = 200  # Back from any one scene. Past that, it is most likely the same cause again.
_MOVES_REPLAYED = 3_000  # In shortening one trail.
_LONG_TRAIL = 12
_DIRECT_TRIES = 5
_SEEDS_TRIED = 200
_LOADED = {"good": " (and roll high)", "bad": " (and roll low)", "": ""}


class StuckPoint(NamedTuple):
    """After `commands`, in a game with this seed, the party is in `scene` and can reach no ending."""

    scene: str
    seed: int
    commands: list[str]


class StuckPoints:
    def __init__(self, chart: Chart, escapes: Escapes) -> None:
        self.found: list[StuckPoint] = []
        self._chart, self._escapes = chart, escapes
        self._traced: Counter[str] = Counter()  # By the scene where the party gave up.
        self._shut: set[State] = set()
        self._causes: set[tuple[str, Move | None, str]] = set()

    def holds(self, pilot: Pilot) -> bool:
        """Whether the party is where one has been found stuck before."""
        return self._escapes.state_of(pilot.session.world) in self._shut

    def add(self, pilot: Pilot) -> None:
        self._shut.add(self._escapes.state_of(pilot.session.world))
        if len(self.found) >= _MOST or self._traced[pilot.scene] > _MOVES_TRACED:
            return
        self._traced[pilot.scene] += len(pilot.moves)
        settings, moves = pilot.session.settings, pilot.moves
        moves = moves[: self._point_of_no_return(settings, moves)]
        before, after = self._replay(settings, moves[:-1]), self._replay(settings, moves)
        assert before
        assert after
        cause = (before.scene, moves[-1]._replace(luck="") if moves else None, after.scene)
        if cause not in self._causes:
            self._causes.add(cause)
            settings, moves = self._directly(settings, moves, before.scene, after.scene)
            settings, moves = self._with_fair_dice(
                settings, self._shorten(settings, moves, after.scene), after.scene
            )
            self.found.append(StuckPoint(after.scene, settings.seed, self._typed(settings, moves)))

    def _replay(self, settings: Settings, moves: list[Move]) -> Pilot | None:
        pilot = Pilot.start(self._escapes.content, settings)
        try:
            for move in moves:
                pilot.play(move)
        except Refusal:
            return None
        return pilot

    def _is_stuck(self, pilot: Pilot | None, scene: str = "") -> bool:
        if pilot is None or pilot.session.mode == "ended" or scene not in ("", pilot.scene):
            return False
        return self._escapes.search(pilot.bookmark(), _STATES_SEARCHED).state == "shut"

    def _point_of_no_return(self, settings: Settings, moves: list[Move]) -> int:
        low, high = 0, len(moves)
        while low < high:
            middle = (low + high) // 2
            if self._is_stuck(self._replay(settings, moves[:middle])):
                high = middle
            else:
                low = middle + 1
        return low

    def _directly(
        self, settings: Settings, moves: list[Move], source: str, scene: str
    ) -> tuple[Settings, list[Move]]:
        """In new games, go straight for the last move. That may do what a long wander did."""
        last = moves[-1] if len(moves) > _LONG_TRAIL else None
        point = self._chart.point_at(source, last.command) if last and last.command else None
        if point is None:
            return settings, moves
        for seed in range(_DIRECT_TRIES):
            pilot = Pilot.start(self._chart.content, replace(settings, seed=seed))
            walker = Walker(self._chart, pilot, SeededChoices(str(seed)), WalkStyle())
            for _ in moves:
                options = pilot.session.options() if pilot.session.mode == "scene" else []
                if options and not walker.route:
                    walker.work_toward(point)
                done = point.key in walker.tried or pilot.session.mode == "ended"
                if done or not (move := walker.next_move(options, bool)):
                    break
                pilot.play(move)
            if len(pilot.moves) < len(moves) and self._is_stuck(pilot, scene):
                settings, moves = pilot.session.settings, pilot.moves
        return settings, moves

    def _shorten(self, settings: Settings, moves: list[Move], scene: str) -> list[Move]:
        """Leave out ever smaller runs of moves, wherever the last one still gets the party stuck."""
        effort = 0
        for size in [size for size in (64, 32, 16, 8, 4, 3, 2, 1, 2, 1) if size < len(moves)]:
            start = len(moves) - 1 - size
            while start >= 0 and effort < _MOVES_REPLAYED:
                shorter = moves[:start] + moves[start + size :]
                effort += len(shorter)
                if self._is_stuck(self._replay(settings, shorter), scene):
                    moves = shorter
                start = min(start - max(1, size // 2), len(moves) - 1 - size)
        return moves

    def _with_fair_dice(
        self, settings: Settings, moves: list[Move], scene: str
    ) -> tuple[Settings, list[Move]]:
        """Find a seed that rolls by itself what loaded dice did, so that the commands can just be typed."""
        fair = [move._replace(luck="") for move in moves]
        for seed in range(min(_SEEDS_TRIED, _MOVES_REPLAYED // len(moves))) if fair != moves else ():
            if self._is_stuck(self._replay(other := replace(settings, seed=seed), fair), scene):
                return other, fair
        return settings, moves

    def _typed(self, settings: Settings, moves: list[Move]) -> list[str]:
        pilot = Pilot.start(self._escapes.content, settings)
        lines = list(map(str, pilot.said))
        for move in moves:
            pilot.play(move)
            lines += [
                said if isinstance(said, str) else story_line(said) + _LOADED[move.luck]
                for said in pilot.said
            ]
        return lines
