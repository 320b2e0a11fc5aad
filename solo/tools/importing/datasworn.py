"""Datasworn oracles to random tables."""

from collections.abc import Iterator
from typing import NamedTuple

from solo.dice import DiceError, parse_dice
from solo.model.english import unused
from solo.tools.importing import delve_cards
from solo.tools.importing.output import Imported, pick
from solo.tools.importing.rows import Span, covering
from solo.tools.importing.source import (
    Json,
    SourceError,
    clamp,
    mapping,
    number,
    prose,
    records,
    sequence,
    slug,
    text,
)

MAX_DEPTH = 12
MAX_ROLLS = 10
READ = ("oracles", "site_themes", "site_domains")


class Oracle(NamedTuple):
    path: tuple[str, ...]
    table: Json
    credit: str


def recognises(data: object) -> bool:
    top = mapping(data)
    return "datasworn_version" in top or text(top.get("type")).startswith(("oracle_", "delve_site_"))


def convert(data: object, only: list[str]) -> Imported:
    package = mapping(data)
    top = mapping(package.get("oracles")) or {text(package.get("name")): package}
    oracles: dict[str, Oracle] = {}
    for oracle in (*_walk(top, (), _credit(package)), *_cards(package)):
        oracles[unused(slug("-".join(oracle.path)) or "oracle", oracles)] = oracle
    if not oracles:
        raise SourceError("this Datasworn package has no oracle tables, and solo imports nothing else of it.")

    losses: dict[str, list[str]] = {"": _other_parts(package)}
    for id in [id for id, oracle in oracles.items() if not _table(id, oracle.table, {}, [])["rows"]]:
        losses[""].append(f"{id} is left out: it has no dice that solo can roll, or no row that they reach")
        del oracles[id]
    if not oracles:
        raise SourceError(f"no table can be rolled on. {losses[''][-1]}.")
    ids = {_source_id(oracle.table): id for id, oracle in oracles.items()}

    tables: dict[str, Json] = {}
    wanted = pick(only, {id: _names(id, oracle) for id, oracle in oracles.items()})
    for id in wanted:  # It grows as rows call for other tables.
        if id not in tables:
            tables[id] = _table(id, oracles[id].table, ids, losses.setdefault(id, []))
            calls = [call for row in records(oracles[id].table.get("rows")) for call in _calls(row)]
            wanted += [
                ids[called] for call in calls if (called := text(call.get("oracle"))) in ids and called
            ]
    return Imported({"credit": _credits({id: oracles[id].credit for id in tables})}, "tables", tables, losses)


def _cards(package: Json) -> Iterator[Oracle]:
    for path, table, card in delve_cards.tables(package):
        yield Oracle(path, table, _own_credit(card) or _credit(package))


def _source_id(table: Json) -> str:
    return text(table.get("_id") or table.get("id"))


def _own_credit(node: Json) -> str:
    return _credit(mapping(node.get("_source") or node.get("source")))


def _walk(nodes: Json, path: tuple[str, ...], credit: str) -> Iterator[Oracle]:
    if len(path) > MAX_DEPTH:
        raise SourceError(f"collections nest over {MAX_DEPTH} deep, at {'/'.join(path[:3])}. Flatten them.")
    for key, value in nodes.items():
        node = mapping(value)
        own_credit = _own_credit(node) or credit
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
    parts = [text(key) for key, value in package.items() if mapping(value) and key not in READ]
    return (
        [f"only the oracles are imported, not: {', '.join(parts)}"] if parts and package.keys() & READ else []
    )


def _names(id: str, oracle: Oracle) -> set[str]:
    """A table answers to its id, its name and its key, and to each collection that holds it."""
    holders = {slug("-".join(oracle.path[:depth])) for depth in range(1, len(oracle.path))}
    own = {
        id,
        slug(oracle.path[-1]),
        slug(text(oracle.table.get("name"))),
        slug(_source_id(oracle.table)),
    }
    return (own | holders) - {""}


def _table(id: str, table: Json, ids: dict[str, str], losses: list[str]) -> Json:
    try:
        dice = parse_dice(text(table.get("dice")) or "1d100")
    except DiceError:
        return {"rows": {}}
    spans = []
    for row in records(table.get("rows")):
        low, high = delve_cards.bounds_of(row)
        words = ": ".join(filter(None, (prose(row.get(key)) for key in ("result", "text", "text2", "text3"))))
        if low is None or high is None:
            losses.append(f'the row "{words}" has no range, and cannot be rolled')
        else:
            spans.append(Span(low, high, _row(id, row, words, ids, losses)))
    faces = range(dice.lowest, dice.highest + 1) if dice.terms and dice.lowest >= 0 else ()
    rows = covering(id, faces, spans, losses)
    losses[:] = dict.fromkeys(losses)
    about = {"name": prose(table.get("name")), "text": prose(table.get("summary"))}
    return {key: value for key, value in about.items() if value} | {"dice": str(dice), "rows": rows}


def _calls(row: Json) -> list[Json]:
    """The further rolls that a row makes or offers."""
    suggested = sequence(mapping(row.get("suggestions")).get("oracles") or row.get("suggestions"))
    offers = [{"oracle": each, "auto": False} for each in suggested if "oracle" in text(each)]
    return records(row.get("oracle_rolls")) + offers


def _row(id: str, row: Json, words: str, ids: dict[str, str], losses: list[str]) -> str | Json:
    rolls: list[str] = []
    offers: list[str] = []
    for call in _calls(row):
        source_id = text(call.get("oracle"))
        target = ids.get(source_id) if source_id else id
        times = number(call.get("number_of_rolls")) or 1
        if target is None:
            losses.append(f"a row rolls on {source_id}, which is not in the file")
        elif call.get("auto") is False:
            offers.append(f"`roll {target}`" + (f" {times} times" if times > 1 else ""))
        else:
            rolls += [target] * clamp(times, 1, MAX_ROLLS + 1)
            if times > 1 and call.get("duplicates") == "reroll":
                losses.append("when it rolls twice, the same row can come up both times")
        if call.get("dice"):
            losses.append(f"a further roll on {target} uses that table's own dice")
    if len(rolls) > MAX_ROLLS:
        losses.append(f"a row's further rolls stop at {MAX_ROLLS}")
    if row.get("suggestions") and not offers:
        losses.append("a row's suggestions of other things to try")
    if row.get("template"):
        losses.append("a row's template: its further rolls are shown after it instead")
    if offers:
        words = f"{words} (If you wish: {' or '.join(dict.fromkeys(offers))}.)".lstrip()
    if rolls:
        return ({"text": words} if words else {}) | {"roll": rolls[:MAX_ROLLS]}
    return words or "Nothing."
