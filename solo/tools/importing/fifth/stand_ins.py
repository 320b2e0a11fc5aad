"""The tables of content/importing/fifth.yaml."""

from functools import cache

import msgspec

from solo.model.base import Record
from solo.paths import content_root


class Scale(Record, frozen=True):
    challenge: float = 0
    hp: float = 1
    damage: float = 1
    skill: float = 0


class StandIns(Record, frozen=True):
    spells: dict[str, list[str]]
    powers: dict[str, str]
    feats: dict[str, str]
    temperaments: dict[str, str]
    conditions: dict[str, str]
    spelled_out: dict[str, str]
    weapon_tags: dict[str, str]
    darting: set[str]
    steady: set[str]
    morale: dict[str, int]
    mindless: tuple[str, ...]
    scale: list[Scale]


@cache
def stand_ins() -> StandIns:
    return msgspec.yaml.decode((content_root() / "importing" / "fifth.yaml").read_bytes(), type=StandIns)
