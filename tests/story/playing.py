"""Small adventures, played by typed lines with the dice chosen."""

from pathlib import Path
from textwrap import dedent

from solo.authoring import load_content, load_text
from solo.commands.conversation import Conversation
from solo.model.base import to_data
from solo.narration.layout import plain
from solo.session import Session, Settings

RULESETS = ("squad", "facing", "riposte")
MANOR = Path(__file__).with_name("manor.yaml")
# It cannot hurt anyone, and any blow that lands kills it.
STRAW = "{hp: 1, ac: 1, speed: 0, morale: none}"


class Play:
    """`source` is YAML text, a path or content. `d20=[..]` and the like queue dice."""

    def __init__(self, source, rules="squad", seed=1, reactions="never", **dice):
        if isinstance(source, str):
            source = load_text(dedent(source))
        elif isinstance(source, Path):
            source = load_content(source)
        queues = {int(name[1:]): faces for name, faces in dice.items()}
        self.session = Session.start(source, Settings(seed, rules, {}, queues, reactions=reactions))
        self.conversation = Conversation(self.session)
        self._heard(self.conversation.opening())

    def _heard(self, reply):
        self.text, self.events = plain(reply.text, None), to_data(reply.events)
        return reply

    def __call__(self, *lines):
        """Each line must be accepted. Returns the text of the last reply."""
        for line in lines:
            assert self._heard(self.conversation.send(line)).ok, f"{line}: {self.text}"
        return self.text

    def refused(self, line):
        """The line must be refused, and change nothing. Returns the reason."""
        before = to_data(self.session.snapshot())
        assert not self._heard(self.conversation.send(line)).ok, f"{line}: {self.text}"
        assert to_data(self.session.snapshot()) == before
        return self.text

    def fight_it_out(self):
        """The AI plays the fight to its end. Returns the text of the last reply."""
        fight = self.world.fight
        while self.session.mode == "fight" and self.world.fight is fight:
            self("auto")
        return self.text

    def of(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def carried(self, item):
        return sum(hero.items.get(item, 0) for hero in self.world.party)

    def __getitem__(self, id):
        return self.world.creatures[id]

    @property
    def world(self):
        return self.session.world

    @property
    def scene(self):
        return self.world.story.scene

    @property
    def flags(self):
        return self.world.flags

    @property
    def options(self):
        return self.conversation.options()
