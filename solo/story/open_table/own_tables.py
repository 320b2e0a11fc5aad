"""Tables that the player makes in play, or brings in from elsewhere."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from solo.dice import Dice, Term
from solo.errors import Refusal
from solo.model.chronicle import Listing, News
from solo.model.commands import Command
from solo.model.tables import RandomTable, Row
from solo.model.world import World
from solo.story.context import StoryContext
from solo.story.open_table import lists

MAX_ROWS = 1000


def write_table(story: StoryContext, command: Command) -> None:
    """`using` is the rows, parted by semicolons or bars, or else by commas. A table of that name grows."""
    world, written = story.world, command.using
    texts = [row.strip() for row in re.split("[;|]" if re.search("[;|]", written) else ",", written)]
    key = lists.key_for("table", command.target)
    old = entry.table if (entry := world.chronicle.entries.get(key)) else None
    if not any(texts):
        raise Refusal("Give its rows after a colon, as in `table loot: a ring, 2d6 coins, nothing`.")
    if old and old.dice.lone_die != old.rows[-1].high:
        raise Refusal("That table has dice of its own, so it cannot grow. Pick another name.")
    rows = list(old.rows if old else ())
    for text in filter(None, texts):
        weighted = re.fullmatch(r"(.*\S) +x([1-9][0-9]?)", text)
        text, weight = (weighted[1], int(weighted[2])) if weighted else (text, 1)
        last = rows[-1].high if rows else 0
        rows.append(Row(last + 1, last + weight, text))
    if rows[-1].high > MAX_ROWS:
        raise Refusal(f"A table made in play has at most {MAX_ROWS:,} rows. Split it in two.")
    table = RandomTable(lists.id_in(key), Dice((Term(1, rows[-1].high),)), tuple(rows), command.target)
    if old:
        lists.revise(world, key, table=table)
    else:
        lists.add(world, "table", command.target, table=table)
    story.emit(News("table.grown" if old else "table", command.target, "", f"d{rows[-1].high}"))


def bring_in(world: World, source: str, tables: Mapping[str, RandomTable]) -> None:
    """Only their words come: a row's effect may name things that this game does not have."""
    entries = dict(world.chronicle.entries)
    for id, table in tables.items():
        plain = replace(table, rows=tuple(replace(row, effect=None) for row in table.rows))
        entries[f"table/{id}"] = Listing("table", table.called, (source,), table=plain)
    if len(entries) > lists.MAX_ENTRIES:
        raise Refusal(f"The lists would hold more than {lists.MAX_ENTRIES:,} entries, which is the limit.")
    lists.change(world, entries=entries)
