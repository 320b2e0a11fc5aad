"""Answers about what a foe fights with, and what gets through to it."""

from collections.abc import Iterator

from solo.combat import attacks
from solo.model.creature import Creature
from solo.model.english import a, listed
from solo.model.stats import PowerStats
from solo.narration.abilities import ability_notes
from solo.narration.display.answers.asked import Asked, kinds_of, say, told
from solo.narration.display.answers.minds import plan
from solo.narration.display.cards import power_facts
from solo.narration.display.sheets import damage_notes
from solo.narration.grammar import percent

_MOST_DESCRIBED = 3


def arms(asked: Asked) -> str:
    cues = asked.cues
    foes = [foe for foe in asked.foes if any(map(foe.stats.power, asked.arms))] or asked.foes
    sorts = {
        "loading": lambda one: one.power.loading,
        "casting": lambda one: one.power.kind == "spell",
        "shooting": lambda one: one.ranged and one.power.damage,
    }
    sort = next((cue for cue in sorts if cue in cues), "")

    def meant(foe: Creature) -> list[PowerStats]:
        ids = asked.arms or [asked.coming] * (foe.id in asked.in_mind and not asked.named_foes)
        named = [one for one in foe.stats.arms if one.id in ids]
        return named or [one for one in foe.stats.arms if sort and sorts[sort](one)]

    having = [foe for foe in foes if meant(foe)]
    is_brief = len(kinds_of(having or foes)) > 2

    def facts(foe: Creature) -> list[str]:
        weapons = meant(foe) or foe.stats.arms
        is_short = is_brief or len(weapons) > _MOST_DESCRIBED
        names = (_name(one) if is_short else _described(asked, foe, one) for one in weapons)
        return [say("has", what=listed(names)) if weapons else say("unarmed")]

    is_so = sort and any(sorts[sort](one) for foe in having for one in meant(foe))
    first = (having or foes)[0]
    casters = [foe for foe in having if sort == "casting" and asked.view.creatures[foe.id].plan == "cast"]
    return told(
        asked.verdict(**{sort: is_so}) or (say(f"none-{sort}") if sort and not is_so else ""),
        asked.each(casters, lambda foe: [plan(asked, foe)]),
        say("which-spell") * bool(casters),
        asked.each(having or foes, facts),
        blow(asked, first, meant(first)) * (len(kinds_of(having or foes)) == 1),
        asked.more,
    )


def _described(asked: Asked, foe: Creature, weapon: PowerStats) -> str:
    power = weapon.power
    facts = [fact for fact in power_facts(asked.fight, power, weapon) if "long rests" not in fact]
    facts += [say("uses-left", count=power.uses - foe.used.get(power.id, 0))] * bool(power.uses)
    facts += [say("spent")] * (weapon.id in foe.spent)
    return _name(weapon) + f" ({', '.join(facts)})" * bool(facts)


def weakness(asked: Asked) -> str:
    fight, foes = asked.fight, asked.foes

    def facts(foe: Creature) -> Iterator[str]:
        sheet, armor = foe.sheet, foe.stats.protection.armor
        yield say("no-weakness") * (not sheet.vulnerable)
        yield from (
            note if note.startswith("resists") else say("is", what=note) for note in damage_notes(foe)[::-1]
        )
        yield say("armor", armor=armor) * bool(armor)
        yield say("shield") * bool(sheet.shield)
        rises = fight.rules.advice.rises(fight, foe)
        yield say("recovers") if rises else say("stays-down") * ("dead" in asked.cues)

    guards = [foe.stats.protection for foe in foes]
    kinds = {*asked.kinds, *["fire"] * ("burns" in asked.cues)}
    verdict = asked.verdict(
        resisting=any((one.resist | one.immune) & (kinds or one.resist | one.immune) for one in guards),
        weak=any(one.vulnerable & (kinds or one.vulnerable) for one in guards),
        harming=kinds and any(kinds - one.immune for one in guards),
    )
    special = ability_notes(fight.catalog, foes[0]) if len(kinds_of(foes)) == 1 else []
    has_sides = "flank" in fight.rules.actions
    return told(
        verdict, asked.each(foes, facts), *special[:2], say("openings.flank" if has_sides else "openings")
    )


def armed(foe: Creature) -> str:
    return say("has", what=listed(map(_name, foe.stats.arms))) if foe.stats.arms else say("unarmed")


def blow(asked: Asked, foe: Creature, weapons: list[PowerStats] | None = None) -> str:
    """What its best attack would do to the hero."""
    fight, hero = asked.fight, asked.heroes[0]
    harmful = [one for one in weapons or foe.stats.arms if one.power.damage]
    if not harmful:
        return ""
    weapon = max(harmful, key=lambda one: one.mean)
    chance = percent(attacks.hit_odds(fight, foe, hero, weapon).success)
    damage = f"{attacks.damage_on_hit(fight, hero, weapon):.0f}"
    return say("blow", weapon=weapon.power.called, hero=hero.called, chance=chance, damage=damage)


def _name(weapon: PowerStats) -> str:
    return a(weapon.power.called) if weapon.power.kind == "attack" else weapon.power.called
