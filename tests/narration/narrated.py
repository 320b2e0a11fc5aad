"""Fights played with a narrator listening."""

import random

from solo.ai import hint
from solo.authoring import load_content
from solo.combat.core import Fight
from solo.model.base import from_data, to_data
from solo.model.commands import Command
from solo.narration import display
from solo.narration.layout import plain
from solo.narration.memory import Memory
from solo.narration.narrator import Narrator
from solo.narration.text import Screen
from solo.session import Session, Settings
from tests.arena import duel


class Narrated:
    """A tiny fight whose commands return their narration, unwrapped. `phrases` fixes the words."""

    def __init__(self, *args, detail="normal", screen=None, **keys):
        self.arena = duel(*args, **keys)
        self.session = self.arena.session
        self.narrator = Narrator(self.session.content)
        self.narrator.detail, self.narrator.screen = detail, screen or Screen()

    @property
    def fight(self):
        return self.session.context

    def __getitem__(self, id):
        return self.arena[id]

    def send(self, *lines):
        replies = []
        for line in lines:
            self.narrator.note_state(self.fight)
            asked = self.session.question
            events = self.session.answer(line) if asked else self.session.perform(self.arena.command(line))
            replies.append(plain(self.narrator.tell(self.fight, events, self.session.question), None))
        return "\n".join(replies)

    @property
    def prompt(self):
        return plain(display.question_prompt(self.fight, self.session.question), None)

    def why(self):
        return plain(display.why(self.fight, self.narrator.memory), None)

    def board(self, width=80, reader=False, **options):
        return plain(display.board_view(self.fight, Screen(width, reader), **options), width)


def playthrough(
    name, rules, seed, *, wild=0.0, commands=40, screen=None, detail="normal", reload=False, **settings
):
    """Yields (session, narrator, reply). `wild` is the share of moves made at random."""
    session = Session.start(load_content(name), Settings(seed, rules, **settings))
    narrator, chance = Narrator(session.content), random.Random(seed)
    events = session.begin()
    for _ in range(commands):
        narrator.screen, narrator.detail = screen or Screen(), detail
        reply = narrator.tell(session.context, events, session.question)
        if session.question:
            reply += display.question_prompt(session.context, session.question)
        yield session, narrator, reply
        if reload:
            narrator = Narrator(session.content, from_data(to_data(narrator.memory), Memory))
        narrator.note_state(session.context)
        at_random = chance.random() < wild
        if question := session.question:
            events = session.answer(chance.choice(question.options).id if at_random else question.best)
        elif not isinstance(session.context, Fight):
            return
        elif at_random:
            verbs = {}
            for option in session.options():
                verbs.setdefault(option.verb, []).append(option)
            verb = chance.choice([verb for verb in verbs if verb not in ("surrender", "flee")])
            events = session.perform(chance.choice(verbs[verb]))
        else:
            # Advice can name a square, which a player cannot where there is no grid.
            events = session.perform(
                Command("auto") if not session.rules.space.has_squares else hint(session.context)
            )
