"""`tables add`: bringing the tables of an installed library or a file into a story at the open table."""

from solo.authoring import ContentError, locate, stock_catalog
from solo.bundles.installed import installed
from solo.commands import Reply
from solo.errors import Refusal
from solo.game.playthrough import Playthrough
from solo.model.english import listed, quantity
from solo.narration.text import Text, message, paragraph
from solo.story.open_table import own_tables

_MOST_NAMED = 6


def add(play: Playthrough, rest: str) -> Text:
    """They are copied into the game, which then outlives the file."""
    from solo.authoring.loading import read_file  # A shipped game starts without the loader.

    where = rest.strip().strip("\"'")
    if play.session.question:
        raise Refusal("Answer first.")
    if not where:
        shelf = listed(one.name for one in installed()) or "nothing"
        raise Refusal(
            f"Say `tables add NAME`, with a file or something installed. You have {shelf} installed."
        )
    try:
        reading = read_file(path := locate(where))
    except ContentError:
        raise Refusal(
            "No file and nothing installed has that name. `tables add` lists what is installed."
        ) from None
    if errors := reading.errors:
        raise Refusal(f"{errors[0]} `solo check` lists all of its faults.")
    stock = stock_catalog().tables
    tables = {id: table for id, table in reading.reader.catalog().tables.items() if table != stock.get(id)}
    if not tables:
        raise Refusal("That has no tables of its own. `solo import` makes a file of them from other formats.")
    own_tables.bring_in(play.session.world, path.stem, tables)
    some = ", ".join([*tables][:_MOST_NAMED]) + ", ..." * (len(tables) > _MOST_NAMED)
    text = [paragraph(f"Added {quantity(len(tables), 'table')} from {path.stem}: {some}", hang=2)]
    play.record(f"tables add {where}", Reply(True, text, [], changed=True))
    return text + message("`roll NAME` rolls on one, and `tables WORD` searches.", "hint")
