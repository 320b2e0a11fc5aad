"""One shape for a monster, whether 5e-database or either version of Open5e wrote it."""

import json
import re
from typing import Any, NamedTuple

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

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SRD = "System Reference Document 5.1 by Wizards of the Coast, under the Open Game License 1.0a"
OTHER_ACTIONS = ("bonus action", "reaction", "legendary action")
MAX_FEATURES = 50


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
    challenge: float
    hp: int
    armor_classes: list[int]
    speeds: dict[str, int]  # Feet.
    modifiers: dict[str, int]
    skills: dict[str, int]
    speaks: bool
    defenses: dict[str, list[str]]  # Phrases, by "damage_resistances" and the like.
    traits: list[Feature]
    actions: list[Feature]
    extras: dict[str, list[Feature]]  # By kind: the actions that solo has no place for.


def listed(data: object) -> list[Json]:
    """The monsters of a list, an API page, a database fixture or a file that holds just one."""
    top = mapping(data)
    entries = records(top["results"]) if "results" in top else records(data) or [top]
    return [mapping(entry.get("fields")) or entry for entry in entries]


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
    actions = _actions(record)
    return Monster(
        id=slug(text(record.get("index"))) or slug(name),
        name=name,
        credit=_credit(record),
        description=prose(str(record.get("desc") or "").split("\n")[0]),
        size=_named(record.get("size")),
        kind=_named(record.get("type")),
        challenge=_challenge(record.get("challenge_rating")),
        hp=hp,
        armor_classes=_armor_classes(record.get("armor_class")),
        speeds=_speeds(record.get("speed")),
        modifiers={key: (clamp(number(scores.get(key)) or 10, 1, 30) - 10) // 2 for key in ABILITIES},
        skills=_skills(record),
        speaks=bool(slug(languages)) and not re.search(r"^none|^understands|n.t speak", languages.lower()),
        defenses={
            key: _phrases(defenses.get(f"{key}_display") or defenses.get(key))
            for key in (
                "damage_resistances",
                "damage_immunities",
                "damage_vulnerabilities",
                "condition_immunities",
            )
        },
        traits=_features(record.get("special_abilities") or record.get("traits")),
        actions=actions.pop("action"),
        extras=actions,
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


def _named(value: object) -> str:
    return text(mapping(value).get("name") or value).lower()


def _credit(record: Json) -> str:
    document = mapping(record.get("document"))
    if title := text(document.get("name")):
        publisher = text(mapping(document.get("publisher")).get("name"))
        parts = [f"{title} by {publisher}" if publisher else title, text(document.get("permalink"))]
    elif title := text(record.get("document__title")):
        terms = text(record.get("document__license_url"))
        parts = [title, text(record.get("document__url")), terms and f"under {terms}"]
    elif "index" in record:
        return f"{SRD}, by way of 5e-bits/5e-database (MIT)."
    elif "document" in record:
        parts = [SRD if record["document"] == 32 else "A document that the file does not name"]
    else:
        return "The file names no source."
    return ", ".join([*filter(None, parts), "by way of Open5e."])


def _challenge(value: object) -> float:
    rating = re.fullmatch(r"([0-9]{1,2}(?:\.[0-9]{1,5})?)(?:/([1-9]))?", str(value).strip())
    return float(rating[1]) / int(rating[2] or 1) if rating else 0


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
    return {skill.lower(): number(bonus) or 0 for skill, bonus in bonuses.items()}


def _phrases(value: Any) -> list[str]:
    return [
        phrase.strip()
        for entry in sequence(value) or [value]
        for phrase in _named(entry).split(";")
        if phrase
    ]


def _features(value: object) -> list[Feature]:
    features = [
        Feature(prose(each.get("name"))[:80], prose(each.get("desc")), each) for each in records(value)
    ]
    return [feature for feature in features if feature.name][:MAX_FEATURES]


def _actions(record: Json) -> dict[str, list[Feature]]:
    """Open5e v2 has one list, in alphabetical order, where the others have one for each kind."""
    kinds = {kind: _features(record.get(kind.replace(" ", "_") + "s")) for kind in OTHER_ACTIONS}
    kinds["action"] = []
    actions = _features(record.get("actions"))
    for action in sorted(actions, key=lambda action: number(action.source.get("order_in_statblock")) or 0):
        kind = text(action.source.get("action_type")).lower().replace("_", " ")
        kinds[kind if kind in kinds else "action"].append(action)
    return kinds
