"""Datasworn oracles to random tables."""

from collections.abc import Iterator
from typing import NamedTuple

from solo.dice import DiceError, parse_dice
from solo.tools.importing.output import Imported, pick
from solo.tools.importing.source import (
    Json,
    SourceError,
    clamp,
    mapping,
    number,
    prose,
    records,
    slug,
    text,
    unused,
)

MAX_DEPTH = 12
MAX_ROLLS = 10


class Oracle(NamedTuple):
    path: tuple[str, ...]
    table: Json
    credit: str


def recognises(data: object) -> bool:
    top = mapping(data)
    return "datasworn_version" in top or text(top.get("type")) in ("oracle_collection", "oracle_rollable")


def convert(data: object, only: list[str]) -> Imported:
    package = mapping(data)
    top = mapping(package.get("oracles")) or {text(package.get("name")): package}
    oracles: dict[str, Oracle] = {}
    for oracle in _walk(top, (), _credit(package)):
        oracles[unused(slug("-".join(oracle.path)) or "oracle", oracles)] = oracle
    if not oracles:
        raise SourceError("this Datasworn package has no oracle tables, and solo imports nothing else of it.")

    losses: dict[str, list[str]] = {"": _other_parts(package)}
    for id in [id for id, oracle in oracles.items() if not _ranges(oracle.table)]:
        losses[""].append(f"{id} is left out: it has no dice that solo can roll, or no row that they reach")
        del oracles[id]
    if not oracles:
        raise SourceError(f"no table can be rolled on. {losses[''][-1]}.")
    ids = {text(oracle.table.get("_id")): id for id, oracle in oracles.items()}

    tables: dict[str, Json] = {}
    wanted = pick(only, {id: _names(id, oracle) for id, oracle in oracles.items()})
    for id in wanted:  # It grows as rows call for other tables.
        if id not in tables:
            tables[id] = _table(id, oracles[id].table, ids, losses.setdefault(id, []))
            for row in tables[id]["rows"].values():
                wanted += row["roll"] if isinstance(row, dict) else []
    return Imported({"credit": _credits({id: oracles[id].credit for id in tables})}, "tables", tables, losses)


def _walk(nodes: Json, path: tuple[str, ...], credit: str) -> Iterator[Oracle]:
    if len(path) > MAX_DEPTH:
        raise SourceError(f"collections nest over {MAX_DEPTH} deep, at {'/'.join(path[:3])}. Flatten them.")
    for key, value in nodes.items():
        node = mapping(value)
        own_credit = _credit(mapping(node.get("_source") or node.get("source"))) or credit
        if "rows" in node:
            yield Oracle((*path, text(key)), node, own_credit)
        for part in ("contents", "collections"):
            yield from _walk(mapping(node.get(part)), (*path, text(key)), own_credit)


def _credit(source: Json) -> str:
    authors = " and ".join(text(author.get("name")) for author in records(source.get("authors")))
    work = " by ".join(filter(None, [text(source.get("title")), authors]))
    licence = text(source.get("license"))
    return ", ".join(filter(None, [work, text(source.get("url")), licence and f"under {licence}"]))


def _credits(by_table: dict[str, str]) -> str:
    """Where the tables differ in their terms, each credit names its own."""
    tables: dict[str, list[str]] = {}
    for id, credit in by_table.items():
        tables.setdefault(credit or "A source that gives no name", []).append(id)
    credits = [
        f"{credit} ({', '.join(ids)})" if len(tables) > 1 else credit for credit, ids in tables.items()
    ]
    return f"{'; '.join(credits)}. Converted from Datasworn."


def _other_parts(package: Json) -> list[str]:
    parts = [text(key) for key, value in package.items() if mapping(value) and key != "oracles"]
    return (
        [f"only the oracles are imported, not: {', '.join(parts)}"] if parts and "oracles" in package else []
    )


def _names(id: str, oracle: Oracle) -> set[str]:
    """A table answers to its id, its name and its key, and to each collection that holds it."""
    holders = {slug("-".join(oracle.path[:depth])) for depth in range(1, len(oracle.path))}
    own = {
        id,
        slug(oracle.path[-1]),
        slug(text(oracle.table.get("name"))),
        slug(text(oracle.table.get("_id"))),
    }
    return (own | holders) - {""}


def _ranges(table: Json) -> list[tuple[int, int, Json | None]]:
    """Spans that cover the dice exactly: an overlap goes to the lower row, and a gap has no row."""
    try:
        dice = parse_dice(text(table.get("dice")) or "1d100")
    except DiceError:
        return []
    spans = []
    for row in records(table.get("rows")):
        bounds = mapping(row.get("roll")) or row
        low, high = number(bounds.get("min")), number(bounds.get("max"))
        if low is not None and high is not None:
            spans.append((low, min(high, dice.highest), row))
    ranges: list[tuple[int, int, Json | None]] = []
    following = dice.lowest
    for low, high, row in sorted(spans, key=lambda span: span[0]):
        if high >= max(low, following):
            if low > following:
                ranges.append((following, low - 1, None))
            ranges.append((max(low, following), high, row))
            following = high + 1
    if ranges and following <= dice.highest:
        ranges.append((following, dice.highest, None))
    return ranges if dice.terms and dice.lowest >= 0 else []


def _table(id: str, table: Json, ids: dict[str, str], losses: list[str]) -> Json:
    rows: dict[int | str, str | Json] = {}
    ranges = _ranges(table)
    for low, high, row in ranges:
        span = low if low == high else f"{low}-{high}"
        if row is None:
            losses.append(f"the source has no row for {span}, which rolls again")
            rows[span] = {"text": "Roll again.", "roll": [id]}
            continue
        words = (
            ": ".join(filter(None, (prose(row.get(key)) for key in ("text", "text2", "text3")))) or "Nothing."
        )
        rolls = _rolls(id, row, ids, losses)
        rows[span] = {"text": words, "roll": rolls} if rolls else words
    if dropped := len(records(table.get("rows"))) - sum(row is not None for _, _, row in ranges):
        losses.append(f"{dropped} of its rows cannot be rolled")
    losses[:] = dict.fromkeys(losses)
    about = {"name": prose(table.get("name")), "text": prose(table.get("summary"))}
    dice = str(parse_dice(text(table.get("dice")) or "1d100"))
    return {key: value for key, value in about.items() if value} | {"dice": dice, "rows": rows}


def _rolls(id: str, row: Json, ids: dict[str, str], losses: list[str]) -> list[str]:
    rolls: list[str] = []
    for roll in records(row.get("oracle_rolls")):
        source_id = text(roll.get("oracle"))
        target = ids.get(source_id) if source_id else id
        if target is None:
            losses.append(f"a row rolls on {source_id}, which is not in the file")
            continue
        times = clamp(number(roll.get("number_of_rolls")) or 1, 1, MAX_ROLLS)
        if times > 1 and roll.get("duplicates") == "reroll":
            losses.append("when it rolls twice, the same row can come up both times")
        if roll.get("dice"):
            losses.append(f"a further roll on {target} uses that table's own dice")
        rolls += [target] * times
    if row.get("suggestions"):
        losses.append("a row's suggestions of other tables to try")
    if row.get("template"):
        losses.append("a row's template: its further rolls are shown after it instead")
    return rolls[:MAX_ROLLS]
