"""Writing a country."""

import re
from pathlib import Path

import pytest

from solo.authoring import ContentError, load_content
from solo.cli import main

DOCS = Path(__file__).parents[2] / "docs" / "countries.md"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("leader: boss", "leader: bos", "Did you mean 'boss'?"),
        ("  fold: {ground: camp}\n", "", "at least 6 places"),
        ("troops: [lout]", "troops: []", "'troops' is empty"),
        ("season: begin", "season: bgin", "begin"),
        ("Go to {place}", "Go to {plaice}", "Did you mean 'place'?"),
        ("{ground: ford}", "{ground: fjord}", "Did you mean 'ford'?"),
    ],
)
def test_a_fault_in_a_country_is_named(tiny_file, old, new, words):
    with pytest.raises(ContentError, match=re.escape(words)):
        load_content(tiny_file(old, new))


def test_check_warns_of_a_deck_that_nothing_deals(tiny_file, capsys):
    main(["check", str(tiny_file(more="events:\n  goose: {at: rood, text: A goose.}\n"))])
    assert "Nothing deals from the deck 'rood'. Did you mean 'road'?" in "".join(capsys.readouterr())


def test_the_manuals_faction_and_job_are_a_file_each_in_a_new_country(tmp_path):
    folder = tmp_path / "mine"
    assert main(["new", "country", str(folder)]) == 0
    faction, job = re.findall(r"(?s)```yaml\n(.*?)```", DOCS.read_text())[:2]
    (folder / "factions" / "watermen.yaml").write_text(faction)
    (folder / "jobs" / "fire-watch.yaml").write_text(job)
    country = load_content(folder).adventure.country
    assert "watermen" in country.factions
    assert "fire-watch" in country.jobs


def test_an_edit_that_takes_away_what_the_season_uses_is_refused(tiny, tiny_file):
    player = tiny()
    tiny_file("  beck:", "  brook:")
    assert "This season has 'beck' in it" in player.game.send("reload")["text"]


def test_an_edit_leaves_the_plans_running(tiny, tiny_file):
    player = tiny()
    tiny_file("They gloat.", "They crow.")
    assert "burn Ash End in 5 days" in player("reload", "choose wait")
