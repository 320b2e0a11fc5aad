"""Turns the events of one command into its reply."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solo.authoring import stock_phrases
from solo.model.content import Content
from solo.model.events import Event, Say
from solo.narration.memory import Memory
from solo.narration.phrasebook import Phrasebook
from solo.narration.story import TELLERS
from solo.narration.telling import Detail, Telling
from solo.narration.text import Screen, Text, prose

if TYPE_CHECKING:
    from solo.combat.table import Table


class Narrator:
    """`detail` and `screen` are the player's settings, and may be changed at any time."""

    def __init__(self, content: Content, memory: Memory | None = None) -> None:
        self.content = content
        self.memory = memory or Memory()
        self.detail: Detail = "normal"
        self.screen = Screen()

    def telling(self, table: "Table") -> Telling:
        """A blank reply, to write in with the phrasebook."""
        self.memory.wording.stream.seed = f"{table.world.rolls.seed}/narration"
        book = Phrasebook(stock_phrases(), self.content.phrases, self.memory.wording)
        return Telling(table, self.content, book, self.detail)

    def tell(self, table: "Table", events: Sequence[Event]) -> Text:
        out = self.telling(table)
        for event in events:
            if teller := TELLERS.get(type(event)):
                teller(out, event)
            elif isinstance(event, Say):
                out.add(prose(event.text))
        return out.finish()
