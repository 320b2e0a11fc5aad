"""Triggers, summons and allies where they meet the end of a fight, flight, prisoners and the story."""

import pytest

from solo import story
from solo.authoring import load_text
from solo.combat import outcomes
from solo.model.commands import Command
from solo.views import fight_view
from tests.arena import duel
from tests.story.playing import STRAW, Play

SURE = {"attacks": {"sword": {"damage": 2, "sure": True}}}  # 5, with might.
RAT = {"hp": 3, "speed": 0, "morale": "none"}
POST = "{hp: 50, speed: 0, morale: none}"
HERO = "party: {brea: {hp: 30, attacks: {sword: {damage: 5, sure: true}}}}"


def test_a_fight_that_healing_would_keep_going_is_called_off_for_a_player_too(monkeypatch):
    monkeypatch.setattr(outcomes, "MOST_ROUNDS", 12)
    fight = duel(heroes={"brea": SURE}, foes={"orc": {"when": {"turn-start": {"heal": 9}}}})
    for _ in range(12):
        fight.send("auto")
    assert (fight.state["outcome"], fight.fight.world.fight.round) == ("stalemate", 12)


def test_triggers_that_wait_when_a_fight_is_decided_happen_on_its_field():
    play = Play(f"""
        {HERO}
        scenes:
          a:
            fight:
              map: "@.....1"
              first: heroes
              clocks: {{dawn: {{size: 1, ticks_on: round, full: {{outcome: won}}}}}}
              foes:
                hive:
                  hp: 9
                  speed: 0
                  when: {{round-end: {{to: {{within: 1}}, damage: 4, spawn: [wolf], outcome: lost}}}}
    """)
    play("end")
    assert (play.session.mode, play.world.outcome, play["brea"].hp) == ("scene", "won", 30)


def test_a_trigger_that_loops_through_its_else_is_cut_like_any_other():
    loop = {"if": "self.hp < 0", "say": "Never.", "else": {"damage": 1}}
    fight = duel(heroes={"brea": SURE}, foes={"orc": {"hp": 90, "when": {"damaged": loop}}})
    assert fight.send("attack orc").damage("orc") == 5 + 1 + 20  # One firing for the blow, and then its own.


def test_what_a_trap_lets_out_is_no_friend_of_its_victim():
    traps = {"nest": {"at": "b1", "power": {"sure": True, "effect": {"spawn": {"rat": RAT}}}}}
    fight = duel("@...1|.....", traps=traps, d20=[1])
    fight.send("move b1")
    assert fight["rat"].side == "foes"


@pytest.mark.parametrize(
    ("written", "side"), [({}, "heroes"), ({"side": "heroes"}, "heroes"), ({"side": "foes"}, "foes")]
)
def test_a_summoned_creature_takes_its_callers_side_unless_it_has_one_written(written, side):
    fight = duel("@1|..", heroes={"brea": SURE | {"when": {"hit": {"spawn": {"rat": RAT | written}}}}})
    fight.send("attack orc")
    assert (fight["rat"].side, fight["rat"].ally) == (side, side == "heroes")


def test_one_who_has_left_the_field_has_nobody_within_reach():
    smoke = {"flee": {"to": {"who": "enemies", "within": 1}, "damage": 4}}
    fight = duel("@@......1", heroes={"brea": {"when": smoke}, "wick": {}})
    told = fight.send("brea flee")
    assert (fight["brea"].morale, told.damage("orc")) == ("fled", 0)


def test_a_prisoner_is_nobodys_enemy():
    aura = SURE | {"when": {"turn-end": {"to": "enemies", "damage": 1}}}
    fight = duel("1@2", heroes={"brea": aura}, foes={"orc": {"hp": 2, "morale": 7}, "imp": {}})
    fight.send("subdue orc")
    told = fight.send("end")
    assert (fight["orc"].morale, told.damage("orc"), told.damage("imp")) == ("surrendered", 0, 1)


@pytest.mark.parametrize("hp", [2, 7])
def test_the_effect_of_a_blow_that_subdues_does_not_kill(hp):
    axe = {"attacks": {"axe": {"damage": 2, "sure": True, "effect": {"to": "other", "damage": 4}}}}
    fight = duel("1@2", heroes={"brea": axe}, foes={"orc": {"hp": hp, "morale": 7}, "imp": {}})
    fight.send("subdue orc")
    assert (fight["orc"].life, fight["orc"].morale) == ("up", "surrendered")
    fight.send("end", "attack imp", "end", "attack imp", "end", "attack imp", "end", "attack imp")
    assert fight["imp"].life == "dead"


@pytest.mark.parametrize(
    ("effect", "on_their_feet"), [("{set: late}", True), ("{to: heroes, damage: 40}", False)]
)
def test_a_fight_lost_by_its_goal_is_not_told_as_a_rout(effect, on_their_feet):
    fight = f"{{first: heroes, lose: late, foes: {{orc: {POST}}}, when: {{turn-end: {effect}}}}}"
    play = Play(f"flags: {{late: false}}\nscenes: {{a: {{fight: {fight}}}}}")
    assert "You have lost" in play("end")
    assert ("on your feet" in play.text) == on_their_feet


def test_a_trigger_with_no_words_is_told_by_what_comes_of_it():
    aura = "{turn-end: {to: enemies, damage: 1}}"
    play = Play(f"{HERO}\nfirst: heroes\nfoes: {{orc: {{hp: 9, speed: 0, when: {aura}}}}}")
    assert "The orc does harm without striking a blow" in play("end")


def returning(fight_keys, *lines):
    """Play these lines in a fight, give it up, and come back to it."""
    play = Play(f"""
        {HERO}
        scenes:
          a: {{exits: {{east: b}}, choices: {{hire: {{join: {{mule: {POST}}}}}}}}}
          b: {{fight: {{first: heroes, {fight_keys}}}}}
    """)
    play("east", *lines)
    play.session.perform(Command("surrender"))
    return play


def test_an_ally_who_died_does_not_come_back_for_the_next_attempt():
    doomed = "{hp: 1, when: {fight-start: {damage: 1}}}"
    play = returning(f"foes: {{orc: {POST}}}, allies: {{guide: {doomed}, mule: {POST}}}")
    play("east")
    assert set(play.world.creatures) == {"brea", "orc", "mule"}


def test_an_ally_who_has_joined_the_party_is_not_there_twice():
    play = returning(f"foes: {{orc: {POST}}}, allies: {{mule: {POST}}}")
    play("choose hire", "east")
    assert set(play.world.creatures) == {"brea", "orc", "mule"}


def test_killing_one_of_a_number_that_is_worked_out_leaves_the_rest():
    rats = STRAW.replace("}", ", count: party.size + 2}")
    play = returning(f"map: '@1...', foes: {{rat: {rats}}}", "attack first rat")
    play("east")
    assert len(play.session.context.enemies["heroes"]) == 2


def carrying(items):
    return Play(f"items: {items}\nscenes: {{a: {{enter: {{give: [one, two]}}}}}}")


def test_an_item_with_only_an_effect_works_between_fights_unless_it_summons():
    use = "{{use: {{target: self, effect: {}}}}}".format
    play = carrying(f"{{one: {use('{temp_hp: 5}')}, two: {use('{spawn: [wolf]}')}}}")
    play("use one")
    assert (play["brea"].temp_hp, play.carried("one")) == (5, 0)
    assert "in a fight" in play.refused("use two")


def test_a_bound_item_holds_its_slot_against_a_later_bound_one():
    ring = "{{bound: true, slot: finger, worn: {{bonus: {{speed: {}}}}}}}".format
    play = carrying(f"{{one: {ring(-1)}, two: {ring(-3)}}}")
    assert play["brea"].stats.bonus["speed"] == (("one", -1),)


def test_a_bound_item_goes_on_with_the_party_to_its_next_adventure():
    play = carrying("{one: {bound: true}, two: A letter.}")
    onward = Play(story.carry_party(play.world, play.session.content, load_text("scenes: {a: Road.}")))
    assert (onward.carried("one"), onward.carried("two")) == (1, 0)


def test_a_hidden_foe_shows_in_no_other_foes_letter_or_number():
    def shown(foes):
        view = fight_view(duel("@...1.2.3", foes=foes).fight)
        return {id: (one.label, one.called) for id, one in view.creatures.items()}

    thug, lurking = {"name": "thug", "at": 3}, {"conditions": ["hidden"]}
    alone = shown({"seen": thug})
    assert shown({"toad": lurking, "other": lurking | {"name": "thug"}, "seen": thug}) == alone


@pytest.mark.parametrize(("feet", "caught"), [(10, True), (40, False)])
@pytest.mark.parametrize("aim", ["orc", "c1", "cone"])
def test_an_area_reaches_no_higher_than_it_is_wide(feet, caught, aim):
    blast = {"damage": 2, "sure": True, "area": 3, "mana": 0}
    blast |= {"shape": "cone"} if aim == "cone" else {"range": 9}
    fight = duel(
        "@1.^",
        heroes={"brea": {"spells": {"blast": blast}}},
        foes={"orc": {}, "imp": {"at": "d1"}},
        legend={"^": {"terrain": "climb", "feet": feet}},
    )
    told = fight.send(f"cast {aim.replace('cone', 'orc')} with blast")
    assert (told.damage("orc") > 0, told.damage("imp") > 0) == (True, caught)
