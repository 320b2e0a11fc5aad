"""Old-school stat lines, such as "Orc: AC 6 [13], HD 1 (4hp), Att 1 x axe (1d6), MV 120' (40'), ML 8".

Each becomes a record, with its attacks put in 5e's words.
"""

import re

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
_ROLL = r"[0-9]{0,2}d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,2}(?![0-9d]))?|[0-9]{1,2}-[0-9]{1,3}|[0-9]{1,2}"
_ATTACK = re.compile(
    r"(?:(?P<count>[1-9]) ?(?:[x\u00d7] |\u00d7| |$))?"
    r"(?P<name>(?:(?![dx][0-9])[^\W\d]|['-](?=[^\W\d])| (?=[^\W\d])){1,40})? ?"
    r"(?:[x\u00d7] ?(?P<times>[1-9]))? ?(?:\((?:close|near|far)[^()]*\) )?"
    rf"(?P<bonus>[+-][0-9]{{1,2}})? ?(?:\((?P<roll>{_ROLL})?(?P<more>[^()]*)\)|"
    rf"(?P<bare>[0-9]?d[0-9]{{1,3}}(?:[+-][0-9])?))?(?P<rest>.*)"
)


def recognises(source: str) -> bool:
    rows = re.findall(r"(?m)^\W{0,3}[0-9]+(?:[-\u2013][0-9]+)?[.)|,\t ]", source)
    lines = [line for line in source.split("\n") if line.strip()]
    # An encounter table may have stat lines in its rows.
    return all(sign.search(prose(source)) for sign in _SIGNS) and not (
        len(rows) > 1 and 2 * len(rows) > len(lines)
    )


def monsters(source: str, losses: list[str]) -> list[Json]:
    entries: list[tuple[int, str]] = []  # A name and its stats, each with the lines that follow.
    waiting: list[tuple[int, str]] = []
    for line, raw in enumerate(source.split("\n"), 1):
        words = (
            prose(raw)
            .strip("#>-|\u2022 ")
            .translate({0x2013: "-", 0x2212: "-", 0x2019: "'", 0x2032: "'", 0x201D: '"'})
        )
        first = _LABEL.search(words)
        if not words:
            continue
        if entries and len(entries[-1][1]) > MAX_LETTERS:
            raise SourceError(
                f"this stat line is over {MAX_LETTERS:,} letters. Put each monster on its own.",
                entries[-1][0],
            )
        has = (
            bool(entries)
            and not waiting
            and first is not None
            and first.lastgroup not in _fields(entries[-1][1])[1].keys() - {"other"}
        )
        unfinished = (
            bool(entries)
            and not waiting
            and (entries[-1][1].count("(") > entries[-1][1].count(")") or entries[-1][1].endswith((",", ";")))
        )
        if (
            first
            and not (has and first.start() == 0)
            and not unfinished
            and any(sign.search(words) for sign in _SIGNS)
        ):
            if not words[: first.start()].strip("(:, ") and waiting:
                titles = [
                    each for each in waiting if len(each[1]) <= 40 and not each[1].endswith(".")
                ] or waiting
                words = f"{titles[-1][1]}: {words}"
                waiting.remove(titles[-1])
            losses += [f'line {at}: "{text}"' for at, text in waiting]
            waiting = []
            entries.append((line, words))
        elif unfinished or (has and first and (first.start() == 0 or len(_LABEL.findall(words)) > 1)):
            entries[-1] = (entries[-1][0], f"{entries[-1][1]} {words}")
        else:
            waiting.append((line, words))
    losses += [f'line {at}: "{text}"' for at, text in waiting]
    if entries and entries[-1][1].count("(") > entries[-1][1].count(")"):
        raise SourceError(
            "the stat line is cut short: a bracket is never closed. Copy the whole of it.", entries[-1][0]
        )
    return [_record(line, words) for line, words in entries]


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
    dice = re.match(r"([0-9]{1,2}(?:/[248])?|\u00bd)(?:d[0-9]+)? ?([+-] ?[0-9]{1,2})?", fields.get("hd", ""))
    level = 1.0 if not dice else float(dice[1]) if dice[1].isdigit() else 0.5
    plus = int(dice[2].replace(" ", "")) if dice and dice[2] else 0
    stated = re.search(r"(?i)([0-9]{1,4}) ?hp|hp ?([0-9]{1,4})", fields.get("hd", ""))
    hp = number(fields.get("hp")) or (
        int(stated[1] or stated[2]) if stated else max(1, int(level * 4.5) + plus) if dice else None
    )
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
        "challenge_rating": _challenge(level + plus / 4) if dice else None,
        "languages": "unstated",
        "ability_scores": dict.fromkeys(
            ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), 10
        ),
        "actions": _actions(fields, _to_hit(fields, level), notes),
        "notes": notes,
    }


_PLAIN = {
    "ac": r"-?[0-9]+(?: ?[\[(/] ?[0-9]+[\])]?)?",
    "hd": r"[0-9/d\u00bd+ -]+(?: ?\((?:hp )?[0-9]+ ?(?:hp)?\))?",
    "hp": "[0-9]+",
    "move": r"""[0-9]+ ?(?:'|"|ft)?(?: ?\([0-9]+'?\))?|near""",
    "morale": "[0-9]+",
    "thac0": r"[0-9]+(?: ?\[[+-]?[0-9]+\])?",
    "bonus": "[+-]?[0-9]+",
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
    """Feet in a round: the figure in brackets, a third of the feet in a turn, or tens of those."""
    speeds: Json = {}
    for part in re.split(r"[/,;]|(?<=[)'\"]) (?=[a-z]{3,} [0-9])|\((?=[a-z])", value.lower()):
        if found := re.search(r"([0-9]{1,3})[^0-9(]*(?:\(([0-9]{1,3}))?", part):
            rate = int(found[1])
            feet = int(found[2] or 0) or (
                rate // 3
                if rate > 60
                else rate
                if re.search("'|ft|feet", part) or rate > 24
                else rate * 10 // 3
            )
            speeds.setdefault(
                next((mode for mode in ("fly", "swim", "climb", "burrow") if mode in part), "walk"), feet
            )
    return speeds or ({"walk": 60 if "double" in value else 30} if "near" in value else {})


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
    return 3 + (
        bonus if bonus is not None else 19 - thac0 if thac0 is not None else clamp(int(level) - 1, 0, 9)
    )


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
    stated = fields.get("attacks", "1" if rolls else "").lower().replace("[", "").replace("]", "")
    actions: dict[str, Json] = {}
    routines = []
    for choice in re.split(r" or (?![^()]*\))", stated):
        routine: list[Json] = []
        for part in filter(
            None, re.split(r"(?:, ?|; ?|/| and | \+ (?![0-9]+\b(?! [a-z])))(?![^()]*\))", choice)
        ):
            found = _ATTACK.fullmatch(part.strip())
            assert found  # Every part of the pattern is optional, and the last takes anything.
            count = int(found["count"] or found["times"] or 1)
            own = found["roll"] or found["bare"]
            # "#AT 3, D 1-3/1-3/1-6" gives each attack its dice; "2 claws/1 bite, D 1d4/1d8" each kind.
            each = not own and not found["name"] and len(rolls) >= count
            used = (
                [own]
                if own
                else [
                    rolls.pop(0) if len(rolls) > 1 else rolls[0] for _ in range(count if each else 1) if rolls
                ]
            )
            if (
                not own
                and found["name"]
                and count > 1
                and used
                and len(rolls) >= count
                and rolls[: count - 1] == used * (count - 1)
            ):
                del rolls[: count - 1]
            if not used and "weapon" in f"{part} {damage}":
                used = ["1d6"]
                notes.append("its weapon is not named, and deals 1d6")
            if not used or (found["more"] or "").strip() or found["rest"].strip():
                notes.append(f'attack: {"all but the dice of " * bool(used)}"{part.strip()}"')
            for roll in used:
                name = (found["name"] or "strike").strip()
                name = name.removesuffix("s") if count > 1 and not name.endswith("ss") else name
                desc = _in_words(name, _dice(roll), 3 + int(found["bonus"]) if found["bonus"] else to_hit)
                name = (
                    name
                    if actions.get(name, {"desc": desc})["desc"] == desc
                    else f"{_ORDINALS[len(actions) % 4]} {name}"
                )
                actions[name] = {"name": name, "desc": desc}
                routine.append({"action_name": name, "count": 1 if each else count})
        routines.append(routine)
    several = [{"items": steps} for steps in routines if sum(step["count"] for step in steps) > 1]
    multiattack = (
        [{"name": "Multiattack", "action_options": {"from": {"options": several}}}] if several else []
    )
    return [*multiattack, *actions.values()]


_ORDINALS = ("fifth", "second", "third", "fourth")


def _in_words(name: str, dice: str, to_hit: int) -> str:
    kind = next((kind for kind, pattern in TYPES.items() if re.search(pattern, name)), "bludgeoning")
    aim = (
        "Ranged Attack: {:+d}, range 60 ft." if re.search(AWAY, name) else "Melee Attack: {:+d}, reach 5 ft."
    )
    return f"{aim.format(to_hit)} Hit: {dice} {kind} damage."
