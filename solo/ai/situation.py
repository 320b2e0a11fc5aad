"""How things stand for one creature, worked out only as far as it is needed."""

from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar

from solo.ai import consequences
from solo.ai.recurring import recurring_of
from solo.ai.supposing import supposing
from solo.ai.worth import Worth
from solo.board.ground import Ground
from solo.board.paths import Reach, ranges
from solo.combat import attacks, morale, routes
from solo.combat.core import Fight
from solo.model.creature import Creature

ENEMIES_WEIGHED = 6
SPENDING_FREELY = 0.25
# After this many rounds with nothing happening, nobody hangs back.
_PATIENCE = 2
_SCREENING_ROUNDS = 2
_RUNNING = 1_000_000


def one_of(squares: int) -> int:
    return squares.bit_length() - 1


def prefer(squares: int, better: int) -> int:
    return squares & better or squares


def range_of(fight: Fight, creature: Creature, square: int, budget: int) -> int:
    """Where so much movement would take it from that square, with nobody in the way."""
    if "move" in creature.stats.forbids:
        return 1 << square
    return ranges(fight.rules.space.pace, fight.ground(creature))[budget][square]


def charge_zone(fight: Fight, enemy: Creature, me: Creature) -> int:
    """Where this enemy could get at me in melee on its next turn."""
    weapon = enemy.stats.melee
    if weapon is None or enemy.morale == "fleeing":
        return 0
    moves = range_of(fight, enemy, enemy.at, enemy.stats.speed)
    squares = _widened(fight.walking, moves, weapon.reach + enemy.stats.span - 1)
    return fight.ground(me).touching(squares) if fight.unwieldy else squares


@lru_cache(maxsize=512)
def _widened(ground: Ground, squares: int, steps: int) -> int:
    for _ in range(steps):
        squares |= ground.spread(squares)
    return squares


class Situation:
    __slots__ = (
        "_auras",
        "_near",
        "_stops",
        "_strikes",
        "beside",
        "enemies",
        "fight",
        "me",
        "thrift",
        "worth",
    )
    thorough: ClassVar[bool] = False  # Whether it takes the time to look for a square to throw a burst from.

    def __init__(self, fight: Fight, me: Creature) -> None:
        self.fight = fight
        self.me = me
        self.worth = worth = Worth(fight, me.side)
        stride = fight.board.stride
        row, column = me.at // stride, me.at % stride
        gaps = {}
        for enemy in fight.enemies[me.side]:
            if not enemy.stats.unseen or fight.distance(me, enemy) <= 1:
                across, down = enemy.at % stride - column, enemy.at // stride - row
                gaps[enemy] = across * across + down * down + _RUNNING * (enemy.morale == "fleeing")
        known = sorted(gaps, key=gaps.__getitem__)
        self.enemies = known[:ENEMIES_WEIGHED]  # Nearest first, and those who are running last.
        if worth.goal:
            self.enemies += [enemy for enemy in known[ENEMIES_WEIGHED:] if worth.stake(enemy)][:2]
        if "harm-source" in me.stats.forbids:
            self.enemies = [enemy for enemy in self.enemies if attacks.may_harm(fight, me, enemy)]
        # The share of their price that it counts for mana and items. A foe has no later fight to save for.
        self.thrift = 1.0 if me.in_party else SPENDING_FREELY
        self.beside = fight.adjacent_enemies(me)
        self._near: Reach | None = None
        self._auras: list[int] | None = None
        self._strikes: dict[Creature, float] = {}
        # One who is where the goal wants it stays there.
        self._stops = worth.goal.post(me) & 1 << me.at if worth.goal else 0

    @property
    def quarry(self) -> Creature:
        """Whom to make for: the one that the fight turns on, or else the nearest."""
        return max(self.enemies, key=self.worth.stake) if self.worth.goal else self.enemies[0]

    @property
    def ward(self) -> Creature | None:
        """The friend to stay by: a weaker one that the goal needs alive, or a bodyguard's leader."""
        me, worth = self.me, self.worth
        for friend in self.fight.standing[me.side] if worth.goal or me.stats.temperament.guard else ():
            vital = worth.goal and friend.id in worth.goal.vital and friend.stats.menace < me.stats.menace
            guarded = friend.sheet.leader and me.stats.temperament.guard
            if friend.id != me.id and (guarded or vital):
                return friend
        return None

    def out_of_auras(self, squares: int) -> int:
        """Of these squares, those where no trigger would harm it each round; or else all of them."""
        if self._auras is None:
            bearers = [one for one in self.enemies if one.stats.when and recurring_of(one.stats).aura]
            self._auras = [aura for bearer in bearers for aura in self._harmful_auras(bearer)]
        for aura in self._auras:
            squares = prefer(squares, ~aura)
        return squares

    def _harmful_auras(self, bearer: Creature) -> Iterator[int]:
        fight, me = self.fight, self.me
        with supposing(me, at=bearer.at):
            found = consequences.each_round(fight, bearer, me)
        for one in found:
            to = one.cause.effect.to
            if one.target is me and to and to.within and self.worth.of(one) < 0:
                yield fight.within(bearer, to.within, me)

    @property
    def near(self) -> Reach:
        if self._near is None:
            self._near = routes.reach(self.fight, self.me)
        return self._near

    @property
    def stops(self) -> int:
        """Where it could end a move."""
        if not self._stops:
            self._stops = (
                routes.stops(self.fight, self.me, self.near) if self.me.movement else 1 << self.me.at
            )
        return self._stops

    def gap(self, square: int) -> int:
        """From there to the nearest enemy."""
        return min(self.fight.distance(self.me, enemy, square) for enemy in self.enemies)

    @property
    def headlong(self) -> bool:
        """A beast in the front line, with nothing to keep safe. It never hangs back."""
        me = self.me
        if me.zone != "frontline" or me.in_party or morale.voice(me) != "cries":
            return False
        return not (self.ward or self.worth.stake(me))

    @property
    def patient(self) -> bool:
        state = self.fight.state
        return state.round - state.eventful_round <= _PATIENCE and not self.headlong

    @property
    def screening(self) -> bool:
        """Whether its side can let the enemy come: it has shooters, it is early, and nobody is in melee."""
        fight = self.fight
        friends = fight.standing[self.me.side]
        if fight.round > _SCREENING_ROUNDS or not any(friend.zone == "backline" for friend in friends):
            return False
        return not (self.headlong or any(map(fight.adjacent_enemies, friends)))

    def exposure(self, square: int) -> float:
        """What acting from there would cost it in the enemy's turn. Only the cunning level counts that."""
        return 0.0

    def best_placed(self, squares: int) -> int:
        """Of these squares to strike from, those that it would sooner be left on."""
        return squares

    def strikes_drawn(self, square: int) -> float:
        """What it expects to lose to strikes on the way there."""
        return sum(map(self.strike_worth, self.strikers(square)))

    def strikers(self, square: int, budget: int | None = None) -> tuple[Creature, ...]:
        """Those it knows of who would strike it on the safest way there."""
        fight, me = self.fight, self.me
        if square == me.at:
            return ()
        within = self.near if budget is None else routes.reach(fight, me, budget)
        if not routes.provoked(fight, me, within.path(square)):
            return ()
        path = routes.safest_path(fight, me, 1 << square, budget) or []
        return tuple(enemy for enemy, _ in routes.provoked(fight, me, path) if enemy in self.enemies)

    def parting_damage(self) -> float:
        """To expect from the strikes that it would draw by walking away from where it is."""
        fight, me = self.fight, self.me
        return sum(
            attacks.attack_odds(fight, enemy, me, enemy.stats.melee, enemy.at, "opportunity").damage
            for enemy, _ in routes.watchers(fight, me, 1 << me.at)
            if enemy.stats.melee
        )

    def strike_worth(self, enemy: Creature) -> float:
        """What it expects to lose by walking away from that enemy."""
        me, weapon = self.me, enemy.stats.melee
        if weapon and enemy not in self._strikes:
            odds = attacks.hit_odds(self.fight, enemy, me, weapon, enemy.at, "opportunity")
            self._strikes[enemy] = (
                odds.success * self.worth.hit(me, weapon) * me.stats.temperament.caution / 100
            )
        return self._strikes.get(enemy, 0.0)

    def least_exposed(self, squares: int) -> int:
        """Of these squares, those that the fewest enemies could charge."""
        squares, once, twice, thrice = self.out_of_auras(squares), 0, 0, 0
        for enemy in self.enemies:
            if enemy.zone != "backline":
                zone = charge_zone(self.fight, enemy, self.me)
                thrice |= twice & zone
                twice |= once & zone
                once |= zone
        return squares & ~once or squares & ~twice or squares & ~thrice or squares

    def clear_of_enemies(self, squares: int, gap: int = 1) -> int:
        """Of these squares, those with no enemy within `gap`."""
        within, me = self.fight.within, self.me
        for enemy in self.enemies:
            squares &= ~within(enemy, gap, me)
        return squares

    def well_clear(self, squares: int, gap: int) -> int:
        """Of these squares, those with the most room round them, counted in twos up to `gap`."""
        for room in range(2, gap + 1, 2):
            squares = self.clear_of_enemies(squares, room) or squares
        return squares
