import re

from solo.authoring import stock_phrases
from solo.dice import Stream
from solo.narration.phrasebook import Phrasebook, Wording


def book(stock, own=None, seed="1"):
    return Phrasebook(stock, own or {}, Wording(Stream(seed)))


def test_every_variant_is_used_before_any_returns_and_none_returns_soon():
    phrases = book({"hit": list("abcdef")})
    picks = [phrases.pick("hit") for _ in range(200)]
    assert set(picks[:6]) == set("abcdef")
    assert all(len(set(picks[n : n + 4])) == 4 for n in range(len(picks) - 3))
    assert picks[6:60] != picks[12:66]


def test_an_authors_variants_replace_ours():
    assert (
        book({"hit": ["ours"], "hit.cut": ["ours too"]}, {"hit": ["theirs"]}).pick(["hit.cut", "hit"])
        == "theirs"
    )


def test_a_key_falls_back_to_its_parent():
    assert book({"act": ["any"]}).pick("act.cast.at") == "any"
    assert book({}).pick("act.cast.at") == ""


def test_a_variant_that_wants_what_is_not_given_is_passed_over():
    phrases = book({"miss": ["off the {shield}", "wide"]})
    assert {phrases.pick("miss") for _ in range(10)} == {"wide"}


def test_what_is_remembered_is_bounded():
    phrases = book({"hit": [str(n) for n in range(1000)]})
    for _ in range(300):
        phrases.pick("hit")
    assert len(phrases.wording.recent) == 120


def test_every_brace_in_our_phrases_is_a_placeholder_and_every_verb_ends_in_s():
    placeholder = re.compile(r"\{[a-z_]*('s|\.(they|them|their|themself)|~[a-z]+s)?\}")
    variants = [variant for variants in stock_phrases().values() for variant in variants]
    assert [variant for variant in variants if set("{}") & set(placeholder.sub("", variant))] == []
