import pytest

from solo.combat import landing, stances
from solo.rules import RULESETS
from tests.arena import CLUB, duel

pytestmark = pytest.mark.parametrize("rules", RULESETS)
SURE = {"attacks": {"sword": {"damage": 2, "type": "slashing", "sure": True}}}  # 5, with might.
BREATH = {"damage": 4, "type": "fire", "area": 3, "sure": True, "attribute": "wits"}


def said(events):
    return [event.text for event in events.of("say")]


def saying(*moments):
    return {moment: {"say": moment} for moment in moments}


def test_a_killing_blow_fires_its_moments_in_order(rules):
    orc = {"hp": 5, "when": saying("damaged", "fall", "death", "struck")}
    fight = duel(
        heroes={"brea": SURE | {"when": saying("hit", "kill", "miss")}}, foes={"orc": orc}, rules=rules
    )
    assert said(fight.send("attack orc")) == ["damaged", "fall", "death", "kill", "hit", "struck"]


def test_a_round_fires_its_moments_in_order(rules):
    moments = saying("fight-start", "round-start", "turn-start", "turn-end", "enemy-turn-end", "round-end")
    fight = duel(foes={"orc": {"when": moments}}, rules=rules)
    assert said(fight.opening) == ["fight-start", "round-start"]
    assert said(fight.send("end")) == ["enemy-turn-end", "turn-start", "turn-end", "round-end", "round-start"]


def test_a_house_rule_holds_for_each_creature_and_once_for_the_fight(rules):
    fight = duel("@12", foes={"orc": {}, "imp": {}}, rules=rules, when=saying("turn-end", "round-end"))
    assert said(fight.send("end")) == ["turn-end"] * 3 + ["round-end"]


def test_the_house_rule_comes_before_the_stat_block_feats_items_and_conditions(rules):
    def hit(word):
        return {"when": {"hit": {"say": word}}}

    brea = SURE | hit("own") | {"feats": {"knack": hit("feat")}, "items": {"ring": {"worn": hit("item")}}}
    brea["conditions"] = ["keyed-up"]
    fight = duel(
        heroes={"brea": brea}, rules=rules, conditions={"keyed-up": hit("condition")}, **hit("house")
    )
    assert said(fight.send("attack orc")) == ["house", "own", "feat", "item", "condition"]


def test_extra_damage_has_its_own_type_and_meets_armor_once(rules):
    sword = {"damage": 2, "sure": True, "extra": {"damage": 3, "type": "fire"}}
    fight = duel(
        heroes={"brea": {"attacks": {"sword": sword}}},
        foes={"orc": {"armor": 1, "vulnerable": ["fire"]}},
        rules=rules,
    )
    dealt = [(e.damage_type, e.amount) for e in fight.send("attack orc").of("damage")]
    assert dealt == [("bludgeoning", 5 if rules == "facing" else 4), ("fire", 6)]


@pytest.mark.parametrize(("shape", "caught"), [("cone", {"orc", "imp", "rat"}), ("line", {"orc", "rat"})])
def test_a_shape_spreads_from_its_user(rules, shape, caught):
    foes = {id: {} for id in ("orc", "imp", "rat", "far", "back")}
    brea = {"attacks": {"breath": BREATH | {"shape": shape}}}
    fight = duel("...2..|5@.134", {"brea": brea}, foes, rules=rules)
    assert {event.target for event in fight.send("attack orc with breath").of("damage")} == caught


def test_half_damage_lands_on_a_miss_and_the_rider_does_not(rules):
    sword = {"damage": 5, "half": True, "inflicts": ["prone"]}
    fight = duel(
        heroes={"brea": {"attacks": {"sword": sword}}},
        foes={"orc": {"ac": 40}},
        rules=rules,
        d20=[2, 10],
        d4=[1],
    )
    assert fight.send("attack orc").damage("orc") == 4
    assert not fight["orc"].conditions


def test_a_power_recharges_on_its_number(rules):
    brea = {"attacks": {"breath": BREATH | {"shape": "cone", "recharge": 5}}}
    fight = duel(heroes={"brea": brea}, rules=rules, d6=[4, 5])
    fight.send("attack orc", "end")
    assert "recharge" in fight.refusal("attack orc with breath")
    assert fight.send("end", "attack orc with breath").damage("orc") == 4


def test_a_bodyguard_takes_the_blow_while_it_has_a_reaction(rules):
    guard = {"feats": {"loyal": {"grants": ["bodyguard"]}}}
    fight = duel("@1|@2", {"brea": SURE, "wick": SURE}, {"lord": {}, "guard": guard}, rules=rules)
    assert fight.send("brea attack lord").damage("guard") == 5
    assert fight.send(*["end"] * (rules != "squad"), "wick attack lord").damage("lord") == 5


def test_of_two_items_in_a_slot_the_bound_one_or_else_the_latest_is_worn(rules):
    def ring(speed, **keys):
        return {"slot": "ring", "worn": {"bonus": {"speed": speed}}, **keys}

    for first, speed in ((ring(-2), 7), (ring(-2, bound=True), 4)):
        fight = duel(heroes={"brea": {"items": {"lead": first, "gold": ring(1)}}}, rules=rules)
        assert fight["brea"].stats.speed == speed


def test_with_a_goal_an_empty_field_is_no_victory_and_no_stalemate(rules):
    fight = duel(heroes={"brea": SURE}, foes={"orc": {"hp": 1}}, rules=rules, win="round > 14")
    fight.send("attack orc", *["end"] * 13)
    assert fight.state["outcome"] is None
    fight.send("end")
    assert fight.state["outcome"] == "won"


def test_an_ally_is_outside_the_party_and_its_death_can_lose_the_fight(rules):
    orc = {"attacks": {"club": CLUB["club"] | {"sure": True}}}
    allies = {"tam": {"hp": 1, "at": "e1", "speed": 0}}
    fight = duel("@..1.", foes={"orc": orc}, rules=rules, allies=allies, lose="tam.dead")
    assert [hero.id for hero in fight.session.world.party] == ["brea"]
    fight.send("end")
    assert (fight.state["outcome"], fight["brea"].hp) == ("lost", 30)


def test_a_trap_lands_its_power_as_a_weapon_does(rules):
    power = {"damage": 5, "sure": True, "inflicts": ["poisoned"]}
    for hero, dealt in (({"conditions": ["warded"]}, 3), ({"armor": 9}, 5 if rules == "facing" else 0)):
        trapped = duel(
            "@..1",
            {"brea": hero},
            rules=rules,
            traps={"dart": {"at": "b1", "power": power}},
            reactions="never",
        )
        struck = duel(
            "@1", {"brea": hero}, {"orc": {"attacks": {"dart": power}}}, rules=rules, reactions="never"
        )
        for events in (trapped.send("move b1"), struck.send("end")):
            assert events.of("damage")[0].amount == dealt
            assert bool(events.of("condition", condition="poisoned")) == bool(dealt)


def test_a_goal_counts_the_fates_of_this_fight_alone(rules):
    fight = duel("@12", {"brea": SURE}, {"orc": {"hp": 1}, "imp": {}}, rules=rules, win="orc.dead")
    fight.session.world.story.fates = {"orc.dead": 1}
    fight.send("end")
    assert fight.state["outcome"] is None
    fight.send("attack orc")
    assert fight.state["outcome"] == "won"


def test_a_second_brood_is_numbered_on_from_the_first(rules):
    orc = {"when": {"turn-start": {"spawn": ["2 giant-rats"]}}}
    fight = duel("@" + "." * 40 + "1", foes={"orc": orc}, rules=rules, reactions="never")
    fight.send("end", "end")
    rats = {id for id in fight.state["creatures"] if "rat" in id}
    assert len(rats) == 4
    assert all(id.removeprefix("giant-rat").lstrip("-") in ("", *"1234") for id in rats)


def test_a_condition_can_end_with_an_enemys_turn(rules):
    conditions = {"startled": {"ends": ["enemy-turn-end"]}}
    fight = duel(foes={"orc": {"conditions": ["startled"]}}, rules=rules, conditions=conditions)
    assert "startled" in fight["orc"].conditions
    fight.send("end")
    assert "startled" not in fight["orc"].conditions


@pytest.mark.parametrize(("hp", "taker"), [(16, "wick"), (15, "brea")])
def test_a_hero_who_is_badly_hurt_guards_only_a_friend_who_is_worse(rules, hp, taker):
    heroes = {"brea": {}, "wick": {"feats": {"loyal": {"grants": ["bodyguard"]}}}}
    fight = duel("1@@", heroes, {"orc": {"attacks": CLUB}}, rules=rules, reactions="never")
    fight.fight.creatures["wick"].hp = hp
    assert stances.taker(fight.fight, fight.fight.creatures["brea"]).id == taker


def test_a_hold_does_not_take_on_one_who_is_out_of_reach(rules):
    fight = duel("1@@", rules=rules).fight
    for id, is_held in (("brea", True), ("wick", False)):
        landing.inflict(fight, fight.creatures[id], "grappled", "orc")
        assert ("grappled" in fight.creatures[id].conditions) is is_held
