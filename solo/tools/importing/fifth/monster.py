"""One shape for a monster, from a record of 5e-database or Open5e. The other readers make such records."""

import json
import re
from typing import Any, NamedTuple

from solo.tools.importing.source import (
    MAX_TEXT,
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

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SRD = "System Reference Document 5.1 by Wizards of the Coast, under the Open Game License 1.0a"
SRD_2024 = "System Reference Document 5.2 by Wizards of the Coast, under CC BY 4.0"
OTHER_ACTIONS = ("bonus action", "reaction", "legendary action", "mythic action", "lair action")
DEFENSES = {
    "resist": ("damage_resistances",),
    "immune": ("damage_immunities", "condition_immunities"),
    "vulnerable": ("damage_vulnerabilities",),
}
MAX_FEATURES = 50
# A record's keys that are read, or that say nothing about the monster. Any other is listed.
ACCOUNTED_FOR = re.compile(
    rf"(?:{'|'.join(ABILITIES)}|name|index|slug|key|url|route|desc|size|type|armor_class|hit_points|speed"
    rf"|speed_all"
    r"|ability_scores|modifiers|challenge_rating\w*|cr|skills|skill_bonuses\w*|perception|proficiencies"
    r"|morale|speaks|notes|credit"
    r"|damage_\w+|condition_immunities\w*|resistances_and_immunities|traits|special_abilities|"
    r"(?:\w+_|re)?actions"
    r"|document\w*|page_no|updated_at)(?:_json)?"
)


class Feature(NamedTuple):
    """An action or a trait. `source` is its record, for what the prose does not say."""

    name: str
    text: str
    source: Json


class Monster(NamedTuple):
    id: str
    name: str
    credit: str
    description: str
    size: str
    kind: str
    challenge: float | None
    hp: int
    armor_classes: list[int]
    speeds: dict[str, int]  # Feet.
    modifiers: dict[str, int]
    skills: dict[str, int]
    speaks: bool
    defenses: dict[str, list[str]]  # Phrases, by the keys of DEFENSES.
    traits: list[Feature]
    actions: list[Feature]
    extras: dict[str, list[Feature]]  # By the kinds in OTHER_ACTIONS.
    morale: int | str | None  # Only old-school monsters have their own.
    notes: list[str]  # What its reader could not carry over.


def read_monster(record: Json) -> Monster:
    record = _unpacked(record)
    name = text(record.get("name"))[:80]
    hp = number(record.get("hit_points"))
    if not slug(name):
        raise SourceError("it needs a `name`")
    if hp is None or hp < 1:
        raise SourceError("it needs `hit_points`, a number from 1 up")
    scores = mapping(record.get("ability_scores")) or record
    defenses = mapping(record.get("resistances_and_immunities")) or record
    languages = text(mapping(record.get("languages")).get("as_string") or record.get("languages"))
    notes = [text(note) for note in sequence(record.get("notes"))]
    traits, actions = _all_features(record, notes)
    description, _, more = str(record.get("desc") or "").strip().partition("\n")
    if more:
        notes.append(
            "its description, after the first paragraph"
            + ", with its lair actions" * ("Lair Actions" in more)
        )
    if missing := [key for key in ABILITIES if number(scores.get(key)) is None]:
        notes.append(
            f"it has no {', '.join(missing) if len(missing) < 6 else 'ability scores'}: 10 stands in"
        )
    morale = number(record.get("morale"))
    return Monster(
        id=slug(text(record.get("index"))) or slug(name),
        name=name,
        credit=_credit(record),
        description=prose(description),
        size=_named(record.get("size")),
        kind=_named(record.get("type")),
        challenge=_challenge(
            record.get("challenge_rating", record.get("challenge_rating_decimal", record.get("cr")))
        ),
        hp=hp,
        armor_classes=_armor_classes(record.get("armor_class")),
        speeds=_speeds(record.get("speed")),
        modifiers={key: (clamp(number(scores.get(key)) or 10, 1, 30) - 10) // 2 for key in ABILITIES},
        skills=_skills(record),
        speaks=record.get("speaks") is True or _speaks(languages),
        defenses={
            kind: [
                phrase
                for key in keys
                for phrase in _phrases(defenses.get(f"{key}_display") or defenses.get(key))
            ]
            for kind, keys in DEFENSES.items()
        },
        traits=traits,
        actions=actions.pop("action"),
        extras=actions,
        morale=None if morale is None else "none" if morale >= 12 else max(2, morale),
        notes=notes,
    )


def _unpacked(record: Json) -> Json:
    """Open5e's fixtures keep each list as JSON inside a string, under a key that ends in _json."""
    unpacked = dict(record)
    for key, value in record.items():
        if key.endswith("_json") and isinstance(value, str) and value:
            try:
                unpacked[key.removesuffix("_json")] = json.loads(value)
            except (ValueError, RecursionError):
                raise SourceError(f"its `{text(key)}` is not JSON") from None
    return unpacked


def _speaks(languages: str) -> bool:
    return bool(slug(languages)) and not re.search(r"^none|^understands|n.t speak", languages.lower())


def _named(value: object) -> str:
    return text(mapping(value).get("name") or value).lower()


def _credit(record: Json) -> str:
    document = mapping(record.get("document"))
    if credit := text(record.get("credit")):
        return credit
    if title := text(document.get("name")):
        publisher = text(mapping(document.get("publisher")).get("name"))
        parts = [f"{title} by {publisher}" if publisher else title, text(document.get("permalink"))]
        licences = " or ".join(_licence(each) for each in sequence(document.get("licenses")))
        parts.append(licences and f"under {licences}")
    elif title := text(record.get("document__title")):
        terms = text(record.get("document__license_url"))
        parts = [title, text(record.get("document__url")), terms and f"under {terms}"]
    elif "index" in record:
        revised = "/2024/" in text(record.get("url")) or "Attack Roll:" in str(record.get("actions"))
        return f"{SRD_2024 if revised else SRD}, by way of 5e-bits/5e-database (MIT)."
    elif "document" in record:
        parts = [SRD if record["document"] == 32 else "A document that the file does not name"]
    else:
        return "The file names no source."
    return ", ".join([*filter(None, parts), "by way of Open5e."])


def _licence(value: object) -> str:
    """Open5e's cc-by-40 is CC BY 4.0."""
    key = text(mapping(value).get("name") or value)
    return re.sub(r"([0-9])([0-9])", r"\1.\2", key.upper().replace("-", " ")) if key.islower() else key


def _challenge(value: object) -> float | None:
    rating = re.fullmatch(r"([0-9]{1,2}(?:\.[0-9]{1,5})?)(?:/([1-9]))?", str(value).strip())
    return float(rating[1]) / int(rating[2] or 1) if rating else None


def _armor_classes(value: object) -> list[int]:
    """The one to fight with comes first: a shield is carried, but a spell is not always up."""
    worn = sorted(records(value), key=lambda entry: entry.get("type") != "armor")
    values = [entry.get("value") for entry in worn] or [value]
    return [clamp(ac, 1, 30) for ac in map(number, values) if ac is not None]


def _speeds(value: object) -> dict[str, int]:
    if not isinstance(value, dict):
        pairs = re.findall(r"(?:\b([a-z]+) )?\b([0-9]{1,4})\b", str(value or "")[:200].lower())
        value = {mode or "walk": feet for mode, feet in pairs}
    speeds = {mode: number(value.get(mode)) for mode in ("walk", "fly", "swim", "climb", "burrow")}
    return {mode: clamp(feet, 0, 250) for mode, feet in speeds.items() if feet is not None}


def _skills(record: Json) -> dict[str, int]:
    bonuses = dict(mapping(record.get("skill_bonuses") or record.get("skills")))
    for entry in records(record.get("proficiencies")):
        bonuses[text(mapping(entry.get("proficiency")).get("index")).removeprefix("skill-")] = entry.get(
            "value"
        )
    return {
        text(skill).lower(): number(bonus) or 0
        for skill, bonus in bonuses.items()
        if skill and not skill.startswith("saving-throw")
    }


def _phrases(value: Any) -> list[str]:
    return [
        phrase.strip()
        for entry in sequence(value) or [value]
        for phrase in _named(entry).split(";")
        if phrase
    ]


def _features(value: object, notes: list[str]) -> list[Feature]:
    features = [
        Feature(
            prose(each.get("name"))[:80].rstrip(".: ") or "Unnamed", _spaced(prose(each.get("desc"))), each
        )
        for each in records(value)
        if each.get("name") or each.get("desc")
    ]
    if len(features) > MAX_FEATURES:
        notes.append(
            f"over the limit of {MAX_FEATURES}: {', '.join(each.name for each in features[MAX_FEATURES:])}"
        )
    notes += [
        f"{each.name}: all after its first {MAX_TEXT:,} letters"
        for each in features
        if len(str(each.source.get("desc"))) > MAX_TEXT
    ]
    if value and not isinstance(value, list):
        notes.append(f'not a list of features: "{text(str(value))}"')
    return features[:MAX_FEATURES]


def _spaced(words: str) -> str:
    """Some sources lose the space where a paragraph ended."""
    return re.sub(r"([a-z)][.:])(?=[A-Z][a-z])", r"\1 ", words)


def _all_features(record: Json, notes: list[str]) -> tuple[list[Feature], dict[str, list[Feature]]]:
    """Its traits, and its actions by kind. Open5e v2 has one list of those, in alphabetical order."""
    kinds = {kind: _features(record.get(kind.replace(" ", "_") + "s"), notes) for kind in OTHER_ACTIONS}
    kinds["action"] = []
    actions = _features(record.get("actions"), notes)
    for action in sorted(actions, key=lambda action: number(action.source.get("order_in_statblock")) or 0):
        kind = text(action.source.get("action_type")).lower().replace("_", " ")
        kinds[kind if kind in kinds else "action"].append(action)
    traits = []
    for trait in _features(record.get("special_abilities") or record.get("traits"), notes):
        effects = re.split(r"\n\s*[-*\u2022] ", str(trait.source.get("desc")))[1:]
        if effects and "lair action" in trait.text.lower():
            kinds["lair action"] += [lair_action(effect) for effect in effects[:MAX_FEATURES]]
        else:
            traits.append(trait)
    kinds["lair action"] = [
        lair_action(each.text) if each.name == "Unnamed" else each for each in kinds["lair action"]
    ]
    return traits, kinds


def lair_action(words: str) -> Feature:
    """Most have no name, so they are known by how they start."""
    return Feature(f"Lair ({' '.join(prose(words).split()[:6])} ...)", prose(words), {})
