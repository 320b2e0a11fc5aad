"""Hero classes: where a hero starts, and the choices on the way up."""

from solo.model.base import Record
from solo.model.sheet import Sheet
from solo.model.terms import Rank

MAX_LEVEL = 10


class Perk(Record, frozen=True):
    """One thing to choose at a level. Its numbers are added to the sheet's."""

    id: str = ""
    text: str = ""
    spells: tuple[str, ...] = ()  # Abilities too.
    feats: tuple[str, ...] = ()
    aptitudes: dict[str, Rank] = {}
    hp: int = 0
    mana: int = 0
    armor: int = 0
    might: int = 0
    dexterity: int = 0
    presence: int = 0
    wits: int = 0


class HeroClass(Record, frozen=True):
    """Each level brings a hit die, its average in HP, `mana_per_level`, and one of that level's perks."""

    id: str
    sheet: Sheet  # At level 1.
    text: str = ""
    mana_per_level: int = 0
    levels: dict[int, dict[str, Perk]] = {}
    gains: dict[int, Perk] = {}  # What a level brings with no choice.
