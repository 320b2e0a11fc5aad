"""A feature's prose, with a record of which words were turned into something.

Nothing that reads a passage lists a loss itself: whatever it does not claim is listed.
"""

import re
import string

_PLAIN = str.maketrans(
    string.ascii_uppercase + "\u2010\u2011\u2012\u2013\u2212\u2019", string.ascii_lowercase + "-----'"
)
_ABBREVIATION = re.compile(r"\.(?:(?<=[ 0-9-]ft\.)(?! [A-Z0-9]|$)|(?<= vs\.))")
_FULL_STOP = re.compile(r"[.!](?= |$)|$")
# Words that say nothing once the clause round them is carried over.
_EMPTY = {
    "a", "all", "also", "an", "and", "any", "area", "be", "by", "caught", "cone", "creature", "creatures",
    "each", "every", "failed", "failure", "foot", "from", "ft", "in", "is", "it", "its", "line", "make",
    "makes", "must", "of", "on", "one", "only", "or", "path", "plus", "save", "saving", "succeed", "success",
    "successful", "take", "takes", "target", "targets", "that", "the", "then", "this", "throw", "to", "who",
    "with", "within",
}  # fmt: skip


class Passage:
    """`words` is the text in lower case, letter for letter, so that a match in it has the same span."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words = _ABBREVIATION.sub(" ", text).translate(_PLAIN)
        self.notes: list[str] = []  # What was carried over, but changed on the way.
        self._claimed: list[tuple[int, int]] = []

    def claim(self, start: int, end: int) -> None:
        self._claimed.append((start, end))

    def take(self, pattern: re.Pattern[str], start: int = 0, end: int | None = None) -> re.Match[str] | None:
        """Search, and claim what is found."""
        found = pattern.search(self.words, start, len(self.words) if end is None else end)
        if found:
            self.claim(*found.span())
        return found

    def sentence(self, at: int) -> tuple[int, int]:
        """The span of the sentence that holds this letter, without its full stop."""
        before = self.words.rfind(". ", 0, at)
        stop = _FULL_STOP.search(self.words, at)
        return before + 2 if before >= 0 else 0, stop.start() if stop else len(self.words)

    def losses(self, name: str) -> list[str]:
        unread, at = [], 0
        for start, end in [*sorted(self._claimed), (len(self.text), 0)]:
            if start > at and not _EMPTY.issuperset(re.findall(r"\w+", self.words[at:start])):
                unread.append(self.text[at:start].strip(" ,.;:"))
            at = max(at, end)
        quoted = [f'"{" ... ".join(unread)}"'] if unread else []
        return [f"{name}: {loss}" for loss in (*self.notes, *quoted)]
