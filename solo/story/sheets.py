"""A hero's sheet from a class, a level and the perks picked on the way."""

from collections.abc import Sequence

from msgspec.structs import replace

from solo.language.expressions import plain_name
from solo.model.classes import HeroClass, Perk
from solo.model.content import Catalog
from solo.model.english import capital
from solo.model.sheet import Recruit, Sheet
from solo.model.terms import HEROES, RANKS, Pronoun


def make_hero(catalog: Catalog, class_id: str, name: str, pronoun: Pronoun = "they") -> Recruit:
    """A new hero of level 1. The name gets a capital, which makes it a proper one."""
    name = " ".join(name.split())
    sheet = replace(catalog.classes[class_id].sheet, name=capital(name), pronoun=pronoun)
    return Recruit(id_for(name), sheet, HEROES)


def id_for(name: str) -> str:
    return plain_name(name.replace("'", ""))


def sheet_at(hero_class: HeroClass, level: int, picks: Sequence[str] = ()) -> Sheet:
    """At each level, the perk named in `picks`, or else the first on offer."""
    sheet = hero_class.sheet
    while sheet.level < level:
        sheet = one_level_up(sheet, hero_class)
        offered = list(hero_class.levels.get(sheet.level, {}).values())
        for perk in ([perk for perk in offered if perk.id in picks] or offered)[:1]:
            sheet = with_perk(sheet, perk)
    return sheet


def one_level_up(sheet: Sheet, hero_class: HeroClass | None) -> Sheet:
    """What a level brings before its perk. A hero with no class grows by the hit die alone."""
    risen = replace(
        sheet,
        level=sheet.level + 1,
        hp=sheet.hp + sheet.hit_die // 2,
        hit_dice=sheet.hit_dice + 1,
        mana=sheet.mana + (hero_class.mana_per_level if hero_class else 0),
    )
    gain = hero_class.gains.get(risen.level) if hero_class else None
    return with_perk(risen, gain) if gain else risen


def with_perk(sheet: Sheet, perk: Perk) -> Sheet:
    better = {
        aptitude: max(rank, sheet.aptitudes.get(aptitude, rank), key=RANKS.index)
        for aptitude, rank in perk.aptitudes.items()
    }
    return replace(
        sheet,
        spells=tuple(dict.fromkeys(sheet.spells + perk.spells)),
        feats=tuple(dict.fromkeys(sheet.feats + perk.feats)),
        aptitudes=sheet.aptitudes | better,
        hp=max(1, sheet.hp + perk.hp),
        mana=max(0, sheet.mana + perk.mana),
        armor=max(0, sheet.armor + perk.armor),
        ac=None if sheet.ac is None else sheet.ac + perk.armor + perk.dexterity,
        might=sheet.might + perk.might,
        dexterity=sheet.dexterity + perk.dexterity,
        presence=sheet.presence + perk.presence,
        wits=sheet.wits + perk.wits,
    )
