"""The host of a game with a player in it."""

from solo import story
from solo.ai import Autopilot
from solo.combat.core import Context, Fight
from solo.model.commands import PASS, Question
from solo.model.content import Content
from solo.model.creature import Creature
from solo.model.effects import Due
from solo.session.snapshot import Settings

# Questions that no `--reactions` setting answers.
_ALWAYS_ASKED = ("hit-die", "story")


class Asking(Exception):
    """Unwinds a step to put a question to the player."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.kind)
        self.question = question


class PlayerHost(Autopilot):
    """`script` holds the heroes' answers in this step so far, so a replay meets the same ones."""

    def __init__(self, content: Content, settings: Settings) -> None:
        super().__init__(settings.heroes, settings.foes)
        self.content = content
        self.settings = settings
        self.script: list[str] = []
        self.used = 0

    def waits_for(self, fight: Fight, creature: Creature) -> bool:
        return creature.in_party and not creature.automatic and not fight.state.auto

    def apply(self, context: Context, due: Due) -> None:
        story.apply(context, self.content, due)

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
        if habit == "always":
            return max((o for o in question.options if o.id != PASS), key=lambda option: option.worth).id
        if habit == "never":
            return question.free
        if question.kind in _ALWAYS_ASKED or policy == "ask" or (policy == "smart" and question.matters):
            raise Asking(question)
        return question.free if policy == "never" else super().answer(context, question)


def _is_players(context: Context, creature: Creature) -> bool:
    on_auto = isinstance(context, Fight) and context.state.auto
    return creature.in_party and not creature.automatic and not on_auto
