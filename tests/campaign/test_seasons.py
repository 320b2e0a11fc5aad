"""Whole seasons, and the things that every game must be able to do in one."""

import json

import pytest

from solo import Game
from solo.cli import main
from solo.narration.layout import plain
from solo.narration.story.country_map import country_map
from solo.narration.text import Screen
from solo.tools.playtest.seasons import Bot, play_season


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
def test_a_short_season_of_the_marches_ends_with_every_hero_named(short, rules):
    texts = []
    with Game.new(short, 3, rules, reactions="auto") as game:
        state = play_season(game, Bot(), lambda _, reply: texts.append(reply["text"]))["state"]
    assert state["ending"] in ("held", "fallen")
    assert state["flags"]["day"] == 5
    assert state["flags"]["score"] > 0
    assert all(name in "".join(texts[-2:]) for name in ("Brea", "Wick"))


def test_a_seed_makes_one_country_whose_places_can_all_be_reached():
    from solo.campaign.land import distances

    seasons = []
    for seed in (0, 0, 1, 2, 3):
        with Game.new("the-marches", seed) as game:
            game.send("choose usual")
            seasons.append(season := game._game.conversation.session.world.season)
        assert len(distances(season, season.home)) == len(season.sites) == 13
        assert len(season.plans) == sum(site.hidden for site in season.sites.values()) == 3
    assert seasons[0] == seasons[1]
    assert seasons[0].sites != seasons[2].sites


def test_undo_goes_back_over_days_and_they_fall_the_same_way(tiny):
    player = tiny()
    first = player("choose jobs", "1")
    player("undo", "undo")
    assert (player.scene, player.flags["day"]) == ("town", 1)
    assert player("choose jobs", "1") == first


def test_a_save_resumes_on_the_road_with_its_bench(tiny, tmp_path):
    player = tiny(saves=tmp_path / "saves", ironman=True)
    player("choose company", "choose hire", "1")
    player.set_out()
    state = player.reply["state"]
    assert not player.game.send("undo")["ok"]
    player.game.close()
    with Game.resume(saves=tmp_path / "saves") as game:
        assert game.opening["state"] == state
        game.send("choose talk")
        assert "On the bench" in game.send("choose home")["text"]


def test_the_view_has_the_board_as_choices(tiny):
    player = tiny(view=True)
    player("choose jobs")
    assert "The Louts lose " in json.dumps(player.reply["view"])


def test_enter_and_hint_name_a_sensible_choice(tiny):
    player = tiny()
    assert "sensible:" in player("")
    assert "choose market" in player("hint") or "choose jobs" in player("hint")


def test_the_map_is_drawn_or_listed_for_a_screen_reader(tiny):
    player = tiny()
    assert "@Home" in player("map")
    country = player.game._game.conversation.session.content.adventure.country
    words = plain(country_map(country, player.world.season, Screen(reader=True)), None)
    assert "Home, you are here. Roads to " in words
    assert "unknown place" in words
    assert "--" not in words


def test_the_party_cannot_be_changed_for_nothing_once_the_season_has_begun(tiny):
    assert not tiny().game.send("dismiss wick")["ok"]


def test_playtest_plays_seasons_of_an_authors_own_country(tiny_file, capsys):
    assert main(["playtest", str(tiny_file("days: 30", "days: 5")), "--runs", "1"]) == 0
    assert "seed 0, careful: held; day 5" in capsys.readouterr().out


def test_playtest_reports_a_scene_that_never_goes_on(tiny_file, capsys):
    path = tiny_file("say: Agreed.", "goto: pit", "places:\n", "  pit: Dark.\nplaces:\n")
    assert main(["playtest", str(path), "--runs", "1"]) == 1
    assert "In the scene 'pit'" in capsys.readouterr().out
