"""A sketch of what the enemy could do next, for weighing a whole side's plan at once.

Each enemy is supposed to make its best attack on whoever it can reach, by the exact odds. Nothing is
rolled, and only enemies that the side can see are counted.
"""

from msgspec import Struct

from solo.ai import worth
from solo.ai.choices import Choice
from solo.ai.view import charge_zone
from solo.ai.weights import WEIGHTS
from solo.combat import blows
from solo.combat.fight import Fight
from solo.model.creature import Creature


class Line(Struct, gc=False):
    """One creature's turn: what it does, and where that leaves it."""

    me: Creature
    choice: Choice | None
    end: int
    extra: float  # Worth that no other line bears on: riders, strikes drawn, ground gained.
    exposure: tuple[float, ...]  # By enemy: the damage to expect if that one attacks it there.
    swings: int = 1


class Threat(Struct, gc=False):
    """What one enemy could do to one creature."""

    enemy: Creature
    squares: int  # Where the creature would be in danger from it.
    damage: float
    shoots: bool
    tied_up: bool  # It would have to leave a melee to come.


class Outlook:
    def __init__(self, fight: Fight, enemies: list[Creature]) -> None:
        self.fight = fight
        self.enemies = enemies
        self._threats: dict[str, list[Threat]] = {}

    def threats_to(self, me: Creature) -> list[Threat]:
        if me.id not in self._threats:
            self._threats[me.id] = [self._threat(enemy, me) for enemy in self.enemies]
        return self._threats[me.id]

    def _threat(self, enemy: Creature, me: Creature) -> Threat:
        fight, kit = self.fight, enemy.kit
        shoots = kit.shot is not None and (enemy.zone == "backline" or kit.melee is None)
        weapon = kit.shot if shoots else kit.melee
        if weapon is None or enemy.morale == "fleeing" or "act" in kit.forbids:
            return Threat(enemy, 0, 0.0, False, False)
        swings = (1 if enemy.zone == "midline" else fight.rules.actions_a_turn) * (1 + len(weapon.power.then))
        damage = swings * blows.attack_odds(fight, enemy, me, weapon).damage
        squares = (
            fight.within(enemy, weapon.reach + kit.speed, me) if shoots else charge_zone(fight, enemy, me)
        )
        return Threat(enemy, squares, damage, shoots, not shoots and bool(fight.adjacent_enemies(enemy)))

    def exposure(self, me: Creature, square: int) -> tuple[float, ...]:
        return tuple(self._danger(threat, me, square) for threat in self.threats_to(me))

    def _danger(self, threat: Threat, me: Creature, square: int) -> float:
        fight, enemy = self.fight, threat.enemy
        if not threat.squares >> square & 1:
            return 0.0
        if not threat.shoots:
            if fight.within(enemy, 1, me) >> square & 1:
                return threat.damage
            return threat.damage * WEIGHTS["tied_up" if threat.tied_up else "charging"]
        if not fight.sees(me, enemy, square):
            return threat.damage * WEIGHTS["out_of_sight"]
        return threat.damage * (
            WEIGHTS["covered"] if fight.board.covered(enemy.at, square, me.kit.span) else 1
        )

    def score(self, lines: list[Line]) -> float:
        """What the side gains by these lines, less what the enemy's best reply would take back."""
        gain = 0.0
        taken = [0.0] * len(lines)
        for number, enemy in enumerate(self.enemies):
            left, survives = _after_blows(enemy, lines)
            gain += (1 - survives) * worth.wound_worth(enemy, enemy.hp) * WEIGHTS["kill"]
            gain += survives * worth.wound_worth(enemy, max(0.0, enemy.hp - left))
            # It goes for whoever it would do most good to hit, and is not as good as dead already.
            best, most = 0, 0.0
            for place, line in enumerate(lines):
                if line.exposure[number] and taken[place] < 1.5 * line.me.hp:
                    tempting = worth.wound_worth(line.me, line.exposure[number])
                    if tempting > most:
                        best, most = place, tempting
            if most:
                taken[best] += lines[best].exposure[number] * survives
        for line, damage in zip(lines, taken, strict=True):
            caution = line.me.kit.temperament.caution / 100
            gain += line.extra - WEIGHTS["reply"] * caution * worth.wound_worth(line.me, damage)
        return gain


def _after_blows(enemy: Creature, lines: list[Line]) -> tuple[float, float]:
    """Its mean hit points if it still stands, and the chance of that."""
    hp, survives = float(enemy.hp), 1.0
    chances = {hp: 1.0}
    for line in lines:
        choice = line.choice
        if choice is None or choice.target is not enemy or not choice.damage:
            continue
        for _ in range(line.swings):
            after: dict[float, float] = {}
            for had, chance in chances.items():
                after[had] = after.get(had, 0.0) + chance * (1 - choice.chance)
                # A blow does from half to one and a half times its mean.
                stands = min(1.0, max(0.0, (had - 0.5) / choice.damage - 0.5))
                if stands:
                    left = max(1.0, round(had - choice.damage))
                    after[left] = after.get(left, 0.0) + chance * choice.chance * stands
            chances = after
        survives = sum(chances.values())
        hp = sum(left * chance for left, chance in chances.items()) / survives if survives else 0.0
    return hp, survives
