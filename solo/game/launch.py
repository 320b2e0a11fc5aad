"""How a game is started: its flags, read and checked, and the content as they shape it."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from solo.authoring.faults import advice, fold, listed, quoted
from solo.dice.notation import MAX_SIDES
from solo.errors import UsageError
from solo.model.base import Record
from solo.model.content import Content
from solo.model.english import TRUTHS
from solo.model.sheet import Recruit
from solo.model.terms import Level, Reactions
from solo.rules import RULESETS
from solo.session import Settings
from solo.story import with_party

_TRUTHS = {**TRUTHS, "1": True, "0": False}
_QUEUE = re.compile(r"1?d(\d{1,9}|%)[:=](\d{1,9}(?:,\d{1,9})*),?")


class Flags(NamedTuple):
    """As they were given. None is a flag that was not."""

    seed: int | None = None
    rules: str | None = None
    house: Mapping[str, object] | Iterable[str] | None = None
    dice: Iterable[str] | None = None
    reactions: str | None = None
    heroes: str | None = None
    foes: str | None = None


class Launch(Record, frozen=True):
    """Kept in the save, so that a restart or a new version of the content begins in the same way."""

    settings: Settings
    at: str = ""
    own_party: bool = False


def new_settings(flags: Flags) -> Settings:
    """Raises UsageError."""
    return replace(Settings(seed=int.from_bytes(os.urandom(4))), **given_settings(flags))


def given_settings(flags: Flags) -> dict[str, Any]:
    """The fields of Settings that the flags set."""
    given: dict[str, Any] = {}
    if flags.seed is not None:
        if not isinstance(flags.seed, int) or abs(flags.seed) >= 10**100:
            raise UsageError("--seed must be a whole number, of at most 100 digits.")
        given["seed"] = int(flags.seed)
    choices = {
        "rules": RULESETS,
        "reactions": get_args(Reactions),
        "heroes": get_args(Level),
        "foes": get_args(Level),
    }
    for name, known in choices.items():
        if (value := getattr(flags, name)) is not None:
            if fold(str(value)) not in known:
                raise UsageError(f"--{name} cannot be {quoted(str(value))}. {advice(str(value), known)}")
            given[name] = fold(value)
    if flags.house:
        given["house"] = read_house(flags.house)
    if flags.dice:
        given["dice"], given["manual"] = read_dice(flags.dice)
    return given


def read_house(house: Mapping[str, object] | Iterable[str]) -> dict[str, str]:
    """From a mapping, or from texts such as "side_turns=true". A switch alone is turned on."""
    if isinstance(house, Mapping):
        house = [f"{switch}={value}" for switch, value in house.items()]
    switches = {name: each.values for rules in RULESETS.values() for name, each in rules.switches.items()}
    chosen = {}
    for setting in (part for text in _each(house) for part in text.split(",")):
        word, equals, typed = setting.partition("=")
        switch = next((name for name in switches if fold(name) == fold(word)), None)
        if switch is None:
            raise UsageError(f"--house: there is no switch {quoted(word)}. {advice(word, switches)}")
        wanted = fold(typed) if equals else "true"
        wanted = str(_TRUTHS.get(wanted, wanted)).lower()
        value = next((value for value in switches[switch] if fold(value) == wanted), None)
        if value is None:
            raise UsageError(f"--house {switch} cannot be {quoted(typed)}. Use {listed(switches[switch])}.")
        chosen[switch] = value
    return chosen


def read_dice(texts: Iterable[str]) -> tuple[dict[int, list[int]], bool]:
    """The queue for each size of die, and whether the player rolls the rest."""
    queues: dict[int, list[int]] = {}
    manual = False
    for text in _each(texts):
        tight = re.sub(r"(?<=\d)\s+(?=\d)", ",", text.lower()).replace(" ", "")
        if tight in ("manual", "auto"):
            manual = tight == "manual"
            continue
        match = _QUEUE.fullmatch(tight)
        if match is None:
            raise UsageError(
                f"--dice {quoted(text)} should be a die and its next rolls, as in d20:15,3, or manual."
            )
        sides, faces = int(match[1].replace("%", "100")), list(map(int, match[2].split(",")))
        if not 1 <= sides <= MAX_SIDES:
            raise UsageError(f"--dice {quoted(text)}: the limit for a die is 1 to {MAX_SIDES:,} sides.")
        for face in faces:
            if not 1 <= face <= sides:
                raise UsageError(f"--dice {quoted(text)}: a d{sides} cannot show {face}. Use 1 to {sides}.")
        queues[sides] = queues.get(sides, []) + faces
    return queues, manual


def _each(texts: Iterable[str]) -> Iterable[str]:
    return [texts] if isinstance(texts, str) else texts


def scene_named(content: Content, name: str) -> str:
    if content.adventure is None:
        raise UsageError(f"--at names a scene, and {content.title} is a lone encounter with none.")
    for id, scene in content.adventure.scenes.items():
        if fold(name) in (fold(id), fold(scene.called)):
            return id
    fix = advice(name, content.adventure.scenes, "`solo graph` shows them.")
    raise UsageError(f"--at: there is no scene {quoted(name)} in {content.title}. {fix}")


def party_in(content: Content) -> tuple[Recruit, ...]:
    played = content.adventure or content.encounter
    return played.party if played else ()


def prepared(content: Content, launch: Launch, party_from: Content) -> Content:
    """With the first scene and the party that the launch chose."""
    if launch.own_party:
        content = with_party(content, party_in(party_from), party_from.catalog)
        if content.adventure and (old := party_from.adventure):
            brought = replace(content.adventure, ai=old.ai, coins=old.coins, picks=old.picks)
            content = replace(content, adventure=brought)
    if launch.at and content.adventure and launch.at in content.adventure.scenes:
        content = replace(content, adventure=replace(content.adventure, start=launch.at))
    return content
