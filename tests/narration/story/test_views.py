from solo.narration.story.atlas import atlas
from solo.narration.text import Screen, plain
from solo.story.tale import Tale
from tests.story.playing import MANOR, Play


def test_a_scene_shows_what_is_there_and_then_only_what_changes():
    play = Play(MANOR)
    assert "Here: the pedlar.\nYou notice: well, lamp.\nExits: north, east.\n" in play.text
    assert play("x well").endswith("Something glints.\n\nYou notice: well, bucket, lamp.")
    assert "\n" not in play("take lamp")


def test_exits_say_where_they_lead_once_that_is_known_and_what_a_lock_would_take():
    assert "Exits: south (The Lane), north (an oak door; locked; force it: Brea, might 15, 45%)." in Play(
        MANOR
    )("north", "bribe")


def test_the_map_draws_the_places_seen_and_marks_ways_not_tried():
    play = Play(MANOR)
    play("north", "bribe", "south", "east")
    drawn = [line.rstrip() for line in play("map").split("\n")]
    assert [line.strip() for line in drawn[:5]] == ["?", "|", "Yard", "|", "Lane --------[Orchard]"]
    assert any(line.startswith("Yard") and "not yet tried: north (shut)" in line for line in drawn)


def test_a_big_map_fits_the_screen_and_a_reader_gets_only_the_list():
    rooms = "".join(
        f"  r{n}: {{exits: {{east: r{(n + 1) % 40}, west: r{(n - 1) % 40}}}}}\n" for n in range(40)
    )
    play = Play(f"scenes:\n{rooms}")
    play(*["east"] * 40)
    tale = Tale(play.session.table, play.session.content)
    drawn = plain(atlas(tale, Screen()), None)
    assert max(map(len, drawn.split("\n"))) <= 80
    assert "20 more" in drawn
    spoken = plain(atlas(tale, Screen(reader=True)), None)
    assert "--" not in spoken
    assert "east to R1, west to R39" in spoken


def test_an_authors_braces_markup_and_escape_codes_are_only_text():
    odd = "{hero} <b>%s</b> `x`"
    play = Play(f'scenes: {{a: {{title: "{odd}", text: "{odd} \\e[31m", things: {{t: {{name: "{odd}"}}}}}}}}')
    assert play.text.count(odd) == 3
    assert "\x1b" not in play.text
    assert odd in play("x t")
