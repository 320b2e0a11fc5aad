import random

import pytest

from solo.model.base import from_data, to_data
from solo.narration.layout import asciified, lay_out, plain
from solo.narration.text import (
    Block,
    Text,
    clipped,
    columns,
    drawing,
    harmless,
    message,
    paragraph,
    prose,
    spans_of,
    width_of,
)


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("\x1b[31mred\x1b[0m", "red"),
        ("a\x1b]0;title\x07b", "ab"),
        ("a\x1b]8;;http://x\x1b\\b", "ab"),
        ("a\x9b2Jb", "ab"),
        ("bell\x07\x08\r\x00", "bell"),
        ("tab\there", "tab here"),
        ("evil\u202etxt", "eviltxt"),
        ("half\ud800", "half"),
        ("two\nlines", "two\nlines"),
        ("{x} %s <b>", "{x} %s <b>"),
    ],
)
def test_nothing_is_left_for_a_terminal_to_obey(given, shown):
    assert harmless(given) == shown
    assert plain([paragraph(given)]) == shown


def test_text_from_a_tampered_save_is_made_harmless_when_laid_out():
    assert plain([Block((("", "a\x1b[2Jb"),))]) == "ab"


def test_wide_characters_take_two_columns_and_combining_marks_none():
    assert plain([paragraph("\u9f8d" * 7)], 10) == "\u9f8d" * 5 + "\n" + "\u9f8d" * 2
    assert plain([paragraph("e\u0301" * 12)], 10) == "e\u0301" * 10 + "\n" + "e\u0301" * 2


def test_wrapping_loses_nothing_and_never_overflows():
    chance = random.Random(1)
    words = ["a", "sword", "Zoe\u0308", "\u9f8d\u738b", "\U0001f409", "x" * 50, "(1 + 2 = 3)", "\u9f8d" * 30]
    for _ in range(200):
        parts = [
            (chance.choice(["", "roll", "foe"]), chance.choice(words) + " " * chance.randrange(2))
            for _ in range(12)
        ]
        width = chance.randrange(8, 90)
        block = paragraph(*parts, indent=chance.randrange(5), hang=chance.randrange(30))
        lines = plain([block], width).split("\n")
        assert max(map(width_of, lines)) <= width
        assert "".join("".join(lines).split()) == "".join(block.words.split())


def test_a_word_that_changes_style_is_not_broken():
    assert plain([paragraph("12345 ", ("hero", "Brea"), "'s")], 10) == "12345\nBrea's"


def test_a_sum_stays_on_one_line():
    assert plain([paragraph("She hits. ", ("roll", "(1 + 2 = 3)"))], 18) == "She hits.\n(1 + 2 = 3)"


def test_a_block_stands_beside_a_drawing_only_where_there_is_room():
    text = [drawing([["ab"], ["cd"], ["ef"]]), Block(spans_of(["B Brea"]), beside=True)]
    assert plain(text, 40) == "ab\ncd    B Brea\nef"
    assert plain(text, 10) == "ab\ncd\nef\n\nB Brea"


def test_columns_line_up_by_display_width():
    assert plain(columns([["\u9f8d", "x"], ["abc", "y"]])) == "\u9f8d   x\nabc  y"


def test_commands_are_styled_and_keep_their_backticks():
    assert lay_out(message("Try `end`.")) == [[("", "Try "), ("command", "`end`"), ("", ".")]]


def test_an_authors_backticks_are_only_text():
    assert lay_out(prose("Try `end`.")) == [[("", "Try `end`.")]]


def test_ascii_keeps_the_columns_in_line():
    assert asciified("Zo\u00eb \u9f8d \u201cok\u201d") == 'Zoe ?? "ok"'
    assert plain([paragraph("\u00c6sa")], ascii_only=True) == "Aesa"


def test_clipping_counts_columns():
    assert clipped("\u9f8d" * 9, 8) == "\u9f8d" * 3 + ".."
    assert clipped("short", 8) == "short"


def test_text_survives_a_save():
    text = [*message("Try `end`."), drawing([[("wall", "#")]])]
    assert from_data(to_data(text), Text) == text


def test_a_cells_padding_does_not_push_it_onto_the_next_line():
    rows = [["1", ("command", "end"), ""], ["2", ("command", "x" * 30), "odds"]]
    assert plain(columns(rows), 34).split("\n")[0] == "1  end"


@pytest.mark.parametrize("seed", range(30))
def test_prose_wraps_the_same_in_one_span_as_in_several(seed):
    pick = random.Random(seed)
    words = "".join(pick.choice("aé") * pick.randint(1, 12) + " " * pick.randint(1, 3) for _ in range(60))
    margins = {"indent": pick.randint(0, 4), "hang": pick.randint(0, 6)}
    whole, parted = Block((("", words),), **margins), Block((("", words[:1]), ("", words[1:])), **margins)
    for width in (12, 25, 80):
        assert lay_out([whole], width) == lay_out([parted], width)
