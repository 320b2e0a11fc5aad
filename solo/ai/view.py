"""One creature's view of the board, worked out only as far as it is needed."""

from solo.ai import worth
from solo.board.paths import Reach
from solo.combat import blows, routes
from solo.combat.fight import Fight
from solo.model.creature import Creature

ENEMIES_WEIGHED = 6
# After this many rounds with nothing happening, nobody hangs back.
_PATIENCE = 2


def one_of(squares: int) -> int:
    return squares.bit_length() - 1


def prefer(squares: int, better: int) -> int:
    return squares & better or squares


def charge_zone(fight: Fight, enemy: Creature, me: Creature) -> int:
    """Where this enemy could get at me in melee on its next turn."""
    weapon = enemy.kit.melee
    if weapon is None or enemy.morale == "fleeing":
        return 0
    steps = 0 if "move" in enemy.kit.forbids else enemy.kit.speed
    return fight.ground(me).touching(
        fight.walking.strides[steps + weapon.reach + enemy.kit.span - 1][enemy.at]
    )


class View:
    __slots__ = ("_near", "_stops", "enemies", "fight", "me")

    def __init__(self, fight: Fight, me: Creature) -> None:
        self.fight = fight
        self.me = me
        stride = fight.board.stride
        row, column = me.at // stride, me.at % stride
        gaps = {}
        for enemy in fight.enemies[me.side]:
            if "unseen" not in enemy.kit.grants or fight.distance(me, enemy) <= 1:
                across, down = enemy.at % stride - column, enemy.at // stride - row
                gaps[enemy] = across * across + down * down
        self.enemies = sorted(gaps, key=gaps.__getitem__)[:ENEMIES_WEIGHED]  # Nearest first.
        if "harm-source" in me.kit.forbids:
            self.enemies = [enemy for enemy in self.enemies if blows.may_harm(fight, me, enemy)]
        self._near: Reach | None = None
        self._stops = 0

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

    @property
    def patient(self) -> bool:
        state = self.fight.state
        return state.round - state.eventful_round <= _PATIENCE

    def strikes_drawn(self, square: int) -> float:
        """What it expects to lose to strikes on the way there."""
        fight, me = self.fight, self.me
        if square == me.at:
            return 0.0
        if not routes.provoked(fight, me, self.near.path(square)):
            return 0.0
        path = routes.safest_path(fight, me, 1 << square) or []
        return sum(self.strike_worth(enemy) for enemy, _ in routes.provoked(fight, me, path))

    def parting_blows(self) -> list[float]:
        """The damage to expect of each strike that it would draw by walking away from where it is."""
        fight, me = self.fight, self.me
        return [
            blows.attack_odds(fight, enemy, me, enemy.kit.melee, enemy.at, "opportunity").damage
            for enemy, _ in routes.watchers(fight, me, 1 << me.at)
            if enemy.kit.melee
        ]

    def strike_worth(self, enemy: Creature) -> float:
        weapon = enemy.kit.melee
        if weapon is None or "unseen" in enemy.kit.grants:
            return 0.0
        odds = blows.attack_odds(self.fight, enemy, self.me, weapon, enemy.at, "opportunity")
        return (
            odds.success
            * worth.hit_worth(self.fight, self.me, weapon)
            * self.me.kit.temperament.caution
            / 100
        )

    def least_exposed(self, squares: int) -> int:
        """Of these squares, those that the fewest enemies could charge."""
        once = twice = thrice = 0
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
