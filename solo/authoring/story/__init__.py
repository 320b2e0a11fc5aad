"""The keys of adventures, classes and tables, and the checks that wait until all has been read."""

from msgspec.structs import replace

from solo.authoring.reader import Reader
from solo.authoring.story.cycles import report_cycles
from solo.authoring.story.names import check_powers, check_targets, resolve_names
from solo.language.expressions import has_arithmetic
from solo.model.content import Content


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
