"""Jobs that are delves."""

import re

import pytest

from solo import Game
from solo.authoring import ContentError, load_content
from solo.narration.layout import plain
from solo.narration.story.country_map import country_map
from solo.narration.text import Screen

ROOMS = """
clocks:
  din: {size: 3, waits: true, full: {say: They have heard., add: roused, surprise: heroes}}
events:
  door: {at: threshold, text: A door.}
  pit: {at: passage, title: The Pit, sign: a draught, text: A pit.}
  gold: {at: hoard, title: Gold, sign: a gleam, text: Gold., choices: {pocket: {coins: 7}}}
  rats: {at: guardroom, sign: squeaks, text: Rats., fight: {when: {fight-start: {outcome: fled}}}}
"""


def delve(plan="G-.-L\\n| |\\nF T"):
    return "days: 6,", "days: 90,", "finds: 0", f'finds: 0\n    delve: {{clock: din, plans: ["{plan}"]}}'


@pytest.fixture
def player(tiny, tmp_path):
    """At the first choice of ways."""
    player = tiny(*delve(), more=ROOMS, saves=tmp_path / "saves")
    player("choose jobs", "1", "choose on")
    return player


def follow(player, sign):
    return player(re.search(rf"(\d)\. [^\n]*{sign}", player.game.send("look")["text"])[1])


def test_rooms_are_walked_for_their_loot_and_the_job_is_at_the_far_end(player):
    assert "a gleam" not in player.reply["text"]
    follow(player, "a draught")
    player("choose on")
    follow(player, "a gleam")
    assert "Back to The Pit, and " in player("choose pocket")
    assert player.reply["state"]["clocks"]["din"]["filled"] == 2
    assert "Here they are." in follow(player, "what you came for")
    player("choose talk")
    assert (player.scene, player.flags["jobs-done"]) == ("crossroads", 1)
    assert player.world.story.coins > 107
    assert "din" not in player.reply["state"]["clocks"]
    assert "Home" in player("map")


def test_a_way_can_be_taken_by_its_direction(player):
    direction = re.search(r"(\w+): a draught", player.reply["text"])[1].lower()
    for line in (direction, direction[0], f"go {direction}"):
        assert "A pit." in player(line)
        player("undo")


def test_lingering_fills_the_clock_and_the_next_delve_starts_afresh(player):
    player("rest short", "rest short")
    assert "They have heard." in follow(player, "a draught")
    assert player.flags["roused"] == 1
    assert player.world.story.surprised == "heroes"
    assert "no pay" in player("choose on", "choose leave")
    assert not player.world.story.surprised
    player("choose home", "choose jobs", "1", "choose on")
    assert player.reply["state"]["clocks"]["din"]["filled"] == 0


def test_running_from_a_guardroom_loses_the_job(player):
    follow(player, "squeaks")
    assert "no pay" in player("fight")
    assert not player.world.season.rooms


def test_the_advice_turns_aside_for_treasure_only_while_there_is_time(tiny):
    for size, advised in ((9, "a gleam"), (3, "what you came for")):
        player = tiny(*delve(), more=ROOMS.replace("size: 3", f"size: {size}"))
        player("choose jobs", "1", "choose on")
        follow(player, "a draught")
        player("choose on")
        assert advised in player(re.search("`(.*?)`", player("hint"))[1])


def test_the_map_has_only_the_rooms_entered_and_a_save_resumes_among_them(player, tmp_path):
    follow(player, "a draught")
    player("choose on")
    drawn = player("map")
    assert ("@Pit" in drawn, "Gold" in drawn, drawn.count("?")) == (True, False, 4)
    country = player.game._game.conversation.session.content.adventure.country
    assert "The Pit, you are here." in plain(
        country_map(country, player.world.season, Screen(reader=True)), None
    )
    player.game.close()
    with Game.resume(saves=tmp_path / "saves") as game:
        assert " ".join(game.send("map")["text"].split()) == drawn


@pytest.mark.parametrize(("plan", "words"), [("G-H!T\\n|\\nL", "can have no '!'"), ("G-.", "0 of L")])
def test_a_plan_that_a_job_cannot_have_is_refused(tiny_file, plan, words):
    with pytest.raises(ContentError, match=words):
        load_content(tiny_file(*delve(plan), more=ROOMS))
