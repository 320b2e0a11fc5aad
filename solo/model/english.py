"""The little English that every layer needs. The rest is in `narration.grammar`."""

from collections.abc import Callable, Container, Iterable
from itertools import chain, count

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
PRONOUN_FORMS = ("they", "them", "their", "theirs", "themself")
PRONOUNS = {
    "they": PRONOUN_FORMS,
    "he": ("he", "him", "his", "his", "himself"),
    "she": ("she", "her", "her", "hers", "herself"),
    "it": ("it", "it", "its", "its", "itself"),
}


def listed(names: Iterable[str], joiner: str = "and") -> str:
    *most, last = [*names] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    """ "1 day", "2,000 days". The noun's plural must be a plain `s`."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def spaced(id: str) -> str:
    return id.replace("-", " ").replace("_", " ")


def is_proper(name: str) -> bool:
    return not name[:1].islower() or name.startswith("the ")


def the(name: str) -> str:
    return name if is_proper(name) else f"the {name}"


def pronoun_form(pronoun: str, form: str) -> str:
    """The `form` is named by what "they" becomes: ("she", "their") is "her"."""
    return PRONOUNS[pronoun][PRONOUN_FORMS.index(form)]


def unused(name: str, taken: Container[str], key: Callable[[str], str] = str) -> str:
    """`thug`, or else `thug-2`, `thug-3` and so on: the first whose `key` is not taken."""
    numbered = (f"{name}-{number}" for number in count(2))
    return next(one for one in chain([name], numbered) if key(one) not in taken)
