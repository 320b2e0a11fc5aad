"""Words brought from other games and from conversation, each with what serves for it here."""

import re

from solo.commands.talk import Talk
from solo.commands.words import Words
from solo.errors import Refusal

_DETAIL = "At a terminal, `settings` has the narration's detail. `look` describes the place in full."
_RECORD = "All that happens is kept already. `journal` shows it, and `solo export` writes it to a file."
_ABOUT = "This is solo, a tabletop adventure for one. `goal` says what you came for, `help` how to play."
_MAGIC = "Somewhere, in another game, something happens. `help` lists the words that work in this one."
_ANYWHERE = {
    **dict.fromkeys(("verbose", "brief", "superbrief"), _DETAIL),
    **dict.fromkeys(("script", "unscript"), _RECORD),
    **dict.fromkeys(("about", "credits", "info", "version"), _ABOUT),
    **dict.fromkeys(("xyzzy", "plugh", "plover"), _MAGIC),
}
_SENSES = frozenset({"listen", "smell", "sniff"})
_GREETINGS = frozenset({"hey", "hi", "hello", "oi", "ahoy"})
_MAKING = frozenset({"build", "craft", "make"})
_FORBIDDING = (("dont",), ("do", "not"), ("wont",), ("no", "dont"))
_SUPPOSING = r"(?i)(?:what (?:happens |would happen )?if (?:i|we)|is it safe to) +(\w.*?)[? ]*$"


def point_from_habit(talk: Talk, words: Words) -> None:
    """Raises Refusal if the words are of this kind."""
    first, fighting = words[0], talk.session.mode == "fight"
    if first in _ANYWHERE and words[1:] in ((), ("on",), ("off",)):
        raise Refusal(_ANYWHERE[first])
    if fighting and first in _SENSES:
        raise Refusal("There is only the fight. `look` shows it, and `why FOE` what one of them intends.")
    if not fighting and first in _GREETINGS:
        raise Refusal("`talk to` someone by name. `look` lists who will talk, and what else there is to try.")
    if not fighting and first in _MAKING:
        raise Refusal("You must make do with what there is: `look` shows the place, `inventory` the pack.")


def is_forbidding(words: Words) -> bool:
    """As "don't shout" is: it names a deed in order not to do it."""
    if words[:1] == ("leave",) and words[-1] in ("alone", "be"):
        return True
    return any(words[: len(bar)] == bar and words[len(bar) :] for bar in _FORBIDDING)


def supposed(text: str) -> str:
    """The deed in "what if I run?", as a question of its own: "run?". Else ""."""
    found = re.match(_SUPPOSING, text)
    return f"{found[1]}?" if found else ""


def is_musing(words: Words, text: str) -> bool:
    """As "should I shout?" is: it asks about a deed, and is no order."""
    if words[1:2] not in (("i",), ("we",)):
        return False
    return words[0] in ("should", "shall") or (words[0] in ("can", "could", "may") and text.endswith("?"))
