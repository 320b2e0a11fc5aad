import pytest

from solo import Game
from solo.cli import main
from tests.game.playing import ERRAND, sent, written


@pytest.mark.parametrize("suffix", ["md", "HTML"])
def test_it_is_the_story_as_it_stands_with_notes_and_maps_even_during_play(tmp_path, suffix):
    game = Game.new(written(tmp_path, ERRAND), seed=1, name="run", reactions="never")
    sent(
        game,
        "note <b>café</b>",
        *["go north", "go south"] * 26,
        "note regretted",
        "undo",
        "go north",
        "go east",
    )
    out = tmp_path / f"new folder/story.{suffix}"
    assert main(["export", "run", "--out", str(out)]) == 0
    page = out.read_text(encoding="utf-8")
    assert page.index("A pump drips") < page.index("café") < page.index("A dog has the ford")
    assert ". . . ." in page
    assert "regretted" not in page
    assert "<b>café" not in page


def test_with_no_file_the_latest_save_is_printed(tmp_path, capsys):
    Game.new(written(tmp_path, ERRAND), name="run").close()
    assert main(["export"]) == 0
    assert capsys.readouterr().out.startswith("# The Errand")
