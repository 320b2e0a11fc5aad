from copy import deepcopy

import pytest

from solo import Game
from solo.authoring import load_text
from solo.errors import SoloError
from solo.tools.importing import convert
from solo.tools.importing.output import as_yaml
from tests.tools.importing.samples import DUNGEON


def scenes(dungeon=DUNGEON, fights=True):
    return convert(dungeon, [], fights).entries


def test_rooms_keep_their_numbers_and_a_bare_passage_becomes_an_exit():
    rooms = scenes()
    assert list(rooms) == ["outside", "room-4", "chamber-2", "room-1", "rotunda-3", "chamber-5", "below"]
    assert rooms["room-4"]["exits"]["west"] == {"to": "chamber-2", "text": "a door, then a passage"}
    assert rooms["chamber-2"]["exits"]["east"] == {
        "to": "room-4",
        "text": "an arch, then a passage to a door",
    }


def test_a_fight_is_on_the_rooms_own_map_with_the_storys_foes():
    fight = scenes()["chamber-5"]["fight"]
    assert fight["map"].splitlines() == ["######", "#2.~@#", ">2..@>", "#1o..#", "######"]
    assert list(fight["foes"]) == ["bandit-captain", "bandit"]
    assert not any("fight" in scene for scene in scenes(fights=False).values())


def test_two_doors_in_one_wall_get_two_directions():
    dungeon = deepcopy(DUNGEON)
    dungeon["doors"].append({"x": -1, "y": -2, "dir": {"x": 0, "y": -1}, "type": 1})
    exits = scenes(dungeon)["room-4"]["exits"]
    assert (exits["northwest"]["text"], exits["northeast"]["text"]) == ("a portcullis", "a door")


def test_a_door_never_needs_a_key_that_is_behind_it():
    dungeon = deepcopy(DUNGEON)
    dungeon["notes"][0]["pos"] = {"x": -16.5, "y": 0.5}
    assert "needs" not in next(
        way for way in scenes(dungeon)["chamber-2"]["exits"].values() if "double" in way["text"]
    )


def test_what_has_no_place_is_listed():
    dungeon = deepcopy(DUNGEON)
    dungeon["rects"].append({"x": 30, "y": 30, "w": 3, "h": 3})
    dungeon["notes"].append({"text": "Here be eels.", "pos": {"x": 90, "y": 90}})
    losses = "\n".join(convert(dungeon, []).losses[""])
    assert "the room at 30, 30 has no way in" in losses
    assert "Here be eels." in losses


@pytest.mark.parametrize(
    ("rects", "message"), [([], "no rooms"), ([{"x": 0, "y": 0, "w": 9999, "h": 9999}], "limit")]
)
def test_no_dungeon_or_too_much(rects, message):
    with pytest.raises(SoloError, match=message):
        convert({"rects": rects}, [])


def test_it_plays_to_the_bottom_by_key_portcullis_and_secret_door(tmp_path):
    path = tmp_path / "cellar.yaml"
    path.write_text(as_yaml(convert(DUNGEON, [], fights=False)))
    game = Game.new(path, seed=1, dice=["d20:1,20,20"], reactions="never")

    def play(*commands):
        for command in commands:
            reply = game.send(command)
            assert reply["ok"], reply["text"]
        return reply

    play("go in", "go west")
    assert not game.send("go west")["ok"]
    play("go east", "choose portcullis-north")
    assert not game.send("go north")["ok"]
    assert "Under the mat" in play("choose portcullis-north", "go north")["text"]
    assert "Under the mat" not in play("take key", "choose gold", "look")["text"]
    play("go south")
    assert not game.send("go south")["ok"]
    assert "north of here" in play("choose secret-south", "go south", "talk to verger")["text"]
    assert play("go north", "go west", "go west", "go west")["state"]["ending"] == "deeper"


@pytest.mark.parametrize("story", ["undead", "goblins", "a cult", "pirates", "a spider", "wolves", "nobody"])
@pytest.mark.parametrize(("width", "height"), [(3, 4), (4, 3), (5, 5)])
def test_whoever_lives_there_fits_in_the_room(story, width, height):
    rects = [
        {"x": 0, "y": 0, "w": 1, "h": 1},
        {"x": -1, "y": -height, "w": width, "h": height, "ending": True},
    ]
    door = {"x": 0, "y": 0, "dir": {"x": 0, "y": -1}, "type": 3}
    content = load_text(as_yaml(convert({"story": f"Here be {story}.", "rects": rects, "doors": [door]}, [])))
    assert [len(scene.fight.foes) for scene in content.adventure.scenes.values() if scene.fight] == [3]
