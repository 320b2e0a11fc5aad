"""5e stat blocks as text or Markdown, in the layout of 2014 or of 2024, to records."""

import re

from solo.tools.importing.fifth.monster import ABILITIES
from solo.tools.importing.fifth.pasted_lines import LABEL, NAME, Line, lines_of
from solo.tools.importing.source import MAX_TEXT, Json, SourceError, prose

SECTIONS = {
    "traits": "traits", "special traits": "traits", "special abilities": "traits", "actions": "actions",
    "bonus actions": "bonus_actions", "reactions": "reactions", "legendary actions": "legendary_actions",
    "mythic actions": "mythic_actions", "lair actions": "lair_actions",
}  # fmt: skip

_FRACTIONS = str.maketrans({"\u00bd": "1/2", "\u00bc": "1/4", "\u215b": "1/8"})
_ARMOR = re.compile(r"(?i)(?:armou?r class|ac)\b[:.]? ?[0-9]")
_KIND = re.compile(r"(?i)(tiny|small|medium|large|huge|gargantuan)(?: or \w+)? ([\w -]{1,40})(.{0,80})")
_ABILITY = r"(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b"
_SCORES = re.compile(
    rf"(?i)(?:{_ABILITY}|mod(?:ifier)?|save|score|ability|[-+\u2013\u2212\u2014()|:,;.0-9 ])+"
)
_FEATURE = re.compile(rf"({NAME})(?:[.:!](?: |$)| [-\u2013\u2014] (?=[A-Z]))(.*)")
_ATTACK = re.compile(r"([A-Z+][^.:]{1,70})[.:] ((?:Melee|Ranged) .*)")
_EMPHASISED = re.compile(r"(\*{2,3}|_{2,3}|\*\*_|_\*\*)([^*_]{1,80})[*_]{2,3}[.:]? ?(.*)")
# What looks like a feature's name, and goes on with the one before.
_GOES_ON = re.compile(
    r"(?i)(?:hit|miss|hit or miss|(?:\w+ )?failure[\w ]*|success|trigger|response|\w+ saving throw|"
    r"(?:melee|ranged) .*attack.*"
    r"|at will|cantrips.*|[0-9].*|dc .*)$"
)


def recognises(source: str) -> bool:
    spelled_out = re.search(r"(?i)armou?r class|\bspeed\b|\binitiative\b", source)
    old_school = re.search(r"(?im)^[^\w\n]{0,9}(?:hit dice|hd|thac0)\b", source)
    scores = re.search(r"(?i)\bwis(?:dom)?\b", source) and re.search(r"(?i)\bhit points\b", source)
    return bool(spelled_out and (scores or not old_school) and _starts(lines_of(source)))


def monsters(source: str, losses: list[str]) -> list[Json]:
    lines = lines_of(source)
    starts = _starts(lines)
    losses += _left_over(lines[: starts[0]])
    found = [_Block(lines[start:end]) for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)]
    if cause := found[-1].unfinished():
        raise SourceError(f"the stat block is cut short: {cause}. Copy the whole of it.", lines[-1].number)
    return [block.record for block in found]


def _starts(lines: list[Line]) -> list[int]:
    """Each block's first line: its name, which is above its size and type, or else above its armor class."""
    starts: list[int] = []
    floor = 0
    for at, line in enumerate(lines):
        if _ARMOR.match(line.words) and _opens_figures(lines, at):
            above = range(at - 1, max(floor, at - 5) - 1, -1)
            kinds = [each for each in above if each > floor and _KIND.fullmatch(lines[each].words)]
            names = [each for each in above if not LABEL.match(lines[each].words)]
            starts.append(kinds[0] - 1 if kinds else names[0] if names else at)
            floor = at + 1
    return starts


def _opens_figures(lines: list[Line], at: int) -> bool:
    """A web or a shell has an AC too, in the middle of a sentence and with no figures under it."""
    if at and not lines[at].spaced and lines[at - 1].words.endswith((",", "has", "(")):
        return False
    return all(
        LABEL.match(line.words) or line.spaced or len(line.words) < 30 for line in lines[at + 1 : at + 2]
    )


def _left_over(lines: list[Line]) -> list[str]:
    return [f'line {lines[0].number}: "{" ".join(line.words for line in lines)}"'] if lines else []


class _Block:
    def __init__(self, lines: list[Line]) -> None:
        self.record: Json = {"notes": []}
        self.section = ""  # Empty among the opening figures; "other" under a heading that is not a section's.
        self.label = ""
        self.feature: Json | None = None
        self.last = lines[-1]
        self.stray: list[Line] = []
        self.scores = ""
        self.marked = any(_EMPHASISED.match(line.raw) and not LABEL.match(line.words) for line in lines[1:])
        if LABEL.match(lines[0].words) or (
            _KIND.fullmatch(lines[0].words)
            and "," in lines[0].words
            and len(lines) > 1
            and _ARMOR.match(lines[1].words)
        ):
            raise SourceError("this stat block has no name. Put one on the line above it.", lines[0].number)
        name, *rating = re.split(r" \(?(?:CR|Challenge) (?=[0-9])", lines[0].words, maxsplit=1)
        self.record["name"] = name.title() if name.isupper() else name
        self.record |= {"challenge_rating": rating[0]} if rating else {}
        for line in lines[1:]:
            self._read(line)
        self._finish()

    def unfinished(self) -> str:
        if self.feature is None and self.section != "other":
            whole = self.section in ("", "traits") and "challenge_rating" in self.record
            return "" if whole and "ability_scores" in self.record else "it ends before its actions"
        words = self.feature["desc"] if self.feature and self.stray[-1:] != [self.last] else "."
        spells = self._in_spell_list()
        ended = re.search(r"(?:[.!?]\W*|damage|\w\))$", words) and not words.endswith("ft.")
        bare_attack = re.search(r"(?i)attack(?: roll)?:.{0,60}$", words) and not re.search(
            r"(?i)hit:|damage", words
        )
        return "" if (ended and not bare_attack) or spells else f'it ends at "{self.last.words[-40:]}"'

    def _in_spell_list(self) -> bool:
        return self.feature is not None and "spellcasting" in self.feature.get("name", "").lower()

    def _read(self, line: Line) -> None:
        words = line.words
        title = words.lower().strip(".: ")
        label = LABEL.match(words)
        if title in SECTIONS or (line.heading and not label and not _SCORES.fullmatch(words) and self.label):
            self.section, self.feature = SECTIONS.get(title, "other"), None
            self.stray += [line] * (title not in SECTIONS)
        elif title in ("regional effects", "description") or self.section == "other":
            self.section, self.feature = "other", None
            self.stray.append(line)
        elif self.section or not self._read_figure(line, label):
            self._read_prose(line)

    def _read_figure(self, line: Line, label: re.Match[str] | None) -> bool:
        words = line.words
        if (
            label
            and label.lastgroup
            and label.lastgroup not in self.record
            and not (self.label and _FEATURE.match(words) and ". " in words[:30] and "ft." not in words)
        ):
            self.label = label.lastgroup
            self.record[self.label] = words[label.end() :]
        elif not self.label and (kind := _KIND.fullmatch(words)):
            self.record |= {"size": kind[1], "type": kind[2].strip(), "alignment": kind[3]}
        elif _SCORES.fullmatch(words):
            self.scores += f" {words}"
        elif self.label and not self._named(line) and self.label != "challenge_rating" and not line.spaced:
            self.record[self.label] += f" {words}"
        else:
            return False
        return True

    def _named(self, line: Line) -> tuple[str, str] | None:
        """The name and the first words of the feature that this line starts, if it starts one."""
        if marked := _EMPHASISED.match(line.raw):
            name, rest = marked[2].strip(".: "), prose(marked[3])
            if aside := re.match(r"(\([^()]*\))[.:]? ?(.*)", rest):
                name, rest = f"{name} {aside[1]}", aside[2]
        elif (plain := _FEATURE.fullmatch(line.words) or _ATTACK.fullmatch(line.words)) and (
            line.spaced or not self.marked
        ):
            name, rest = plain[1], plain[2]
        else:
            return None
        return None if _GOES_ON.match(name) else (name, rest)

    def _read_prose(self, line: Line) -> None:
        named = self._named(line)
        said = self.feature["desc"] if self.feature else "."
        # A wrapped line may start with "Hit Points." or "Poison damage.", and a breath may list its kinds.
        mid_sentence = said[-1:] not in ".!?)" and not line.spaced and not self._in_spell_list()
        is_choice = named and named[0].endswith("Breath") and "following breath" in said
        if (
            self._in_spell_list()
            and not _EMPHASISED.match(line.raw)
            and named
            and not re.match(rf"{re.escape(named[0])}[.!]", line.words)
        ):
            named = None
        self.section = self.section or "traits"
        if (
            named
            and not is_choice
            and (not mid_sentence or _EMPHASISED.match(line.raw) or "Attack" in named[1][:30])
        ):
            if named[0].lower() == "legendary action uses":
                self.feature = None
                self.stray.append(line)
                return
            self.feature = {"name": named[0], "desc": named[1]}
            attack = self.section == "traits" and re.match(
                r"(?i)multiattack|[^.]*\. (?:melee|ranged) ", line.words
            )
            self.section = "actions" if attack else self.section
        elif self.section == "lair_actions" and line.bullet:
            self.feature = {"desc": line.words}
        elif self.feature is None or len(said) > MAX_TEXT:
            self.stray.append(line)
            return
        else:
            broken = re.match("[a-z]-", said[-2:]) and line.words[0].islower() and not said.endswith("foot-")
            self.feature["desc"] = said[:-1] + line.words if broken else f"{said} {line.words}".strip()
            return
        self.record.setdefault(self.section, []).append(self.feature)

    def _finish(self) -> None:
        record = self.record
        scores = self.scores.replace("\u2212", "-").replace("\u2013", "-")
        plain = re.findall(r"(?<![-+0-9(])[0-9]{1,2}\b", scores)
        signed = [str(10 + 2 * int(each)) for each in re.findall(r"[-+][0-9]{1,2}\b", scores)]
        labelled = dict(
            re.findall(r"(?i)\b(str|dex|con|int|wis|cha)[a-z]*[ |:]+([0-9]{1,2})\b", scores.lower())
        )
        if len(labelled) == 6:
            record["ability_scores"] = {ability: labelled[ability[:3]] for ability in ABILITIES}
        elif len(plain) == 6 or len(signed) == 6:
            record["ability_scores"] = dict(zip(ABILITIES, plain if len(plain) == 6 else signed, strict=True))
        elif scores:
            record["notes"].append(f'its ability scores cannot be told apart: "{scores.strip()}"')
        skills = re.findall(r"([A-Za-z][A-Za-z ]{0,30}?) ?([+-] ?[0-9]+)", record.get("skills", ""))
        record["skills"] = {name: bonus.replace(" ", "") for name, bonus in skills}
        if rating := record.get("challenge_rating", "").translate(_FRACTIONS):
            record["challenge_rating"] = re.split(r"[ (),;]", rating)[0]
        if other := re.search(r"[(,;].*[0-9].*", record.get("armor_class", "")):
            record["notes"].append(f'armor class: "{other[0].strip(", ")}"')
        record["notes"] += _left_over(self.stray)
