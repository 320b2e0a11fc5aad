"""The keys of adventures, classes and tables."""

from msgspec.structs import replace

from solo.authoring.blocks import Key
from solo.authoring.containers import Entries
from solo.authoring.delves import DELVE_SECTION
from solo.authoring.generation import GENERATION_SECTIONS
from solo.authoring.reader import Reader
from solo.authoring.story.adventures import ADVENTURE, read_adventure
from solo.authoring.story.cycles import report_cycles
from solo.authoring.story.definitions import CLASS, TABLE
from solo.authoring.story.names import check_powers, check_targets, resolve_names
from solo.authoring.story.things import settle_offers
from solo.authoring.tricks import TRICK_SECTIONS
from solo.language.expressions import has_arithmetic
from solo.model.content import Content

__all__ = ["ADVENTURE", "STORY_SECTIONS", "finish_content", "read_adventure", "settle_offers"]

STORY_SECTIONS = (
    Key("classes", Entries(CLASS, "class"), "Hero classes."),
    Key("tables", Entries(TABLE, "table"), "Random tables."),
    *GENERATION_SECTIONS,
    *TRICK_SECTIONS,
    DELVE_SECTION,
)


def finish_content(content: Content, reader: Reader) -> Content:
    """What can be checked only once everything has been read."""
    report_cycles(content, reader)
    _report_shared_clocks(content, reader)
    check_targets(reader)
    check_powers(content.catalog, reader)
    computes = any(map(has_arithmetic, (usage.tree for usage in reader.expressions)))
    return replace(content, catalog=replace(content.catalog, facts=resolve_names(reader)), computes=computes)


def _report_shared_clocks(content: Content, reader: Reader) -> None:
    running = content.adventure.clocks if content.adventure else {}
    for encounter, fields in reader.encounters:
        for id in encounter.clocks:
            if id in running:
                reader.error(
                    fields.place("clocks"),
                    f"The adventure's own clock '{id}' runs in this fight too. Rename or remove this one.",
                )
