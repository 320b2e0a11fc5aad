"""The hosts of a game: one with no player in it, and one with a player."""

from solo import story
from solo.ai import Autopilot
from solo.combat.core import Context, Fight
from solo.model.commands import PASS, Question
from solo.model.content import Content
from solo.model.creature import Creature
from solo.model.effects import Due
from solo.model.terms import Level
from solo.session.snapshot import Settings


class Asking(Exception):
    """Unwinds a step to put a question to the player."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.kind)
        self.question = question


class StoryHost(Autopilot):
    """The AI has every side, and the story carries out the effects."""

    def __init__(self, content: Content, heroes: Level, foes: Level) -> None:
        super().__init__(heroes, foes)
        self.content = content

    def apply(self, context: Context, due: Due) -> None:
        story.apply(context, self.content, due)


class PlayerHost(StoryHost):
    """`script` holds the heroes' answers in this step so far, so a replay meets the same ones."""

    def __init__(self, content: Content, settings: Settings) -> None:
        super().__init__(content, settings.heroes, settings.foes)
        self.settings = settings
        self.script: list[str] = []
        self.used = 0

    def waits_for(self, fight: Fight, creature: Creature) -> bool:
        return creature.in_party and not creature.automatic and not fight.state.auto

    def answer(self, context: Context, question: Question) -> str:
        if question.kind != "story" and not _is_players(context, context.creatures[question.actor]):
            return super().answer(context, question)
        if self.used < len(self.script) and not question.accepts(self.script[self.used]):
            # A corrected rule has changed the step since it was saved: ask again from here.
            del self.script[self.used :]
        if self.used == len(self.script):
            self.script.append(self._by_habit(context, question))
        self.used += 1
        return self.script[self.used - 1]

    def _by_habit(self, context: Context, question: Question) -> str:
        habit, policy = self.settings.habits.get(question.kind), self.settings.reactions
        if question.kind == "story":
            raise Asking(question)
        # It stands for the questions that would have been put, and so spends nothing on the rest.
        if habit == "always" and (question.matters or policy != "smart"):
            return max((o for o in question.options if o.id != PASS), key=lambda option: option.worth).id
        if habit == "never":
            return question.free
        if allowed := [option for option in question.options if option.id in (habit or "").split()]:
            return max(allowed, key=lambda option: option.worth).id
        if question.kind == "hit-die" or policy == "ask" or (policy == "smart" and question.matters):
            raise Asking(question)
        return question.free if policy == "never" else super().answer(context, question)


def _is_players(context: Context, creature: Creature) -> bool:
    on_auto = isinstance(context, Fight) and context.state.auto
    return creature.in_party and not creature.automatic and not on_auto
