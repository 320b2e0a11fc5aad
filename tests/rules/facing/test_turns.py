"""Initiative, and the two actions, Movement, free action and reaction."""

import pytest

from solo.combat.actions.base import cost_label
from tests.arena import BOW, CLUB, HERO, duel


def facing(*args, **keys):
    return duel(*args, rules="facing", **keys)


def turns(told):
    return [event.subject for event in told.of("transition", machine="turn", to="acting")]


def test_initiative_is_d20_plus_the_dodge_ranks_die_plus_dexterity():
    hero = {"dexterity": 2, "aptitudes": {"dodge": "expert"}}
    fight = facing(heroes={"brea": hero}, first=None, d20=[5, 14], d8=[7], d4=[1])
    assert [roll.total for roll in fight.opening.rolls("initiative")] == [14, 15]
    assert (turns(fight.opening), fight.state["active"]) == (["orc", "brea"], "brea")


def test_an_initiative_tie_goes_to_dexterity():
    fight = facing(foes={"orc": {"dexterity": 1}}, first=None, d20=[10, 9], d4=[2, 2])
    assert turns(fight.opening) == ["orc", "brea"]


def test_ambushers_each_take_a_turn_before_the_order_starts():
    fight = facing(
        "@12", foes={"orc": {}, "rat": {}}, first=None, surprised="heroes", d20=[1, 20, 10], d4=[1, 1, 1]
    )
    assert turns(fight.opening) == ["orc", "rat", "orc", "rat", "brea"]


def test_side_turns_has_all_heroes_go_and_then_all_foes():
    fight = facing("@@1", first=None, house={"side_turns": "true"})
    assert turns(fight.opening) + turns(fight.send("end", "end")) == ["brea", "wick", "orc", "brea"]
    assert not fight.opening.rolls("initiative")


def test_only_the_one_whose_turn_it_is_can_act():
    assert "not the turn of Wick" in facing("@1@").refusal("wick attack orc")


def test_two_turn_actions():
    fight = facing()
    assert fight.fight.rules.wording.budget(fight["brea"]) == [
        "2 actions (##)",
        "move 30ft (>)",
        "free",
        "reaction",
    ]
    assert len(fight.send("attack orc", "attack orc").of("attack")) == 2
    assert "costs #" in fight.refusal("attack orc")


@pytest.mark.parametrize(
    "line",
    [
        "attack orc",
        "withdraw",
        "cast orc with ember",
        "use with scroll",
        "grapple orc",
        "take rope",
        "dash",
        "open",
        "defuse",
        "stunt",
    ],
)
def test_each_of_these_costs_one_action(line):
    keys = {
        "items": {"scroll": {"scroll": True, "use": {"target": "self", "inflicts": ["warded"]}}},
        "objects": {"b1": "rope"},
        "traps": {"wire": {"at": "b2", "hidden": False, "power": {"damage": "1d6"}}},
        "stunts": {"lever": {"text": "Pull the lever", "success": {"say": "Clunk."}}},
    }
    fight = facing("+@1|...", {"brea": {"mana": 2, "spells": ["ember"], "items": ["scroll"]}}, **keys)
    assert cost_label(fight.fight, fight.command(line)) == "#"
    fight.send(line)
    assert fight["brea"].actions == 1


def test_a_found_trap_can_be_disarmed():
    fight = facing(
        "@..1",
        traps={"wire": {"at": "b1", "against": 12, "power": {"damage": "1d6"}}},
        d20=[11, 11],
        d4=[1, 1],
    )
    assert "no such trap" in fight.refusal("defuse")
    assert not fight.send("search", "defuse", "move b1").of("damage")


@pytest.mark.parametrize(("price", "actions", "movement"), [("##", 0, 6), (">", 2, 0), ("#>", 1, 0)])
def test_a_file_can_price_an_attack(price, actions, movement):
    fight = facing(heroes={"brea": {"attacks": {"smash": {"damage": "1d8", "cost": price}}}})
    fight.send("attack orc")
    assert (fight["brea"].actions, fight["brea"].movement) == (actions, movement)


def test_two_movements_take_a_dash_first():
    fight = facing(heroes={"brea": {"attacks": {"rush": {"damage": "1d8", "cost": ">>"}}}})
    assert "costs >>" in fight.refusal("attack orc")
    assert fight.send("dash", "attack orc").of("attack")


def test_the_first_free_action_is_free_and_the_second_costs_an_action():
    fight = facing()
    fight.send("sheathe")
    assert fight["brea"].actions == 2
    fight.send("speak")
    assert fight["brea"].actions == 1


def test_swapping_weapons_costs_an_action():
    fight = facing(heroes={"brea": {"attacks": HERO["attacks"] | BOW}})
    fight.send("attack orc with sword")
    assert "costs ##" in fight.refusal("attack orc with bow")
    fight.send("end", "attack orc with bow")
    assert fight["brea"].actions == 0


def test_a_dropped_weapon_lies_there_until_it_is_picked_up():
    fight = facing(heroes={"brea": {"attacks": HERO["attacks"] | BOW}})
    fight.send("drop with sword")
    assert "has no sword" in fight.refusal("attack orc with sword")
    assert fight.send("take sword", "attack orc with sword").of("attack")


def test_the_reaction_comes_back_at_the_start_of_its_turn():
    fight = facing("..@1@..", foes={"orc": {"attacks": CLUB}})
    assert fight.send("move a1").of("attack", actor="orc")
    assert not fight.send("end", "move g1").of("attack")
    fight.send("end")
    assert fight["orc"].reactions == 1


def test_no_luck_without_the_switch():
    assert "no Luck" in facing(heroes={"brea": {"luck": 2}}).refusal("luck")
    fight = facing(heroes={"brea": {"luck": 2}}, house={"luck": "true"}, d20=[2], d6=[1])
    fight.send("attack orc")
    assert "reroll" in fight.asked


def test_a_hero_at_zero_is_staggered_as_under_squad():
    fight = facing("@1...@", foes={"orc": {"attacks": {"maul": {"damage": "40"}}}}, d20=[19], d6=[1], d8=[4])
    assert fight.send("end", "end").roll("death").actor == "brea"


def test_a_further_free_action_is_refused_at_its_real_price():
    fight = duel(rules="facing")
    fight.send("speak", "speak", "speak")
    assert fight.refusal("speak").startswith("A further free action costs #, and Brea has > left.")
    fight = duel("@..1", rules="facing")
    fight.send("speak", "speak", "speak", "move b1")
    assert "Brea has no # left." in fight.refusal("speak")
