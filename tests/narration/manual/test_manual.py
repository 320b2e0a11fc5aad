import re
from typing import get_args

import pytest

from solo.errors import Refusal
from solo.model.traits import Moment
from solo.narration.layout import plain
from solo.narration.manual import rules_page, topics
from solo.narration.manual.books import RULING, topics_of
from solo.rules import RULESETS
from tests.arena import duel
from tests.docs import rules_pages


def page(topic, rules="squad", **keys):
    return plain(rules_page(duel(rules=rules, **keys).fight, topic), None)


@pytest.mark.parametrize("rules", RULESETS)
def test_every_topic_on_offer_has_a_page_of_these_rules(rules):
    fight = duel(rules=rules).fight
    for topic in topics(fight):
        words = plain(rules_page(fight, topic))
        assert len(words) > 30
        assert not words.startswith("This game plays"), topic


@pytest.mark.parametrize("rules", RULESETS)
def test_every_statement_says_where_it_comes_from_and_every_switch_has_a_topic(rules):
    found = topics_of(rules).values()
    assert {origin for topic in found for origin, _ in topic.statements} <= {RULING, *RULESETS}
    assert {switch for topic in found for switch in topic.switches} == set(RULESETS[rules].switches)


def test_a_statement_is_marked_as_it_stands_under_the_rules_in_play():
    assert re.search(r"rolls 2d6.*\[source\]", page("morale"))
    assert re.search(r"rolls 2d6.*\[from squad\]", page("morale", "riposte"))
    assert re.search(r"Its leader can rally.*\[our ruling\]", page("fleeing"))


def test_one_word_finds_each_rulesets_own_rule():
    assert [page("dying", rules).split("\n")[0] for rules in RULESETS] == [
        "Staggered",
        "Staggered",
        "Deadish",
    ]
    assert page("flanking", "facing").startswith("Exposed")


@pytest.mark.parametrize("typed", ["Flanking", "flank", "flankng", "FLANKING!", "fla", "bonus for flanking"])
def test_a_topic_is_found_however_it_is_typed(typed):
    assert page(typed).startswith("Flanking")


def test_another_rulesets_topic_says_whose_it_is():
    assert page("outnumbered").startswith("This game plays squad. Under `--rules facing`:")


def test_an_unknown_topic_suggests_the_nearest():
    with pytest.raises(Refusal, match="`rules morale`"):
        page("murals")


def test_a_switch_shows_its_value_in_this_game():
    assert "here is true" in page("ties hit", house={"ties_hit": "true"})


def test_an_authors_condition_is_explained_from_its_data():
    words = page("soggy", conditions={"soggy": {"bonus": {"speed": -2}, "turns": 3}})
    assert "-2 speed" in words
    assert "after 3 turns" in words


def test_no_sentence_is_lifted_from_the_sources(outside):
    def runs(text):
        words = re.findall(r"[a-z0-9]+", text.lower())
        return {" ".join(words[n : n + 8]) for n in range(len(words) - 7)}

    sources = " ".join(path.read_text(encoding="utf-8") for path in (outside / "sources").glob("*.txt"))
    assert runs(sources) & runs(" ".join(rules_pages.pages().values())) == set()


def test_every_way_that_a_condition_can_end_has_words():
    assert "as its turn starts" in page("odd", conditions={"odd": {"ends": list(get_args(Moment))}})
