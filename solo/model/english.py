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
_PLURALS = {
    "child": "children", "die": "dice", "foot": "feet", "goose": "geese", "louse": "lice", "mouse": "mice",
    "ox": "oxen", "person": "people", "tooth": "teeth", "hero": "heroes", "fungus": "fungi",
    "cyclops": "cyclopes", "homunculus": "homunculi", "succubus": "succubi", "incubus": "incubi",
    "magus": "magi", "larva": "larvae", "staff": "staves",
}  # fmt: skip
_UNCHANGED = ("folk", "dead", "sheep", "deer", "fish", "spawn", "kin", "drow", "elk", "duergar", "drowned")
_VES = ("wolf", "elf", "dwarf", "thief", "knife", "wife", "leaf", "loaf", "calf", "half", "hoof")
_NOT_MEN = ("human", "shaman", "talisman", "caiman")
_UNCOUNTED = frozenset(
    "ale armor armour beer brandy bread cheese chalk clay cloth coal dust firewood flour food fruit "  # noqa: SIM905
    "gold grain honey incense ink mail meat medicine milk money oil poison powder quicksilver rum salt "
    "sand silver soap soup string tea tinder tobacco treasure twine water wax wine wood wool".split()
)
_VOWEL_SOUNDS = ("hour", "honest", "honour", "honor", "heir", "8", "11 ", "18 ", "unin", "unim", "unid")
_CONSONANT_SOUNDS = ("uni", "use", "usu", "uri", "ute", "eu", "ewe", "one-", "one ", "once")
_LINKS = ("of", "at", "in", "with", "from", "on")
_PLURAL_ENDINGS = (("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"))


def listed(names: Iterable[str], joiner: str = "and") -> str:
    *most, last = [*names] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def spaced(id: str) -> str:
    return id.replace("-", " ").replace("_", " ")


def is_proper(name: str) -> bool:
    return not name[:1].islower() or name.startswith("the ")


def the(name: str) -> str:
    return name if is_proper(name) else f"the {name}"


def a(name: str) -> str:
    """The name with its indefinite article, if it takes one."""
    if (is_proper(name) and not name[:1].isdigit()) or name.startswith(("a ", "an ", "some ")):
        return name
    if looks_plural(name):
        return name
    if around_head(name)[1] in _UNCOUNTED:
        return f"some {name}"
    vowel = name.startswith(_VOWEL_SOUNDS) or (name[0] in "aeiou" and not name.startswith(_CONSONANT_SOUNDS))
    return f"an {name}" if vowel else f"a {name}"


def pronoun_form(pronoun: str, form: str, is_plural: bool = False) -> str:
    """The `form` is named by what "they" becomes: ("she", "their") is "her"."""
    if is_plural and form == "themself":
        return "themselves"
    return PRONOUNS[pronoun][PRONOUN_FORMS.index(form)]


def unused(name: str, taken: Container[str], key: Callable[[str], str] = str) -> str:
    """`thug`, or else `thug-2`, `thug-3` and so on: the first whose `key` is not taken."""
    numbered = (f"{name}-{number}" for number in count(2))
    return next(one for one in chain([name], numbered) if key(one) not in taken)


def around_head(name: str) -> tuple[str, str, str]:
    """ "black swarm of rats" is ("black ", "swarm", " of rats")."""
    ends = [name.find(f"{gap}{link}{gap}") for link in _LINKS for gap in " -"] + [name.find(" (")]
    end = min((end for end in ends if end > 0), default=len(name))
    start = max(name.rfind(" ", 0, end), name.rfind("-", 0, end)) + 1
    return name[:start], name[start:end], name[end:]


def looks_plural(name: str) -> bool:
    head = around_head(name)[1]
    regular = head.endswith("s") and not head.endswith(
        ("ss", "us", "is", "clops", "'s", "gas", "canvas", "atlas")
    )
    return not is_proper(name) and (regular or head in _PLURALS.values())


def singulars(word: str) -> list[str]:
    """The word, and then whatever it may be the regular plural of."""
    return [word, *(word.removesuffix(end) + one for end, one in _PLURAL_ENDINGS if word.endswith(end))]


def plural(name: str) -> str:
    before, head, after = around_head(name)
    if head in _PLURALS:
        head = _PLURALS[head]
    elif head.endswith(_UNCHANGED) or looks_plural(name):
        pass
    elif head.endswith(_VES):
        head = head.removesuffix("e")[:-1] + "ves"
    elif head.endswith("man") and not head.endswith(_NOT_MEN):
        head = head[:-2] + "en"
    elif head.endswith("y") and head[-2:-1] not in "aeiou":
        head = head[:-1] + "ies"
    else:
        head += "es" if head.endswith(("s", "x", "z", "ch", "sh")) else "s"
    return before + head + after


def quantity(number: int, name: str) -> str:
    """ "1 wolf", "2,000 days"."""
    return f"{number:,} {name if number == 1 else plural(name)}"
