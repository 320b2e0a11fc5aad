"""Working out what each name in an `if` stands for."""

from collections.abc import Iterator

from solo.authoring.faults import advice, fold, listed, quoted
from solo.authoring.kinds import scalar
from solo.authoring.nodes import Node
from solo.authoring.reader import Reader
from solo.model.story import Fact, FactKind
from solo.model.terms import HEROES
from solo.story.expressions import names_in, parse
from solo.story.facts import ALL_FOES, ASPECTS
from solo.story.prisoners import kind_of

_SUGGESTIONS = 50  # Faults, after which a name gets no guess: guessing is slow.


def resolve_names(reader: Reader) -> dict[str, Fact]:
    """Every name in every `if` that was read. One that stands for nothing is a fault."""
    known = _ids_by_kind(reader)
    facts: dict[str, Fact] = {}
    excused = reader.dropped_words()  # One fault is enough.
    for name, node in names_read(reader):
        if name in facts or not excused.isdisjoint(map(fold, name.split("."))):
            continue
        if fact := reader.attempt(_resolve, name, known, node, reader):
            facts[name] = fact
    return facts


def names_read(reader: Reader) -> Iterator[tuple[str, Node]]:
    """The names in each `if` so far, with its place."""
    for node in reader.places["if"].values():
        for name in dict.fromkeys(names_in(parse(scalar(node, "").text.strip()))):
            yield name, node


def _ids_by_kind(reader: Reader) -> dict[FactKind, dict[str, str]]:
    foes, heroes = {ALL_FOES: ALL_FOES}, {}
    for recruit, _ in reader.entries.values():
        if recruit.side == HEROES:
            heroes[fold(recruit.id)] = recruit.id
        else:
            foes.update({fold(name): name for name in (recruit.id, kind_of(recruit.id))})
    spellings = reader.spellings
    return {
        "flag": spellings["flag"],
        "clock": spellings["clock"],
        "item": spellings["item"],
        "scene": spellings["scene"],
        "foe": foes,
        "hero": heroes,
        "party": spellings["spell"] | spellings["condition"] | spellings["class"],
    }


def _resolve(name: str, known: dict[FactKind, dict[str, str]], node: Node, reader: Reader) -> Fact | None:
    if fold(name) in known["flag"]:
        return Fact("flag", known["flag"][fold(name)])
    first, _, rest = name.partition(".")
    if name == "coins" or (first == "party" and rest in ASPECTS["party"]):
        return Fact("party", "", rest or name)
    if first == "party" and fold(rest) in known["party"]:
        return Fact("party", known["party"][fold(rest)])
    kinds: list[FactKind] = [kind for kind in known if kind != "party"]
    found = _readings(name, kinds, known) or _readings(rest, [kind for kind in kinds if kind == first], known)
    if len(found) > 1 and "." in name:
        either = listed([f"`{fact.kind}.{name}`" for fact in found])
        raise node.invalid(f"{quoted(name)} could mean more than one thing. Write {either}.")
    if found or reader.unread:
        return found[0] if found else None
    raise node.invalid(_unknown(name, known, guess=len(reader.faults) < _SUGGESTIONS))


def _readings(name: str, kinds: list[FactKind], known: dict[FactKind, dict[str, str]]) -> list[Fact]:
    before, _, after = name.rpartition(".")
    return [
        Fact(kind, known[kind][fold(id)], aspect)
        for kind in kinds
        for id, aspect in ((name, ""), (before, after))
        if aspect in ASPECTS[kind] and fold(id) in known[kind]
    ]


def _unknown(name: str, known: dict[FactKind, dict[str, str]], guess: bool) -> str:
    id, _, aspect = name.rpartition(".")
    if id == "party":
        fix = advice(aspect, [*ASPECTS["party"], *known["party"]], "Name a class, a condition or a spell.")
        return f"The party has no {quoted(aspect)} to ask about. {fix}"
    for kind, ids in known.items():
        if kind != "party" and fold(id or name) in ids:
            forms = [f"`{id or name}{'.' if one else ''}{one}`" for one in ASPECTS[kind]]
            return (
                f"{quoted(id or name)} is a {kind}, so {quoted(name)} means nothing. Write {listed(forms)}."
            )
    noun: str
    if id in known:
        noun, id, names = id, aspect, [ids for kind, ids in known.items() if kind == id]
    elif id:
        kinds = [kind for kind in known if aspect in ASPECTS[kind]] or ["clock", "scene", "foe", "hero"]
        noun, names = listed(kinds), [known[kind] for kind in kinds]
    else:
        names = [known["flag"], known["clock"], known["item"]]
        fix = "Set it somewhere, or if it is meant as text put it in quotes."
        fix = advice(name, [one for ids in names for one in ids.values()], fix) if guess else fix
        return f"Nothing sets the flag {quoted(name)}, and no item or clock has that name. {fix}"
    fix = "Define it, or correct the name."
    fix = advice(id, [one for ids in names for one in ids.values()], fix) if guess else fix
    return f"There is no {noun} {quoted(id)}. {fix}"
