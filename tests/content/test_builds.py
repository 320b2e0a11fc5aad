"""Every perk and piece of gear loads, reads well and works under every ruleset."""

import re

import pytest
import yaml
from msgspec.structs import replace

from solo.authoring import load_text
from solo.combat import attacks, conditions, flow, powers, triggers
from solo.model.classes import MAX_LEVEL
from solo.model.sheet import Recruit
from solo.narration.display.cards import item_card
from solo.narration.display.sheets import sheet
from solo.narration.layout import plain
from solo.rules import RULESETS
from solo.tools.sim.runs import Runner, Trial
from tests.arena import duel
from tests.content.builds import GEAR, PERKS, STOCK, TIERS, bearer_of, hero, tier_of

RELEASED = {
    "fighter": "heavy-blow bodyguard sergeant|shield-wall wrist-cut old-soldier|"
               "strong-arm plate|sword-master last-stand",
    "berserker": "hurl scar-tissue|axe-work roar|ox will-not-lie-down|red-feast fearless",
    "rogue": "hamstring tumble honest-face|poisoner burglar|"
               "quick-hands hard-to-hang|killing-stroke untouchable",
    "ranger": "pinning-shot hedge-lore|volley stalker|steady-hand hornets|marksman heart-shot",
    "mage": "storm doors shadow|fireburst precision|scholar deep-well|thunderbolt spell-master",
    "priest": "kind-word inquisitor|sunlance crusader|conviction vestments|vespers smite",
    "bard": "ghost-stories marching-song|duellist cradle-song bit-of-everything|"
               "stage-presence footwork|anthem silver-tongue",
}  # fmt: skip
GARBLED = r"\bself\.|other\.|[{}_]|, \(|\b[Yy]ou (also )?(is|has|gains|becomes|uses|takes|scores)\b"
FIELD = load_text(
    """
map: |
  .......
  .@1....
  .@32...
  .......
first: heroes
foes:
  orc: {is: orc, hp: 60, morale: none, at: 1}
  goblin: {is: goblin, hp: 40, morale: none, at: 2}
  guard: {is: guard, hp: 50, morale: none, at: 3}
"""
)


def begin(one, rules):
    """A fight with three foes close by, where the hero and a friend are badly hurt."""
    party = (Recruit("hero", one, "heroes", "b2"), Recruit("friend", hero("fighter", 5), "heroes", "b3"))
    runner = Runner(Trial(replace(FIELD.encounter, party=party), STOCK, rules, dice={100: [1] * 20}))
    fight = runner.start(1, [])
    for creature in fight.world.party:
        creature.hp = creature.sheet.hp // 4
    return fight


def settle(fight):
    while fight.world.due and not fight.state.verdict:
        flow.step(fight)


def state_of(fight):
    creatures = fight.creatures.values()
    return fight.state.rows, [(c.hp, c.temp_hp, c.mana, c.at, set(c.conditions)) for c in creatures]


def use(fight, id):
    """Whether a few tries with the power change anything."""
    user, tries = fight.creatures["hero"], 12
    power = user.stats.power(id).power
    target = {"enemy": fight.creatures["orc"], "square": None}.get(power.target, user)
    for condition in power.cures:
        conditions.give(fight, target, condition)
    for _ in range(tries):
        user.mana = power.mana
        before = state_of(fight)
        powers.use_power(fight, user, user.stats.power(id), target, fight.board.square("e3"))
        settle(fight)
        user.mana += power.mana
        if state_of(fight) != before:
            return True
    return False


def set_off(fight, source, moment, effect):
    """Whether a trigger changes anything, once whatever its `if` names has been made so."""
    user, orc = fight.creatures["hero"], fight.creatures["orc"]
    user.mana, orc.hp = 0, 6
    for id in (*effect.cure, *re.findall(r"(?<!not )self\.([a-z]+)", effect.when)):
        conditions.give(fight, user, id)
    for id in re.findall(r"other\.([a-z]+)", effect.when):
        conditions.give(fight, orc, id)
    for id in re.findall(r"item\.([a-z-]+)", effect.when):
        powers.change_items(fight, fight.creatures["friend"], id, 1)
    for id in ("hidden", "helped", "blessed", "marked", "frightened", "restrained"):
        for creature in fight.creatures.values():
            if id not in effect.when and id not in effect.cure:
                conditions.cure(fight, creature, id)
    fight.world.due, before = (), state_of(fight)
    for _ in range(12):
        dues = triggers.due_at(fight, user, moment, "orc", 12, "bludgeoning")
        fight.world.due = tuple(due for due in dues if due.source == source)
        settle(fight)
        if state_of(fight) != before:
            return True
    return False


def idle_parts(one, rules, power_ids, traits):
    idle = [id for id in power_ids if not use(begin(one, rules), id)]
    for trait in traits:
        idle += [
            f"{trait.id} at {moment}"
            for moment, effect in trait.when.items()
            if not set_off(begin(one, rules), trait.id, moment, effect)
        ]
    return idle


@pytest.mark.parametrize("rules", RULESETS)
def test_every_perk_does_something(rules):
    idle = []
    for name, level, id in PERKS:
        perk = STOCK.classes[name].levels[level][id]
        idle += idle_parts(hero(name, level, [id]), rules, perk.spells, map(STOCK.feats.get, perk.feats))
    assert idle == []


@pytest.mark.parametrize("rules", RULESETS)
def test_all_gear_does_something(rules):
    idle = []
    for id, item in GEAR.items():
        one = hero(bearer_of(item), 5, items=[id])
        usable = [id] * bool((item.weapon or item.use) and id != "quittance")
        idle += idle_parts(one, rules, usable, filter(None, [item.worn]))
    assert idle == []


@pytest.mark.parametrize("rules", RULESETS)
def test_the_ai_sees_a_fight_out_with_any_build(rules):
    ids = list(GEAR)
    for number, (name, one) in enumerate(STOCK.classes.items()):
        for side, choice in enumerate((0, -1)):
            picks = [list(perks)[choice] for perks in one.levels.values()]
            party = (Recruit("hero", hero(name, MAX_LEVEL, picks, ids[2 * number + side :: 14]), "heroes"),)
            fight = Runner(Trial(replace(FIELD.encounter, party=party), STOCK, rules)).play(number)
            assert fight.world.outcome in ("won", "lost"), (name, picks)


def test_each_level_offers_ways_to_play():
    for one in STOCK.classes.values():
        assert sorted(one.levels) == list(range(2, MAX_LEVEL + 1))
        assert all(len(perks) >= 2 for perks in one.levels.values())
    offered = [STOCK.classes[name].levels[level][id] for name, level, id in PERKS]
    assert [perk.id for perk in offered if not (perk.spells or perk.feats)] == ["duellist"]


@pytest.mark.parametrize("name", RELEASED)
def test_released_picks_are_still_offered_at_their_levels(name):
    for level, ids in enumerate(RELEASED[name].split("|"), 2):
        assert set(ids.split()) <= set(STOCK.classes[name].levels[level])


def test_a_level_brings_its_gains_with_no_choice():
    levels = {"gains": {2: {"might": 2, "feats": ["keen"]}}, "sheet": {"hp": 9, "might": 1}}
    text = yaml.safe_dump(
        {"classes": {"ox": levels}, "party": {"odo": {"class": "ox", "level": 3}}, "foes": ["orc"]}
    )
    odo = load_text(text).encounter.party[0].sheet
    assert (odo.might, odo.feats) == (3, ("keen",))


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("name", STOCK.classes)
def test_the_best_defended_hero_is_hit_no_less_at_level_10_than_at_4(name, rules):
    def threat(level, picks):
        fight = begin(hero(name, level, picks, ["mail-shirt"]), rules)
        orc = fight.creatures["orc"]
        return attacks.attack_odds(fight, orc, fight.creatures["hero"], orc.stats.melee)

    picks = ["shield-wall", "wrist-cut", "duellist"]
    early, late = threat(4, picks), threat(MAX_LEVEL, picks)
    assert late.success >= early.success >= 0.1
    assert late.damage > 0.5


def test_there_is_gear_for_every_class_and_purse():
    def is_active(item):
        weapon, worn = item.weapon, item.worn
        special = weapon and (weapon.effect or weapon.inflicts or weapon.area or weapon.push)
        return special or (worn and (worn.when or worn.grants)) or (item.use and not item.consumed)

    assert sum(bool(is_active(item)) for item in GEAR.values()) >= 50
    assert sum(not (item.use and item.consumed) for item in GEAR.values()) >= 80
    assert {tier_of(item) for item in GEAR.values()} == set(TIERS)
    for name in set(STOCK.classes) - {"berserker"}:  # Who uses the fighter's.
        assert len({tier_of(i) for i in GEAR.values() if i.weapon and bearer_of(i) == name}) >= 3, name


def test_every_card_and_sheet_is_in_words():
    fight = begin(hero("fighter", 1), "squad")
    for id, item in GEAR.items():
        text = plain(item_card(fight, item), None)
        assert item.text in text
        assert not re.search(GARBLED, text), id
    for name, level, id in PERKS:
        fight = begin(hero(name, level, [id]), "squad")
        assert not re.search(GARBLED, plain(sheet(fight, fight.creatures["hero"]), None)), id


def test_a_card_speaks_to_its_bearer_and_explains_its_terms():
    text = plain(item_card(duel().fight, GEAR["amber-mail"]), None)
    assert "When you are hit, you become charged." in text
    assert "Charged: Its next hit deals 1d6 lightning damage as well." in text


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        ("widows-cruse", "dragon-bellows", "burning"),
        ("bottomless-bucket", "thunder-jar", "stunned"),
        ("bottomless-bucket", "icehouse-brick", "frozen"),
    ],
)
def test_one_piece_sets_up_another(first, second, result):
    for items, follows in (([second], False), ([first, second], True)):
        arena = duel("@.1", {"brea": {"items": items}}, {"orc": {"hp": 90}}, reactions="never")
        told = arena.send(*(f"use orc with {id}" for id in items))
        assert any(e.condition == result for e in told.of("condition", target="orc")) == follows


def test_a_quittance_lifts_every_curse():
    cursed = [id for id, item in STOCK.items.items() if item.bound]
    arena = duel("@..1", {"brea": {"items": [*cursed, "quittance"]}}, reactions="never")
    arena.send("use brea with quittance")
    assert len(cursed) >= 3
    assert arena["brea"].items == {}


@pytest.mark.parametrize(("hp", "wounds"), [(30, 1), (29, 2)])
def test_a_second_opinion_is_only_for_a_foe_who_was_hurt_already(hp, wounds):
    fight = duel(heroes={"brea": {"feats": ["second-opinion"]}}, reactions="never", d20=[15])
    fight["orc"].hp = hp
    assert len(fight.send("attack orc").of("damage", target="orc")) == wounds
