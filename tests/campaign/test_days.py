"""Plans, jobs and events."""

import re

import pytest
from msgspec.structs import replace


def days_left(player):
    clock = player.reply["state"]["clocks"]["plan-louts"]
    return clock["size"] - clock["filled"]


@pytest.mark.parametrize("way", ["fight", "choose talk"])
def test_a_job_pays_what_the_board_said_and_sets_the_plan_back_by_half_with_no_fight(tiny, way):
    player = tiny("days: 6,", "days: 20,")
    terms = re.search(r"(\d+) coins, (\d+) days, fair. The Louts lose (\d+)", player("choose jobs"))
    pay, days, stake = map(int, terms.groups())
    player("1", way, "choose home")
    assert player.flags["day"] == 1 + days
    assert player.world.story.coins == 100 + pay
    assert days_left(player) == 20 - days + (stake if way == "fight" else (stake + 1) // 2)


def test_a_job_that_nobody_takes_lapses_into_news_and_helps_the_plan(tiny):
    player = tiny("days: 6,", "days: 50,")
    assert "It spoiled." in player(*["choose wait"] * 8)
    assert days_left(player) <= 50 - 8 - 4


def test_a_full_clock_burns_a_village_closes_a_road_and_tells_at_the_last_fight(tiny):
    player = tiny("days: 30", "days: 9")
    roads = len(player.world.season.roads)
    player.until("news")
    assert player.flags["day"] == 7
    assert "The Louts burn Ash End" in player.reply["text"]
    assert "xAsh End" in player("map")
    assert len(player.world.season.roads) == roads - 1
    player.until("eve")
    assert "Ashes blow in." in player.reply["text"]


def test_a_lair_that_is_found_and_beaten_ends_the_plan(tiny):
    player = tiny("say: Agreed.", "season: reveal", "days: 6,", "days: 50,")
    player.set_out()
    assert "Boss is at" in player("choose talk", "choose home")
    assert "The Louts are broken." in player("choose jobs", "choose lair", "choose talk", "choose home")
    assert "plan-louts" not in player.reply["state"]["clocks"]


def test_a_sequel_comes_at_the_first_chance_and_only_once(tiny):
    sequel = "events:\n  sequel: {at: town, first: true, if: jobs-done > 0, text: They remember.}\n"
    player = tiny("days: 6,", "days: 50,", more=sequel)
    for _ in range(3):
        player.set_out()
        player("choose talk", "choose home")
    assert player.text.count("They remember.") == 1


def test_an_event_is_told_at_most_twice(tiny):
    player = tiny("days: 6,", "days: 50,", "finds: 0", "finds: 0\n    before: [gate]",
                  more="events:\n  goose: {at: gate, text: A goose.}\n")  # fmt: skip
    for _ in range(3):
        player.set_out()
        player("choose talk", "choose home")
    assert player.text.count("A goose.") == 2


def test_an_authors_own_scene_goes_back_to_the_season(tiny):
    player = tiny("finds: 0", "finds: 0\n    before: [gate]",
                  "places:\n", "  hut: {choices: {leave: {days: 2, season: onward}}}\nplaces:\n",
                  "days: 6,", "days: 50,",
                  more="events:\n  door: {at: gate, text: A hut., choices: {in: {goto: hut}}}\n")  # fmt: skip
    player("choose jobs", "1", "choose in")
    day = player.flags["day"]
    assert player.scene == "hut"
    player("choose leave")
    assert (player.scene, player.flags["day"]) == ("standoff", day + 2)


def test_gear_that_is_bought_says_what_it_does_and_goes_to_the_hero_named(tiny):
    player = tiny()
    assert "heals 2d4+2" in player("choose market")
    item = player.world.season.stock[0]
    player("1", "choose ode")
    assert item in player.world.creatures["ode"].items
    assert item not in player.world.season.stock
    assert player.world.story.coins < 100


def test_gear_that_is_bought_by_name_leaves_the_stock_and_staples_stay(tiny):
    player = tiny()
    player.world.story.coins = 500
    player("choose market")
    item = player.world.season.stock[0]
    player(f"ode buy {item}", "buy healing potion")
    assert player.world.creatures["ode"].items[item] == 1
    assert item not in player.world.season.stock
    assert not [line for line in player.reply["options"] if line in (f"buy {item}", f"choose {item}")]
    player("buy healing potion", "choose back")
    assert player.scene == "town"


def test_gear_that_is_stolen_leaves_the_stock(tiny):
    player = tiny()
    player.world.season.stock = ("caltrops",)
    player("choose market")
    player.world.rolls.forced[20] = [20]
    player("pickpocket trader for caltrops")
    assert any("caltrops" in hero.items for hero in player.world.party)
    assert not player.world.season.stock


def test_gear_is_named_with_the_article_that_it_takes(tiny):
    player = tiny()
    player.world.season.stock, player.world.story.coins = ("amber-mail",), 500
    assert "The market: some amber mail," in player("choose company", "choose back")


def test_a_choice_says_what_it_will_do_to_the_season_or_after_a_test_what_it_did(tiny):
    events = """events:
  boy: {at: gate, text: A boy., choices: {
    kick: {text: Kick him, add: {mercy: -1, thinned: 1}, days: 1},
    ask: {text: Ask him, test: {attribute: wits, against: 0}, success: {say: He tells., add: roused}}}}
"""
    player = tiny("days: 6,", "days: 50,", "finds: 0", "finds: 0\n    before: [gate]", more=events)
    shown = player("choose jobs", "1")
    assert "Kick him (ruthless, fewer foes, costs time)" in shown
    assert "one more foe" not in shown
    assert "He tells. (one more foe)" in player("choose ask")
    assert "Talk (no fight, and half the setback)" in player.reply["text"]


def test_a_company_can_turn_back_from_a_hard_job_and_is_not_advised_to(tiny):
    player = tiny("days: 6,", "days: 50,", "[fair]", "[hard]", "say: Agreed.", "if: day > 99")
    player.set_out()
    assert "`fight`" in player("hint")
    assert "no pay" in player("choose withdraw")
    assert (player.scene, player.flags["jobs-done"]) == ("crossroads", 0)


def test_no_job_is_posted_more_than_three_days_out_while_a_nearer_place_will_do(tiny):
    player = tiny("days: 6,", "days: 50,")
    season = player.world.season
    far = next(id for id, site in season.sites.items() if not site.lair and id != season.home)
    season.roads = tuple(replace(road, days=4 if far in road.ends else 1) for road in season.roads)
    season.board, places = (), set()
    for _ in range(12):
        player("choose wait")
        places |= {job.place for job in player.world.season.board}
    assert places
    assert far not in places


def test_skill_past_what_a_hero_could_defend_against_goes_into_damage(tiny):
    def first_foe(bite):
        player = tiny("levels: [50]", f"levels: [50]\n  bite: [{bite}]")
        player.set_out()
        return player.world.story.annex.scenes["standoff"].fight.foes[0].sheet

    lesser, greater = first_foe(10), first_foe(14)
    assert lesser.skill == greater.skill == 15
    assert greater.might - lesser.might == 2 + 4


def test_clocks_and_goal_tell_the_day_the_job_and_the_plans_and_change_nothing(tiny):
    player = tiny("days: 6,", "days: 20,")
    assert re.search(r"It is day 1 of \d+\..* The Louts .* in 20 days", player("how many days are left?"))
    player("choose jobs", "1")
    before = player.reply["state"]
    assert "The job in hand: " in player("goal")
    assert player.reply["state"] == before
