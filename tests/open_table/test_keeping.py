"""The story in its save: the journal, undo, resuming, added tables and the export."""

import pytest
from markdown_it import MarkdownIt

from solo import Game
from solo.storage.save import Save
from solo.tools.export import chronicle_of
from solo.tools.exporting import to_html, to_markdown

ODD = "<b>x</b> [[Wiki]] #tag %%gone%% ==lit== $x$ *em* key:: 1 ^id"


@pytest.fixture
def game(tmp_path):
    game = Game.new("open-table", seed=2, saves=tmp_path, name="tale", reactions="never")
    yield game
    game.close()


def say(game, *lines):
    for line in lines:
        reply = game.send(line)
        assert reply["ok"], (line, reply["text"])
    return " ".join(reply["text"].split())


def test_prose_and_rolls_reach_the_journal_and_undo_takes_them_back(game):
    rolled = [say(game, line).partition(" (")[0] for line in ("roll rumour", "roll 3d6", "test might 2")]
    journal = say(game, "The tide is out.", "A dog barks twice.", "undo", "journal")
    assert all(words in journal for words in (*rolled, "The tide is out."))
    assert "dog barks" not in journal


def test_resuming_recaps_the_last_scene_and_the_open_threads(game, tmp_path):
    say(game, "thread The ledger", "thread The boat", "close boat", *["Some time goes by."] * 6)
    say(game, "scene The docks", "A dog barks twice.")
    game.close()
    again = Game.resume("tale", saves=tmp_path)
    recap = again.opening["text"]
    again.close()
    assert all(words in recap for words in ("Scene 1: The docks", "A dog barks twice.", "The ledger"))
    assert "The boat" not in recap


def test_long_lists_leave_the_head_small_and_come_back_whole(game, tmp_path):
    say(game, *(f"thread Number {n}: {'long ' * 60}" for n in range(40)), "close number 3", "forget number 5")
    say(game, "undo 2", "redo", "place Saltmouth")
    listed = say(game, "lists all")
    game.close()
    head = Save.read(tmp_path / "tale").head
    assert head.about.places
    again = Game.resume("tale", saves=tmp_path)
    assert say(again, "lists all") == listed
    assert say(again, "undo 41", "lists all").count("Number") == 1
    again.close()


def test_the_story_outlives_the_loss_of_its_lists(game, tmp_path):
    say(game, "person Hob", *(f"thread Number {n}: {'long ' * 200}" for n in range(6)))
    game.close()
    for path in (tmp_path / "tale").glob("*places*"):
        path.unlink()
    with Game.resume("tale", saves=tmp_path) as again:
        assert "was lost" in " ".join(again.opening["text"].split())
        assert "Here: Tam." in say(again, "person Tam", "look")


def test_tables_come_from_a_file_and_outlive_it(game, tmp_path):
    path = tmp_path / "sea.yaml"
    path.write_text("tables:\n  catch: [{text: 1d1+1 eels, roll: boat}]\n  boat: [A punt]\n")
    assert "2 tables" in say(game, f"tables add {path}")
    path.unlink()
    assert say(game, "roll catch") == "Catch: 2 eels (1) Boat: A punt (1)"
    assert not game.send(f"tables add {path}")["ok"]
    say(game, "undo 2")
    assert not game.send("roll catch")["ok"]


def export(game, tmp_path, render):
    return render(chronicle_of(Save.read(tmp_path / "tale")))


def test_the_export_reads_as_a_story_with_the_lists_after_it(game, tmp_path):
    say(
        game,
        "scene The docks",
        "The tide is out.",
        "look",
        "Is it dark?",
        "vow Find Tam 4",
        "person Hob: a clerk",
    )
    say(game, "fight a giant rat", "auto", "It was a small rat.")
    page = export(game, tmp_path, to_markdown)
    order = [
        "## Scene 1: The docks\n\nThe tide is out.\n\n> [!question]",
        "> [!example]- A fight with a giant rat.",
    ]
    order += [
        "\n\nIt was a small rat.",
        "## Appendix: Threads\n\n### Find Tam (0 of 4)",
        "### Hob",
        "- a clerk",
    ]
    assert sorted(order, key=page.index) == order
    assert not [line for line in page.splitlines() if line.startswith("**\\>") or "`scene" in line]


def test_a_delve_is_part_of_its_scenes_chapter(game, tmp_path):
    say(game, "scene The mine", "delve", "1", "They go home.")
    lines = export(game, tmp_path, to_markdown).splitlines()
    assert [line for line in lines if line.startswith("## ")] == ["## Scene 1: The mine"]


def test_the_players_words_stay_text_in_every_export(game, tmp_path):
    lines = [f"{verb} {ODD}" for verb in (">", "scene", "oracle", "note")]
    say(game, *lines, f"thread {ODD}: {ODD}", f"person {ODD}", "> # Not a heading", "> [!danger] no callout")
    markdown, html = export(game, tmp_path, to_markdown), export(game, tmp_path, to_html)
    shown = MarkdownIt("commonmark").render(markdown)
    for page in (shown, html):
        assert page.count("&lt;b&gt;x&lt;/b&gt; [[Wiki]] #tag %%gone%% ==lit== $x$ *em* key:: 1 ^id") >= 6
        assert "<b>" not in page
    assert not [
        mark for mark in ("[[", " #tag", "%%", "==", " $x", "::", " ^id", " [!danger") if mark in markdown
    ]
