"""What a note's words stand for in play: things to take, someone to talk to, a lock."""

import re

from solo.tools.importing.watabou.words import words

KEY = "key"
KEYHOLES = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}

_ALIVE = (
    r"sitting|resting|sleeping|lying|hiding|cooking|eager to|needs help|wants to|can be convinced|"
    r"pay you|locked in a cage|bound to|chained to"
)


def items_in(note: str) -> list[str]:
    if person_in(note) or re.search(r"when |depicting|sign on|keyhole", note):
        return []
    return [item for item, pattern in words().items.items() if re.search(pattern, note.lower())]


def treasure_in(note: str) -> list[str]:
    named = [word for word in words().treasure if re.search(rf"\b{word}\b", note.lower())]
    return [] if person_in(note) else named


def person_in(note: str) -> str:
    """Whom a note is about, if they are alive: the words before its first comma."""
    person = re.match(r"an? ([\w -]{1,40})[,.]", note.lower())
    alive = re.search(_ALIVE, note.lower()) and not re.search(r"corpse|remains|body|skeleton", note.lower())
    return person[1].strip() if person and alive else ""


def keyholes_in(note: str) -> int:
    found = re.search(r"(\w+) keyhole", note.lower())
    return KEYHOLES.get(found[1], 1) if found else 0
