import pytest

from solo import Game
from tests.game.playing import BRAWL, ERRAND, RULESETS, facts, play_until, sent, written


@pytest.fixture
def errand(tmp_path):
    return Game.new(written(tmp_path, ERRAND), seed=1, reactions="never", name="run")


@pytest.mark.parametrize("rules", RULESETS)
def test_an_undone_command_meets_the_same_dice(tmp_path, rules):
    game = Game.new(written(tmp_path, BRAWL), seed=4, rules=rules, reactions="auto")
    first = sent(game, "auto")
    assert any(event["type"] == "roll" for event in first["events"])
    assert facts(sent(game, "look", "undo")) == facts(game.opening)
    assert sent(game, "auto") == first


def test_undo_goes_back_into_a_question(tmp_path):
    game = Game.new(written(tmp_path, BRAWL), seed=4, reactions="ask")
    asked = play_until(game, lambda reply: reply["ask"])
    answered = sent(game, asked["options"][0])
    assert facts(sent(game, "undo")) == facts(asked)
    assert facts(sent(game, "redo")) == facts(answered)


def test_undo_and_redo_reach_past_100_commands_and_a_restart(errand):
    sent(errand, *["go north", "go south"] * 60, "go north")
    errand.close()
    with Game.resume("run") as game:
        assert sent(game, "undo 121")["state"] == errand.opening["state"]
        assert not game.send("undo")["ok"]
    assert sent(Game.resume("run"), "redo 121")["state"]["scene"] == "lane"


def test_a_new_command_ends_redo_but_a_look_does_not(errand):
    sent(errand, "go north", "undo", "look", "redo", "undo", "choose pump")
    assert not errand.send("redo")["ok"]


@pytest.mark.parametrize("line", ["undo -1", "undo 0", "undo " + "9" * 5000, "restore", "restore nowhere"])
def test_a_senseless_trip_is_refused_and_changes_nothing(errand, line):
    here = sent(errand, "go north")
    reply = errand.send(line)
    assert (reply["ok"], facts(reply)) == (False, facts(here))


def test_a_checkpoint_is_a_place_to_branch_from(errand):
    marked = sent(errand, "go north", "checkpoint Before the Ford")
    assert not errand.send("checkpoint before the ford")["ok"]
    fighting = sent(errand, "go east")
    errand.close()
    game = Game.resume("run")
    assert "Before the Ford" in sent(game, "checkpoints")["text"]
    assert facts(sent(game, "restore before the ford")) == facts(marked)
    assert facts(sent(game, "undo")) == facts(fighting)


def test_restart_begins_again_and_can_be_undone(errand):
    there = sent(errand, "choose pump", "go north")
    assert facts(sent(errand, "restart")) == facts(errand.opening)
    assert facts(sent(errand, "undo")) == facts(there)


@pytest.mark.parametrize("line", ["undo", "redo", "checkpoint", "restore x", "restart", "save as twin"])
def test_ironman_has_no_way_back_even_after_a_resume(tmp_path, line):
    with Game.new(written(tmp_path, ERRAND), ironman=True, name="run") as game:
        sent(game, "go north")
    reply = Game.resume("run").send(line)
    assert (reply["ok"], reply["state"]["scene"]) == (False, "lane")
    assert "ironman" in reply["text"]


def test_the_journal_keeps_notes_as_typed_and_forgets_undone_ones(errand):
    sent(errand, "note The Pump is {loose} `here`", *["go north", "go south"] * 30, "note wrong", "undo")
    for verb in ("journal", "notes", "journal pump"):
        text = sent(errand, verb)["text"]
        assert "The Pump is {loose} `here`" in text
        assert "wrong" not in text


def test_the_transcript_retells_the_story_and_not_the_asides(errand):
    text = sent(errand, "go north", "help", "transcript")["text"]
    assert text.index("A pump drips") < text.index("> go north") < text.index("two walls")
    assert "> help" not in text


def test_undo_names_the_choice_that_a_number_picked(tmp_path):
    game = Game.new(
        written(tmp_path, "scenes: {a: {choices: {hum: Hm., go: {text: Walk off, ending: out}}}}")
    )
    assert "Undone: `2 (Walk off)`" in sent(game, "2.", "undo")["text"]


def test_the_transcript_has_what_a_number_stood_for(tmp_path):
    game = Game.new(written(tmp_path, BRAWL + "first: heroes"), seed=1, reactions="never")
    assert "> 1" not in sent(game, "", "1", "transcript")["text"]


def test_save_as_keeps_a_copy_and_play_stays_in_the_original(errand):
    sent(errand, "go north", "save as Spare Copy", "go south")
    assert not errand.send("save as ../out")["ok"]
    assert Game.resume("Spare Copy").opening["state"]["scene"] == "lane"
    assert errand.name == "run"


def test_quit_lets_go_of_the_save(errand):
    assert "solo resume run" in sent(errand, "quit")["text"]
    assert errand.closed
    assert not errand.send("look")["ok"]
    assert Game.resume("run").opening["ok"]
