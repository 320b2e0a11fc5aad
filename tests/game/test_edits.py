import pytest

from solo import Game
from solo.authoring import load_content
from solo.game.edits import effects_on_saves
from tests.game.playing import BRAWL, ERRAND, facts, play_until, sent, written

REWORDED = ERRAND.replace("A pump drips in the yard.", "The pump has been mended, and is dry.")
WITHOUT_THE_LANE = ERRAND.replace("lane", "alley")


@pytest.fixture
def path(tmp_path):
    path = written(tmp_path, ERRAND)
    with Game.new(path, seed=1, name="run", reactions="never") as game:
        sent(game, "go north", "checkpoint lane")
    return path


@pytest.mark.parametrize(
    ("text", "word"),
    [(None, "is gone"), (REWORDED, "`reload`"), (WITHOUT_THE_LANE, "'lane'"), ("scenes: [", "has faults")],
    ids=["deleted", "reworded", "place gone", "broken"],
)
def test_a_save_outlives_its_file_and_says_what_became_of_it(path, text, word):
    path.write_text(text) if text else path.unlink()
    game = Game.resume("run")
    assert word in game.opening["text"]
    assert game.send("reload")["ok"] == (text == REWORDED)
    sent(game, "go south")
    assert ("mended" if text == REWORDED else "drips") in sent(game, "look")["text"]


def test_a_file_saved_again_unchanged_is_no_news(path):
    path.write_text(ERRAND + "# A comment.\n")
    assert "edited" not in Game.resume("run").opening["text"]


def test_the_new_version_lasts_and_undo_follows_it(path):
    path.write_text(REWORDED.replace("clocks:", "clocks:\n  frost: {size: 3}"))
    with Game.resume("run") as game:
        assert "frost" in sent(game, "reload")["state"]["clocks"]
    game = Game.resume("run")
    assert "edited" not in game.opening["text"]
    reply = sent(game, "undo")
    assert "mended" in reply["text"]
    assert "frost" in reply["state"]["clocks"]


def test_a_moved_file_can_be_named(path, tmp_path):
    path.unlink()
    moved = written(tmp_path, REWORDED, "Moved Here.yaml")
    assert "mended" in sent(Game.resume("run"), f"reload {moved}", "go south", "look")["text"]


def test_a_checkpoint_whose_place_is_gone_brings_back_its_own_version(path):
    game = Game.resume("run")
    sent(game, "go south")
    path.write_text(WITHOUT_THE_LANE)
    sent(game, "reload")
    assert not game.send("undo")["ok"]
    sent(game, *["go north", "go south"] * 30)
    assert sent(game, "restore lane")["state"]["scene"] == "lane"
    game.close()
    assert "warnings" not in Game.resume("run").opening


def test_an_item_in_use_that_is_gone_keeps_the_old_version(tmp_path):
    armed = ERRAND.replace("[brea, wick]", "{odo: {hp: 9, items: [ladle]}}") + "items: {ladle: {text: Bent.}}"
    path = written(tmp_path, armed)
    game = Game.new(path)
    path.write_text(ERRAND)
    assert "'ladle', which is gone" in game.send("reload")["text"]


def test_watch_takes_up_edits_and_plays_on_past_a_broken_one(path):
    game = Game.resume("run")
    game._game.watch()
    assert game._game.poll() is None
    path.write_text(ERRAND.replace("south: yard", "south: yerd"))
    reply = sent(game, "look")
    assert f"{path}:19:" in reply["text"]
    assert game._game.poll() is None
    path.write_text(REWORDED)
    assert "kept your place" in game._game.poll()[0].words
    assert "mended" in sent(game, "go south", "look")["text"]


def test_watch_follows_a_file_that_an_edit_brings_in(path, tmp_path):
    game = Game.resume("run")
    game._game.watch()
    written(tmp_path, "items: [", "extra.yaml")
    path.write_text(REWORDED + "include: extra.yaml\n")
    assert "extra.yaml" in game._game.poll()[0].words
    written(tmp_path, "items: {ladle: {text: Bent.}}", "extra.yaml")
    assert "kept your place" in game._game.poll()[0].words


def test_an_edit_in_mid_question_waits_and_restart_brings_the_new_foes(tmp_path):
    path = written(tmp_path, BRAWL)
    game = Game.new(path, seed=4, reactions="ask")
    game._game.watch()
    asked = reply = play_until(game, lambda reply: reply["ask"])
    path.write_text(BRAWL.replace("hp: 14", "hp: 140"))
    assert facts(sent(game, "look")) == facts(asked)
    while reply["ask"]:
        reply = sent(game, reply["options"][-1])
    assert sent(game, "restart")["state"]["creatures"]["thug"]["max_hp"] == 140


def test_an_author_learns_what_an_edit_does_to_each_save(path, tmp_path):
    Game.new(path, name="early").close()
    Game.new(written(tmp_path, BRAWL, "other.yaml"), name="unrelated").close()
    path.write_text(WITHOUT_THE_LANE)
    verdicts = effects_on_saves(tmp_path / "saves", str(path), load_content(path))
    assert [(verdict.save, verdict.fits) for verdict in verdicts] == [("early", True), ("run", False)]
    assert "'lane'" in verdicts[1].message


def test_a_reload_says_that_the_heroes_keep_their_sheets(tmp_path):
    tale = (
        "classes: {drover: {sheet: {hp: 11}}}\nparty: {una: {class: drover}}\nopen: true\nscenes: {a: Downs.}"
    )
    path = written(tmp_path, tale)
    game = Game.new(path, seed=1)
    path.write_text(tale.replace("Downs", "Hills"))
    assert "sheets" not in sent(game, "reload")["text"]
    path.write_text(tale.replace("11", "19"))
    assert "keep the sheets they have until you `restart`" in " ".join(sent(game, "reload")["text"].split())
    assert sent(game, "restart")["state"]["creatures"]["una"]["hp"] == 19
