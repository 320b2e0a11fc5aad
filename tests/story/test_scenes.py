import pytest

from solo.rules.luck import LUCK
from tests.story.playing import MANOR, RULESETS, Play


def test_text_varies_with_flags_and_on_a_return_visit():
    play = Play(MANOR)
    assert "It is dark." in play.text
    assert "The lane again." in play("east", "west")
    play(*["rest short"] * 6)
    assert "It is light." in play("look")


def test_examining_reveals_a_thing_once_and_it_can_be_taken_once():
    play = Play(MANOR)
    play.refused("take bucket")
    assert "Something glints." in play("x well")
    assert "Something glints." not in play("x well")
    play("take bucket")
    play.refused("take bucket")
    assert play.carried("brass-key") == 1


def test_scenery_stays_and_a_dropped_item_waits():
    play = Play(MANOR)
    play.refused("take well")
    play("take lamp", "east", "drop lamp", "west")
    play.refused("take lamp")
    assert "a lamp" in play("east")
    play("take all")
    assert play.carried("lamp") == 1


def test_a_key_unlocks_a_door_for_good():
    play = Play(MANOR)
    play("x well", "take bucket", "north", "choose bribe", "north", "drop brass key", "south", "north")
    assert play.scene == "hall"


@pytest.mark.parametrize(("face", "opens"), [(19, True), (2, False)])
def test_a_door_can_be_forced_once(face, opens):
    play = Play(MANOR, d20=[face])
    play("north", "choose bribe")
    assert "force north" in play.refused("north")
    play("force north")
    play.refused("force north")
    assert ("go north" in play.options) is opens


def test_an_exit_is_unseen_until_its_if_holds():
    play = Play(MANOR)
    assert "northwest" not in play("east")
    play.refused("nw")
    assert "northwest" in play("push")


def test_an_item_used_on_a_thing_opens_the_way():
    play = Play(MANOR)
    play("take lamp", "x well", "take bucket", "n", "bribe", "n")
    assert play.refused("down") == "It is too dark down there."
    play("use lamp on hearth")
    play.refused("use lamp on hearth")
    play("down")
    assert (play.session.mode, play.world.ending, play.options) == ("ended", "found", [])


def test_topics_come_and_go_with_their_ifs():
    play = Play(MANOR)
    assert "Never heard of it" in play.refused("ask pedlar about dogs")
    assert "Rats, really" in play("north", "go back", "ask pedlar about dogs")
    assert play.flags["warned"] is True


def test_trade_moves_coins_and_items():
    play = Play(MANOR)
    assert "costs 20, and you have 10" in play.refused("buy potion")
    play("buy rope", "sell potion", "take lamp", "give lamp to pedlar")
    assert play.world.story.coins == 10 - 4 + 10 + 3
    assert [play.carried(item) for item in ("rope", "healing-potion", "lamp")] == [1, 0, 0]


def test_nothing_sells_for_more_than_it_cost():
    play = Play("coins: 1\nscenes: {shop: {people: {smith: {sells: {longbow: 1}, buys: true}}}}")
    play("buy longbow", "sell longbow")
    assert play.world.story.coins == 1


@pytest.mark.parametrize("rules", RULESETS)
def test_a_failed_test_has_one_try_hurts_the_tester_and_ticks_the_clocks(rules):
    play = Play(MANOR, rules, d20=[1], d4=[3, 3])
    play("east", "choose climb")
    assert (play["brea"].hp, play["wick"].hp, play.world.clocks["dawn"].filled) == (15, 11, 1)
    assert "had your try" in play.refused("choose climb")


def test_the_odds_shown_are_the_best_heros_and_are_exact():
    # d20 + 3 might + 2 trained reaches 12 on a 7 or more.
    assert "Climb the wall (Brea, athletics 12, 70%)" in Play(MANOR)("east")
    for face, scene in ((7, "garden"), (6, "orchard")):
        play = Play(MANOR, d20=[face])
        play("east", "1")
        assert play.scene == scene


def test_a_named_hero_makes_the_test_and_luck_makes_it_favored():
    play = Play(MANOR, d20=[2, 18])
    play("east", "wick climb with luck")
    assert (play.scene, LUCK(play["wick"])) == ("garden", 2)


def test_a_passed_test_stays_open_as_a_way():
    play = Play(MANOR, d20=[15])
    play("east", "climb", "south", "climb")
    assert (play.scene, play.of("roll")) == ("garden", [])


def test_a_luck_reroll_can_be_asked_in_a_scene():
    play = Play(MANOR, reactions="ask", d20=[2, 15])
    play("east", "climb")
    assert sorted(play.options) == ["pass", "reroll"]
    play("reroll")
    assert (play.scene, play.world.clocks["dawn"].filled) == ("garden", 0)


def test_go_to_walks_a_known_way_and_only_that():
    play = Play(MANOR, d20=[15])
    play.refused("go to garden")
    play("east", "climb", "go to lane")
    assert [event["scene"] for event in play.of("scene")] == ["orchard", "lane"]
    assert "no clear way" in play.refused("go to garden")


def test_go_to_stops_when_something_happens():
    play = Play("""
        clocks: {bell: {size: 4, ticks_on: [travel], full: {goto: cell}}}
        scenes:
          a: {exits: {east: b}}
          b: {exits: {east: c, west: a}}
          c: {exits: {east: d, west: b}}
          d: {exits: {west: c}}
          cell: {exits: {out: a}}
    """)
    play("e", "e", "e", "go to a")
    assert play.scene == "cell"


def test_a_short_rest_spends_hit_dice_and_a_long_one_needs_safety():
    play = Play(MANOR, d20=[1], d4=[4], d10=[1])
    play("east", "climb")
    assert "go to lane" in play.refused("rest long")
    play("rest short", "spend")
    assert (play["brea"].hp, play["brea"].hit_dice, play.world.clocks["dawn"].filled) == (18, 1, 2)
    play("west", "rest long")
    assert (play["brea"].hit_dice, play.world.clocks["dawn"].filled) == (2, 2)


def test_spells_and_potions_work_between_fights_and_are_not_wasted():
    play = Play(MANOR, d20=[1], d4=[4])
    assert "need" in play.refused("drink potion")
    assert "in a fight" in play.refused("cast ember")
    play("east", "climb", "cast mend")
    assert play["brea"].hp > 14
    assert play["wick"].mana < 6


def test_a_hidden_clock_waits_runs_unseen_and_can_start_a_fight():
    play = Play(MANOR)
    assert "dogs" not in play.world.clocks
    told = play("east") + play("push") + play("west") + play("east") + play("status")
    assert "dogs" not in told.lower()
    play("west")
    assert (play.session.mode, play.scene) == ("fight", "lane")


@pytest.mark.parametrize("rules", RULESETS)
def test_the_example_adventure_plays_as_it_is(outside, rules):
    gate = outside / "examples" / "night-gate.yaml"
    play = Play(gate, rules)
    play.refused("choose knock")
    play("go south", "choose share", "rest long", "go north", "choose knock")
    assert (play.flags, play.world.ending) == ({"knows_knock": True}, "inside")

    play = Play(gate, rules, d20=[1], d4=[2, 2])
    play("choose climb", "rest short", "pass")
    assert (play.scene, play.session.mode, play["brea"].hp <= 18) == ("caught", "fight", True)
    play("surrender")
    assert (play.world.outcome, play.world.ending) == ("surrendered", "jailed")


def test_a_thing_can_be_taken_if_the_file_treats_it_as_an_item():
    play = Play("""
        scenes:
          a:
            things: {old_key: Rusty., torch: Unlit., rope: Coiled., net: {item: false}, statue: Heavy.}
            exits: {in: {to: b, key: Old Key, needs: torch}}
          b: {}
    """)
    assert [line for line in play.options if "take" in line] == ["take old_key", "take torch", "take rope"]
    play("take all", "in")


def test_a_carried_item_can_have_a_use_of_its_own_anywhere():
    play = Play("""
        items: {letter: Sealed in green.}
        uses: {letter: {say: It names you., set: warned, once: true}}
        scenes: {a: {first: {give: letter}, exits: {east: b}}, b: {}}
    """)
    assert "use letter" in play.options
    assert "It names you." in play("read letter")
    play("east")
    play.refused("use letter")
    assert "Sealed in green." in play("read letter")
