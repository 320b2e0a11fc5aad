"""A line in a fight that no verb or row is sure of goes by the examples that it is like."""

import pytest

from solo.commands.english.intents import learn
from solo.commands.english.language import read_yaml
from solo.commands.parsing.reader import read
from solo.commands.readings import Do
from tests.commands.playing import Player
from tests.commands.test_rulings import YARD


def test_a_rare_word_counts_for_more_than_a_common_one():
    examples = [["zib the quop", "zib the narl"], ["vash the quop"], ["zib the ferp"]]
    scores = learn([[tuple(line.split()) for line in lines] for lines in examples]).scores(("vash", "zib"))
    assert max(scores, key=scores.get) == 1


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("hang on, let me think about this", "Take your time"),
        ("ouch, that one hurt a lot", "Noted"),
        ("how many rounds have gone by", "This is round 1"),
        ("wait, how does flanking work", "Flanking"),
        ("Tom drops and plays dead", "Tom can play dead"),
        ("who can see Tom right now", "in sight of Tom"),
        ("Ida goes toe to toe with the tinker for all she is worth", "`attack tinker`"),
    ],
)
def test_it_is_answered_or_offered_and_nothing_is_done(line, reply):
    player = Player(YARD)
    assert not player.send(line).changed
    assert reply in player.text


def test_an_unsure_offer_names_the_next_reading():
    assert "If not, there is `" in Player(YARD).refused("grab the tinker by the collar and headbutt him")


def test_no_example_of_table_talk_or_of_a_question_is_a_deed_done():
    names = {"FOE": "the tinker", "HERO": "Tom", "WEAPON": "sword", "GROUND": "the handcart", "SQUARE": "d4"}
    context, sections = Player(YARD).conversation.context(), read_yaml("fight-lines")
    for row in (*sections["questions"], *sections["table"]):
        for example in row["like"].split("|"):
            line = " ".join(names.get(word, word) for word in example.split())
            reading = read(line, context)
            assert not (isinstance(reading, Do) and reading.commands), line


def test_one_hero_does_not_end_the_turn_of_another_unasked():
    assert "ends the turn for Tom too" in Player(YARD, terminal=True).refused("Ida waits")


def test_a_loose_clause_waits_if_the_next_is_not_sure():
    said = Player(YARD).refused("Tom heads for the handcart and throws a fit")
    assert "That would begin with `tom move" in said


def test_a_card_owns_up_to_what_it_does_not_say():
    assert 'says nothing of "tattoo"' in Player(YARD).play("has the tinker got a tattoo")


def test_two_letters_swapped_in_an_everyday_verb_are_put_right():
    assert read("Ida whcaks the tinker", Player(YARD).conversation.context()).commands[0].target == "tinker"


def test_a_name_late_in_a_very_long_line_does_no_harm():
    assert not Player(YARD).send(f"wibble {'on and on ' * 15}at the tinker by the handcart").changed
