import pytest

from solo.narration.layout import lay_out
from solo.narration.text import BLANK, paragraph
from solo.repl.paging import pages


def lines_of(*paragraphs):
    return lay_out([block for words in paragraphs for block in (BLANK, words)][1:])


@pytest.mark.parametrize("rows", [0, 1, 5, 22, 100])
def test_every_line_is_on_one_page_that_fits(rows):
    lines = lines_of(*(paragraph("word " * 20 * n) for n in range(1, 8)))
    found = pages(lines, rows)
    assert [line for page in found for line in page] == lines
    assert max(map(len, found)) <= max(rows, 1)


def test_a_page_ends_between_paragraphs_and_not_under_a_heading():
    lines = lines_of(paragraph("a\nb\nc\nd"), paragraph("Round 2.", style="heading"), paragraph("1\n2\n3\n4"))
    assert [len(page) for page in pages(lines, 8)] == [4, 7]
