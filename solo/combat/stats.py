"""Works out a creature's stats from its sheet, conditions, feats and items."""

from operator import itemgetter
from typing import NamedTuple

from solo.combat import modifiers
from solo.combat.core import Ruleset
from solo.dice import Dice, parse_dice
from solo.dice.odds import average
from solo.model.content import Catalog
from solo.model.creature import Creature
from solo.model.effects import Effect
from solo.model.powers import Item, Power
from solo.model.sheet import Sheet, Temperament
from solo.model.stats import Parts, Portion, PowerStats, Protection, Stats
from solo.model.terms import RANKS, SCHOOL_ATTRIBUTES, SPANS, Attribute, Rank
from solo.model.traits import Ban, BonusKind, Moment, Traits

FISTS = Power("fists", damage=parse_dice("1d2"), tags=("unarmed",))
_AMOUNT = itemgetter(1)
# Older saves carry this feat with a bonus that `Ruleset.ac_bonus` now gives.
_RETIRED = ("on-guard", {"ac": 8})
_EVEN_TEMPER = Temperament("even")


class _Wielder(NamedTuple):
    """Those of a creature's stats that its powers depend on."""

    aptitudes: dict[str, Rank]
    bonus: dict[BonusKind, Parts]
    forbids: dict[Ban, str]
    grants: tuple[str, ...]
    unseen: bool


def total(parts: Parts) -> int:
    amount = 0
    for _, part in parts:
        amount += part
    return amount


def named(*parts: tuple[str, int]) -> Parts:
    """The parts of a sum that are worth showing."""
    return tuple(filter(_AMOUNT, parts))


def fights_by_skill(creature: Creature, rank: Rank) -> bool:
    """Whether its `skill` stands in for an aptitude that its sheet does not give."""
    return rank == "untrained" and (not creature.in_party or creature.sheet.skill != 12)


def work_out_stats(rules: Ruleset, creature: Creature) -> Stats:
    sheet, catalog = creature.sheet, rules.catalog
    traits = _traits(rules, creature)
    bonus: dict[BonusKind, Parts] = {}
    for trait in traits:
        for kind, amount in trait.bonus.items():
            bonus[kind] = (*bonus.get(kind, ()), (trait.name or trait.id, amount))
    forbids = {ban: trait.id for trait in traits for ban in trait.forbids}
    grants = tuple(dict.fromkeys(name for trait in traits for name in trait.grants))
    aptitudes = modifiers.APTITUDES(grants, _aptitudes(sheet, traits))
    unseen = not modifiers.CAN_BE_SEEN(grants, True)

    def wield(power: Power) -> PowerStats:
        return _wield(rules, creature, power, _Wielder(aptitudes, bonus, forbids, grants, unseen))

    weapons = {id: wield(power) for id, power in _attacks(rules, creature, "weapons" in forbids).items()}
    powers = {id: wield(catalog.spells[id]) for id in sheet.spells if id in catalog.spells}
    carried = equipped(catalog, creature)
    armor = max(0, sheet.armor + total(bonus.get("armor", ())))
    ac = 10 + sheet.dexterity + armor + sheet.shield + rules.ac_bonus(creature)
    if sheet.ac is not None:
        ac = sheet.ac + (0 if rules.armor_absorbs else total(bonus.get("armor", ())))
    speed = sheet.fly if creature.on_the_wing else sheet.speed_on_foot
    tempers = [sheet.temperament, *(phase.temperament for phase in sheet.phases[: creature.phase])]
    defense = bonus.get("defense", ())
    melee = _best(weapons, ranged=False)
    resist = frozenset((*sheet.resist, *(kind for trait in traits for kind in trait.resist)))
    return Stats(
        span=SPANS[sheet.size],
        speed=speed and max(1, rules.space.speed(speed) + total(bonus.get("speed", ()))),
        armor=armor,
        ac=ac + total(defense + bonus.get("ac", ())),
        aptitudes=aptitudes,
        weapons=weapons,
        powers=powers,
        items={item.id: wield(item.use) for item in carried if item.use},
        melee=melee,
        shot=_best(weapons, ranged=True),
        threat=rules.threat(grants, melee) if melee and "react" not in forbids else 0,
        menace=max(map(_menace, (*weapons.values(), *powers.values())), default=0.0) + min(2, len(powers)),
        guards={name: parts + defense for name, parts in rules.guards(creature, aptitudes).items()},
        favored={kind: trait.id for trait in traits for kind in trait.favored},
        hindered={kind: trait.id for trait in traits for kind in trait.hindered},
        bonus=bonus,
        forbids=forbids,
        grants=grants,
        when=_triggers(sheet, traits),
        unseen=unseen,
        draws_strikes=modifiers.DRAWS_STRIKES(grants, not unseen),
        resist=resist,
        protection=Protection(
            armor=armor if rules.armor_absorbs else 0,
            taken=bonus.get("damage-taken", ()),
            immune=frozenset(sheet.immune),
            resist=resist,
            vulnerable=frozenset(sheet.vulnerable),
        ),
        temperament=catalog.temperaments.get(next(filter(None, reversed(tempers)), ""), _EVEN_TEMPER),
    )


def _traits(rules: Ruleset, creature: Creature) -> list[Traits]:
    catalog = rules.catalog
    found = [
        *(catalog.feats.get(id) for id in creature.sheet.feats),
        *(item.worn for item in equipped(catalog, creature)),
        *(catalog.conditions.get(id) for id in creature.all_conditions),
    ]
    return [trait for trait in found if trait and (trait.id, trait.bonus) != _RETIRED]


def equipped(catalog: Catalog, creature: Creature) -> list[Item]:
    """The items in use. Of those that share a slot: the first bound one, or else the last put on."""
    carried = [catalog.items[id] for id in creature.items if id in catalog.items]
    slots = {item.slot: item for item in (*carried, *(item for item in reversed(carried) if item.bound))}
    return [item for item in carried if not item.slot or slots[item.slot] is item]


def _triggers(sheet: Sheet, traits: list[Traits]) -> dict[Moment, tuple[tuple[str, Effect], ...]]:
    found: dict[Moment, tuple[tuple[str, Effect], ...]] = {}
    for source, when in (("", sheet.when), *((trait.id, trait.when) for trait in traits)):
        for moment, effect in when.items():
            found[moment] = (*found.get(moment, ()), (source, effect))
    return found


def _aptitudes(sheet: Sheet, traits: list[Traits]) -> dict[str, Rank]:
    aptitudes = dict(sheet.aptitudes)
    for trait in traits:
        for name, rank in trait.aptitudes.items():
            aptitudes[name] = max(rank, aptitudes.get(name, rank), key=RANKS.index)
    return aptitudes


def _attacks(rules: Ruleset, creature: Creature, disarmed: bool) -> dict[str, Power]:
    attacks = dict(creature.sheet.attacks)
    for phase in creature.sheet.phases[: creature.phase]:
        attacks |= phase.attacks
    for item in equipped(rules.catalog, creature):
        if item.weapon:
            attacks.setdefault(item.weapon.id, item.weapon)
    attacks = {
        id: power
        for id, power in attacks.items()
        if not (id in creature.lost or (disarmed and _is_held(power)))
    }
    if not attacks and (disarmed or creature.lost or creature.in_party):
        attacks = {FISTS.id: FISTS}
    return attacks


def _is_held(power: Power) -> bool:
    return power.kind == "attack" and "natural" not in power.tags and "unarmed" not in power.tags


def _attribute(sheet: Sheet, power: Power) -> Attribute:
    if power.attribute:
        return power.attribute
    if power.kind == "spell":
        return SCHOOL_ATTRIBUTES.get(power.school, "wits")
    if "finesse" in power.tags:
        return "dexterity" if sheet.dexterity > sheet.might else "might"
    return "dexterity" if power.range else "might"


def _wield(rules: Ruleset, creature: Creature, power: Power, wielder: _Wielder | Stats) -> PowerStats:
    aptitudes, bonus = wielder.aptitudes, wielder.bonus
    tags = [power.id, *power.tags]
    if power.kind == "spell":
        tags += ["spell", power.school]
    elif power.range:
        tags.append("ranged")
    rank = max((aptitudes.get(tag, "untrained") for tag in tags), key=RANKS.index)
    attribute = _attribute(creature.sheet, power)
    accuracy, die = rules.accuracy(creature, power, rank, attribute)
    accuracy += bonus.get("attack", ())
    force = () if power.kind == "item" else named((attribute, getattr(creature.sheet, attribute)))
    if power.damage:
        force += rules.damage_bonus(rank) + bonus.get("damage", ())
    dice = power.damage and modifiers.DAMAGE_DICE(wielder.grants, power.damage, wielder.unseen)
    reach = rules.space.shot_range(power.range) if power.range else power.reach
    return PowerStats(
        id=power.id,
        power=power,
        reach=power.area if power.shape else reach,
        ranged=power.range > 0,
        held=_is_held(power),
        rank=rank,
        accuracy=accuracy,
        to_hit=total(accuracy),
        die=die,
        dice=dice,
        portions=_portions(power, dice, force, wielder.forbids.get("full-damage", "")),
        force=force,
        added=total(force),
        mean=_mean(power, total(force)),
    )


def _portions(power: Power, dice: Dice | None, force: Parts = (), halved_by: str = "") -> tuple[Portion, ...]:
    main = [Portion(dice, power.type, True, force, halved_by, power.defense != "resolve")] if dice else []
    return (*main, *(Portion(extra.damage, extra.type) for extra in power.extra))


def _best(weapons: dict[str, PowerStats], ranged: bool) -> PowerStats | None:
    plain = [weapon for weapon in weapons.values() if weapon.ranged == ranged and weapon.power.plain]
    return max(plain, key=_menace, default=None)


def usual_chance(weapon: PowerStats) -> float:
    """Roughly, that it hits an ordinary target."""
    return min(0.95, max(0.1, (9 + weapon.to_hit + weapon.die / 2) / 20))


def _menace(weapon: PowerStats) -> float:
    return (
        usual_chance(weapon) * (weapon.mean + 1 + len(weapon.power.inflicts)) * (1 + len(weapon.power.then))
    )


def unwielded(power: Power) -> PowerStats:
    """A power that nobody wields, such as a trap's: nothing is added to it."""
    portions, mean = _portions(power, power.damage), _mean(power, 0)
    return PowerStats(
        power.id, power, 0, False, False, "untrained", (), 0, 0, power.damage, portions, (), 0, mean
    )


def wielded(rules: Ruleset, creature: Creature, power: Power) -> PowerStats:
    """Any power, as it would be in this creature's hands."""
    return _wield(rules, creature, power, creature.stats)


def _mean(power: Power, added: int) -> float:
    extra = sum(average(extra.damage) for extra in power.extra)
    return extra + (max(0.0, average(power.damage) + added) if power.damage else 0.0)
