"""All that a game reads from files. A save carries it, and so outlives them."""

from msgspec.structs import force_setattr, replace

from solo.model.base import Record
from solo.model.classes import HeroClass
from solo.model.delves import DelveKit
from solo.model.encounter import Encounter
from solo.model.generation import Band, GroundKind
from solo.model.powers import Item, Power
from solo.model.sheet import Sheet, Temperament
from solo.model.story import Adventure, Fact
from solo.model.tables import RandomTable
from solo.model.traits import Condition, Traits, Triggers
from solo.model.tricks import Material, Trick


class Catalog(Record, frozen=True):
    """The stock definitions, with an author's own laid over them. Each is keyed by its id."""

    conditions: dict[str, Condition] = {}
    spells: dict[str, Power] = {}  # Abilities too.
    items: dict[str, Item] = {}
    feats: dict[str, Traits] = {}
    temperaments: dict[str, Temperament] = {}
    creatures: dict[str, Sheet] = {}
    classes: dict[str, HeroClass] = {}
    tables: dict[str, RandomTable] = {}
    grounds: dict[str, GroundKind] = {}
    bands: dict[str, Band] = {}
    materials: dict[str, Material] = {}
    tricks: dict[str, Trick] = {}
    delves: dict[str, DelveKit] = {}
    when: Triggers = {}  # House rules, which hold for every creature.
    facts: dict[str, Fact] = {}  # What each name in an expression stands for.


class Content(Record, frozen=True):
    """One encounter or one adventure."""

    title: str
    catalog: Catalog
    encounter: Encounter | None = None
    adventure: Adventure | None = None
    rules: str = ""
    house: dict[str, str] = {}
    phrases: dict[str, tuple[str, ...]] = {}  # An author's own, by phrase key.
    computes: bool = False  # It has arithmetic, which can fail in play.
    facts: dict[str, Fact] = {}  # Only in a save of format 1, from where they move to the catalog.

    def __post_init__(self) -> None:
        if self.facts and not self.catalog.facts:
            force_setattr(self, "catalog", replace(self.catalog, facts=self.facts))
