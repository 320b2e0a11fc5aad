"""Bestiaries and homebrew in the format of 5etools, to records."""

import re

from solo.tools.importing.fifth.monster import ABILITIES
from solo.tools.importing.source import Json, mapping, number, records, sequence, text

MAX_DEPTH = 10
SIZES = {"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gargantuan"}
SECTIONS = {
    "trait": "traits", "action": "actions", "bonus": "bonus_actions", "reaction": "reactions",
    "legendary": "legendary_actions", "mythic": "mythic_actions",
}  # fmt: skip
DEFENSES = {
    "resist": "damage_resistances", "immune": "damage_immunities", "vulnerable": "damage_vulnerabilities",
    "conditionImmune": "condition_immunities",
}  # fmt: skip
# What each tag prints, with its argument for the braces.
TAGS = {
    "h": "Hit: ", "m": "Miss: ", "hom": "Hit or Miss: ", "dc": "DC {}", "actSave": "{} Saving Throw:",
    "actSaveSuccess": "Success:", "actSaveSuccessOrFail": "Failure or Success:", "actTrigger": "Trigger:",
    "actResponse": "Response:", "actSaveFailBy": "Failure by {} or More:", "chance": "{} percent",
}  # fmt: skip
# Keys that are read here, or that only serve that site's filters and pictures.
_ACCOUNTED_FOR = re.compile(
    rf"{'|'.join([*SECTIONS, *DEFENSES])}|name|size|type|ac|hp|speed|str|dex|con|int|wis|cha|skill|cr"
    rf"|spellcasting"
    r"|source|page|legendaryGroup|_.*|.*Tags|has.*|token.*|.*Inflict.*|savingThrowForced.*|srd.*|soundClip"
)


def recognises(data: object) -> bool:
    top = mapping(data)
    return isinstance(top.get("monster"), list) or any(
        "hp" in each and "ac" in each and ("str" in each or "action" in each)
        for each in records(data) or [top]
    )


def monsters(data: object, losses: list[str]) -> list[Json]:
    top = mapping(data)
    entries = records(top["monster"]) if "monster" in top else records(data) or [top]
    read = ("monster", "legendaryGroup")
    if others := [
        text(key) for key, value in top.items() if "monster" in top and records(value) and key not in read
    ]:
        losses.append(f"only the monsters are imported, not: {', '.join(others)}")
    by_name = {text(entry.get("name")).lower(): entry for entry in entries}
    groups = {text(group.get("name")): group for group in records(top.get("legendaryGroup"))}
    sources = {text(each.get("json")): each for each in records(mapping(top.get("_meta")).get("sources"))}
    found = []
    for entry in entries:
        notes: list[str] = []
        if whole := _with_copied(entry, by_name, notes, 0):
            found.append(
                _record(whole, groups, notes) | {"credit": _credit(text(entry.get("source")), sources)}
            )
        else:
            base = text(mapping(entry.get("_copy")).get("name"))
            losses.append(
                f"monster {text(entry.get('name'))} is left out: it copies {base}, which is not in the file"
            )
    return found


def _with_copied(entry: Json, by_name: dict[str, Json], notes: list[str], depth: int) -> Json | None:
    """An entry laid over the one that its `_copy` names."""
    copy = mapping(entry.get("_copy"))
    if not copy:
        return entry or {"name": ""}
    named = by_name.get(text(copy.get("name")).lower())
    base = _with_copied(named, by_name, notes, depth + 1) if named and depth < MAX_DEPTH else None
    if base is None:
        return None
    whole = base | entry
    for key, changes in mapping(copy.get("_mod")).items():
        for change in sequence(changes) or [changes]:
            changed = _changed(records(whole.get(key)), mapping(change)) if key in SECTIONS else None
            if changed is None:
                notes.append(
                    f"a change to the monster that it copies: {text(mapping(change).get('mode'))} on "
                    f"{text(key)}"
                )
            else:
                whole[key] = changed
    if copy.get("_templates") or copy.get("_trait"):
        notes.append("the templates that it lays over the monster that it copies")
    return whole


def _changed(features: list[Json], change: Json) -> list[Json] | None:
    items = records(change.get("items")) or records([change.get("items")])
    names = change.get("names") or change.get("replace")
    kept = [each for each in features if each.get("name") not in (sequence(names) or [names])]
    return {
        "appendArr": features + items, "prependArr": items + features, "insertArr": features + items,
        "removeArr": kept, "replaceArr": kept + items, "replaceOrAppendArr": kept + items,
    }.get(text(change.get("mode")))  # fmt: skip


def _record(entry: Json, groups: dict[str, Json], notes: list[str]) -> Json:
    hp, kind, rating = (mapping(entry.get(key)) for key in ("hp", "type", "cr"))
    size = text(next(iter(sequence(entry.get("size"))), entry.get("size")))
    classes = sequence(entry.get("ac")) or [entry.get("ac")]
    record: Json = {key: value for key, value in entry.items() if not _ACCOUNTED_FOR.fullmatch(key)} | {
        "name": entry.get("name"),
        "size": SIZES.get(size, size),
        "type": kind.get("type") or entry.get("type"),
        "armor_class": [
            {"value": mapping(each).get("ac") or mapping(each).get("special") or each} for each in classes
        ],
        "hit_points": hp.get("average") or hp.get("special") or entry.get("hp"),
        "speed": {
            mode: mapping(feet).get("number") or feet for mode, feet in mapping(entry.get("speed")).items()
        }
        or entry.get("speed"),
        "ability_scores": {ability: entry.get(ability[:3]) for ability in ABILITIES},
        "skills": entry.get("skill"),
        "languages": _words(entry.get("languages"), ", "),
        "challenge_rating": rating.get("cr") or entry.get("cr"),
        "notes": notes,
    }
    for key, ours in DEFENSES.items():
        record[ours] = [_defense(each, key) for each in sequence(entry.get(key))] or entry.get(key)
    for key, ours in SECTIONS.items():
        record[ours] = [_feature(each) for each in records(entry.get(key))]
    for casting in records(entry.get("spellcasting")):
        record["traits"].append(_spellcasting(casting))
    if name := text(mapping(entry.get("legendaryGroup")).get("name")):
        group = groups.get(name, {})
        effects = [item for each in records(group.get("lairActions")) for item in sequence(each.get("items"))]
        record["lair_actions"] = [
            _feature(each) if isinstance(each, dict) else {"desc": _words(each)} for each in effects
        ]
        if not effects or group.get("regionalEffects"):
            notes.append(
                "its regional effects" if effects else f"its lair, {name}, whose actions are not in the file"
            )
    return record


def _feature(entry: Json) -> Json:
    return {"name": _words(entry.get("name")), "desc": _words(entry.get("entries") or entry.get("entry"))}


def _defense(value: object, key: str) -> str:
    entry = mapping(value)
    parts = [entry.get("preNote"), _words(entry.get(key), ", "), entry.get("note"), entry.get("special")]
    return _words(parts if entry else value)


def _spellcasting(casting: Json) -> Json:
    lists = [f"At will: {_words(casting.get('will'), ', ')}"]
    for key in ("daily", "rest", "restLong", "weekly", "recharge", "legendary", "charges"):
        lists += [f"1/day: {_words(spells, ', ')}" for spells in mapping(casting.get(key)).values()]
    for level, entry in mapping(casting.get("spells")).items():
        slots = number(mapping(entry).get("slots")) or 0
        lists.append(
            f"{number(level) or 0}th level ({slots} slots): {_words(mapping(entry).get('spells'), ', ')}"
        )
    return {"name": f"Spellcasting ({_words(casting.get('name'))})", "desc": " ".join(lists)}


def _words(entries: object, between: str = " ", depth: int = 0) -> str:
    """Nested entries as one line of plain text."""
    if depth > MAX_DEPTH:
        return "..."
    if isinstance(entries, list):
        return between.join(filter(None, (_words(each, between, depth + 1) for each in entries)))
    if isinstance(entries, dict):
        name = _words(entries.get("name") or entries.get("caption"), depth=depth + 1).rstrip(".:")
        body = [entries.get(key) for key in ("entry", "entries", "items", "rows")]
        return _words([name and f"{name}.", body], depth=depth + 1)
    words = text(entries)
    for _ in range(MAX_DEPTH):
        words, count = re.subn(r"\{@(\w+) ?([^{}]*)\}", _printed, words)
        if not count:
            break
    return words


def _printed(tag: re.Match[str]) -> str:
    name, (argument, *more) = tag[1], tag[2].split("|")
    if name in ("atk", "atkr"):
        kinds = " or ".join(kind for letter, kind in (("m", "Melee"), ("r", "Ranged")) if letter in argument)
        return f"{kinds} {'Spell ' * ('s' in argument)}Attack:"
    if name == "hit":
        return argument if argument.startswith(("+", "-")) else f"+{argument}"
    if name == "recharge":
        return f"(Recharge {argument or 6})"
    if name == "actSaveFail":
        return "Failure:" if argument in ("", "1") else "Second Failure:"
    if name in TAGS:
        return TAGS[name].format(argument.capitalize())
    return more[1] if len(more) > 1 and more[1] and name not in ("dice", "damage", "filter") else argument


def _credit(key: str, sources: dict[str, Json]) -> str:
    source = sources.get(key, {})
    work = " by ".join(
        filter(None, [text(source.get("full")) or key, _words(source.get("authors"), " and ")])
    )
    return f"{', '.join(filter(None, [work, text(source.get('url'))]))}." if work else ""
