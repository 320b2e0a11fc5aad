"""Block, Dodge and the Counterattack ladder."""

from fractions import Fraction

import pytest

from solo.combat import conditions
from solo.rules.riposte import opposed
from tests.arena import BOW, CLUB, duel

# It attacks at +3, level with the hero, for 6.
ORC = {"skill": 13, "attacks": {"club": {"damage": "6"}}}


def riposte(*args, **keys):
    return duel(*args, rules="riposte", **keys)


def attacked(map="@1", hero=None, foes=None, **keys):
    fight = riposte(map, {"brea": hero or {}}, foes or {"orc": ORC}, **keys)
    fight.send("end")
    return fight


@pytest.mark.parametrize(
    ("net", "chance"), [(-5, "3/10"), (-3, "153/400"), (0, "21/40"), (3, "33/50"), (5, "59/80")]
)
def test_the_chance_that_an_attack_meets_a_defence(net, chance):
    assert opposed.meets(net, 0) == pytest.approx(Fraction(chance))
    stopped_by_a_twenty = Fraction(max(0, net + 1), 400)
    shown = riposte(foes={"orc": {"ac": 13 - net}}).odds("attack orc").success
    assert shown == pytest.approx(Fraction(chance) - stopped_by_a_twenty)


def test_an_even_counter_out_of_400():
    assert [round(400 * chance) for chance in opposed.counter_chances(0, 0, 0).values()] == [
        190,
        99,
        55,
        36,
        20,
    ]
    assert dict(attacked().asked["counter"].detail) == opposed.counter_chances(0, 0, 0)


@pytest.mark.parametrize(
    ("rank", "attribute", "die", "most"), [("expert", 3, 8, 14), ("master", 2, 6, 16), ("trained", 3, 8, 11)]
)
def test_damage_adds_the_attribute_and_the_rank(rank, attribute, die, most):
    hero = {
        "might": attribute,
        "aptitudes": {"blade": rank},
        "attacks": {"sword": {"damage": f"1d{die}", "tags": ["blade"]}},
    }
    assert (
        riposte(heroes={"brea": hero}, d20=[19, 1], **{f"d{die}": [die]}).send("attack orc").damage("orc")
        == most
    )


def test_a_foe_with_only_ac_and_skill_attacks_and_defends_at_ten_less():
    assert riposte(foes={"orc": {"ac": 15}}, d20=[10, 10]).send("attack orc").roll("defense").total == 15
    assert attacked(d20=[10]).send("dodge").roll("attack").total == 13


def test_the_reaction_is_chosen_before_the_dice_fall_and_the_attacker_rolls_first():
    fight = attacked(d20=[4, 17])
    assert list(fight.asked) == ["block", "dodge", "counter", "pass"]
    assert fight.session.world.rolls.forced[20] == [4, 17]
    told = fight.send("dodge")
    assert (told.roll("attack").natural, told.roll("defense").natural) == (4, 17)


@pytest.mark.parametrize(("reaction", "bonus"), [("block", 3 + 3 + 1), ("dodge", 2 + 8)])
def test_the_sums_of_block_and_dodge(reaction, bonus):
    hero = {"dexterity": 2, "shield": 1, "aptitudes": {"block": "expert", "dodge": "master"}}
    assert attacked(hero=hero, d20=[5, 5]).send(reaction).roll("defense").total == 5 + bonus


@pytest.mark.parametrize(("d20", "amount"), [([10, 13], 4), ([10, 14], 0)])
def test_an_attack_that_meets_the_defence_hits_and_armor_absorbs(d20, amount):
    assert attacked(hero={"armor": 2}, d20=d20).send("dodge").damage("brea") == amount


@pytest.mark.parametrize(("d20", "amount"), [(7, 6), (6, 0)])
def test_with_no_reaction_the_number_is_ten(d20, amount):
    assert attacked(d20=[d20]).send("pass").damage("brea") == amount


def test_the_unconscious_are_always_hit():
    fight = riposte(foes={"orc": {"ac": 30}}, d8=[4])
    conditions.give(fight.fight, fight["orc"], "incapacitated")
    assert fight.send("attack orc").damage("orc") == 7


@pytest.mark.parametrize("tag", ["spell", "grenade"])
def test_spells_and_grenades_cannot_be_blocked(tag):
    assert "block" not in attacked(foes={"orc": {"attacks": {"flash": {"damage": "6", "tags": [tag]}}}}).asked


def test_block_and_dodge_are_free_and_the_rest_share_one_reaction():
    fight = attacked("1@2|.3.", foes={"orc": ORC, "two": ORC, "three": ORC}, d20=[10, 15, 10, 2])
    fight.send("dodge")
    assert "counter" in fight.asked
    fight.send("counter")
    assert list(fight.asked) == ["block", "dodge", "pass"]


@pytest.mark.parametrize(("answer", "condition"), [("grapple", "grappled"), ("disarm", "disarmed")])
def test_a_natural_20_on_a_block_lets_you_grapple_or_disarm(answer, condition):
    fight = attacked(d20=[10, 20])
    fight.send("block", answer)
    assert condition in fight["orc"].conditions


def test_a_natural_20_on_a_dodge_lets_you_move_thirty_feet_unprovoked():
    fight = attacked("........@1", d20=[10, 20])
    assert not fight.send("dodge", "move c1").of("attack")
    assert fight.at("brea") == "c1"


def test_that_move_can_end_on_any_square_in_reach_but_passes_no_shut_door():
    fight = attacked("..+....@1", d20=[10, 20])
    fight.send("dodge")
    accepted = [column for column in "abcdefghi" if fight.session.question.accepts(f"move {column}1")]
    assert accepted == ["d", "e", "f", "g"]


@pytest.mark.parametrize(
    ("counter", "taken", "dealt"), [(4, 6, 0), (5, 6, 7), (10, 6, 7), (11, 3, 7), (15, 3, 7), (16, 0, 7)]
)
def test_the_counterattack_ladder(counter, taken, dealt):
    told = attacked(d20=[5, counter], d8=[4]).send("counter")
    assert (told.roll("counter").against, told.damage("brea"), told.damage("orc")) == (8, taken, dealt)
    assert not told.rolls("defense")


def test_a_counter_lands_even_if_its_maker_falls():
    assert (
        attacked(hero={"hp": 1}, d20=[5, 5], d8=[4], reactions="ask").send("counter", "pass").damage("orc")
        == 7
    )


def test_a_blow_turned_aside_goes_where_you_like():
    fight = attacked("1@2", foes={"orc": ORC, "other": {}}, d20=[5, 16], d8=[4])
    fight.send("counter")
    assert list(fight.asked) == ["pass", "redirect orc", "redirect other"]
    assert fight.send("redirect other").damage("other") == 6


def test_a_natural_20_on_a_counter_gives_a_turn_at_once():
    fight = attacked("1@2", foes={"orc": ORC, "other": ORC}, d20=[19, 20])
    assert fight.send("counter", "pass").damage("brea") == 0
    assert (fight.state["active"], fight.state["round"], fight["brea"].actions) == ("brea", 1, 1)
    told = fight.send("end")
    assert [turn.subject for turn in told.of("transition", machine="turn", to="acting")][:2] == [
        "orc",
        "other",
    ]
    assert not told.of("attack", actor="orc")


@pytest.mark.parametrize(
    ("foe", "reaction"),
    [({"attacks": {"maul": {"damage": "25"}}}, "counter"), ({"attacks": CLUB, "ac": 22}, "defense")],
)
def test_a_foe_chooses_its_reaction_by_the_odds(foe, reaction):
    assert riposte(foes={"orc": foe}, d20=[10, 2]).send("attack orc").rolls(reaction)


def test_a_counter_uses_up_a_friends_help():
    fight = attacked(hero={"conditions": ["helped"]}, d20=[10, 2, 12])
    assert fight.send("counter").roll("counter").natural == 12
    assert "helped" not in fight["brea"].conditions


def test_a_crossbow_counters_only_while_it_is_loaded():
    crossbow = {"crossbow": {"damage": "1d10", "range": 12, "loading": True}}
    fight = attacked(hero={"attacks": crossbow}, d20=[10, 2, 2])
    fight.send("counter", "end")
    assert "counter" not in fight.asked
    fight.send("pass", "load", "end")
    assert "counter" in fight.asked


def test_a_natural_20_on_a_block_lays_no_hand_on_an_archer():
    fight = attacked("@..1", foes={"orc": {"attacks": BOW}}, d20=[10, 20])
    assert fight.send("block").roll("defense").natural == 20
    assert fight.asked is None
