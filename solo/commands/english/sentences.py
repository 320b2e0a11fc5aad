"""Cutting one command off the front of a line: who is to act, the verb, what follows it, and its mood."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from solo.board import parse_square
from solo.commands.english.language import (
    described_as,
    entry_at,
    is_everyday,
    is_of,
    kinds_at,
    opens_with_verb,
    weighty,
    word_list,
)
from solo.commands.english.lexicon import Lexicon, Verb
from solo.commands.english.nouns import Noun, matches, with_id
from solo.commands.english.words import Token, Words, after, split_at, tokens_of, words_in, words_of

EVERYONE = "*"
MOVING = "(moving)"  # What "but stay where I am" leaves out.
# "Wondering" names a deed only to ask about it: "should I shout?".
Mood = Literal["order", "question", "wondering", "forbidding"]

_STOPS = frozenset({"then", ";", "."})
_LINKS = frozenset({"and", ",", "&"})
_LONGEST_NAME = 4
_LOOK_AHEAD = 16


class Phrase(NamedTuple):
    """What a verb is given: one command, less the verb."""

    words: Words = ()  # Folded, with the articles still in.
    raw: str = ""  # The same, as typed.
    said: str = ""  # The verb or synonym that was recognised.
    actor: str = ""  # The hero who was named, if any.
    lucky: bool = False  # It ended "with luck".
    wondering: bool = False  # It was put as a question.

    def split(self, *markers: str) -> tuple[Words, Words]:
        return split_at(self.words, *markers)


class Sentence(NamedTuple):
    """With no verb, `phrase` holds every word after the heroes' names."""

    text: str
    rest: str  # The commands after it.
    actors: tuple[str, ...]
    verb: Verb | None
    phrase: Phrase
    order: str  # The text without courtesies and the heroes' names.
    lead: Words  # Those.
    mood: Mood
    excluded: Words  # The words after "except" or its like, which `phrase` does not have.
    link: str = ""  # The "and" or "then" that comes before `rest`.

    @property
    def words(self) -> Words:
        return (*self.phrase.said.split(), *self.phrase.words)

    def verbatim(self) -> "Sentence":
        """With no verb, and with none of its words set aside."""
        return self._replace(verb=None, phrase=self.phrase._replace(words=words_of(self.order), said=""))


class Grammar(NamedTuple):
    lexicon: Lexicon
    heroes: Sequence[Noun]
    is_someone: Callable[[Words], bool]  # Whether the words name a stranger, who may be spoken to.
    in_a_name: Callable[[str, str], bool]  # Whether one word follows the other in the name of something here.

    is_fighting: bool = False  # Then any everyday verb may begin a second command.

    def first_sentence(self, line: str) -> Sentence:
        tokens = tokens_of(line)
        actors, start = self._opening(tokens)
        verb, said = self.lexicon.exact(_ahead(tokens, start)) or (None, ())
        is_text = bool(verb and verb.is_("text"))
        first = start + len(said)
        end = (
            len(tokens)
            if is_text
            else self._end(tokens, first + (not verb) * self._address(tokens[first:]), bool(verb))
        )
        stop = tokens[end].start if end < len(tokens) else len(line)
        begin = tokens[start].start if start < end else stop
        lead, words, text = words_in(tokens[:start]), words_in(tokens[first:end]), line[:stop].strip()
        words, lucky, excluded = (words, False, ()) if is_text else _trimmed(words, verb)
        # "Pick the lamp up" is "pick up the lamp".
        if words[1:] and len(said) == 1 and not is_text and words[-1] in word_list("particles"):
            particled = self.lexicon.exact((*said, words[-1]))
            if particled and particled[1][1:]:
                (verb, said), words = particled, words[:-1]
        raw = line[tokens[first - 1].end if said else begin : stop].strip()
        actor = actors[0] if len(actors) == 1 and actors[0] != EVERYONE else ""
        rest = line[tokens[end].end :].strip() if words_in(tokens[end + 1 :]) else ""
        mood = _mood(lead, (*said, *words), verb, text.endswith("?"))
        phrase = Phrase(words, raw, " ".join(said), actor, lucky or "lucky" in lead, mood == "wondering")
        order, link = line[begin:stop].strip(), tokens[end].word if rest else ""
        return Sentence(text, rest, actors, verb, phrase, order, lead, mood, excluded, link)

    def with_next_clauses(self, sentence: Sentence) -> tuple[Sentence, Sentence]:
        """The sentence with all that follows it for the same hero, up to a "then"; and its last clause."""
        whole = last = sentence
        while whole.link not in ("then", ";") and whole.rest and len(whole.words) < 2 * _LOOK_AHEAD:
            more = self.first_sentence(whole.rest)
            if {*more.actors} - {*sentence.actors} or ("then" in more.lead and sentence.mood == "order"):
                break
            link = f"{' ' * (whole.link not in ',.')}{whole.link} {more.order if more.actors else more.text}"
            whole = whole._replace(text=whole.text + link, order=whole.order + link, rest=more.rest)
            whole, last = whole._replace(link=more.link).verbatim(), more
        return whole, last

    def _address(self, tokens: list[Token]) -> int:
        """The length of "orc," in "orc, surrender", which is said to the orc and is no order to give up."""
        words = _ahead(tokens, 0)[: _LONGEST_NAME + 1]
        return words.index(",") + 1 if "," in words and self.is_someone(words[: words.index(",")]) else 0

    def _end(self, tokens: list[Token], start: int, has_verb: bool) -> int:
        """ "And" or a comma ends a command only if another begins after it."""
        for n in range(max(start, 1), min(len(tokens), start + 4 * _LOOK_AHEAD)):
            word, before, ahead = tokens[n].word, tokens[n - 1].word, tokens[n + 1 : n + 1 + _LOOK_AHEAD]
            if word == "while" and ahead and self._hero(_ahead(ahead, 0), is_verb=True)[0]:
                return n
            if word not in _STOPS | _LINKS:
                continue
            pair = (before if word in ".," else word, ahead[0].word if ahead else "")
            if ahead and ((word == "." and before in word_list("titles")) or self.in_a_name(*pair)):
                continue
            _, begins = self._opening(ahead)
            following = _ahead(ahead, begins)
            is_a_way = entry_at(following, "directions") and (_STOPS | _LINKS).issuperset(following[1:2])
            is_after_a_place = parse_square(before) or before in (*word_list("directions"), "squares", "feet")
            is_loose = is_of(following, *word_list("deeds")) or (
                is_after_a_place and opens_with_verb(following)
            )
            is_everyday_deed = not has_verb and following and any(kinds_at(following, 0, "verbs"))
            is_a_deed = self.lexicon.exact(following) or (self.is_fighting and is_loose) or is_everyday_deed
            is_instead = (
                self.is_fighting and word == "," and ahead and tokens[0].word == "not" != ahead[0].word
            )
            if word in _STOPS or is_instead or is_a_deed or is_a_way or (begins and weighty(following)):
                return n
        return len(tokens)

    def _opening(self, tokens: list[Token]) -> tuple[tuple[str, ...], int]:
        """Reads past "please", "I want to" and "tell Wick to": who is named, and where the rest begins."""
        actors: dict[str, None] = {}
        at = 0
        while at < 4 * _LOOK_AHEAD and (words := _ahead(tokens, at)):
            found = self.lexicon.exact(words)
            verb_length = len(found[1]) if found else 0
            ordered = 0 if actors else entry_at(words, "orders")
            hero, length = self._hero(words[ordered:], bool(found or ordered) and ordered < 2)
            # "Wick's turn" is his name alone.
            if words[1:] == ("turn",) and (owner := with_id((words[0].removesuffix("s"),), self.heroes)):
                return (owner.id,), len(tokens)
            is_said = words[0] == "tell" and hero == EVERYONE and not self.is_fighting
            if hero and not is_said and (words[0] != "ask" or words[1 + length : 2 + length] == ("to",)):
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
        first, words = words[0], words[1:]
        if (first, verb_length) == ("go", 1):
            found = self.lexicon.exact(words)
            return bool(found and len(words[0]) > 2 and words[len(found[1]) :] and words[0] != "back")
        if first in word_list("interjections"):
            return words[:1] == (",",) and bool(words[1:])
        is_noise = first in word_list("noises") or first in word_list("adverbs")
        return not verb_length and (first in ",.;&" or (is_noise and bool(words)))

    def _hero(self, words: Words, is_verb: bool) -> tuple[str, int]:
        """A word that could be a verb, or is only near a name, is a hero's only before a verb."""
        for length in range(min(_LONGEST_NAME, len(words)), 0, -1):
            name, rest = words[:length], words[length:]
            if name[-1] in _LINKS | _STOPS:
                continue
            commanded = bool(self.lexicon.exact(tuple(word for word in rest if word not in (",", "to"))))
            # "Have Wick put an arrow in it", and "let Wick do the talking".
            commanded |= is_verb and bool(rest[:2] == ("do", "the") or (rest and kinds_at(rest, 0, "verbs")))
            if " ".join(name) in word_list("everyone") and (commanded or (rest and len("".join(name)) > 5)):
                return EVERYONE, length
            exact = with_id(name, self.heroes)
            found = (
                [exact]
                if exact
                else matches(
                    name, self.heroes, loosely=commanded and not is_verb and not is_everyday(name[0])
                )
            )
            plain = name[0] not in ("a", "an", "i", "at", "in", "on") or exact
            if len(found) == 1 and plain and (commanded or not is_verb):
                return found[0].id, length
        return "", 0


def _ahead(tokens: Sequence[Token], start: int) -> Words:
    """The next few words, marks and all, so that no name is read across a comma."""
    return tuple(token.word for token in tokens[start : start + _LOOK_AHEAD])


def _courtesy(words: Words) -> int:
    if words[0] == "show" and not {"to", "him", "her", "them"}.isdisjoint(words) and words[1] != "me":
        return 0  # "Show the map" is "map", but "show the ring to the boy" is a verb.
    length = entry_at(words[:-1], "courtesies") or entry_at(words[:-1], "doubts")
    return length if words[length] not in (*_STOPS, ",") else 0


def _trimmed(words: Words, verb: Verb | None) -> tuple[Words, bool, Words]:
    """The words less adverbs and afterthoughts; whether they ended "with luck"; and what they leave out."""
    words = tuple(word for word in words if word not in word_list("adverbs") or len(words) == 1)
    words, _ = _less_ending(words, "afterthoughts", verb)
    words, lucky = _less_ending(words, "with-luck", verb)
    words, stays = _less_ending(words, "staying", verb) if not verb or verb.action else (words, False)
    if stays:
        return words, lucky, (MOVING,)
    first = 2 if words[:2] == ("do", "not") else 0 if verb else 1  # "Do not" forbids, and leaves nothing out.
    for at in range(first, min(reason_at(words), _LOOK_AHEAD)):
        if length := entry_at(
            words[at:-1], "spoken-exclusions" if verb and verb.is_("speech") else "exclusions"
        ):
            if described_as(words[at + length]) and words[at] in ("that", "thats", "who", "which"):
                break  # "The one that isn't hurt" is a description.
            left_out = words[at + length : -1 if words[-1] == "alone" else None]
            return words[:at], lucky, after(left_out, *word_list("before-excluded"))
    return words, lucky, ()


def _less_ending(words: Words, name: str, verb: Verb | None) -> tuple[Words, bool]:
    """The words less the longest entry of this list that they end with, and whether there was one."""
    for at in range(max(len(words) - _LOOK_AHEAD, 0 if verb else 1), len(words)):
        if " ".join(words[at:]) in word_list(name):
            return words[:at], True
    return words, False


def reason_at(words: Words) -> int:
    """Where the likes of "before he runs" begins, or else the end."""
    return next(
        (at for at in range(1, min(len(words), 2 * _LOOK_AHEAD)) if entry_at(words[at:], "reasons")),
        len(words),
    )


def _mood(lead: Words, words: Words, verb: Verb | None, has_mark: bool) -> Mood:
    said = (*lead, *words)
    if verb and verb.is_("text") and not verb.is_("grave"):
        return "order"
    is_doubted = any(entry_at(said[at:], "doubts") for at in range(len(lead)))
    if not is_doubted and entry_at(words, "question-words"):
        return "question"
    order = words[: reason_at(words)]
    is_negated = not word_list("negations").isdisjoint(order) and not (verb and verb.is_("speech"))
    if is_negated or (words[:1] == ("leave",) and words[-1] in ("alone", "be")):
        return "forbidding"
    if said[:1] == ("do",) and "".join(said[1:2]).endswith("s") and said[1] != "this":
        return "question"
    if entry_at(said, "closed-questions") and (not verb or said[0] == "will") and lead[1:2] != ("you",):
        return "question"
    return "wondering" if is_doubted or has_mark else "order"
