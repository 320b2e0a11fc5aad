"""Cutting one command off the front of a line: who is to act, the verb, and what follows it."""

from collections.abc import Sequence
from typing import NamedTuple

from solo.commands.english.lexicon import Lexicon
from solo.commands.english.nouns import Noun, matches, with_id
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.english.words import Token, Words, tokens_of, word_set, words_in

EVERYONE = "*"

_COURTESIES = [
    tuple(phrase.split())
    for phrase in (
        "i want to", "i would like to", "id like to", "i wanna", "im going to", "i am going to", "i will",
        "ill", "i think", "i", "we", "can i", "can we", "could i", "may i", "can you", "let us", "lets",
        "let me", "try to", "try and", "attempt to", "please", "ok", "okay", "now", "just", "then", "and",
        "so", "will", "should", "go and", "show me", "show", "maybe", "can", "could",
        "shall", "im gonna", "i need to", "we need to", "we want to", "wed like to", "i decide to",
        "i choose to", "time to", "how about", "could you", "would you", "go ahead and", "i guess", "gonna",
        "wanna", "want to", "pls", "plz", "bonus action", "free action", "as a bonus action",
    )
]  # fmt: skip
_NOISES = word_set("um umm uh er erm hmm hm oh ah ok okay alright sorry actually anyway please so")
# These are noise only before a comma: "no, go north".
_ASIDES = word_set("yes yeah no nope nah well right fine great cool thanks")
_MANNERS = word_set("""
    quickly slowly carefully cautiously gently politely bravely boldly immediately closely thoroughly calmly
    swiftly firmly kindly simply
""")
_AFTERTHOUGHTS = frozenset({"please", "pls", "plz", "now", "thanks", "instead", "too", "anyway", "lol"})
_ORDERS = frozenset({"have", "tell", "make", "let", "order", "get", "ask"})
_ALL = frozenset({"everyone", "everybody", "all", "both", "party"})
_STOPS = frozenset({"then", ";", "."})
_LINKS = frozenset({"and", ",", "&"})
_PARTICLES = frozenset({"up", "down", "in", "out", "off", "away", "open"})
_LONGEST_NAME = 4
_LOOK_AHEAD = 16


class Sentence(NamedTuple):
    """With no verb, `phrase` holds every word after the heroes' names."""

    text: str
    rest: str
    actors: tuple[str, ...]
    verb: Verb | None
    phrase: Phrase
    order: str  # The text without the heroes' names.


def first_sentence(line: str, lexicon: Lexicon, heroes: Sequence[Noun]) -> Sentence:
    tokens = tokens_of(line)
    actors, start = _Opening(tokens, lexicon, heroes).read()
    found = lexicon.exact(_run_of_words(tokens, start))
    verb, said = found or (None, ())
    after = start + len(said)
    end = len(tokens) if verb and verb.free else _end(tokens, after, lexicon, heroes)
    stop = tokens[end].start if end < len(tokens) else len(line)
    begin = tokens[start].start if start < end else stop
    words = tuple(word for word in words_in(tokens[after:end]) if word not in _MANNERS or end == after + 1)
    if words[-1:] and words[-1] in _AFTERTHOUGHTS and (verb or words[1:]) and not (verb and verb.free):
        words = words[:-1]
    # "Pick the lamp up" is "pick up the lamp".
    if words[1:] and len(said) == 1 and not (verb and verb.free):
        particled = lexicon.exact((*said, words[-1]))
        if particled and particled[1][1:] and words[-1] in _PARTICLES:
            (verb, said), words = particled, words[:-1]
    raw = line[tokens[after - 1].end if said else begin : stop].strip()
    phrase = Phrase(words, raw, " ".join(said), actors[0] if len(actors) == 1 else "")
    rest = line[tokens[end].end :].strip() if words_in(tokens[end + 1 :]) else ""
    return Sentence(line[:stop].strip(), rest, actors, verb, phrase, line[begin:stop].strip())


def _run_of_words(tokens: Sequence[Token], start: int) -> Words:
    """The next few words, marks and all, so that no name is read across a comma."""
    return tuple(token.word for token in tokens[start : start + _LOOK_AHEAD])


def _end(tokens: list[Token], start: int, lexicon: Lexicon, heroes: Sequence[Noun]) -> int:
    """ "And" or a comma ends a command only if another begins after it."""
    for n in range(start, len(tokens)):
        word = tokens[n].word
        if word in _STOPS:
            return n
        if word in _LINKS:
            ahead = tokens[n + 1 : n + 1 + _LOOK_AHEAD]
            _, begins = _Opening(ahead, lexicon, heroes).read()
            following = _run_of_words(ahead, begins)
            if lexicon.exact(following) or (begins and following):
                return n
    return len(tokens)


class _Opening:
    """Reads past all that may come before the verb: "please", "I want to", "tell Wick to"."""

    def __init__(self, tokens: list[Token], lexicon: Lexicon, heroes: Sequence[Noun]) -> None:
        self.tokens = tokens
        self.lexicon = lexicon
        self.heroes = heroes

    def read(self) -> tuple[tuple[str, ...], int]:
        """The heroes named, and where the rest begins."""
        actors: dict[str, None] = {}
        at = 0
        while words := _run_of_words(self.tokens, at):
            found = self.lexicon.exact(words)
            verb_length = len(found[1]) if found else 0
            ordered = 0 if actors else 2 if words[:2] == ("switch", "to") else int(words[0] in _ORDERS)
            hero, length = self._hero(words[ordered:], bool(found or ordered) and ordered < 2)
            # "Wick's turn" is his name alone.
            is_possessive = words[1:] == ("turn",) and words[0].endswith("s")
            if is_possessive and (owner := with_id((words[0][:-1],), self.heroes)):
                return (owner.id,), len(self.tokens)
            if hero and (words[0] != "ask" or words[1 + length : 2 + length] == ("to",)):
                actors[hero] = None
                at += ordered + length
            elif (actors and words[0] == "to" and words[1:]) or self._is_idle(words, verb_length):
                at += 1
            elif (skip := _courtesy(words)) and skip >= verb_length:
                at += skip
            else:
                break
        return tuple(actors), at

    def _is_idle(self, words: Words, verb_length: int) -> bool:
        """Whether the first word is noise. "Go look for it" is to look, but "go camp" may be to a place."""
        if (words[0], verb_length) != ("go", 1):
            return not verb_length and _is_noise(words)
        words = words[1:]
        found = self.lexicon.exact(words)
        return bool(
            found and len(words[0]) > 2 and words[len(found[1]) :] and words[0] not in ("back", "left")
        )

    def _hero(self, words: Words, is_verb: bool) -> tuple[str, int]:
        """A word that could be a verb, or is only near a name, is a hero's only before a verb."""
        for length in range(min(_LONGEST_NAME, len(words)), 0, -1):
            name, after = words[:length], words[length:]
            if name[-1] in (*_LINKS, *_STOPS):
                continue
            commanded = bool(self.lexicon.exact(tuple(word for word in after if word not in (",", "to"))))
            if length == 1 and name[0] in _ALL and commanded:
                return EVERYONE, 1
            exact = with_id(name, self.heroes)
            found = [exact] if exact else matches(name, self.heroes, loosely=commanded and not is_verb)
            plain = name[0] not in ("a", "an", "i", "at", "in", "on") or exact
            if len(found) == 1 and plain and (commanded or not is_verb):
                return found[0].id, length
        return "", 0


def _is_noise(words: Words) -> bool:
    if words[0] in _ASIDES:
        return words[1:2] == (",",) and bool(words[2:])
    return words[0] in (",", ".", ";", "&") or (words[0] in _NOISES | _MANNERS and bool(words[1:]))


def _courtesy(words: Words) -> int:
    if words[0] == "show" and not {"to", "him", "her", "them"}.isdisjoint(words) and words[1] != "me":
        return 0  # "Show the map" is "map", but "show the ring to the boy" is a verb.
    for phrase in _COURTESIES:
        if (
            words[: len(phrase)] == phrase
            and words[len(phrase) :]
            and words[len(phrase)] not in (*_STOPS, ",")
        ):
            return len(phrase)
    return 0
