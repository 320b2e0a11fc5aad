import json
import random
import re
from pathlib import Path

import msgspec
import pytest
import yaml

import solo
from solo.views import structs
from tests.arena import CLUB, DUMMY, HERO
from tests.repl.terminals import piped

CELLAR = {
    "title": "The Cellar",
    "clocks": {"flood": {"size": 4}, "betrayal": {"size": 3, "hidden": True}},
    "start": "hall",
    "scenes": {
        "hall": {
            "text": "A hall.",
            "first": {"set": {"poisoner": "butler"}},
            "exits": {"north": "oubliette", "down": {"to": "oubliette", "if": "lever"}},
            "things": {"vase": {"text": "It holds a ruby."}, "ledger": {"text": "Sums.", "if": "lever"}},
            "people": {"cook": {"text": "Floury."}},
            "choices": {
                "climb": {
                    "text": "Climb up",
                    "test": {"attribute": "might", "against": 12},
                    "success": {"ending": "rooftops"},
                },
                "pull": {"text": "Pull the sconce", "set": {"lever": True}},
                "accuse": {"text": "Accuse him", "if": "lever", "ending": "justice"},
            },
        },
        "oubliette": {"text": "Dark.", "exits": {"south": "hall"}},
    },
}


def start(folder, content, **flags):
    path = folder / "game.yaml"
    path.write_text(yaml.safe_dump(content, sort_keys=False))
    return solo.Game.new(path, seed=1, view=True, **flags)


def ambush(lurker="d2", pit="c1", orc_hp=30, doom=3):
    lurking = {"lurker": DUMMY | {"at": lurker, "conditions": ["hidden"]}} if lurker else {}
    return {
        "map": "@......1\n........\n",
        "first": "heroes",
        "party": {"brea": HERO},
        "foes": {"orc": DUMMY | {"at": 1, "hp": orc_hp, "morale": 7}} | lurking,
        "traps": {"pit": {"at": pit, "power": {"damage": "1d6"}}},
        "clocks": {"doom": {"size": doom, "hidden": True}},
    }


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
def test_a_fights_secrets_make_no_difference_to_its_view(tmp_path, rules):
    view = start(tmp_path, ambush(), rules=rules).opening["view"]
    assert view["map"] == ["........", "........"]
    assert list(view["creatures"]) == ["brea", "orc"]
    assert not re.search("lurker|pit|doom", json.dumps(view))
    for other in (ambush("c2", "e1", 77, 9), ambush(lurker="")):
        assert start(tmp_path, other, rules=rules).opening["view"] == view


def test_a_hidden_foe_shows_once_a_hero_is_beside_it(tmp_path):
    assert start(tmp_path, ambush()).send("move c2")["view"]["creatures"]["lurker"]["at"] == "d2"


def test_without_a_grid_no_square_shows(tmp_path):
    view = start(tmp_path, ambush(), rules="facing", house=["distance=bands"]).opening["view"]
    assert view["creatures"]["brea"]["bands"] == {"orc": "Far"}
    assert not re.search(r'"[a-h][12]"', json.dumps(view))


def test_reach_is_the_squares_that_can_be_moved_to(tmp_path):
    game = start(tmp_path, ambush(lurker="", pit="h2"))
    squares = game.opening["view"]["creatures"]["brea"]["reach"]["squares"]
    for square in (column + row for column in "abcdefgh" for row in "12"):
        moved = game.send(f"move {square}")["state"]["creatures"]["brea"]["at"] != "a1"
        assert (square in squares) == moved
        if moved:
            game.send("undo")


def test_a_scene_shows_only_what_has_been_found(tmp_path):
    game = start(tmp_path, CELLAR)
    view = game.opening["view"]
    secrets = "betrayal|poisoner|butler|oubliette|down|ledger|ruby|accuse|rooftops|lever"
    assert not re.search(secrets, json.dumps(view), re.IGNORECASE)
    assert [clock["name"] for clock in view["clocks"]] == ["Flood"]
    assert [one["id"] for one in view["scene"]["people"] + view["scene"]["things"]] == ["cook", "vase"]
    climb, pull = view["scene"]["choices"]
    assert next(m for m in view["moves"] if m["line"] == climb["line"])["chance"] == climb["test"]["chance"]
    scene = game.send(pull["line"])["view"]["scene"]
    assert [exit["direction"] for exit in scene["exits"]] == ["north", "down"]


def knock(folder, effect):
    door = {"text": "Oak.", "choices": {"knock": {"text": "Knock"} | effect}}
    return start(folder, {"edition": 2, "scenes": {"door": door}}).send("choose knock")


def test_a_riddle_keeps_its_answer(tmp_path):
    reply = knock(tmp_path, {"ask": {"prompt": "Word?", "answers": {"heron": {"ending": "in"}}}})
    assert (reply["view"]["question"]["prompt"], reply["view"]["question"]["free"]) == ("Word?", True)
    assert "heron" not in json.dumps([reply["view"], reply["text"], reply["ask"]])


def test_a_menu_has_its_labels(tmp_path):
    stay, go = {"text": "Stay {1 + 1} nights", "say": "Hm."}, {"text": "Go", "ending": "out"}
    reply = knock(tmp_path, {"choices": {"stay": stay, "go": go}})
    assert [answer["label"] for answer in reply["view"]["question"]["answers"]] == ["Stay 2 nights", "Go"]
    assert re.search(r"1\. +Stay 2 nights\n +2\. +Go", reply["text"])


def test_a_question_has_the_odds_of_each_answer(tmp_path):
    duel = {"map": "@1\n", "first": "foes", "party": {"brea": HERO}}
    duel["foes"] = {"orc": DUMMY | {"at": 1, "attacks": CLUB}}
    reply = start(tmp_path, duel, rules="riposte", reactions="ask").opening
    question = reply["view"]["question"]
    assert [answer["line"] for answer in question["answers"]] == reply["ask"]["options"]
    assert all(0 < answer["chance"] < 1 for answer in question["answers"] if answer["line"] != "pass")
    assert reply["ask"]["prompt"].startswith(question["prompt"] + " [")


@pytest.mark.parametrize(
    ("name", "rules"), [("first-fight", "squad"), ("first-fight", "facing"), ("high-water", "riposte")]
)
def test_a_game_can_be_played_from_the_view_alone_and_the_view_changes_nothing(name, rules):
    game, blind = (solo.Game.new(name, seed=2, rules=rules, view=view) for view in (True, False))
    view, picks = game.opening["view"], random.Random(2)
    for _ in range(25):
        moves = view["question"]["answers"] if view["question"] else view["moves"]
        if not moves:
            break
        line = picks.choice([move for move in moves if move["suggested"]] or moves)["line"]
        reply = game.send(line)
        view = reply.pop("view")
        assert reply["ok"]
        assert reply == blind.send(line)


def test_the_flag_works_on_play_and_resume_and_needs_json(tmp_path):
    flags = ["--saves", str(tmp_path), "--view"]
    refused = piped(["play", "first-fight", *flags], b"")
    assert (refused.returncode, b"--json" in refused.stderr) == (2, True)
    played, resumed = (
        json.loads(piped([*call, *flags, "--json"], b"").stdout)
        for call in (["play", "first-fight"], ["resume"])
    )
    assert played["view"] == resumed["view"]


def test_every_key_is_documented():
    page = (Path(__file__).parents[2] / "docs" / "interface.md").read_text().partition("## `--view`")[2]
    kinds = [one for one in vars(structs).values() if getattr(one, "__module__", "") == structs.__name__]
    keys = {field.name for kind in kinds for field in msgspec.structs.fields(kind)}
    assert keys - set(re.findall(r"\w+", page)) == set()
