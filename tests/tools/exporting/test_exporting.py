import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from solo.narration.text import drawing, paragraph, prose
from solo.tools.exporting import Document, Entry, to_html, to_markdown

ODD = [
    "<script>alert(1)</script>", '"><img src=x onerror=alert(1)>', "*bold* _it_ `code` ~~x~~", "# Title",
    "[link](http://example.com) ![i](x)", "&amp; &lt;", "1. one", "- item", "a | b", "back\\slash", "===",
]  # fmt: skip


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def everywhere(words):
    reply = [*prose(words), drawing([[words]])]
    return Document("T " + words, {"Party": words}, [Entry(words, reply, place=words), Entry("", [], words)])


def story():
    opening = [paragraph("The Ford", style="title"), *prose("Mud."), paragraph(("hint", "Hint: type."))]
    board = drawing([[("wall", "# "), ("hero", "B")], ["``` ."]])
    entries = [Entry("", opening), Entry("n", [board], place="The Mill"), Entry("note x", [], "Ash lied.")]
    return Document("The Ford", {"Party": "Brea", "Ending": ""}, entries)


def test_markdown_has_the_story_its_maps_and_its_notes():
    assert to_markdown(story()) == (
        "# The Ford\n\n- **Party:** Brea\n\nMud.\n\n**\\> n**\n\n## The Mill\n\n"
        "````text\n# B\n``` .\n````\n\n> **Note.** Ash lied.\n"
    )


@pytest.mark.parametrize("words", ODD)
def test_names_and_notes_stay_text_in_html(words):
    page, tame = Page(to_html(everywhere(words))), Page(to_html(everywhere("tame")))
    assert (page.tags, page.attributes) == (tame.tags, tame.attributes)
    assert page.text.count(words) == tame.text.count("tame")


@pytest.mark.parametrize("words", ODD)
def test_names_and_notes_stay_text_in_markdown(words):
    render = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render
    page, tame = (Page(render(to_markdown(everywhere(each)))) for each in (words, "tame"))
    assert page.tags == tame.tags
    assert page.text.count(words) == tame.text.count("tame")


def test_the_page_needs_nothing_else():
    html = to_html(story())
    assert not re.search(r"src=|url\(|@import|<script|<link|https?:", html)
    assert '<span class="hero">B</span>' in html


def test_escape_codes_do_not_reach_either():
    chronicle = everywhere("a\x1b[31mb")
    assert "\x1b" not in to_html(chronicle) + to_markdown(chronicle)


def test_a_place_is_headed_once():
    arrival = Entry("n", [paragraph("The Mill", style="heading"), *prose("Flour.")], place="The Mill")
    assert to_markdown(Document("T", {}, [arrival])).endswith("**\\> n**\n\n## The Mill\n\nFlour.\n")
