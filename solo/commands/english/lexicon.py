"""The verbs that are in force, and finding the one that some words begin with."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from solo.combat.core import Action, Ruleset
from solo.commands.english.language import language, phrases_in
from solo.commands.english.words import Words, is_slip, words_of

_SHORTEST_PREFIX = 2
_SHORT_WORD = 3
_AIMS = {"": "", "enemy": "FOE", "ally": "FRIEND", "square": "SQUARE", "name": "WHAT"}
_MEANS = {"attack": "WEAPON", "number": "[N]", "name": "WHAT"}


class Verb(NamedTuple):
    """An entry of content/parser/verbs.yaml, or one of the ruleset's actions."""

    name: str
    where: str
    summary: str
    usage: str
    synonyms: tuple[str, ...]
    takes: str = ""
    traits: tuple[str, ...] = ()
    action: Action[Any] | None = None

    def is_(self, trait: str) -> bool:
        return trait in self.traits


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
        if verb := self._by_words.get((meant := language().abbreviations.get(word, ""),)):
            return [(verb, meant)]
        singles = [(verb, said[0]) for said, verb in self._by_words.items() if len(said) == 1]
        # A short word is read the same way at the open table as anywhere else.
        singles = [pair for pair in singles if pair[0].where != "table" or len(word) > _SHORT_WORD]
        prefixed = [pair for pair in singles if len(word) >= _SHORTEST_PREFIX and pair[1].startswith(word)]
        slipped = [pair for pair in singles if is_slip(word, pair[1])]
        proper = [[pair for pair in found if pair[0].name == pair[1]] for found in (prefixed, slipped)]
        best = proper[0] or proper[1] or prefixed or [pair for pair in slipped if is_telling(word, pair[1])]
        return list({verb.name: (verb, said) for verb, said in reversed(best)}.values())[::-1]


@cache
def lexicon_of(rules: type[Ruleset], fighting: bool, open_table: bool = False) -> Lexicon:
    """Looking comes first, since "look around" must stay free whatever an action calls itself."""
    anywhere = _listed("anywhere")
    # In a fight, the open table has only its bookkeeping, and a word that the rules use stays theirs.
    table = [verb for verb in _listed("table") if open_table and (verb.is_("anytime") or not fighting)]
    looks = [verb for verb in anywhere if verb.name in ("look", "help")]
    actions = [_of_action(rules, action) for action in rules.actions.values() if not action.for_foes]
    if not fighting:
        return Lexicon(_listed("scene") + anywhere + table)
    usual = [*looks, *_listed("fight"), *actions, *anywhere]
    taken = {word for verb in usual for word in (verb.name, *verb.synonyms)}
    return Lexicon(usual + [verb for verb in table if verb.name not in taken])


def _listed(where: str) -> list[Verb]:
    return [
        Verb(name, where, one.summary, one.usage, _spellings(one.also), one.takes, one.traits)
        for name, one in language().verbs[where].items()
    ]


def _spellings(text: str) -> tuple[str, ...]:
    return tuple(map(" ".join, phrases_in(text)))


def _of_action(rules: type[Ruleset], action: Action[Any]) -> Verb:
    name = rules.wording.verb_names.get(action.verb, action.verb)
    aim, means = _AIMS.get(action.target, "WHOM"), _MEANS.get(action.using, action.using.upper())
    if not (aim and means):
        usage = f"{name} {aim or means}".strip()
    elif action.using == "attack" or action.target == "name":
        usage = f"{name} {aim} [with {means}]"
    else:
        usage = f"{name} {means} [at {aim}]"
    synonyms = (action.verb, *action.synonyms, *_spellings(language().actions.get(action.verb, "")))
    is_grave = action.whole_side or action.verb == "flee"
    return Verb(name, "fight", action.summary, usage, synonyms, "", ("grave",) * is_grave, action)
