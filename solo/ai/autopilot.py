"""The choices of a host with no player: the AI has every side."""

from solo.ai import cunning, naive, tactical
from solo.combat.core import Context, Fight
from solo.model.commands import Command, Question
from solo.model.creature import Creature
from solo.model.terms import HEROES, Level

_PLANNERS = {"naive": naive.plan, "tactical": tactical.plan, "cunning": cunning.plan}


class Autopilot:
    def __init__(self, heroes: Level = "tactical", foes: Level = "tactical") -> None:
        self.heroes = heroes
        self.foes = foes

    def waits_for(self, fight: Fight, creature: Creature) -> bool:
        return False

    def plan(self, fight: Fight, creatures: list[Creature]) -> tuple[Command, ...]:
        return _PLANNERS[self.heroes if creatures[0].side == HEROES else self.foes](fight, creatures)

    def answer(self, context: Context, question: Question) -> str:
        creature = context.creatures.get(question.actor)
        level = creature and (self.heroes if creature.side == HEROES else self.foes)
        return naive.answer(question) if level == "naive" else question.best
