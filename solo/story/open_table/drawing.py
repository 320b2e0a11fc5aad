"""Rolling on tables for the player, with the blanks and the dice in each result filled in."""

import re

from solo.dice import DiceError, parse_dice
from solo.model.chronicle import Listing
from solo.model.content import Catalog
from solo.model.story_events import TableRoll
from solo.model.world import World
from solo.story import oracle
from solo.story.open_table import lists

# "[trade]" is a roll on that table, "[some person]" an open entry of a list and "[old person]" a closed one.
_BLANK = re.compile(r"\[([^\[\]]{1,60})\]|(?<![\w-])\d{0,2}d\d{1,3}(?:[+-]\d{1,3})?(?![\w%])")
_MOST_BLANKS = 30
_LISTED = ("thread", "person", "place")


class Drawing:
    """One act of rolling. No entry of the lists is drawn twice in it, and `drawn` holds those that were."""

    def __init__(self, world: World, catalog: Catalog) -> None:
        self.world = world
        self.catalog = catalog
        self.drawn: list[str] = []
        self._blanks = 0

    def rolls(self, table_id: str) -> list[TableRoll]:
        rolls = oracle.roll_on(self.world, self.catalog, table_id)
        for roll in rolls:
            roll.text = _BLANK.sub(self._filled, roll.text)
        return rolls

    def text(self, *table_ids: str) -> str:
        """From the first of these tables that there is. An older save has only a few."""
        texts = (" ".join(roll.text for roll in self.rolls(id) if roll.text) for id in table_ids)
        return next(filter(None, texts), "")

    def spark(self) -> str:
        return f"{self.text('action')} {self.text('theme')}".strip()

    def event(self) -> str:
        """Something happens, most often to what the story already holds. It is noted on each entry named."""
        stocked = {(one.kind, bool(one.closed)) for one in self.world.chronicle.entries.values()}
        tables = [f"event-{kind}" for kind in ("thread", *_LISTED, "person") if (kind, False) in stocked]
        tables += [f"event-old-{kind}" for kind in _LISTED if (kind, True) in stocked]
        tables += ["event-tie"] * ({("thread", False), ("person", False)} <= stocked) + ["twist"]
        text = self.text(tables[oracle.die(self.world, len(tables)) - 1], "twist")
        for key in self.drawn:
            lists.revise(self.world, key, text)
        return text

    def _filled(self, blank: re.Match[str]) -> str:
        self._blanks += 1
        if self._blanks > _MOST_BLANKS:
            return blank[0]
        if blank[1] is None:
            return self._rolled(blank[0])
        which, _, kind = blank[1].casefold().partition(" ")
        if (which, kind) == ("some", "hero"):
            heroes = [hero for hero in self.world.party if hero.life != "dead"] or self.world.party
            return heroes[oracle.die(self.world, len(heroes)) - 1].called
        if which in ("some", "old") and kind in _LISTED:
            entry = self._entry(kind, which == "old")
            if entry is None:
                return self.text(f"unlisted-{kind}") or blank[0]
            return f'"{entry.name.rstrip(".")}"' if kind == "thread" else entry.name
        return self.text(lists.id_in(lists.key_for("table", blank[1]))) or blank[0]

    def _rolled(self, notation: str) -> str:
        try:
            dice = parse_dice(notation)
        except DiceError:
            return notation
        with oracle.table_dice(self.world) as stream:
            return str(stream.roll(dice)[0])

    def _entry(self, kind: str, closed: bool) -> Listing | None:
        """Of two taken at random, the one that has gone longer without coming up."""
        entries = self.world.chronicle.entries
        keys = [key for key, one in entries.items() if one.kind == kind and bool(one.closed) == closed]
        if not (keys := [key for key in keys if key not in self.drawn]):
            return None
        pair = [keys[oracle.die(self.world, len(keys)) - 1] for _ in range(2)]
        self.drawn.append(key := min(pair, key=lambda key: entries[key].seen))
        return entries[key]
