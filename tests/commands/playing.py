"""Conversations over the corpus's two games."""

from functools import cache
from pathlib import Path

from solo.authoring import load_content, load_text
from solo.commands import Conversation, Presentation
from solo.commands.parsing.reader import read
from solo.commands.readings import Do
from solo.model.base import to_data
from solo.narration.layout import plain
from solo.session import Session, Settings

CORPUS = Path(__file__).parent / "corpus"


@cache
def content_of(game):
    return load_text(game) if ":" in game else load_content(CORPUS / f"{game}.yaml")


def first_step(player, line):
    """What the line would do at once."""
    reading = read(line, player.conversation.context())
    assert isinstance(reading, Do), reading
    return reading.steps[0]


class Player:
    """`game` is a file of the corpus, or YAML."""

    def __init__(self, game="yard", terminal=False, rules="squad", reactions="never", seed=1, **settings):
        self.session = Session.start(
            content_of(game), Settings(seed=seed, rules=rules, reactions=reactions, **settings)
        )
        self.conversation = Conversation(self.session, presentation=Presentation(terminal=terminal))
        self.text = plain(self.conversation.opening().text, None)

    def send(self, line):
        self.reply = self.conversation.send(line)
        self.text = plain(self.reply.text, None)
        return self.reply

    def play(self, *lines):
        for line in lines:
            assert self.send(line).ok, f"{line}: {self.text}"
        return self.text

    def refused(self, line):
        before = self.state
        assert not self.send(line).ok, f"{line}: {self.text}"
        assert self.state == before
        return self.text

    @property
    def state(self):
        return to_data(self.session.snapshot())

    def creature(self, id):
        return self.session.world.creatures[id]
