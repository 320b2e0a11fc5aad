import re

import pytest

from solo.authoring import stock_phrases
from solo.narration.layout import plain
from solo.rules import RULESETS
from tests.narration.narrated import Narrated, playthrough


def hints(rules):
    fight = playthrough("first-fight", rules, 1, reactions="ask")
    return [re.findall(r"Hint: (.*)", plain(reply, None)) for _, _, reply in fight]


@pytest.mark.parametrize(
    ("rules", "word"), [("squad", "any order"), ("facing", "two actions"), ("riposte", "one action")]
)
def test_hints_come_singly_once_each_and_in_the_rulesets_words(rules, word):
    by_reply = hints(rules)
    given = [hint for reply in by_reply for hint in reply]
    assert max(map(len, by_reply)) == 1
    assert len(set(given)) == len(given) >= 3
    assert any(word in hint for hint in given)


def test_a_fight_that_does_not_teach_gives_none():
    assert "Hint" not in Narrated().send("attack orc", "end")


def test_a_hint_names_only_rulesets_that_exist():
    suffixes = {
        key.split(".")[2] for key in stock_phrases() if key.startswith("hint.") and key.count(".") == 2
    }
    assert suffixes == set(RULESETS)


@pytest.mark.parametrize(("party", "is_given"), [({"brea": {}}, False), ({"brea": {}, "wick": {}}, True)])
def test_surrender_is_suggested_only_to_someone_who_can_still_demand_it(party, is_given):
    foes = {"chief": {"hp": 1, "leader": True}, "thug": {"morale": 7}}
    fight = Narrated("@1.2" + "@" * (len(party) - 1), party, foes, d20=[15], teaches=True)
    fight.narrator.memory.taught = ("start", "end")
    assert ("`demand thug`" in fight.send("attack chief")) == is_given


@pytest.mark.parametrize(
    ("party", "hint"), [({"brea": {}}, "Hint: `end` hands"), ({"brea": {}, "wick": {}}, "`wick attack`")]
)
def test_the_order_of_heroes_is_explained_with_one_who_has_yet_to_act(party, hint):
    fight = Narrated("@1" + "@" * (len(party) - 1), party, d20=[15], teaches=True)
    fight.narrator.memory.taught = ("start",)
    assert hint in fight.send("attack orc")


def test_a_hint_about_one_hero_gives_an_order_to_that_hero():
    archer = {"attacks": {"bow": {"damage": "1d6", "range": 8}}}
    fight = Narrated("@...@1", {"brea": {}, "wick": archer}, teaches=True)
    fight.narrator.memory.taught = ("start",)
    assert "`wick retreat`" in fight.send("brea defend")
