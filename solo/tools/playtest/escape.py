"""Whether any ending can still be reached, by a search of the states that differ in a way that matters.

It is optimistic: every test can go either way, and every fight can be won. So a party that it finds shut
in is stuck for good.
"""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import Literal, NamedTuple

from solo.errors import Refusal
from solo.language import facts
from solo.language.expressions import MAX_NUMBER, Node, has_arithmetic, parse
from solo.model.content import Content
from solo.model.story import Fact
from solo.model.world import World
from solo.story.effects import reads
from solo.story.effects.base import Subject
from solo.story.survey import branches, facts_read, ways
from solo.tools.playtest.chart import COINS, WAY_ON, changed_by, subject_of
from solo.tools.playtest.pilot import STANCES, Bookmark, Move, Pilot

State = tuple[Hashable, ...]

_OPENINGS = ("forced/", "unlocked/", "passed/")
_IDLE_VERBS = ("cast", "talk", "train")
_REROLLS = 8
_MOST_FORKS = 2_000
_LAST = 2
_LARGEST_CLOCK = 1000


class Verdict(NamedTuple):
    """`moves` lead to an ending, when there is one. "unknown" is a search that grew too large."""

    state: Literal["open", "shut", "unknown"]
    moves: list[Move]


def _numbers(node: Node) -> Iterator[int]:
    if node.op == "value" and isinstance(node.value, int):
        yield abs(node.value)
    for part in node.parts:
        yield from _numbers(part)


def _limit(node: Node) -> int:
    """Only a plain comparison with a number has a value past which more changes nothing."""
    return MAX_NUMBER if has_arithmetic(node) else max(_numbers(node), default=0) + 1


def _facts_that_matter(content: Content) -> dict[Fact, int]:
    """Those on which getting anywhere depends, each with the value past which more changes nothing."""
    needs: dict[Subject, list[tuple[Fact, int]]] = defaultdict(list)
    scenes = content.adventure.scenes if content.adventure else {}

    def read(*whens: str) -> list[tuple[Fact, int]]:
        return [(fact, _limit(parse(when))) for when in whens for fact in facts_read(when, content)]

    for way in ways(content):
        outer = read(*way.guards) + ([(Fact("item", way.item), 2)] if way.item else [])
        if way.path[-3:-2] == ("clocks",):
            outer.append((Fact("clock", way.path[-2], "full"), 1))
        if way.path[-1] == "sells":
            wares = scenes[way.scene].people[way.path[-2]].sells.items()
            outer.append((COINS, sum(price or content.catalog.items[id].price for id, price in wares)))
        for effect, guards in branches(way.effect, content):
            # An `else` hangs on the same `if` as the effect that it stands in for.
            for part in filter(None, (effect, effect.otherwise)):
                operands = [(fact, MAX_NUMBER) for fact, _ in read(*reads(part))]
                for subject in changed_by(part):
                    needs[subject] += outer + read(*guards) + operands
    for scene in scenes.values():
        needs[WAY_ON] += read(scene.fight_if, *(choice.when for choice in scene.standoff.values()))
    found: dict[Fact, int] = {}
    waiting = needs.pop(WAY_ON, [])
    while waiting:
        fact, limit = waiting.pop()
        if fact.kind == "dice":
            continue
        found[fact] = max(limit, found.get(fact, 0))
        if fact.kind == "clock":
            found[Fact("clock", fact.id)] = _LARGEST_CLOCK
        waiting += needs.pop(subject_of(fact), [])
    return found


def _distances(content: Content) -> dict[str, int]:
    """How many scenes lie between each and an ending, were every way open."""
    leads_from: dict[str, list[str]] = defaultdict(list)
    found: dict[str, int] = {}
    for way in ways(content):
        for effect, _ in branches(way.effect, content) if way.scene else ():
            leads_from[effect.goto].append(way.scene)
            if effect.ending:
                found[way.scene] = 0
    waiting = deque(found)
    while waiting:
        scene = waiting.popleft()
        fresh = dict.fromkeys((one for one in leads_from[scene] if one not in found), found[scene] + 1)
        found |= fresh
        waiting += fresh
    return found


class Escapes:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.facts = _facts_that_matter(content)
        self._distances = _distances(content)

    def holdings(self, world: World) -> State:
        """The values of the facts that matter."""
        return tuple(
            (fact, value if isinstance(value, str) else max(-limit, min(limit, value)))
            for fact, limit in self.facts.items()
            if (value := facts.value_of(fact, world))
        )

    def state_of(self, world: World) -> State:
        story = world.story
        marks = ((id, mark) for id, place in story.places.items() for mark in place.marks)
        return (
            (story.scene, story.previous, story.foes, world.in_fight, bool(story.prisoners)),
            *(id for id, clock in world.clocks.items() if clock.state == "running"),
            *sorted((id, mark) for id, mark in marks if mark.startswith(_OPENINGS)),
            *self.holdings(world),
        )

    def search(self, start: Bookmark, most: int) -> Verdict:
        """Look at no more than `most` states, going on first from those that are new and near an end."""
        seen = {self.state_of(start.snapshot.world)}
        met: set[Hashable] = set()
        order, forked = count(), 0
        waiting: list[tuple[int, int, int, Bookmark, Move, int]] = []

        def put_off(rank: int, bookmark: Bookmark, moves: Iterable[Move], skip: int = 0) -> None:
            far = self._distances.get(bookmark.snapshot.world.story.scene or "", len(self._distances))
            for move in moves:
                # A fight that is played out is slow, and a rest is seldom the way on.
                slow = move.command.verb == "rest" if move.command else move.stance != "walkover"
                heappush(waiting, (_LAST if slow else rank, far, next(order), bookmark, move, skip))

        put_off(0, Bookmark(start.snapshot, None), _moves(Pilot.resume(self.content, start)))
        while waiting and len(seen) <= most:
            rank, _, _, bookmark, move, skip = heappop(waiting)
            if not (pilot := self._after(bookmark, move, skip)):
                continue
            world = pilot.session.world
            put_off(rank, bookmark, (fork for _, fork in pilot.forks[: max(0, _MOST_FORKS - forked)]), skip)
            forked += len(pilot.forks)
            if world.rolls.counter != bookmark.snapshot.world.rolls.counter and _is_first_try(move, skip):
                put_off(rank, bookmark, (move._replace(luck=luck) for luck in ("good", "bad")))
                for passed in range(1, _REROLLS + 1):
                    put_off(_LAST, bookmark, [move], passed)
            if pilot.session.mode == "ended":
                if any(hero.life != "dead" for hero in world.party):
                    return Verdict("open", pilot.moves)
            elif (state := self.state_of(world)) not in seen:
                seen.add(state)
                pairs = {(pilot.scene, part) for part in state}
                rank = int(met.issuperset(pairs))
                met.update(pairs)
                put_off(rank, pilot.bookmark(), _moves(pilot))
        return Verdict("unknown" if waiting or forked > _MOST_FORKS else "shut", [])

    def _after(self, bookmark: Bookmark, move: Move, skip: int) -> Pilot | None:
        """`skip` passes over that many rolls, for other dice."""
        pilot = Pilot.resume(self.content, bookmark)
        pilot.session.world.rolls.counter += skip
        try:
            pilot.play(move)
        except Refusal:
            return None
        return pilot


def _moves(pilot: Pilot) -> list[Move]:
    if pilot.session.mode == "fight":
        return [Move(None, stance) for stance in ("walkover", *STANCES.values())]
    return [Move(command) for command in pilot.session.options() if command.verb not in _IDLE_VERBS]


def _is_first_try(move: Move, skip: int) -> bool:
    return move.command is not None and move.command.verb != "rest" and not move.luck and not skip
