"""Heroes built round one perk or one piece of gear."""

from msgspec.structs import replace

from solo.authoring import stock_catalog
from solo.story.sheets import sheet_at

STOCK = stock_catalog()
# The highest price in each tier, and the level at which a party can afford it.
TIERS = {50: 2, 120: 4, 250: 7, 500: 9}
# Things for tests of skill are left out: they do nothing in a fight.
GEAR = {
    id: item
    for id, item in STOCK.items.items()
    if item.price and (item.weapon or item.use or (item.worn.id and not item.worn.aptitudes))
}
PERKS = [
    (one.id, level, id)
    for one in STOCK.classes.values()
    for level, perks in one.levels.items()
    for id in perks
]
# Who has most use for a thing, where its tags do not say.
_BEARERS = {
    "rogue": "poachers-cloak moth-cloak mourning-cloak dancing-pumps deserters-boots",
    "mage": "thinking-cap pawnbrokers-ring mana-draught cinder-ring scroll-of-fire scroll-of-sleep",
    "ranger": "hounds-tooth",
    "berserker": "coward-bone",
    "priest": "loving-cup",
}


def tier_of(item):
    return next(top for top in TIERS if item.price <= top)


def bearer_of(item):
    if weapon := item.weapon:
        if "spell" in weapon.tags:
            return "mage" if weapon.attribute == "wits" else "bard"
        for tag, name in (
            ("ranged", "ranger"),
            ("finesse", "rogue"),
            ("blade", "fighter"),
            ("blunt", "priest"),
        ):
            if tag in weapon.tags:
                return name
    return next((name for name, ids in _BEARERS.items() if item.id in ids.split()), "fighter")


def hero(name, level, picks=(), items=()):
    sheet = sheet_at(STOCK.classes[name], level, picks)
    return replace(sheet, name=name.title(), items=(*sheet.items, *items))
