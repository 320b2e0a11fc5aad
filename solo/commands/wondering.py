"""A question put in the player's own words, answered by whichever view its words point to."""

from solo.commands.examining import sights
from solo.commands.story.naming import ware_nouns
from solo.commands.talk import Talk
from solo.commands.words import ARTICLES, Words

_OPENERS = frozenset({"what", "whats", "where", "wheres", "who", "when", "how", "hows", "which"})
_VIEWS = {
    "spells": ("spells", "spell", "abilities", "cast", "magic"),
    "moves": ("options", "moves", "choices"),
    "inventory": ("carrying", "items", "pockets", "pack", "bag", "inventory"),
    "look": ("here", "around", "happening", "see"),
}
_IDLE = frozenset({*ARTICLES, *_OPENERS, "i", "me", "is", "it", "do", "to"})


def is_question(words: Words) -> bool:
    return bool(words) and words[0] in _OPENERS


def line_answering(talk: Talk, words: Words) -> str:
    """The command that shows what is being asked about, or "" if the words give no sign."""
    for view, cues in _VIEWS.items():
        if any(word in cues for word in words):
            return view
    for start in range(len(words)):
        name = words[start:]
        if name[0] in _IDLE:
            continue
        if talk.session.mode == "scene" and talk.find(name, ware_nouns(talk), loosely=False):
            return "buy"
        if talk.find(name, sights(talk), loosely=False):
            return f"look {' '.join(name)}"
    return ""
