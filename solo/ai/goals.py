"""What a fight's `win` and `lose` ask of each side, found by trying changes against them."""

from collections.abc import Iterator
from contextlib import ExitStack
from math import prod

from solo.ai.supposing import supposing
from solo.combat.core import Fight
from solo.language import ExpressionError, Scope
from solo.language.expressions import Node, evaluate, names_in, parse
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import Effect
from solo.model.sheet import goes_by
from solo.model.terms import HEROES

# What deciding the fight is worth, in hit points.
VICTORY = 40.0
# A comparison that is off by n counts as this to the power of n.
_NEAR_MISS = 0.6
_FAR_ROUND = 100


class Goal:
    """Every figure is a gain for the heroes, in hit points. The foes gain its opposite."""

    def __init__(self, fight: Fight) -> None:
        self._fight, self._scope = fight, Scope(fight.world, fight.catalog)
        state = fight.state
        self._aims = [(sign, parse(text)) for sign, text in ((1, state.win), (-1, state.lose)) if text]
        self._now = self._lead()
        facts = [self._scope.fact(name) for _, node in self._aims for name in names_in(node)]
        self._named = [
            creature
            for creature in fight.creatures.values()
            if creature.fighting and any(goes_by(fact.id, creature.id, creature.side) for fact in facts)
        ]
        self.stakes: dict[str, float] = {}  # By id: what its side loses if it is put out of the fight.
        self.wanted_alive: set[str] = set()
        self.wanted_dead: set[str] = set()
        self.vital: set[str] = set()  # Those whose death would cost their side the goal.
        wanted = [Effect(give=(item,)) for item in state.objects.values()]
        wanted += [stunt.success for stunt in state.stunts.values() if stunt.success]
        self._errands_left = any(self.gain_from(effect) > 0 for effect in wanted)
        for creature in self._named:
            killed = self._loss(creature, life="dead", hp=0)
            taken = 0.0 if creature.is_hero else self._loss(creature, morale="surrendered")
            # One who could win it for its side is worth stopping.
            running = VICTORY / 2 if self.post(creature) or self.should_leave(creature) else 0.0
            if stake := max(killed, taken, running, 0.0):
                self.stakes[creature.id] = stake
            if killed > 0:
                self.vital.add(creature.id)
            if killed > taken + 1 and not creature.is_hero:
                self.wanted_dead.add(creature.id)
            if taken > killed + 1:
                self.wanted_alive.add(creature.id)

    def gain_if(self, state: object, /, **fields: object) -> float:
        with supposing(state, **fields):
            return self._lead() - self._now

    def _loss(self, creature: Creature, **fields: object) -> float:
        return self.gain_if(creature, **fields) * (-1 if creature.is_hero else 1)

    def post(self, creature: Creature) -> int:
        """The squares on which it would serve its side's goal. The party runs its errands first."""
        if creature not in self._named or (creature.in_party and self._errands_left):
            return 0
        squares, elsewhere = 0, self._loss(creature, at=NOWHERE)
        for _, node in self._aims:
            for square in map(self._fight.board.square, _texts(node)):
                if square is not None and self._loss(creature, at=square) < elsewhere:
                    squares |= 1 << square
        return squares

    def should_leave(self, creature: Creature) -> bool:
        """Whether its flight would serve its side. One who is wanted alive runs only when it breaks."""
        free = creature in self._named and creature.id not in self.wanted_alive
        return free and self._loss(creature, morale="fled") < 0

    def can_wait(self, side: str) -> bool:
        """Whether the passing rounds would bring this side victory."""
        gain = self.gain_if(self._fight.state, round=_FAR_ROUND)
        return gain > 0 if side == HEROES else gain < 0

    def gain_from(self, effect: Effect) -> float:
        """By the flags that it sets, the things that it gives and the clocks that it ticks."""
        if not (effect.set or effect.let or effect.add or effect.give or effect.tick):
            return 0.0
        world, scope = self._fight.world, self._scope
        flags = world.flags | effect.set | {name: scope.value(text) for name, text in effect.let.items()}
        for name, amount in effect.add.items():
            if not isinstance(before := flags.get(name, 0), str):
                flags[name] = before + scope.number(amount)
        with ExitStack() as stack:
            for hero in world.party[:1]:
                items = hero.items | {id: hero.items.get(id, 0) + 1 for id in effect.give}
                stack.enter_context(supposing(hero, items=items))
            gain = self.gain_if(world, flags=flags)
        for id, amount in effect.tick.items():
            if (clock := world.clocks.get(id)) and clock.state == "running":
                share = min(1.0, scope.number(amount) / (clock.spec.size - clock.filled))
                gain += share * self.gain_if(clock, state="full", filled=clock.spec.size)
        return gain

    def _lead(self) -> float:
        return VICTORY * sum(sign * self._progress(node) for sign, node in self._aims)

    def _progress(self, node: Node) -> float:
        """How nearly it holds, from 0 to 1, so that a step toward a goal counts for something."""
        if node.op == "not":
            return 1 - self._progress(node.parts[0])
        if node.op == "and":
            return sum(map(self._progress, node.parts)) / len(node.parts)
        if node.op == "or":
            return 1 - prod(1 - self._progress(part) for part in node.parts)
        try:
            if evaluate(node, self._scope.value):
                return 1.0
            sides = [evaluate(part, self._scope.value) for part in node.parts]
        except ExpressionError:
            return 0.0
        if node.op in ("<", "<=", ">", ">=", "==", "=") and all(type(side) is int for side in sides):
            return float(_NEAR_MISS ** min(50, 1 + abs(int(sides[0]) - int(sides[1]))))
        return 0.0


def goal_of(fight: Fight) -> Goal | None:
    return Goal(fight) if fight.state.win or fight.state.lose else None


def _texts(node: Node) -> Iterator[str]:
    if node.op == "value" and isinstance(node.value, str):
        yield node.value.lower()
    for part in node.parts:
        yield from _texts(part)
