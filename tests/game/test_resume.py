import random
import shutil

import pytest

from solo import Game, SoloError
from solo.errors import UsageError
from tests.game.playing import BRAWL, ERRAND, RULESETS, any_move, facts, play_until, sent, written

ASIDES = [
    "look",
    "why",
    "undo",
    "redo",
    "again",
    "attack",
    "xyzzy",
    "roll 2d6",
    "note hm",
    "oracle rain?",
    "",
]


@pytest.mark.parametrize("text", [BRAWL, ERRAND], ids=["encounter", "adventure"])
@pytest.mark.parametrize("rules", RULESETS)
def test_quitting_and_resuming_after_any_command_changes_nothing_that_follows(tmp_path, rules, text):
    path, rng = written(tmp_path, text), random.Random(rules)
    flags = {"seed": 5, "rules": rules, "reactions": "ask", "house": ["luck"]}
    steady, broken = Game.new(path, **flags), Game.new(path, **flags, name="run")
    reply, questions = steady.opening, 0
    assert broken.opening == reply
    for _ in range(35):
        broken.close()
        broken = Game.resume("run")
        assert facts(broken.opening) == facts(reply)
        questions += reply["ask"] is not None
        line = rng.choice(ASIDES) if rng.random() < 0.25 or not reply["options"] else any_move(reply, rng)
        reply = steady.send(line)
        assert broken.send(line) == reply
    assert questions or text is ERRAND


def test_the_players_own_dice_are_still_wanted_after_a_resume(tmp_path):
    with Game.new(written(tmp_path, ERRAND), dice=["manual"], name="run", reactions="never") as game:
        asked = play_until(game, lambda reply: reply["ask"])
    with Game.resume("run") as game:
        assert game.opening["ask"] == asked["ask"]
        assert sent(game, "2")["ok"]


def test_resuming_opens_with_the_place_the_last_deed_and_the_question(tmp_path):
    with Game.new(written(tmp_path, ERRAND), seed=1, dice=["d20:1"], reactions="ask", name="run") as game:
        sent(game, "go north", "go south")
        asked = play_until(game, lambda reply: reply["ask"])
    text = Game.resume().opening["text"]
    assert text.startswith("The Errand")
    assert text.count(asked["ask"]["prompt"]) == 1
    assert text.endswith(asked["ask"]["prompt"])


@pytest.mark.parametrize("mid_question", [False, True])
def test_dice_given_on_resuming_are_the_next_ones_rolled(tmp_path, mid_question):
    with Game.new(written(tmp_path, BRAWL + "first: heroes"), seed=2, reactions="ask", name="run") as game:
        left = game.opening
        if mid_question:
            left = play_until(game, lambda reply: "reroll" in reply["options"])
    with Game.resume("run", dice=["d20:17"]) as game:
        assert facts(game.opening) == facts(left)
        events = sent(game, "reroll" if mid_question else "brea attack thug")["events"]
    assert next(event for event in events if event["type"] == "roll")["natural"] == 17


def test_new_reactions_wait_for_the_open_question_and_outlast_undo(tmp_path):
    with Game.new(written(tmp_path, BRAWL + "first: heroes"), seed=2, reactions="ask", name="run") as game:
        asked = play_until(game, lambda reply: reply["ask"])
    with Game.resume("run", reactions="never") as game:
        reply = game.opening
        assert facts(reply) == facts(asked)
        while reply["ask"]:
            reply = sent(game, reply["options"][-1])
        sent(game, "undo 99")
        assert game._game.conversation.session.settings.reactions == "never"


def test_with_no_name_it_is_the_latest_unfinished_game(tmp_path):
    path = written(tmp_path, BRAWL)
    for name in ("old", "new", "done"):
        with Game.new(path, seed=1, name=name, reactions="never") as game:
            if name == "done":
                assert sent(game, "surrender")["state"]["mode"] == "ended"
    assert Game.resume().name == "new"
    for head in (tmp_path / "saves/new").glob("*.json"):
        head.rename(head.with_name(f"content-{head.name}"))
    game = Game.resume()
    assert game.name == "old"
    assert '"new", cannot be opened' in game.opening["text"]


def test_a_game_is_saved_only_if_it_is_given_a_place(tmp_path):
    game = Game.new(written(tmp_path, BRAWL), seed=1, reactions="never")
    sent(game, "auto", "undo", "checkpoint")
    assert (game.name, (tmp_path / "saves").exists()) == ("", False)


def test_with_both_copies_of_the_content_damaged_its_own_file_stands_in(tmp_path):
    path = written(tmp_path, ERRAND)
    with Game.new(path, name="run") as game:
        left = sent(game, "go north")
    for page in (tmp_path / "saves/run").glob("[cs]*.json"):
        page.write_text("{")
    shutil.copytree(tmp_path / "saves/run", tmp_path / "saves/twin")
    with Game.resume("run") as game:
        assert facts(game.opening) == facts(left)
        assert "damaged" in game.opening["text"]
    assert "warnings" not in Game.resume("run").opening
    path.unlink()
    with pytest.raises(SoloError, match="spare is damaged too"):
        Game.resume("twin")


def test_a_party_goes_on_from_a_save_or_comes_from_a_file(tmp_path):
    hero = written(tmp_path, "party: {odo: {hp: 31}}\nfoes: [goblin]", "odo.yaml")
    errand = written(tmp_path, ERRAND)
    with Game.new(errand, party=hero, name="first") as first:
        second = Game.new(written(tmp_path, BRAWL, "brawl.yaml"), party="first")
    for game in (first, second):
        creatures = game.opening["state"]["creatures"]
        assert {id: c["max_hp"] for id, c in creatures.items() if c["side"] == "heroes"} == {"odo": 31}
    (tmp_path / "saves/first/head.json").write_text("")
    assert "is damaged" in Game.new(errand, party="first").opening["text"]
    with pytest.raises(SoloError, match="neither a file nor a save"):
        Game.new(errand, party="nobody")


def test_at_starts_in_any_scene(tmp_path):
    path = written(tmp_path, ERRAND)
    assert Game.new(path, at="Lane").opening["state"]["scene"] == "lane"
    with pytest.raises(UsageError, match="Did you mean 'lane'"):
        Game.new(path, at="lain")
