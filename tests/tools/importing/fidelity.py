"""Holds an import to the averages that its source prints. It shares no pattern with the importer."""

import json
import re
from typing import NamedTuple

from solo.dice import parse_dice
from solo.dice.odds import average
from solo.tools.importing import convert, fifth, files

BOOKS = ["5e-SRD-Monsters.json", "open5e-v1-tob.json", "open5e-v1-blackflag.json", "open5e-v2-srd-2024"]
_PRINTED = re.compile(r"(\d+) ?\( ?\d*d\d+[^)]*\)|(?<![+d(-])(?<![+-] )\b(\d+) [A-Za-z]+ damage")
_WITH_THE_HIT = re.compile(
    r"(plus|\+|and|taking|(or|also|target) takes?|Failure:)( an)?( extra| additional)? ?$"
)
_SOMETIMES = re.compile(r"[\w ]*? (if|when|at the (start|end)|every)\b(?! it fails)")


class Finding(NamedTuple):
    creature: str
    action: str
    kept: bool
    listed: bool
    detail: str


def actions_by_creature(path):
    """Each creature's actions as names and prose, in the order of the source."""
    if path.is_dir():
        creatures = {row["pk"]: [] for row in json.loads((path / "Creature.json").read_text("utf-8"))}
        for row in json.loads((path / "CreatureAction.json").read_text("utf-8")):
            if row["fields"]["action_type"] == "ACTION":
                creatures[row["fields"]["parent"]].append(row["fields"])
        return list(creatures.values())
    records = [record.get("fields", record) for record in json.loads(path.read_text("utf-8"))]
    return [each.get("actions") or json.loads(each.get("actions_json") or "null") or [] for each in records]


def printed_mean(words):
    """The first average that is printed, and each that comes with it on every hit or failed save."""
    words = re.split(
        r"\. (?:Until|While|Whenever|If (?!the target is (?![^,]* moved)(?:an? |\w+ or smaller))"
        r"|On a crit|A \w+ed |At the )",
        words,
    )[0]
    return sum(
        int(found[1] or found[2])
        for at, found in enumerate(_PRINTED.finditer(words))
        if (at == 0 or _WITH_THE_HIT.search(words[: found.start()]))
        and (at == 0 or not _SOMETIMES.match(words, found.end()))
    )


def imported_mean(creature, power):
    mean = 0
    if "damage" in power:
        attribute = power.get("attribute", "dexterity" if "range" in power else "might")
        mean = average(parse_dice(power["damage"])) + creature.get(attribute, 0)
    extras = power.get("extra", [])
    for extra in extras if isinstance(extras, list) else [extras]:
        mean += average(parse_dice(extra["damage"]))
    effects = power.get("effect", [])
    riders = [
        each["power"] for each in (effects if isinstance(effects, list) else [effects]) if "power" in each
    ]
    return mean + sum(imported_mean(creature, rider) for rider in riders)


def findings(path, every=1):
    """For the attacks that print an average, and for the breaths that print one."""
    imported = convert(fifth.records_of(files.read(path), [])[::every], [])
    attacks, breaths = [], []
    for (id, creature), actions in zip(
        imported.entries.items(), actions_by_creature(path)[::every], strict=True
    ):
        powers = creature.get("attacks", {})
        for action in actions:
            name, words = action["name"].split("(")[0].strip(" .*_"), re.sub(r"[_*]", "", action["desc"])
            listed = any(name in loss for loss in imported.losses[id])
            power = powers.get("-".join(re.findall(r"\w+", name.lower().replace("'", ""))), {})
            if re.match(r"(Melee|Ranged)[\w ]* Attack", words) and _PRINTED.search(words):
                got, due = imported_mean(creature, power), printed_mean(words)
                attacks.append(Finding(id, name, abs(got - due) <= 1, listed, f"{got} for {due}: {words}"))
            elif "breath" in name.lower() and re.search(r"(?i)\b(cone|line)\b", words):
                due = next(
                    (int(found[1]) for found in re.finditer(r"(\d+) \([^)]*\) (?:\w+ )?damage", words)), None
                )
                candidates = [power] if power else [keys for key, keys in powers.items() if "breath" in key]
                kept = any(
                    "shape" in each and (due is None or abs(imported_mean(creature, each) - due) <= 1
                    or abs(imported_mean(creature, each) - printed_mean(words)) <= 1)
                    for each in candidates
                )  # fmt: skip
                breaths.append(Finding(id, name, kept, listed, words))
    return attacks, breaths
