"""Wounds, graves, prisoners and those who got away."""

import re

from msgspec.structs import replace

from solo.ai.goals import Goal
from solo.combat import morale
from solo.combat.core import Fight

SLOW = ("days: 6,", "days: 90,", "days: 30", "days: 80")
STANDING = ("opening: {outcome: won}", "opening: {say: Now.}")


def win(player, fate):
    """Start the fight, have every foe give up or run, and end it."""
    if player.scene != "standoff":
        player.set_out()
    player("fight")
    fight = player.game._game.conversation.session.context
    assert isinstance(fight, Fight)
    foes = [one for one in fight.creatures.values() if not one.is_hero]
    morale.lay_down_arms(fight, foes, as_prisoners=fate == "surrendered")
    return foes, player("end")


def test_a_hero_who_ends_near_death_is_wounded_and_mends_only_in_town(tiny):
    player = tiny(*SLOW, "opening: {outcome: won}", "opening: {to: wick, damage: 10, outcome: won}")
    player.set_out()
    assert "Wick needs" in player("fight")
    days = player.world.season.wounds["wick"]
    player.until("town")
    assert player.world.season.wounds["wick"] == days
    assert "hurt" in player.reply["state"]["creatures"]["wick"]["conditions"]
    player(*["choose wait"] * days)
    assert "hurt" not in player.reply["state"]["creatures"]["wick"]["conditions"]


def test_the_bench_relieves_the_wounded(tiny):
    player = tiny(*SLOW, "opening: {outcome: won}", "opening: {to: wick, damage: 10, outcome: won}")
    player("choose company", "choose hire", "1")
    player.set_out()
    player("fight")
    player.until("town")
    assert "On the bench: Wick (ranger, wounded" in player("choose relieve")
    assert len(player.world.party) == 4


def test_the_dead_get_a_grave_and_a_line_in_the_epilogue(tiny):
    player = tiny("days: 30", "days: 8", *STANDING)
    player.set_out()
    player("fight")
    world = player.world
    killer = next(one for one in world.creatures.values() if not one.is_hero)
    world.creatures["ode"].life, world.creatures["ode"].hurt_by = "dead", killer.id
    world.fight.verdict = "won"
    assert "Ode, priest. Killed by a lout at " in player("end")
    player.until("eve")
    assert re.search(r"Go to \w+( End)?: done. It cost Ode.", player("journal"))
    player("choose on", "fight")
    while player.reply["state"]["mode"] != "ended":
        player("auto" if player.reply["state"]["mode"] == "fight" else "1")
    assert player.text.count("Ode, priest. Killed by a lout") == 2


def test_when_all_on_the_road_die_the_bench_goes_on_or_the_season_ends(tiny):
    for bench in (True, False):
        player = tiny(*SLOW, *STANDING)
        player(*["choose company", "choose hire", "1"] * bench)
        player.set_out()
        player("fight")
        for hero in player.world.party:
            hero.life = "dead"
        player.world.fight.verdict = "lost"
        player("oracle is it over")
        assert player.flags["graves"] == 4
        assert player.scene == ("town" if bench else "score")
        assert player.reply["state"]["ending"] == (None if bench else "dead")


def test_one_who_runs_is_named_and_comes_back_with_a_lesson(tiny):
    player = tiny(*SLOW, *STANDING, more="lessons:\n  mail: {text: Now in mail., armor: 3}\n")
    assert "whose name is" in win(player, "fled")[1]
    ((id, rival),) = player.world.season.rivals.items()
    player.world.season.rivals = {id: replace(rival, grudge=True, due=0)}
    player.set_out()
    assert "choose talk" not in player.reply["options"]
    foes, _ = win(player, "fled")
    assert "Now in mail." in player.text
    assert [foe.sheet.armor for foe in foes if foe.sheet.name == rival.name] == [3]


def test_mercy_lowers_morale_and_killing_hardens_leaders(tiny):
    for fate, flag in (("spare", 2), ("kill", -4)):
        player = tiny(*SLOW, *STANDING)
        for _ in range(2):
            foes, _ = win(player, "surrendered")
            setbacks = player(f"choose {fate}").partition("Leaving")[0].count("The Louts lose")
        assert setbacks == (fate == "kill")
        assert player.flags["mercy"] == flag
        assert "Word gets round" in player.text
        foes, _ = win(player, "fled")
        assert {foe.sheet.morale for foe in foes if not foe.sheet.leader} == {6 if flag > 0 else 5}


def test_a_prisoner_can_be_questioned_and_then_recruited_or_ransomed(tiny):
    player = tiny(*SLOW, *STANDING)
    win(player, "surrendered")
    player.world.rolls.forced = {20: [20]}
    assert "It is on your `map` now" in player("question")
    player.world.rolls.forced = {20: [20]}
    player("choose recruit")
    assert len(player.world.season.bench) == 1
    win(player, "surrendered")
    coins = player.world.story.coins
    assert "will remember this" in player("ransom")
    assert player.world.story.coins > coins


def test_a_chief_is_wanted_alive_whatever_became_of_the_last(tiny):
    goal = (
        "    fight:\n      chief: true\n      win: chief.surrendered\n      lose: chief.dead or chief.fled\n"
    )
    player = tiny(*SLOW, *STANDING, "    fight:\n", goal)
    for fate in ("surrendered", "fled"):
        win(player, fate)
    player.set_out()
    player("fight")
    assert Goal(player.game._game.conversation.session.context).wanted_alive == {"chief"}


def test_killers_are_paid_over_the_odds_and_those_who_run_from_them_desert(tiny):
    replies, purses = {}, {}
    for mercy in (0, -5):
        player = tiny(*SLOW, *STANDING, "coins: 100", f"coins: 100\nflags: {{mercy: {mercy}}}")
        foes, replies[mercy] = win(player, "fled")
        purses[mercy] = player.world.story.coins - 100
    assert purses[-5] == purses[0] * 130 // 100
    assert f"some of them go home. The Louts lose {min(3, len(foes))} days" in replies[-5]
    assert "go home" not in replies[0]


def test_butchers_can_still_take_a_prisoner_by_force(tiny):
    player = tiny(*SLOW, *STANDING, "coins: 100", "coins: 100\nflags: {mercy: -5}")
    player.set_out()
    player("fight")
    for foe in player.world.creatures.values():
        if not foe.is_hero:
            assert not foe.sheet.surrenders or foe.sheet.morale is None
            foe.morale = "surrendered"
    player.world.fight.verdict = "won"
    player("end")
    assert player.scene == "prisoners"


def test_a_duel_is_fought_by_one_and_the_rest_come_back(tiny):
    player = tiny(*SLOW, *STANDING, "    fight:\n", "    fight:\n      champion: true\n      chief: true\n")
    assert re.search(r"is a lout, with \d+ HP.* Ash stands .* about \d in 10", player("choose jobs", "1"))
    player("choose ash", "fight")
    assert set(player.reply["state"]["creatures"]) == {"ash", "chief"}
    assert "pockets" not in player("surrender")
    player.until("town")
    assert {hero.id for hero in player.world.party} == {"brea", "wick", "ash", "ode"}


def test_perks_are_picked_before_the_season_goes_on(tiny):
    player = tiny(*SLOW, "levels: [50]", "levels: [1]")
    player.set_out()
    player("choose talk")
    assert player.scene == "level"
    player("1", "1", "1", "1")
    assert player.scene == "crossroads"
    assert not player.world.story.picks


def test_a_spell_that_heals_all_round_its_caster_can_be_cast_as_it_is_offered(tiny):
    spell = "spells:\n  glow: {kind: ability, target: self, area: 2, heal: 3}\n"
    player = tiny(*SLOW, "name: Ode}", "name: Ode, spells: [glow]}", more=spell)
    player.world.creatures["wick"].hp = 5
    player("choose market")
    player(next(line for line in player.reply["options"] if "glow" in line))
    assert player.world.creatures["wick"].hp > 5


def test_one_of_the_company_has_something_to_say_once_on_the_way_home(tiny):
    talk = "events:\n  moan: {at: talk, if: calling != '', text: '{Hero} the {calling} moans.'}\n"
    player = tiny(*SLOW, more=talk)
    for _ in range(2):
        player.set_out()
        player.world.season.board = ()
        player("choose talk")
        player.until("town")
        player(*["choose idle"] * ("choose idle" in player.reply["options"]))
    (said,) = re.findall(r"(\w+ the \w+) moans", player.text)
    assert said in ("Brea the fighter", "Wick the ranger", "Ash the rogue", "Ode the priest")
