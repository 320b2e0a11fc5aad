"""Likely mistakes that are valid YAML and valid content."""

import re
from collections.abc import Iterator

from solo.authoring.faults import Fault, nearest
from solo.authoring.library import LibraryReader
from solo.authoring.nodes import Node, Scalar
from solo.authoring.stock import stock_catalog

_CUT_SHORT = r"(?im)^ *(?:- )?(?:say|text|intro|title|name|again|journal): +[^\s\"'|>\[{#][^#\n]* (#)[^\s#]"


def slips(reader: LibraryReader) -> Iterator[Fault]:
    yield from _texts_cut_short(reader)
    yield from _braces_left_unfilled(reader)
    yield from _misspelt_aptitudes(reader)


def _texts_cut_short(reader: LibraryReader) -> Iterator[Fault]:
    message = "YAML takes the rest of this text for a comment. Put the text in quotes to keep the '#'."
    for document in reader.folder.opened.values():
        if isinstance(document, Node) and " #" in document.source.text:
            for number, line in enumerate(document.source.lines, 1):
                if match := " #" in line and re.match(_CUT_SHORT, line):
                    yield Fault(document.source.name, number, match.start(1) + 1, message, "warning")


def _braces_left_unfilled(reader: LibraryReader) -> Iterator[Fault]:
    for node in reader.unfilled:
        text = node.text if isinstance(node, Scalar) else ""
        for match in re.finditer(r"\{([^{}]{1,100})\}", text):
            if reader.knows("flag", match[1]):
                message = f"{match[0]} is shown as it is. To fill it in, start this file with 'edition: 2'."
                yield node.near(text, match.start()).fault(message, "warning")


def _misspelt_aptitudes(reader: LibraryReader) -> Iterator[Fault]:
    """Any word may be an aptitude, so only one that is used once and is very like a stock one is doubted."""
    catalog = stock_catalog()
    sheets = [*catalog.creatures.values(), *(hero_class.sheet for hero_class in catalog.classes.values())]
    stock = {aptitude for sheet in sheets for aptitude in sheet.aptitudes}
    stock |= {tag for sheet in sheets for attack in sheet.attacks.values() for tag in attack.tags}
    for word, nodes in list(reader.aptitudes.items())[:500]:
        if word not in stock and len(nodes) == 1 and (guess := nearest(word, sorted(stock), sure=True)):
            yield nodes[0].fault(
                f"Nothing else uses the aptitude '{word}'. Did you mean '{guess}'?", "warning"
            )
