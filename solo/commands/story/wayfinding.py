"""The exit that a line means, when it does not give the direction outright."""

import re

from solo.commands.context import LineContext
from solo.commands.english.nouns import mentioned
from solo.commands.english.thesaurus import GOING, has_phrase, is_same_name, main_deed, stems, weighty
from solo.commands.english.words import Words, words_of
from solo.commands.story.moving import direction_of
from solo.commands.story.naming import thing_nouns
from solo.story import travel
from solo.story.directions import COMPASS

_WAYS = "path road lane track trail way door doorway stairs steps ladder passage corridor tunnel room"
_TOLD = {
    **{way: way for way in COMPASS},
    "above": "up",
    "upstairs": "up",
    "below": "down",
    "downstairs": "down",
}


def way_meant(talk: LineContext, words: Words) -> str:
    """The exit named in passing; or the one that the text puts a named place by; or the way back or on."""
    tale, kind = talk.tale, main_deed(words)
    exits = travel.exits(tale)
    named = {way for word in words if len(word) > 1 and (way := direction_of(talk, (word,))) in exits}
    # "In the window" is not the way called in, unless that has no name of its own.
    named = {way for way in named if way in COMPASS or not exits[way].text}
    by_a_way = kind in ("take", "open") and has_phrase(words, _WAYS)
    is_going = kind in GOING or by_a_way
    # "Go in the inn" is to wherever the inn is.
    told = way_told(talk, words[1:]) if is_going and kind != "sneak" and not named & COMPASS.keys() else ""
    if told in exits:
        return told
    if len(named) == 1 and (kind in GOING or (kind in ("", "take") and named <= COMPASS.keys())):
        return named.pop()
    if not is_going or mentioned(words[1:], thing_nouns(talk), loosely=False):
        return ""
    back = [way for way, exit in exits.items() if exit.to == tale.state.previous]
    if has_phrase(words, "leave exit get_out head_out get_going"):
        found = ["out"] if "out" in exits else list(exits)
    elif kind == "back" or (tale.confronted and words == ("run",)):
        found = back
    elif kind == "onward" or has_phrase(words, f"{_WAYS} go_on move_on"):
        found = [way for way in exits if way not in back and not travel.is_shut(tale, tale.scene, way)]
    else:
        found = []
    return found[0] if len(found) == 1 else ""


def way_told(talk: LineContext, words: Words) -> str:
    """As "an inn is open to the west" tells the way to the inn. A clause is surer than a sentence."""
    tale, names = talk.tale, weighty(words)
    text = " ".join(words for words in (*tale.paragraphs(tale.scene.text), *talk.found) if "`" not in words)
    for stops in (r"[.;:,!?]", r"[.;!?]"):
        ways: set[str] = set()
        for clause in map(words_of, re.split(stops, text)):
            if any(name in stems(word) or is_same_name(name, word) for name in names for word in clause):
                ways |= {_TOLD[word] for word in clause if word in _TOLD}
        if ways := ways & COMPASS.keys() or ways:
            return ways.pop() if len(ways) == 1 else ""
    return ""
