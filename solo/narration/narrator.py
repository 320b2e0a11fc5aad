"""Turns the events of one command into its reply."""

from collections.abc import Sequence

from solo.authoring import stock_phrases
from solo.combat.core import Context
from solo.model.commands import Question
from solo.model.content import Content
from solo.model.events import Event, FightBegins, Roll, Transition
from solo.narration import display, fight, hints, story
from solo.narration.fight import Before, EventBatch, attacks, rounds
from solo.narration.layout import lay_out
from solo.narration.memory import Memory, recent_deeds
from solo.narration.phrasebook import Phrasebook
from solo.narration.text import BLANK, Screen, Text, is_heading
from solo.narration.writer import Detail, Writer

_LEAST_ROWS = 16  # A smaller screen has to be paged, and the blank lines are where pages end.


class Narrator:
    """Words one game's events. `detail` and `screen` are settings, and may be changed at any time."""

    def __init__(self, content: Content, memory: Memory | None = None) -> None:
        self.content = content
        self.memory = memory or Memory()
        self.detail: Detail = "normal"
        self.screen = Screen()
        self._before = Before({}, {}, {}, {})

    def note_state(self, context: Context) -> None:
        """Note what a command might remove from the world. Call it before each one."""
        world = context.world
        where = {id: at for id, creature in context.creatures.items() if (at := context.square_of(creature))}
        self._before = Before(
            dict(context.creatures), dict(world.clocks), world.fight.stunts if world.fight else {}, where
        )

    def tell(self, context: Context, events: Sequence[Event], question: Question | None = None) -> Text:
        """`question` is the one that these events have led to. Its prompt is left to the caller."""
        self.memory.wording.stream.seed = f"{context.world.rolls.seed}/narration"
        book = Phrasebook(stock_phrases(), self.content.phrases, self.memory.wording)
        out = Writer(context, self.content, book, self.detail)
        # Until a new fight begins, an id that it reuses still means the foe from the last one.
        refought = any(isinstance(event, FightBegins) for event in events)
        before = self._before.cast.items()
        out.cast |= {id: one for id, one in before if id not in out.cast or (refought and not one.in_party)}
        self.memory.deeds = recent_deeds(self.memory, events)
        batch = EventBatch(out, self.memory, self.screen, events, self._before)
        for batch.place, event in enumerate(events):
            attacks.settle(batch, event)
            batch.follow_turns(event)
            if event is batch.told_early:
                continue
            if teller := fight.TELLERS.get(teller_key(event)):
                teller(batch, event)
            elif story_teller := story.TELLERS.get(type(event)):
                story_teller(batch.flush(), event)
        if question:
            rounds.show_map_if_due(batch)  # Before the blow that is being asked about.
            attacks.pause(batch, question.about if question.kind == "die" else "")
            batch.flush()
        else:
            attacks.settle(batch, None)
            rounds.show_map_if_due(batch)
            story.conclude(batch.flush(), events, self.memory.scene_shown, self.screen.panels)
        hints.teach(out, self.memory, events, question)
        self.note_state(context)
        text, start = out.finish(), batch.opening_at
        if start is None:
            return text
        prompt = display.question_prompt(context, question) if question else []
        return text[:start] + _closed_up(text[start:], self.screen, prompt)


def _closed_up(text: Text, screen: Screen, below: Text) -> Text:
    """Drops just enough blank lines for a fight's opening to fit on the screen with `below`."""
    excess = len(lay_out([*text, *below], screen.width)) - screen.rows
    if screen.height < _LEAST_ROWS or excess <= 0:
        return text
    gaps = [n for n in range(1, len(text) - 1) if text[n] == BLANK]
    gaps.sort(key=lambda n: (not is_heading(text[n - 1].spans), is_heading(text[n + 1].spans)))
    return [block for n, block in enumerate(text) if n not in gaps[:excess]]


def teller_key(event: Event) -> object:
    if isinstance(event, Roll):
        return Roll, event.purpose
    return (Transition, event.machine) if isinstance(event, Transition) else type(event)
