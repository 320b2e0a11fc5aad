"""Things to find, drawn from the catalog's items by their prices."""

from collections.abc import Collection
from math import log
from typing import Literal

from solo.dice.choices import SeededChoices
from solo.model.content import Catalog
from solo.model.powers import Item

LootKind = Literal["supplies", "gear", "treasure"]

# The usual price at level 1, and what each further level adds.
_PRICES: dict[LootKind, tuple[int, int]] = {"supplies": (18, 6), "gear": (40, 20), "treasure": (85, 40)}
_SPREAD = log(1.6)
_LEAST_CHOICE = 6


def pick_loot(
    catalog: Catalog, level: int, lots: SeededChoices, kind: LootKind, but: Collection[str] = ()
) -> str:
    """An item's id. Supplies get used up, gear lasts, and treasure is dearer and may be cursed."""
    first, more = _PRICES[kind]
    usual = first + more * (level - 1)
    fitting = [item for item in catalog.items.values() if _is_of_kind(item, kind)]
    fitting = [item for item in fitting if item.id not in but] or fitting
    ranked = sorted((abs(log(item.price / usual)), item.id) for item in fitting)
    return lots.pick([id for at, (off, id) in enumerate(ranked) if off <= _SPREAD or at < _LEAST_CHOICE])


def _is_of_kind(item: Item, kind: LootKind) -> bool:
    lasts = bool(item.weapon or item.worn or (item.use and not item.consumed))
    return (
        item.price > 0
        and (kind == "treasure" or not item.bound)
        and (bool(item.use) and not lasts if kind == "supplies" else lasts)
    )
