"""Delve's themes and domains, as Datasworn oracle tables.

A site is one theme and one domain. Each card holds a share of a d100 of features, and of another of dangers.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from solo.tools.importing.source import Json, mapping, number, prose, records, slug, text

MAX_PAIRS = 400


class Share(NamedTuple):
    """A card's rows of one kind, and the part of the d100 that they take."""

    name: str
    card: Json
    table: Json
    low: int
    high: int


def tables(package: Json) -> Iterator[tuple[tuple[str, ...], Json, Json]]:
    """Each with its path and the card that it is credited to: those of the cards, then those of each site."""
    for part in ("feature", "danger"):
        themes, domains = (list(_shares(package, kind, part)) for kind in ("theme", "domain"))
        for kind, shares in (("theme", themes), ("domain", domains)):
            yield from (((kind, share.name, part), share.table, share.card) for share in shares)
        rest = _common_dangers(package) if part == "danger" else []
        for theme, domain in product(themes, domains) if len(themes) * len(domains) <= MAX_PAIRS else ():
            rows: list[Json] = [
                {"min": share.low, "max": share.high, "oracle_rolls": [{"oracle": share.table["_id"]}]}
                for share in (theme, domain)
            ]
            rows += [row for row in rest if (bounds_of(row)[0] or 0) > domain.high]
            yield (f"{theme.name}-{domain.name}", part), {"rows": rows}, domain.card


def _shares(package: Json, kind: str, part: str) -> Iterator[Share]:
    cards = list(mapping(package.get(f"site_{kind}s")).values())
    for card in [package] if package.get("type") == f"delve_site_{kind}" else records(cards):
        held = card.get(f"{part}s")
        rows = records(mapping(held).get("rows") or held)
        ends = [end for row in rows for end in bounds_of(row) if end is not None]
        if ends and (name := slug(text(card.get("name")))):
            low, high = min(ends), max(ends)
            table = {
                "_id": f"{kind}/{name}/{part}",
                "name": f"{prose(card.get('name'))} {part}",
                "summary": card.get("summary"),
                "dice": f"1d{high - low + 1}{low - 1:+d}",
                "rows": rows,
            }
            yield Share(name, card, table, low, high)


def bounds_of(row: Json) -> tuple[int | None, int | None]:
    bounds = mapping(row.get("roll")) or row
    return number(bounds.get("min")), number(bounds.get("max"))


def _common_dangers(package: Json) -> list[Json]:
    """The rows of Reveal a Danger, which is an oracle in one version and part of its move in the next."""
    waiting = [(key, mapping(package.get(key))) for key in ("moves", "oracles")]
    while waiting:
        path, node = waiting.pop()
        if "rows" not in node:
            waiting += [(f"{path}/{key}", value) for key, value in node.items() if isinstance(value, dict)]
        elif "/reveal_a_danger/" in f"{path}/" and "_alt" not in path:
            return records(node["rows"])
    return []
