"""The words of a season's screens."""

import re
from pathlib import Path

from solo import campaign
from solo.authoring import stock_phrases
from solo.campaign.words import filled, stock_words


def test_an_author_can_reword_a_screen(tiny):
    player = tiny(more="phrases:\n  season.town.jobs: ['Work: {count} errands']\n")
    assert "Work: 4 errands" in player.reply["text"]


def test_a_value_takes_a_capital_where_it_opens_a_sentence_and_is_never_filled_in():
    values = {"who": "the {what}", "what": "hay"}
    assert filled("{who} burn {what}. {what} is {dear}.", values) == "The {what} burn hay. Hay is {dear}."


def test_the_season_reads_the_phrases_that_check_knows_and_has_each_that_it_names():
    known = {key: list(variants) for key, variants in stock_phrases().items() if key.startswith("season.")}
    assert stock_words() == known
    source = "".join(path.read_text() for path in Path(campaign.__file__).parent.glob("*.py"))
    families = "|".join({key.split(".")[1] for key in known})
    named = set(re.findall(rf"""["']((?:{families})(?:\.[a-z]+)+)["']""", source))
    assert len(named) > 80
    assert {f"season.{key}" for key in named} - known.keys() == set()
