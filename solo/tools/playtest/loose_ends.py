"""Moves that were there to be made and have not been, each with a place to go back and make it."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from solo.model.commands import Command
from solo.story.prisoners import FATES, kind_of
from solo.tools.playtest.chart import Chart, Key
from solo.tools.playtest.escape import Escapes
from solo.tools.playtest.pilot import STANCES, Bookmark, Move, Pilot

LooseEnd = tuple[Bookmark, list[Move]]

_REST = Command("rest", target="short")
_TRIES_AT_AN_OUTCOME = 5
_KITS_AT_A_ONE_WAY = 3


class LooseEnds:
    def __init__(self, chart: Chart, escapes: Escapes) -> None:
        self._chart, self._escapes = chart, escapes
        self._keys = {fact.id for fact in escapes.facts if fact.kind == "item"}
        self._open: dict[Hashable, list[LooseEnd]] = {}
        self._done: set[Hashable] = set()
        self._kept: Counter[Hashable] = Counter()
        self._kits_tried: Counter[Key] = Counter()

    def pop(self) -> LooseEnd | None:
        if not self._open:
            return None
        name = next(reversed(self._open))
        loose_end = self._open[name].pop()
        if not self._open[name]:
            self._cross_off(name)
        return loose_end

    def note(self, pilot: Pilot, options: list[Command]) -> None:
        # A fight may not end as it is meant to, so a few are kept, each with its own dice.
        most = _TRIES_AT_AN_OUTCOME if pilot.session.mode == "fight" else 1
        bookmark = None
        for name, moves in self._on_offer(pilot, options):
            if name not in self._done and self._kept[name] < most:
                self._kept[name] += 1
                bookmark = bookmark or pilot.bookmark()
                self._open.setdefault(name, []).append((bookmark, moves))

    @contextmanager
    def playing(self, pilot: Pilot, move: Move) -> Iterator[None]:
        """Crosses the move off. A fight counts for the way that it ended."""
        scene, name = pilot.scene, self._name(pilot, move)
        yield
        if move.command:
            self._cross_off(name)
        elif pilot.outcome in STANCES:
            self._cross_off((scene, Move(None, STANCES[pilot.outcome])))

    def _cross_off(self, name: Hashable) -> None:
        self._done.add(name)
        self._open.pop(name, None)

    def _name(self, pilot: Pilot, move: Move) -> Hashable:
        """What makes a move the same as another."""
        command = move.command
        if command and command.verb in FATES:
            return pilot.session.world.story.captured_at, command.verb, kind_of(command.target)
        point = command and self._chart.point_at(pilot.scene, command)
        return point.key[0] if point else pilot.scene, move

    def _on_offer(self, pilot: Pilot, options: list[Command]) -> Iterator[tuple[Hashable, list[Move]]]:
        moves = [Move(None, stance) for stance in STANCES.values()] if pilot.session.mode == "fight" else []
        for command in options:
            point = self._chart.point_at(pilot.scene, command)
            if point and point.tested:
                moves += [Move(command, luck="good"), Move(command, luck="bad")]
            elif (
                point
                or command.verb in (*FATES, "fight")
                or (command.verb == "sell" and command.using in self._keys)
            ):
                moves.append(Move(command))
            if point and self._chart.is_one_way(point):
                yield from self._with_other_kit(pilot, point.key)
        yield from ((self._name(pilot, move), [move]) for move in moves)
        for id, clock in pilot.session.world.clocks.items() if _REST in options else ():
            if clock.state == "running" and "short-rest" in clock.spec.ticks_on:
                yield ("idle until", id), [Move(_REST)] * (clock.spec.size - clock.filled)

    def _with_other_kit(self, pilot: Pilot, key: Key) -> Iterator[tuple[Hashable, list[Move]]]:
        """What is left behind at a one-way door may be needed beyond it."""
        if self._escapes.facts and self._kits_tried[key] < _KITS_AT_A_ONE_WAY:
            name = key, self._escapes.holdings(pilot.session.world)
            if name not in self._kept:
                self._kits_tried[key] += 1
                yield name, [Move(key[1])]
