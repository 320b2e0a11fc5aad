import pytest

from solo.narration.grammar import Noun, thing_noun
from solo.narration.placeholders import fill

BREA, WICK = Noun("Brea", "she", id="brea"), Noun("Wick", "he", id="wick")
THUG, WOLF = Noun("the thug", "he", id="thug"), Noun("the wolf", "it", id="wolf")
ROOK, THUGS = Noun("Rook", "they", id="rook"), Noun("both thugs", "they", True, id="thug thug-2")


def told(*sentences):
    mentions, words = None, []
    for phrase, actor, target in sentences:
        spans, mentions = fill(phrase, {"actor": actor, "target": target}, mentions)
        words.append("".join(text for _, text in spans))
    return " ".join(words)


def test_each_sentence_gets_its_capital_and_its_own_subject():
    phrase = "{actor} {~hits} {target} and {~runs}. {target} {~falls}."
    assert told((phrase, THUGS, WOLF)) == "Both thugs hit the wolf and run. The wolf falls."


def test_they_takes_a_plural_verb_though_the_name_does_not():
    assert (
        told(("{actor} {~is} sure {actor.they} {actor~is} next.", ROOK, WOLF))
        == "Rook is sure they are next."
    )


def test_pronouns_stand_in_where_they_are_clear():
    first = ("{actor} {~closes} on {target}.", BREA, THUG)
    assert told(first, ("{actor} {~cuts} {target}.", BREA, THUG)).endswith("She cuts him.")
    assert told(first, ("{actor's} sword finds {target's} arm.", BREA, THUG)).endswith(
        "Her sword finds his arm."
    )
    assert told(first, ("{actor} {~sees} that {target} {target~is} slow.", BREA, THUG)).endswith(
        "that he is slow."
    )


def test_of_two_men_only_the_one_who_was_just_the_subject_is_he():
    first = ("{actor} {~closes} on {target}.", WICK, THUG)
    assert told(first, ("{actor} {~cuts} {target}.", WICK, THUG)).endswith("He cuts the thug.")
    assert told(first, ("{target} {~falls}.", WICK, THUG)).endswith("The thug falls.")


def test_a_name_stays_where_its_part_in_the_sentence_is_in_doubt():
    first = ("{actor} {~closes} on {target}.", BREA, THUG)
    assert told(first, ("{target} {~is} not where {actor} expected.", BREA, THUG)).endswith(
        "where Brea expected."
    )


def test_a_name_comes_back_after_a_pronoun():
    assert told(*[("{actor} {~waits}.", BREA, WOLF)] * 4) == "Brea waits. She waits. She waits. Brea waits."


def test_a_namesake_drops_its_number_only_while_it_is_the_one_spoken_of():
    first, second = (Noun(f"the {n} thug", "he", id=n, short="the thug") for n in ("first", "second"))
    closes, cuts = "{actor} {~closes} on {target}.", "{actor} {~cuts} {target}."
    assert told((closes, WICK, second), (cuts, WICK, second)).endswith("He cuts the thug.")
    assert told((closes, WICK, second), (cuts, WICK, first)).endswith("He cuts the first thug.")
    assert told((closes, first, second), (cuts, WICK, second)).endswith("cuts the second thug.")


@pytest.mark.parametrize(
    "odd", ["{actor.__class__}", "{0}", "{}", "%s %(actor)s", "{nobody}", "{actor!r}", "{{"]
)
def test_what_is_not_a_placeholder_is_text(odd):
    assert told((f"See {odd}", BREA, WOLF)) == f"See {odd}"


def test_a_name_is_never_read_for_placeholders():
    assert told(("Hail {actor}.", Noun("{target} {~is}"), WOLF)) == "Hail {target} {~is}."


def test_one_who_was_only_the_owner_of_something_is_named_again():
    first = ("{actor} {~slips} {target's} arrow.", WICK, BREA)
    assert told(first, ("{target} {~hides}.", WICK, BREA)).endswith("Brea hides.")


def test_they_stands_in_for_several_and_never_for_one():
    rush, waits = ("{actor} {~rushes} {target}.", THUGS, ROOK), ("{actor} {~waits}.", ROOK, WOLF)
    assert told(waits, waits) == "Rook waits. Rook waits."
    assert told(rush, ("{actor} {~waits}.", THUGS, ROOK)) == "Both thugs rush Rook. They wait."


@pytest.mark.parametrize(
    ("actor", "words"),
    [(THUGS, "Both thugs pick themselves up."), (ROOK, "Rook picks themself up.")],
)
def test_many_are_themselves_and_one_is_themself(actor, words):
    assert told(("{actor} {~picks} {actor.themself} up.", actor, WOLF)) == words


@pytest.mark.parametrize(("weapon", "words"), [("club", "the wolf with it."), ("claws", "it with them.")])
def test_a_beast_and_a_weapon_are_not_both_it(weapon, words):
    _, before = fill("{actor} {~closes} on {target}.", {"actor": BREA, "target": WOLF})
    values = {"actor": BREA, "target": WOLF, "weapon": thing_noun(weapon)}
    spans, _ = fill("{actor} {~hits} {target} with {weapon.them}.", values, before)
    assert "".join(text for _, text in spans) == f"She hits {words}"
