"""Tab: the words that could come next, from what is legal now."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from solo.commands import fight
from solo.commands.context import LineContext
from solo.commands.creatures import hero_nouns
from solo.commands.english.sentences import first_sentence
from solo.commands.english.verbs import Verb
from solo.commands.english.words import ARTICLES, folded
from solo.commands.parsing.answers import answers_to
from solo.commands.vocabulary import lexicon_for
from solo.model.commands import Command

_BETWEEN_COMMANDS = re.compile(r";| then | and ", re.IGNORECASE)


class Suggestion(NamedTuple):
    word: str
    replaces: int  # How many typed characters it takes the place of.
    note: str = ""


def continuations(typed: str, lines: Mapping[str, str]) -> list[Suggestion]:
    """The next word of each line that begins as typed. A line's note goes with its last word."""
    *before, partial = typed.split(" ")
    begun = [folded(word) for word in before if word]
    found: dict[str, str] = {}
    for line, note in lines.items():
        words = line.split()
        if words[: len(begun)] == begun and words[len(begun) :]:
            word = words[len(begun)]
            if folded(word).startswith(folded(partial)):
                found[word] = found.get(word) or (note if len(words) == len(begun) + 1 else "")
    return [Suggestion(word, len(partial), note) for word, note in found.items()]


def suggestions(talk: LineContext, typed: str, offered: Mapping[str, Command]) -> list[Suggestion]:
    done, _, partial = _BETWEEN_COMMANDS.split(typed)[-1].rpartition(" ")
    lexicon = lexicon_for(talk)
    sentence = first_sentence(done, lexicon, hero_nouns(talk))
    verb, actor = sentence.verb, sentence.phrase.actor
    question, mode = talk.session.question, talk.session.mode
    usable = [v for v in lexicon.verbs if v.summary and (v.looks or not (question or mode == "ended"))]
    if question:
        lines = dict.fromkeys(answers_to(question), "")
    elif mode == "fight":
        lines = fight.completions(talk, offered.values(), actor, verb.name if verb else "")
        usable = [other for other in usable if other.where != "fight"]
    else:
        lines = dict.fromkeys(offered, "")
    lines |= _verb_lines(talk, [] if actor and not verb else usable, verb)
    words = [word for word in sentence.phrase.words if word not in ARTICLES]
    return continuations(" ".join([*([verb.name] if verb else []), *words, partial]), lines)


def _verb_lines(talk: LineContext, usable: Iterable[Verb], begun: Verb | None) -> dict[str, str]:
    lines = {verb.name: verb.summary for verb in usable}
    if begun and begun.nouns and begun.name in lines:
        lines |= {f"{begun.name} {noun.id}": noun.note for noun in begun.nouns(talk)}
    return lines
