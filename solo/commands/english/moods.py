"""Whether a line orders a deed, forbids it, or only asks."""

import re

from solo.commands.english.thesaurus import SLIGHT, deeds_in, weighty
from solo.commands.english.words import Words, word_set

_FORBIDDING = (("dont",), ("do", "not"), ("wont",), ("no", "dont"))
_SUPPOSING = r"(?i)(?:what (?:happens |would happen )?if (?:i|we)|is it safe to) +(\w.*?)[? ]*$"
_OPEN_QUESTIONS = word_set("what whats wat where wheres who whos whose when how hows which why explain")
_CLOSED_QUESTIONS = word_set("is are am was does did has isnt arent any anything anyone")
_HOW_TO = tuple(("how", do, who) for do in ("do", "can") for who in ("i", "we"))
_TO_OTHERS = frozenset({"to", "him", "her", "them"})
# With no deed before it, one of these asks for itself: "range of bow".
_FIGURES = word_set("""
    price prices cost range ranges reach distance damage speed weight ac armor armour stats details sight
    compare versus vs threat threats danger days daylight hours rounds turns weakness weaknesses best
""")
# One of these at the end asks for itself too: "ember cooldown", "carry limit".
_MEASURES = word_set("amount limit cooldown duration effect weakness weaknesses remaining")
_AUXILIARIES = word_set("do have can could will would should")


def is_forbidding(words: Words) -> bool:
    """As "don't shout" is: it names a deed in order not to do it."""
    if words[:1] == ("leave",) and words[-1] in ("alone", "be"):
        return True
    if "understand" in words[1:3]:
        return False
    return any(words[: len(bar)] == bar and words[len(bar) :] for bar in _FORBIDDING)


def supposed(text: str) -> str:
    """The deed in "what if I run?", as a question of its own: "run?". Else ""."""
    found = re.match(_SUPPOSING, text)
    is_an_outcome = found and re.match(r"(?i)(kill|die|lose|win|fall)\b", found[1])
    return f"{found[1]}?" if found and not is_an_outcome else ""


def is_musing(words: Words, text: str) -> bool:
    """Such as "should I shout?" or "can Wick heal": it asks about a deed, and is no order."""
    if words[1:2] not in (("i",), ("we",)):
        return bool(words[2:]) and words[0] in ("should", "can", "could") and words[1] not in (*SLIGHT, "u")
    return words[0] in ("should", "shall") or (words[0] in ("can", "could", "may") and text.endswith("?"))


def asks_leave(words: Words) -> bool:
    """As "can I rest here" does, with or without its question mark."""
    return words[:1] in (("can",), ("could",), ("may",)) and words[1:2] in (("i",), ("we",))


def is_question(words: Words, text: str) -> bool:
    """ "Can we swim?" is none: it is the wish to swim, as is "how do I swim?"."""
    if words[:3] in _HOW_TO and deeds_in(words[3:]):
        return False
    if (
        words[:1] in (("can",), ("could",), ("may",))
        and (deeds_in(weighty(words)[:2]) or words[2:3] == ("have",))
        and "afford" not in words
    ):
        return False
    return (
        (text.endswith("?") and deeds_in(words[:1]) in ([], ["speak"], ["look"]))
        or is_closed_question(words)
        or "afford" in words
        or (len(words) == 3 and words[1] == "or")
        or not (_FIGURES.isdisjoint(words[:3]) or deeds_in(words[:1]))
        or not _MEASURES.isdisjoint(words[-1:])
        or _OPEN_QUESTIONS.issuperset(words[:1] or ("",))
    )


def wants_to_see(words: Words) -> bool:
    """As "list conditions", "flanking rules" and "can Wick reach him" do."""
    opens = (
        words[:1] in (("show",), ("list",), ("can",), ("could",))
        and _TO_OTHERS.isdisjoint(words)
        and words[2:3] != ("have",)
        and not deeds_in(weighty(words[1:])[:1])
    )
    return opens or "rules" in words or "rule" in words


def is_closed_question(words: Words) -> bool:
    """One that a yes or a no would answer."""
    first, second = (*words, "", "")[:2]
    return first in _CLOSED_QUESTIONS or (first in _AUXILIARIES and second in ("i", "we", "you", "they"))
