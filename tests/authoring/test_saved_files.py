"""Files as people really save them give the same game as a clean one."""

import json
import unicodedata

import pytest
import yaml

from solo.authoring import ContentError, load_content, load_text

CLEAN = """\
title: Café Brawl
intro: >
  It\u2019s closing time,
  and nobody has paid.
map: |
  ######
  #@@.1#
  ######
foes:
  cook:
    at: 1
    hp: 12
    might: 2
    wits: -1
    hit_dice: 2d8
    zone: midline
    attacks:
      pan: {damage: 2d6+1}
"""


def retyped(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new).encode()


SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": retyped("\n", "\r\n"),
    "CR": retyped("\n", "\r"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "mixed encodings": CLEAN.encode().replace("é".encode(), b"\xe9"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN).encode(),
    "trailing spaces": retyped("\n", " \t \n"),
    "no-break spaces": retyped("  ", "\xa0\xa0"),
    "no last newline": CLEAN.rstrip().encode(),
    "document markers": f"---\n{CLEAN}...\n---\n".encode(),
    "Markdown fence": f"```yaml\n{CLEAN}```\n".encode(),
    "curly quotes": retyped("midline", "\u201cmidline\u201d"),
    "wide letters": retyped("midline", "\uff4didline"),
    "ragged rows": retyped("1#\n  ######", "1\n  ####"),
    "key in words": retyped("hit_dice", "Hit Dice"),
    "capitals": retyped("zone: midline", "ZONE: Midline"),
    "spaced dice": retyped("2d6+1", "2D6 + 1"),
    "quoted number": retyped("12", '"12"'),
    "plus sign": retyped("might: 2", "might: +2"),
    "typographic minus": retyped("-1", "\u22121"),
    "en dash": retyped("-1", "\u20131"),
    "JSON": json.dumps(yaml.safe_load(CLEAN)).encode(),
    "JSON with tabs": json.dumps(yaml.safe_load(CLEAN), indent="\t").encode(),
    "tight JSON": json.dumps(yaml.safe_load(CLEAN), separators=(",", ":")).encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_it_is_the_same_game(how, tmp_path):
    path = tmp_path / "mes aventures d'été" / "brawl.yml"
    path.parent.mkdir()
    path.write_bytes(SAVED[how])
    assert load_content(path) == load_text(CLEAN)


def test_json_s_null_and_its_escapes():
    content = load_text(json.dumps({"title": "\U0001f409", "intro": None, "map": None, "foes": ["orc"]}))
    assert (content.title, content.encounter.intro, content.encounter.map) == ("\U0001f409", "", ())


def test_markup_stays_text_and_escape_codes_become_visible():
    encounter = load_text('title: "{0} <b>%s</b> \\e[31m"\nintro: a\x1b[2Jb\nfoes: [orc]').encounter
    assert (encounter.title, encounter.intro) == ("{0} <b>%s</b> \u241b[31m", "a\u241b[2Jb")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"PK\x03\x04rest", "word-processor"),
        (b"{\\rtf1 foes}", "rich text"),
        (b"\x89PNG\0\1\2" * 9, "not a text"),
    ],
)
def test_a_file_that_is_not_text_is_named_for_what_it_is(data, words, tmp_path):
    (tmp_path / "a.yaml").write_bytes(data)
    with pytest.raises(ContentError, match=words):
        load_content(tmp_path / "a.yaml")
