"""Old-school stat lines, such as "Orc: AC 6 [13], HD 1 (4hp), Att 1 x axe (1d6), MV 120' (40'), ML 8".

Each becomes a record, with its attacks put in 5e's words.
"""

import re
from typing import NamedTuple

from solo.tools.importing.fifth.monster import ABILITIES
from solo.tools.importing.source import Json, SourceError, clamp, number, prose

LABELS = {
    "ac|armou?r class": "ac",
    "hd|hit dice|lv|level": "hd",
    "hp|hit points": "hp",
    r"#\s?at(?:t|ks?)?|at(?:t|ks?|tacks?)|no\. of attacks": "attacks",
    "thac0|thaco": "thac0",
    "ab|attack bonus": "bonus",
    r"damage(?:/attack)?|dmg|dam|dg|d(?=:? [0-9]+[d-][0-9])": "damage",
    "mv|move(?:ment)?|speed": "move",
    "ml|morale": "morale",
    r"sv|saves?(?: as)?(?! vs| or)|saving throws?|al|alignment|cl/xp|xp|na|no\. appearing|tt|treasure"
    r"(?: type)?|special|sa|sd|sz|size|s(?= [+-][0-9])": "other",
}
MAX_LETTERS = 2000
AWAY = r"bow|sling|javelin|dart|thrown|boulder|rock|spit"
TYPES = {
    "piercing": r"bite|spear|bow|sting|horn|gore|dagger|beak|javelin|tusk",
    "slashing": r"claw|sword|axe|talon|scimitar",
}

_LABEL = re.compile(
    r"(?i)(?<![\w/])(?:"
    + "|".join(f"(?P<{key}>{label})" for label, key in LABELS.items())
    + r")(?![a-z/])[:.=]? ?"
)
_SIGNS = (
    re.compile(r"(?i)\b(?:ac|armou?r class)\b[:.=]? ?-?[0-9]"),
    re.compile(r"(?i)\b(?:hd|hp|hit dice|hit points)\b[:.=]? ?[0-9\u00bd]"),
)
# Each figure as it is when nothing qualifies it.
_PLAIN = {
    "ac": r"-?[0-9]+(?: ?[\[(/] ?[0-9]+[\])]?)?",
    "hd": r"[0-9/d\u00bd+ -]+(?: ?\((?:hp )?[0-9]+ ?(?:hp)?\))?",
    "hp": "[0-9]+",
    "move": r"""[0-9]+ ?(?:'|"|ft)?(?: ?\([0-9]+'?\))?|near""",
    "morale": "[0-9]+",
    "thac0": r"[0-9]+(?: ?\[[+-]?[0-9]+\])?",
    "bonus": "[+-]?[0-9]+",
}
_PLAIN_MARKS = str.maketrans("\u2013\u2212\u2019\u2032\u201d", "--''\"")
_HIT_DICE = re.compile(r"([0-9]{1,2}(?:/[248])?|\u00bd)(?:d[0-9]+)? ?([+-] ?[0-9]{1,2})?")
_AND = re.compile(r"(?:, ?|; ?|/| and | \+ (?![0-9]+\b(?! [a-z])))(?![^()]*\))")
_ROLL = r"[0-9]{0,2}d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,2}(?![0-9d]))?|[0-9]{1,2}-[0-9]{1,3}|[0-9]{1,2}"
_ATTACK = re.compile(
    r"(?:(?P<count>[1-9]) ?(?:[x\u00d7] |\u00d7| |$))?"
    r"(?P<name>(?:(?![dx][0-9])[^\W\d]|['-](?=[^\W\d])| (?=[^\W\d])){1,40})? ?"
    r"(?:[x\u00d7] ?(?P<times>[1-9]))? ?(?:\((?:close|near|far)[^()]*\) )?"
    rf"(?P<bonus>[+-][0-9]{{1,2}})? ?(?:\((?P<roll>{_ROLL})?(?P<more>[^()]*)\)|"
    rf"(?P<bare>[0-9]?d[0-9]{{1,3}}(?:[+-][0-9])?))?(?P<rest>.*)"
)


class Entry(NamedTuple):
    """A stat line, or a line of other text, by where it starts."""

    line: int
    words: str


def recognises(source: str) -> bool:
    rows = re.findall(r"(?m)^[^\w\n]{0,3}[0-9]+(?:[-\u2013][0-9]+)?[.)|,\t ]", source)
    lines = [line for line in source.split("\n") if line.strip()]
    is_table = len(rows) > 1 and 2 * len(rows) > len(lines)  # An encounter table may have stats in its rows.
    return not is_table and all(sign.search(source.replace("*", "")) for sign in _SIGNS)


def monsters(source: str, losses: list[str]) -> list[Json]:
    entries: list[Entry] = []
    between: list[Entry] = []  # Since the last stat line. One of them may name the next.
    for line, raw in enumerate(source.split("\n"), 1):
        words = prose(raw).strip("#>-|\u2022 ").translate(_PLAIN_MARKS)
        if entries and not between and words and _goes_on(entries[-1], words):
            entries[-1] = Entry(entries[-1].line, f"{entries[-1].words} {words}")
        elif any(sign.search(words) for sign in _SIGNS):
            if between and not _fields(words)[0]:
                titles = [
                    each for each in between if len(each.words) <= 40 and each.words[-1] != "."
                ] or between
                words = f"{titles[-1].words}: {words}"
                between.remove(titles[-1])
            losses += [f'line {at}: "{text}"' for at, text in between]
            entries.append(Entry(line, words))
            between = []
        elif words:
            between.append(Entry(line, words))
    losses += [f'line {at}: "{text}"' for at, text in between]
    if entries and not between and _is_open(entries[-1].words):
        raise SourceError("the stat line is cut short. Copy the whole of it.", entries[-1].line)
    losses.append("old-school lines have no damage types or ranges: they are judged from each attack's name")
    return [_record(*entry) for entry in entries]


def _is_open(words: str) -> bool:
    return words.count("(") > words.count(")") or words.count("[") > words.count("]") or words.endswith(",")


def _goes_on(entry: Entry, words: str) -> bool:
    """Whether a line belongs to the stat line above: it was wrapped, or has labels that are still to come."""
    if len(entry.words) > MAX_LETTERS:
        message = f"this stat line is over {MAX_LETTERS:,} letters. Put each monster on its own."
        raise SourceError(message, entry.line)
    labels = list(_LABEL.finditer(words))
    if _is_open(entry.words) or entry.words.endswith(";"):
        return True
    if not labels or labels[0].lastgroup in _fields(entry.words)[1].keys() - {"other"}:
        return False
    return labels[0].start() == 0 or (len(labels) > 1 and not any(sign.search(words) for sign in _SIGNS))


def _fields(words: str) -> tuple[str, dict[str, str]]:
    """The name, and each label's value. A label inside brackets belongs to its value."""
    opening = min((found.start() for sign in _SIGNS if (found := sign.search(words))), default=0)
    name, stats = words[:opening], words[opening:]
    if name.rstrip().endswith("("):
        stats = "".join(stats.rsplit(")", 1))
    labels = [
        label
        for label in _LABEL.finditer(stats)
        if stats.count("(", 0, label.start()) <= stats.count(")", 0, label.start())
    ]
    fields: dict[str, str] = {}
    for label, end in zip(labels, [*(each.start() for each in labels[1:]), len(stats)], strict=False):
        key, value = label.lastgroup or "other", stats[label.end() : end].strip(" ,;.|")
        if key == "other" or key in fields:
            key, value = "other", f"{fields.get('other', '')}; {label[0]}{value}".lstrip("; ")
        fields[key] = value
    return name.strip(" (:,-\u2014."), fields


def _record(line: int, words: str) -> Json:
    name, fields = _fields(words[:MAX_LETTERS])
    if not name:
        raise SourceError('this stat line has no name. Start it with one, as in "Orc: AC 6, HD 1".', line)
    notes = [f'"{rest}"' for rest in (fields.get("other"), words[MAX_LETTERS:]) if rest]
    if count := re.search(r"^[0-9d-]+ | ?\([0-9d+-]+\)$", name):
        name = name.replace(count[0], "")
        notes.append(f"how many there are, {count[0].strip(' ()')}")
    hit_dice = _HIT_DICE.match(fields.get("hd", ""))
    level = 1 if hit_dice is None else int(hit_dice[1]) if hit_dice[1].isdigit() else 0.5
    plus = int(hit_dice[2].replace(" ", "")) if hit_dice and hit_dice[2] else 0
    beside = re.search(r"(?i)([0-9]{1,4}) ?hp|hp ?([0-9]{1,4})", fields.get("hd", ""))
    hp = number(fields.get("hp")) or number(beside and (beside[1] or beside[2]))
    if hit_dice and not hp:
        hp = max(1, int(level * 4.5) + plus)
    # What follows a plain figure, such as "(9 with king)", has no place.
    for key, plain in _PLAIN.items():
        if key in fields and not re.fullmatch(plain, fields[key], re.I):
            notes.append(f'{key}: all but the first figure of "{fields[key]}"')
    return {
        "name": name.title() if name.isupper() else name,
        "hit_points": hp,
        "armor_class": _armor_class(fields.get("ac", ""), notes),
        "speed": _speed(fields.get("move", "")),
        "morale": _morale(fields.get("morale"), notes),
        "challenge_rating": _challenge(level + plus / 4) if hit_dice else None,
        "speaks": True,
        "ability_scores": dict.fromkeys(ABILITIES, 10),
        "actions": _actions(fields, _to_hit(fields, level), notes),
        "notes": notes,
    }


def _armor_class(value: str, notes: list[str]) -> int | None:
    found = re.match(r"(-?[0-9]{1,2})(?: ?[\[(/] ?([0-9]{1,2}))?", value)
    if found is None:
        return None
    ac = max(int(found[1]), int(found[2] or -99))
    if ac <= 9:
        notes.append(f"AC {ac} is taken as descending, so {19 - ac}")
    return ac if ac > 9 else 19 - ac


def _speed(value: str) -> Json:
    speeds: Json = {}
    for part in re.split(r"[/,;]|(?<=[)'\"]) (?=[a-z]{3,} [0-9])|\((?=[a-z])", value.lower()):
        if found := re.search(r"([0-9]{1,3})[^0-9(]*(?:\(([0-9]{1,3}))?", part):
            mode = next((mode for mode in ("fly", "swim", "climb", "burrow") if mode in part), "walk")
            speeds.setdefault(mode, int(found[2] or 0) or _feet(int(found[1]), part))
    return speeds or ({"walk": 60 if "double" in value else 30} if "near" in value else {})


def _feet(rate: int, words: str) -> int:
    """In a round. A large rate is feet in a turn, and a small one with no unit is tens of those."""
    if rate > 60:
        return rate // 3
    return rate if rate > 24 or re.search("'|ft|feet", words) else rate * 10 // 3


def _morale(value: str | None, notes: list[str]) -> int | None:
    morale = number(value)
    if morale is not None and morale > 12:
        notes.append(f"morale {morale} is not on 2d6, so it is judged from the rest")
        return None
    return morale


def _challenge(hit_dice: float) -> float:
    """Roughly, by the monsters that both games have."""
    return next(
        (rating for most, rating in ((0.8, 0.125), (1.5, 0.25), (2.5, 0.5), (4, 1)) if hit_dice <= most),
        round(hit_dice / 2),
    )


def _to_hit(fields: dict[str, str], level: float) -> int:
    """5e's bonuses run about 3 above the old ones."""
    thac0, bonus = number(fields.get("thac0")), number(fields.get("bonus"))
    if bonus is None:
        bonus = clamp(int(level) - 1, 0, 9) if thac0 is None else 19 - thac0
    return 3 + bonus


def _dice(roll: str) -> str:
    """The oldest books give a range: 2-8 is 2d4, and 2-7 is 1d6+1."""
    span = re.fullmatch(r"([0-9]+)-([0-9]+)", roll)
    if span is None:
        return roll
    low, high = sorted(map(int, span.groups()))
    return (
        f"{low}d{high // low}"
        if low and high % low == 0 and high // low > 2
        else f"1d{high - low + 1}{low - 1:+d}"
    )


def _actions(fields: dict[str, str], to_hit: int, notes: list[str]) -> list[Json]:
    damage = fields.get("damage", "")
    rolls = re.findall(rf"(?<![\w-])(?:{_ROLL})(?![\w'])", damage)
    if re.search(r"[a-z]{2}", damage.lower()):
        notes.append(f'damage: all but the dice of "{damage}"')
    if not rolls and "weapon" in damage:
        rolls = ["1d6"]
        notes.append("its weapon is not named, and deals 1d6")
    stated = fields.get("attacks", "1" if rolls else "").lower().replace("[", "").replace("]", "")
    actions: dict[str, str] = {}
    routines = []
    for choice in re.split(r" or (?![^()]*\))", stated):
        routine = []
        for part in filter(str.strip, _AND.split(choice)):
            for name, words in _attacks(part.strip(), rolls, to_hit, notes):
                names = (name, *(f"{ordinal} {name}" for ordinal in ("second", "third", "fourth", "last")))
                called = next((each for each in names if actions.get(each, words) == words), name)
                actions.setdefault(called, words)
                routine.append({"action_name": called, "count": 1})
        routines += [{"items": routine}] if len(routine) > 1 else []
    multiattack = {"name": "Multiattack", "action_options": {"from": {"options": routines}}}
    return [multiattack] * bool(routines) + [{"name": name, "desc": words} for name, words in actions.items()]


def _attacks(part: str, rolls: list[str], to_hit: int, notes: list[str]) -> list[tuple[str, str]]:
    """The name and the words of each attack in "2 claws (1d4)". With no dice, it draws on `rolls`."""
    found = _ATTACK.fullmatch(part)
    assert found  # Every part of the pattern is optional, and the last takes anything.
    count = int(found["count"] or found["times"] or 1)
    name = (found["name"] or "strike").strip()
    name = name.removesuffix("s") if count > 1 and not name.endswith("ss") else name
    if own := found["roll"] or found["bare"]:
        dice = [own] * count
    else:
        # "#AT 3, D 1-3/1-3/1-6" gives each attack its dice, and "2 claws/1 bite, D 1d4/1d8" each kind.
        each = len(rolls) >= count and (not found["name"] or len(set(rolls[:count])) == 1)
        dice = rolls[:count] if each else rolls[:1] * count
        del rolls[: min(count if each else 1, max(0, len(rolls) - 1))]
    if not dice and "weapon" in part:
        dice = ["1d6"] * count
        notes.append("its weapon is not named, and deals 1d6")
    if not dice or (found["more"] or "").strip() or found["rest"].strip():
        notes.append(f'attack: {"all but the dice of " if dice else ""}"{part}"')
    bonus = 3 + int(found["bonus"]) if found["bonus"] else to_hit
    kind = next((kind for kind, pattern in TYPES.items() if re.search(pattern, name)), "bludgeoning")
    aim = (
        "Ranged Attack: {:+d}, range 60 ft." if re.search(AWAY, name) else "Melee Attack: {:+d}, reach 5 ft."
    )
    return [(name, f"{aim.format(bonus)} Hit: {_dice(roll)} {kind} damage.") for roll in dice]
