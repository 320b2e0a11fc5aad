"""Looking ahead: play a round on a copy of the fight, with every attack doing its expected damage.

Everyone in the sketch plays at the tactical level. It holds only those nearby whom the thinker can see,
and has dice of its own, so it knows nothing that the thinker should not.
"""

from math import sqrt

from solo.ai import tactical
from solo.ai.instincts import Plan
from solo.board.paths import Pace
from solo.combat import blows, flow, life
from solo.combat.fight import Fight
from solo.combat.table import Table
from solo.dice import Stream
from solo.model.commands import Question
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import Due
from solo.model.events import Occasion
from solo.model.kit import Weapon
from solo.model.world import World

_CREATURES = 10
# Real damage strays this far from what is expected, so one at 0 in the sketch stands half the time.
_SPREAD = 4.0


class _Tactician:
    def waits_for(self, fight: Fight, creature: Creature) -> bool:
        return False

    def plan(self, fight: Fight, creatures: list[Creature]) -> Plan:
        return tactical.plan(fight, creatures)

    def answer(self, table: Table, question: Question) -> str:
        return question.best

    def apply(self, table: Table, due: Due) -> None:
        """What a file has in store is not for a creature to foresee."""


def as_seen_by(fight: Fight, me: Creature) -> World:
    """A copy of the world, cut down to what bears on this creature and is known to it."""
    world = fight.world.copy()
    state = world.fight
    assert state is not None
    seen = sorted((*fight.standing[me.side], *fight.known_enemies(me)), key=lambda c: fight.distance(me, c))
    kept = {me.id, *(creature.id for creature in seen[:_CREATURES])}
    world.creatures = {id: creature for id, creature in world.creatures.items() if id in kept}
    for creature in world.creatures.values():
        creature.engaged = tuple(id for id in creature.engaged if id in kept)
    sides = {creature.side for creature in world.creatures.values()}
    state.order, state.queue = (
        tuple(turn for turn in turns if (turn.actor in kept if turn.actor else turn.side in sides))
        for turns in (state.order, state.queue)
    )
    state.traps = {id: trap for id, trap in state.traps.items() if not (trap.hidden and me.is_hero)}
    world.rolls, world.clocks, world.due = Stream("sketch"), {}, ()
    return world


class Sketch(Fight):
    def __init__(self, fight: Fight, world: World) -> None:
        super().__init__(world.copy(), fight.rules, _Tactician(), [])
        self.pace = Pace()  # Near enough, and several times quicker.
        self.expected: dict[str, float] = {}  # The hit points of those who have been attacked.

    def after(self, plan: Plan, side: str) -> float:
        """How far ahead the side is once it has followed this plan and everyone else has had a turn."""
        state = self.state
        state.agenda = plan
        turns, was = len(state.order), state.turn_state
        while turns and flow.step(self):
            turns -= was == "acting" and state.turn_state == "waiting"
            was = state.turn_state
        return self._strength(self.standing[side]) - self._strength(self.enemies[side])

    def _stands(self, creature: Creature) -> float:
        hp = self.expected.get(creature.id)
        return 1.0 if hp is None else min(1.0, max(0.0, 0.5 + hp / (2 * _SPREAD)))

    def _strength(self, side: list[Creature]) -> float:
        """Lanchester's law: what a side can dish out, times what it can take."""
        menace = stamina = 0.0
        for creature in side:
            stands = self._stands(creature)
            hp = max(self.expected.get(creature.id, creature.hp), _SPREAD * stands)
            menace += stands * creature.kit.menace * sqrt(hp / creature.sheet.hp)
            stamina += stands * (hp + 1)
        return sqrt(menace * stamina)

    def resolve(self, attacker: Creature, target: Creature, weapon: Weapon, occasion: Occasion) -> None:
        odds = blows.attack_odds(self, attacker, target, weapon, NOWHERE, occasion)
        dealt, taken = self.rules.trade(self, attacker, target, weapon, odds)
        target.reactions -= taken > 0
        stands = self._stands(attacker)
        self._wear_down(attacker, taken * stands * self._stands(target))
        self._wear_down(target, dealt * stands)
        for condition_id in weapon.power.inflicts if odds.success > 0.5 else ():
            blows.inflict(self, target, condition_id, attacker.id)

    def _wear_down(self, creature: Creature, damage: float) -> None:
        if damage and creature.life == "up":
            self.stir()
            hp = self.expected[creature.id] = self.expected.get(creature.id, creature.hp) - damage
            creature.hp = max(1, round(hp))
            if hp < -_SPREAD / 2:
                creature.hp = 0
                life.DRIVER.fire("die", self, creature)
