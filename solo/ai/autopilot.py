"""The choices of a host with no player: the AI has every side."""

from solo.ai import cunning, naive, tactical
from solo.ai.choices.side_effects import could_kill
from solo.ai.worth import Worth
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
        if isinstance(context, Fight) and creature and _would_kill_a_prize(context, creature, question):
            return question.free
        return naive.answer(question) if level == "naive" else question.best


def _would_kill_a_prize(fight: Fight, creature: Creature, question: Question) -> bool:
    """Whether this is the offer of a blow out of turn that could kill one who must be taken alive."""
    other, weapon = fight.creatures.get(question.other), creature.stats.melee or creature.stats.shot
    if not (fight.state.win and other and weapon and Worth(fight, creature.side).wanted_alive(other)):
        return False
    swings = any(option.id in ("counter", "strike", "max") for option in question.options)
    return swings and not creature.subduing and could_kill(fight, other, weapon)
