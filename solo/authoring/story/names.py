"""Working out what each name in an expression stands for."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import get_args

from solo.authoring.faults import advice, fold, listed, nearest, quoted
from solo.authoring.nodes import Node
from solo.authoring.reader import Reader
from solo.authoring.story.types import type_faults
from solo.dice import DiceError, parse_dice
from solo.language.expressions import names_in
from solo.language.facts import ALL_FOES, ASPECTS, CREATURE_ASPECTS, FIGHT_NAMES, ROLES, built_in
from solo.model.content import Catalog
from solo.model.effects import GROUPS
from solo.model.story import Fact, FactKind
from solo.model.terms import HEROES, DamageType
from solo.story.prisoners import kind_of

_SUGGESTIONS = 50  # Faults, after which a name gets no guess: guessing is slow.


def resolve_names(reader: Reader) -> dict[str, Fact]:
    """Every name in every expression that was read. One that stands for nothing is a fault."""
    known = _ids_by_kind(reader)
    facts: dict[str, Fact] = {}
    excused = reader.dropped_words()  # One fault is enough.
    for name, node in names_read(reader):
        if name in facts or not excused.isdisjoint(map(fold, name.split("."))):
            continue
        if fact := reader.attempt(_resolve, name, known, node, reader):
            facts[name] = fact
    for usage in reader.expressions:
        for message in islice(type_faults(usage, facts), 1):
            reader.error(usage.node, message)
    return facts


def names_read(reader: Reader) -> Iterator[tuple[str, Node]]:
    """The names in each expression so far, with its place."""
    for usage in reader.expressions:
        for name in dict.fromkeys(names_in(usage.tree)):
            yield name, usage.node


def check_targets(reader: Reader) -> None:
    """Report each `to` that names nobody."""
    recruits = [recruit for recruit, _ in reader.entries.values()]
    names = {name for one in recruits for name in (one.id, kind_of(one.id), one.side)}
    names.update(reader.spellings["creature"].values())
    for name, node in reader.places["target"].items():
        if name not in names and not reader.unread and fold(name) not in reader.dropped_words():
            fix = advice(name, [*GROUPS, *sorted(names)], f"Use {listed(GROUPS)}, or a creature's id.")
            fix = f"To go there, write 'goto: {name}'." if reader.knows("scene", name) else fix
            reader.error(node, f"There is no creature {quoted(name)} for this to fall on. {fix}")


def check_powers(catalog: Catalog, reader: Reader) -> None:
    """Report each `power` that is no spell, and nobody's attack."""
    if not reader.places["power"]:
        return
    sheets = [*catalog.creatures.values(), *(recruit.sheet for recruit, _ in reader.entries.values())]
    names = {*catalog.spells, *(id for id, item in catalog.items.items() if item.weapon)}
    names.update(id for sheet in sheets for id in sheet.attacks)
    names.update(id for sheet in sheets for phase in sheet.phases for id in phase.attacks)
    for name, node in reader.places["power"].items():
        known = name in names or reader.knows("spell", name)
        if not known and not reader.unread and fold(name) not in reader.dropped_words():
            in_play = [id for recruit, _ in reader.entries.values() for id in recruit.sheet.attacks]
            likely = in_play if nearest(name, in_play) else sorted(names)
            fix = advice(name, likely, "Define it under 'spells', or write it out here.")
            reader.error(node, f"There is no spell, ability or attack {quoted(name)}. {fix}")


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
        "person": spellings["person"],
        "party": spellings["spell"] | spellings["condition"] | spellings["class"],
    }


def _resolve(name: str, known: dict[FactKind, dict[str, str]], node: Node, reader: Reader) -> Fact | None:
    if fold(name) in known["flag"]:
        return _flag(known["flag"][fold(name)], reader)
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
    fact = found[0] if found else _in_a_fight(name, known, node, reader) or _dice(name, node)
    if fact or reader.unread:
        return fact
    raise node.invalid(_unknown(name, known, guess=len(reader.faults) < _SUGGESTIONS))


def _flag(id: str, reader: Reader) -> Fact:
    types = reader.flag_types[id]
    if types == {"text"}:
        return Fact("flag", id, type="text")
    return Fact("flag", id, type="number" if "number" in types and types <= {"number", "truth"} else "")


def _in_a_fight(name: str, known: dict[FactKind, dict[str, str]], node: Node, reader: Reader) -> Fact | None:
    """These come last, so that a file's own flag called `round` or `self` stays a flag."""
    if name in FIGHT_NAMES:
        return built_in(name)
    first, _, aspect = name.partition(".")
    id = first if first in ROLES else (known["foe"] | known["hero"]).get(fold(first))
    if id is None or id == ALL_FOES or reader.unread:
        return None
    if aspect in CREATURE_ASPECTS or reader.knows("condition", aspect):
        return Fact("creature", id, aspect)
    aspects = [*filter(None, CREATURE_ASPECTS), *reader.spellings["condition"]]
    aspects += ASPECTS["foe"] if fold(first) in known["foe"] else ASPECTS["hero"] * (first not in ROLES)
    fix = advice(aspect, aspects, "Ask for its hp, max_hp, at, side, dead, fled, surrendered or a condition.")
    raise node.invalid(f"A creature has no {quoted(aspect)} to ask about. {fix}")


def _dice(name: str, node: Node) -> Fact | None:
    if not re.match(r"[0-9]*d(?:[0-9%]|f$)", name):
        return None
    try:
        parse_dice(name)
    except DiceError as error:
        raise node.invalid(f"{error} Put spaces round a minus.") from None
    return Fact("dice", name)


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
        if re.fullmatch(r".+-[0-9]+", name) or all(fold(part) in known["flag"] for part in name.split("-")):
            fix, guess = f"To subtract, put spaces round the minus: {' - '.join(name.rsplit('-', 1))}.", False
        elif name in CREATURE_ASPECTS or name in get_args(DamageType):
            meant = f"self.{name}" if name in CREATURE_ASPECTS else f"'{name}'"
            fix, guess = f"Did you mean `{meant}`?", False
        fix = advice(name, [one for ids in names for one in ids.values()], fix) if guess else fix
        return f"Nothing sets the flag {quoted(name)}, and no item or clock has that name. {fix}"
    fix = "Define it, or correct the name."
    fix = advice(id, [one for ids in names for one in ids.values()], fix) if guess else fix
    return f"There is no {noun} {quoted(id)}. {fix}"
