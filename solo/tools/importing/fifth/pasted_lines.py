"""Pasted text to clean lines, each with what its layout said of it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solo.tools.importing.source import MAX_TEXT, prose

# Each line's label, and the key that takes the rest of it.
LABELS = {
    "armou?r class|ac": "armor_class",
    "hit points|hp": "hit_points",
    "speed": "speed",
    "initiative": "initiative",
    "saving throws|saves": "saving_throws",
    "skills": "skills",
    "(?:damage )?vulnerabilit(?:y|ies)|vulnerable": "damage_vulnerabilities",
    "(?:damage )?resistances?|resistant": "damage_resistances",
    "condition immunit(?:y|ies)": "condition_immunities",
    "(?:damage )?immunit(?:y|ies)|immune": "damage_immunities",
    "senses": "senses",
    "languages?": "languages",
    "challenge(?: rating)?|cr": "challenge_rating",
    "proficiency(?: bonus)?|pb": "proficiency_bonus",
    "gear": "gear",
    "habitat": "habitat",
    "treasure": "treasure",
}
LABEL = re.compile(
    "(?i)(?:" + "|".join(f"(?P<{key}>{label})" for label, key in LABELS.items()) + r")\b:? ?(?:(?<=[: ])|$)"
)
_SECOND_LABEL = re.compile(
    r"(?<=[0-9).,;|]) (?=(?:Initiative|Hit Points|HP|Speed|Proficiency Bonus):? [+0-9])"
)
_WORD = r"(?:[A-Z0-9\u00c0-\u00de][\w'\u2019/-]*,?)"
NAME = (
    rf"{_WORD}(?: (?:{_WORD}|of|the|and|or|in|to|a|an|with|from|on|for|by|into)){{0,6}}"
    rf"(?: ?\([^()]{{1,70}}\))?"
)
_LOST_BREAK = re.compile(
    r" (?=(?:Tiny|Small|Medium|Large|Huge|Gargantuan) \w+[ ,][^.]*(?:Armor Class|AC) |Armor Class|"
    r"(?:AC|HP|Hit Points|Speed|CR|Challenge) [0-9]"
    r"|STR |Saving Throws|Skills|Senses|Languages|(?:Damage |Condition |(?<!Damage )(?<!Condition ))"
    r"(?:Immuni|Resistances|Vulnerabili)"
    r"|(?:Bonus |Legendary |(?<!Bonus )(?<!Legendary ))Actions [A-Z]|Reactions [A-Z]|Traits [A-Z])"
    rf"|(?:(?<=[.)])|(?<=ctions)|(?<=Traits)) (?={NAME}\. [A-Z])"
)
_OPEN_BRACKET = re.compile(r"\([^()]*$")
_LAYOUT = re.compile(r"[-_*=:| ]*|\{\{[\w,:#% -]*|\}\}|\\(?:page|column)\w*|</?\w+[^<>]*>")


class Line(NamedTuple):
    number: int
    raw: str  # Without its marks of quotation, heading or list.
    words: str
    heading: bool
    bullet: bool
    spaced: bool  # A blank line is above it.


def _numbered(source: str) -> Iterator[tuple[int, str]]:
    """A block whose line breaks were lost is broken again at its labels, headings and names."""
    for number, line in enumerate(source.split("\n"), 1):
        run_on = (
            len(line) < MAX_TEXT
            and all(word in line for word in ("Speed", "Actions"))
            and re.search("Armor Class|AC [0-9]", line)
        )
        yield from ((number, part) for part in (_LOST_BREAK.split(line) if run_on else [line]))


def lines_of(source: str) -> list[Line]:
    lines: list[Line] = []
    spaced = True
    for number, whole in _numbered(source):
        raw = whole.strip().lstrip("> \t").removesuffix("\\").replace(" :: ", " ").replace("\u00ad", "")
        if _LAYOUT.fullmatch(raw):
            spaced = True
            continue
        if not spaced and lines and _OPEN_BRACKET.search(lines[-1].words[-90:]) and ")" in raw:
            last = lines[-1]
            lines[-1] = last._replace(raw=f"{last.raw} {raw}", words=f"{last.words} {prose(raw)}")
            continue
        bullet = re.match(r"[-*+\u2022] |\u2022", raw)
        bare = raw[bullet.end() if bullet else 0 :].strip("# ")
        words = prose(bare)
        parts = _SECOND_LABEL.split(words) if LABEL.match(words) else [words]
        # A web page may put a value under its label.
        if lines and LABEL.fullmatch(lines[-1].words) and not LABEL.match(words):
            parts[0] = f"{lines.pop().words} {parts[0]}"
        lines += [
            Line(number, bare, part, raw.startswith("#"), bool(bullet), spaced) for part in parts if part
        ]
        spaced = False
    return lines
