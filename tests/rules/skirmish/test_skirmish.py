import random

import pytest

from solo import Game
from solo.authoring import shipped
from solo.rules import RULESETS, register
from tests.rules.skirmish import Skirmish

FIGHTS = [one.name for one in shipped() if one.kind == "encounter"]


@pytest.fixture(autouse=True)
def registered():
    register(Skirmish)
    yield
    del RULESETS[Skirmish.name]


@pytest.mark.parametrize("name", FIGHTS)
def test_it_plays_a_shipped_fight_by_hints_options_and_the_ai(name):
    game, picks = Game.new(name, 1, "skirmish", reactions="ask", foes="cunning"), random.Random(1)
    reply = game.opening
    for turn in range(600):
        if reply["state"]["mode"] != "fight":
            break
        if not reply["ask"] and turn < 4:
            assert game.send("hint")["ok"]
        options = [line for line in reply["options"] if not {"surrender", "flee"} & set(line.split())]
        line = picks.choice(options) if reply["ask"] or turn < 6 else "auto"
        reply = game.send(line)
        assert reply["ok"], (line, reply["text"])
    assert reply["state"]["outcome"]


def test_its_own_question_state_and_verb_survive_a_save(tmp_path):
    fight = tmp_path / "post.yaml"
    fight.write_text("party: [brea]\nmap: '@1'\nfoes: {post: {hp: 50, ac: 40, speed: 0, morale: none}}")
    with Game.new(fight, 1, "skirmish", reactions="ask", name="grit") as game:
        assert game.send("hit the post")["ask"]["prompt"].startswith("Does Brea take it badly?")
        for line in ("seethe", "end", "attack post"):
            assert game.send(line)["ok"]
    with Game.resume("grit") as game:
        assert "brea surge" in game.send("seethe")["options"]
        assert "brea attack post" in game.send("surge")["options"]


def test_it_has_its_manual_and_offers_no_verb_of_other_rules():
    game = Game.new("first-blood", 1, "skirmish", reactions="never")
    assert "spends two for another action" in game.send("rules grit")["text"]
    listed = set(game.send("help all")["text"].replace(",", " ").split())
    assert "surge" in listed
    assert not listed & {"luck", "flank", "ready", "load", "sheathe"}
    assert not game.send("rules xyzzy")["ok"]


def test_a_ruleset_with_no_manual_cannot_be_registered(tmp_path):
    class Undocumented(Skirmish):
        name = "undocumented"
        manual = tmp_path / "missing.yaml"

    with pytest.raises(TypeError, match="has no manual"):
        register(Undocumented)
    assert "undocumented" not in RULESETS
