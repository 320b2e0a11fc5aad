"""Initiative, actions and bonus actions, readied actions, interrupts and feats."""

import pytest

from solo.combat import conditions
from solo.combat.actions import base as actions
from solo.model.commands import Command
from solo.rules.riposte.state import READIED, UNLOADED
from tests.arena import BOW, CLUB, HERO, duel

ARMED = {"orc": {"attacks": CLUB}}
CHARGER = {"orc": {"attacks": CLUB, "speed": 6}}
BOLT = {"bolt": {"school": "arcane", "mana": 1, "range": 8, "damage": "1d6"}}
CASTER = {"orc": {"mana": 3, "spells": ["bolt"]}}


def riposte(*args, **keys):
    return duel(*args, rules="riposte", **keys)


def turns(told):
    return [event.subject for event in told.of("transition", machine="turn", to="acting")]


def test_initiative_is_d20_plus_dexterity_and_ties_roll_again():
    fight = riposte(foes={"orc": {"dexterity": 2}}, first=None, d20=[12, 10, 5, 9])
    assert [roll.total for roll in fight.opening.rolls("initiative")] == [12, 12, 5, 11]
    assert turns(fight.opening) == ["orc", "brea"]


def test_a_natural_20_goes_twice_before_anyone_else_in_round_one_only():
    fight = riposte(foes={"orc": {"dexterity": 5}}, first=None, d20=[20, 19])
    assert turns(fight.opening) + turns(fight.send("end", "end", "end")) == [
        "brea",
        "brea",
        "orc",
        "orc",
        "brea",
        "orc",
        "brea",
    ]


def test_the_surprised_lose_their_turn_and_their_reactions_until_their_turn_in_round_two():
    fight = riposte(foes=ARMED, surprised="foes", d20=[7, 7])
    told = fight.send("attack orc", "end", "attack orc")
    assert turns(told) == ["brea"]
    assert [(roll.against, roll.result) for roll in told.rolls("attack")] == [(10, "success")] * 2
    fight.send("end", "pass")
    assert fight["orc"].reactions == 1


def test_a_move_can_be_split_around_one_action():
    fight = riposte("@.1")
    assert fight.send("move b1", "attack orc", "move a1").feet == 10
    assert "no action left" in fight.refusal("attack orc")


def test_dash_disengage_and_dodge():
    assert riposte("@............1").send("dash m1").feet == 60
    assert not riposte("..@1", foes=ARMED).send("withdraw", "move a1").of("attack")
    assert riposte(foes=ARMED, d20=[18, 4]).send("defend", "end", "dodge").roll("attack").natural == 4


def test_help_needs_you_close_and_gives_advantage():
    assert "next to" in riposte("@..@1").refusal("help wick")
    assert riposte("@1@", d20=[4, 18]).send("help wick", "end", "attack orc").roll("attack").natural == 18


@pytest.mark.parametrize(("map", "dice"), [("@o..1", 2), ("@...1", 1)])
def test_hiding_is_a_stealth_test_with_advantage_behind_cover(map, dice):
    fight = riposte(map, d20=[15, 15])
    assert len(fight.send("hide").roll("test").dice) == dice
    assert "hidden" in fight["brea"].conditions


@pytest.mark.parametrize(
    "line",
    ["draw with bow", "sheathe", "fetch with healing-potion", "take rope", "drag b2", "open", "glance"],
)
def test_each_of_these_is_a_bonus_action_and_a_second_takes_the_action(line):
    hero = {"attacks": HERO["attacks"] | BOW, "items": ["healing-potion"]}
    fight = riposte("+@1|o..", {"brea": hero}, objects={"b1": "rope"})
    fight.send("draw with sword", line)
    assert (fight["brea"].actions, fight["brea"].minor) == (1, 0)
    fight.send("glance")
    assert fight["brea"].actions == 0


@pytest.mark.parametrize("line", ["drop with sword", "lie", "speak"])
def test_small_acts_are_free(line):
    fight = riposte()
    fight.send(line)
    assert (fight["brea"].actions, fight["brea"].minor, fight["brea"].movement) == (1, 1, 6)


def test_a_weapon_that_needs_loading_takes_the_bonus_action():
    fight = riposte("@..1", {"brea": {"attacks": {"crossbow": BOW["bow"] | {"loading": True}}}})
    fight.send("attack orc", "end", "attack orc")
    assert fight["brea"].minor == 0
    fight.send("end", "load")
    assert not UNLOADED(fight["brea"])


def test_a_readied_attack_comes_first_and_takes_the_reaction():
    fight = riposte("@...1", foes=CHARGER, d20=[10, 15])
    fight.send("ready approach with sword", "end")
    assert fight.send("strike").of("attack")[0].occasion == "readied"
    assert "counter" not in fight.asked


def test_a_readied_action_can_be_let_pass_and_lapses_next_turn():
    fight = riposte("@...1", foes=CHARGER, d20=[2, 15])
    assert not fight.send("ready approach with sword", "end", "pass", "dodge").of("attack", actor="brea")
    assert not READIED(fight["brea"])


def test_a_readied_dash_gets_away_before_the_blow():
    fight = riposte("......@...1", foes=CHARGER, reactions="auto")
    fight["orc"].reactions = 0
    told = fight.send("ready approach with dash", "end")
    assert fight.at("brea") == "a1"
    assert not told.of("attack", occasion="action")


@pytest.mark.parametrize(("d20", "attacks", "helped"), [([15, 5], 1, False), ([5, 15], 0, True)])
def test_a_pounce_gives_the_advantage_to_whoever_wins_it(d20, attacks, helped):
    fight = riposte(d20=d20)
    assert [len(roll.dice) for roll in fight.send("pounce orc").rolls("attack")] == [2] * attacks
    assert ("helped" in fight["orc"].conditions) is helped


@pytest.mark.parametrize(("feats", "struck"), [([], False), (["sentinel"], True)])
def test_an_opportunity_attack_reaches_ten_feet_with_sentinel_and_can_be_reacted_to(feats, struck):
    fight = riposte("..@.1", foes={"orc": {"attacks": CLUB, "feats": feats}})
    fight.send("move a1")
    assert bool(fight.asked and "dodge" in fight.asked) is struck


@pytest.mark.parametrize(("d20", "victim"), [([11, 10], "orc"), ([10, 10, 19, 19, 1], "brea")])
def test_an_interrupt_won_on_speed_turns_the_spell_on_its_caster(d20, victim):
    fight = riposte(foes=CASTER, spells=BOLT, d20=d20, d6=[4])
    told = fight.send("end", "interrupt")
    told += fight.send("dodge") if fight.asked else []
    assert told.damage(victim) == 4


@pytest.mark.parametrize(("feats", "offered"), [([], False), (["snapshot"], True)])
def test_snapshot_interrupts_at_range(feats, offered):
    fight = riposte("@...1", {"brea": {"attacks": BOW, "feats": feats}}, CASTER, spells=BOLT)
    fight.send("end")
    assert ("interrupt" in fight.asked) is offered


@pytest.mark.parametrize(
    ("tag", "first", "second"),
    [
        ("unarmed", "dragon-arts", "martial-artist"),
        ("blade", "weapon-proficiency", "blade-wielder"),
        ("blunt", "weapon-proficiency", "bone-crusher"),
        ("ranged", "weapon-proficiency", "dead-eye"),
        ("special", "weapon-proficiency", "specialist"),
        ("polearm", "weapon-proficiency", "long-reach"),
        ("spell", "school-knowledge", "spell-caster"),
    ],
)
def test_the_feats_table_is_the_ranks(tag, first, second):
    steps = [first, second, "spell-master" if tag == "spell" else "mundane-master"]
    hero = {"might": 0, "aptitudes": None, "attacks": {"tool": {"damage": "1d6", "tags": [tag]}}}
    bonuses = [
        riposte(heroes={"brea": hero | {"feats": steps[:n]}})["brea"].stats.melee.to_hit for n in range(4)
    ]
    assert bonuses == [-5, 0, 3, 8]


@pytest.mark.parametrize(("feats", "blows"), [([], 1), (["dual-wield"], 2)])
def test_dual_wield_strikes_with_both_light_weapons(feats, blows):
    pair = {name: {"damage": "1d4", "tags": ["light"]} for name in ("left", "right")}
    assert (
        len(riposte(heroes={"brea": {"attacks": pair, "feats": feats}}).send("attack orc").of("attack"))
        == blows
    )


def test_double_up_spends_the_bonus_action_as_an_action():
    fight = riposte(heroes={"brea": {"feats": ["double-up"]}})
    assert len(fight.send("attack orc", "attack orc").of("attack")) == 2
    assert "no action left" in fight.refusal("attack orc")


def test_an_assassin_deals_a_d6_more_from_hiding():
    hero = {"feats": ["assassin"], "conditions": ["hidden"]}
    assert (
        riposte(heroes={"brea": hero}, d20=[19, 19, 1], d8=[4], d6=[5]).send("attack orc").damage("orc")
        == 4 + 5 + 3
    )


def test_spell_master_unlocks_expert_spells():
    spells = {"storm": BOLT["bolt"] | {"rank": "expert"}}
    mage = {"mana": 3, "spells": ["storm"]}
    assert "Spell Master" in riposte("@..1", {"brea": mage}, spells=spells).refusal("cast orc with storm")
    assert (
        riposte("@..1", {"brea": mage | {"feats": ["spell-master"]}}, spells=spells)
        .send("cast orc with storm")
        .of("attack")
    )


def test_a_natural_20_that_only_breaks_a_tie_gives_no_second_turn():
    fight = riposte(first=None, d20=[7, 7, 20, 3])
    assert turns(fight.opening) + turns(fight.send("end")) == ["brea", "orc", "brea"]


def test_an_interrupt_spends_the_reaction_and_the_spell_cannot_be_blocked():
    fight = riposte(foes=CASTER, spells=BOLT, d20=[10, 10])
    fight.send("end", "interrupt")
    assert list(fight.asked) == ["dodge", "pass"]


def test_first_aid_is_complex_enough_to_be_interrupted():
    told = riposte(heroes={"brea": {"conditions": ["bleeding"]}}, foes={"orc": {"dexterity": 20}}).send(
        "treat brea"
    )
    assert told.of("act", verb="interrupt")
    assert not told.of("roll", name="medicine")


@pytest.mark.parametrize("weapon", ["sword", "bow"])
def test_drawing_the_first_weapon_of_a_fight_is_as_free_as_attacking_with_it(weapon):
    fight = riposte("@1", {"brea": {"attacks": HERO["attacks"] | BOW}})
    fight.send(f"draw with {weapon}")
    assert (fight["brea"].held, fight["brea"].actions, fight["brea"].minor) == (weapon, 1, 1)


@pytest.mark.parametrize("line", ["draw with sword", "drop with sword", "speak"])
def test_a_sleeper_cannot_do_even_what_is_free(line):
    fight = riposte()
    conditions.give(fight.fight, fight["brea"], "incapacitated")
    assert "is incapacitated" in fight.refusal(line)


@pytest.mark.parametrize(("map", "strikes"), [("..@.1", 1), ("..@..1", 0)])
def test_sentinel_reaches_ten_feet_and_no_further(map, strikes):
    fight = riposte(map, foes={"orc": {"attacks": CLUB, "feats": ["sentinel"]}}, reactions="never")
    assert len(fight.send("move a1").of("attack", actor="orc")) == strikes


@pytest.mark.parametrize(("map", "warned"), [("@1", True), ("@.1", False)])
def test_a_caster_is_warned_of_an_enemy_who_could_interrupt(map, warned):
    fight = riposte(map, {"brea": {"spells": ["ember"], "mana": 4}}, ARMED)
    warning = actions.warning(fight.fight, Command("cast", "brea", "orc", "ember"))
    assert ("can interrupt" in (warning or "")) is warned


def test_one_who_would_wake_on_fire_is_told_so():
    fight = riposte(heroes={"brea": {"hp": 1, "conditions": ["burning"]}})
    assert "is still burning" in fight.session.question.prompt
