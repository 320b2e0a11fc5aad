"""The verbs that are in force, and finding the one that some words begin with."""

from collections.abc import Iterable

from solo.commands.english.verbs import Verb
from solo.commands.english.words import Words, is_slip, words_of

_SHORTEST_PREFIX = 2


def is_telling(typed: str, meant: str) -> bool:
    """One letter off a short word is too often another word: "stay" is no slip of "slay"."""
    return (len(meant) > 4 and len(typed) > 3) or meant.startswith(typed) or set(typed) == set(meant)


class Lexicon:
    """A verb's own name beats another's synonym. Otherwise the earlier verb keeps a word.

    Of two verbs with one name, the earlier serves the synonyms of both.
    """

    def __init__(self, verbs: Iterable[Verb]) -> None:
        verbs = list(verbs)
        named: dict[str, Verb] = {}
        for verb in verbs:
            named.setdefault(verb.name, verb)
        self.verbs = list(named.values())
        self._by_words = {words_of(name): verb for name, verb in named.items()}
        for verb in verbs:
            for synonym in (verb.name.replace("-", " "), *verb.synonyms):
                self._by_words.setdefault(tuple(synonym.split()), named[verb.name])
        self._longest = max(map(len, self._by_words))

    def named(self, name: str) -> Verb:
        return self._by_words[words_of(name)]

    def exact(self, words: Words) -> tuple[Verb, Words] | None:
        """The verb with the longest name that the words begin with, and that name."""
        if not words:
            return None
        first = words[0]
        stems = (first, first.removesuffix("s"), first.removesuffix("es")) if len(first) > 3 else (first,)
        if first == "moves" and words[1:] and words[1] not in (",", ";", ".", "then"):
            stems = ("move",)  # "Wick moves to c3" is no call for the list.
        # "Disarm the trap" is "disarm trap", though "take the back door" is not "take back".
        if (
            len(words) == 3
            and words[1] in ("the", "a", "my", "our")
            and (verb := self._by_words.get((first, words[2])))
        ):
            return verb, words
        for length in range(min(self._longest, len(words)), 0, -1):
            for stem in stems:
                said = (stem, *words[1:length])
                if said in self._by_words:
                    return self._by_words[said], said
        return None

    def near(self, word: str) -> list[tuple[Verb, str]]:
        """The verbs that one word may be a prefix or a slip of, each with the spelling that it is near."""
        singles = [(verb, said[0]) for said, verb in self._by_words.items() if len(said) == 1]
        prefixed = [pair for pair in singles if len(word) >= _SHORTEST_PREFIX and pair[1].startswith(word)]
        slipped = [pair for pair in singles if is_slip(word, pair[1])]
        proper = [[pair for pair in found if pair[0].name == pair[1]] for found in (prefixed, slipped)]
        best = proper[0] or proper[1] or prefixed or [pair for pair in slipped if is_telling(word, pair[1])]
        return list({verb.name: (verb, said) for verb, said in reversed(best)}.values())[::-1]
