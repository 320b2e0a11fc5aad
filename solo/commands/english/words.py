"""A typed line as words, and how near one word is to another."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

Words = tuple[str, ...]

ARTICLES = frozenset({"the", "teh", "th", "a", "an", "my", "our", "your", "his", "its", "their", "some"})
SELF = ("me", "myself", "self")
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_WORD = re.compile(r"[^\s.,;:!?\"`()\[\]{}<>/\\#*@=&|~\u201c\u201d]+|[.,;&]")
_SILENT = dict.fromkeys(map(ord, "'\u2018\u2019\u200b\ufeff"))
_KEYS = {
    key: (y, x) for y, row in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm")) for x, key in enumerate(row)
}
_LONGEST_SHORT_WORD = 4
_JOINERS = dict.fromkeys(map(ord, "-_ "))


class Token(NamedTuple):
    """A word or a mark of punctuation, and where it lies in the line."""

    word: str
    start: int
    end: int


def folded(text: str) -> str:
    """Without case, accents or apostrophes."""
    text = text.translate(_SILENT).casefold()
    if text.isascii():
        return text
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not "\u0300" <= char <= "\u036f")


def tokens_of(line: str) -> list[Token]:
    found = (Token(folded(match[0]), *match.span()) for match in _WORD.finditer(line))
    return [token for token in found if token.word.strip("-")]


def words_in(tokens: Iterable[Token]) -> Words:
    return tuple(token.word for token in tokens if token.word not in (".", ",", ";", "&"))


@lru_cache(maxsize=1024)
def words_of(text: str) -> Words:
    return words_in(tokens_of(text))


def squashed(words: Iterable[str]) -> str:
    """The one spelling of "frost bolt", "frost-bolt" and "frostbolt"."""
    return "".join(words).translate(_JOINERS)


def without_articles(words: Sequence[str]) -> Words:
    """A last word stays, since it has nothing to be the article of."""
    return (*(word for word in words[:-1] if word not in ARTICLES), *words[-1:])


def split_at(words: Words, *markers: str) -> tuple[Words, Words]:
    """What comes before and after the first of these words. All of it is before if none is there."""
    for n, word in enumerate(words):
        if word in markers:
            return words[:n], words[n + 1 :]
    return words, ()


def is_slip(typed: str, meant: str) -> bool:
    """One letter added, dropped or changed, or two swapped. Short words and numbers have no slips."""
    if min(len(typed), len(meant)) < 3 or abs(len(typed) - len(meant)) > 1 or typed == meant:
        return False
    if not (typed[-1].isalpha() and meant[-1].isalpha()):
        return False
    same = next((n for n, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    if same is None:
        return True
    length = len(typed)
    typed, meant = typed[same:], meant[same:]
    swapped = typed[:2] == meant[1::-1] and typed[2:] == meant[2:]
    # In a short word, a wrong letter from across the keyboard makes another word: "wind" is not "bind".
    changed = typed[1:] == meant[1:] and (length > _LONGEST_SHORT_WORD or _are_near(typed[0], meant[0]))
    return swapped or changed or typed[1:] == meant or typed == meant[1:]


def swaps(word: str) -> list[str]:
    """The word with each two letters after its first changed over."""
    return [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, min(len(word), 12) - 1)]


def _are_near(one: str, other: str) -> bool:
    """Two vowels, or neighbours on the keyboard."""
    if one not in _KEYS or other not in _KEYS or {one, other} <= set("aeiouy"):
        return True
    return all(abs(a - b) <= 1 for a, b in zip(_KEYS[one], _KEYS[other], strict=True))


def number_in(words: Words) -> int | None:
    """The number that these words are, if they are only that."""
    if len(words) == 1 and words[0].isascii() and words[0].isdigit() and len(words[0]) < 7:
        return int(words[0])
    return None


def count_in(word: str) -> int | None:
    """From "3" or "three"."""
    return _COUNTS.index(word) + 1 if word in _COUNTS else number_in((word,))


def quoted(words: Iterable[str]) -> str:
    """The player's words, fit to repeat in a refusal."""
    text = " ".join(words)
    return f'"{text[:37]}..."' if len(text) > 40 else f'"{text}"'


def after(words: Words, *leading: str) -> Words:
    """The words less any of these at their start, so long as something is left."""
    while words[1:] and words[0] in leading:
        words = words[1:]
    return words


def counted(words: Words) -> tuple[int, Words]:
    """How many, and of what."""
    if (bare := without_articles(words))[:2] == ("couple", "of") and bare[2:]:
        return 2, bare[2:]
    if words[1:] and (count := count_in(words[0][:6])) is not None:
        return count, words[1:]
    for at in (0, len(words) - 1) if words[1:] else ():
        if times := re.fullmatch(r"x([0-9]{1,6})|([0-9]{1,6})x", words[at]):
            return int(times[1] or times[2]), words[:at] + words[at + 1 :]
    return 1, without_articles(words)
