"""Tab: the words that could come next, from what is legal now."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from solo.commands.context import LineContext
from solo.commands.english.lexicon import Verb
from solo.commands.english.words import ARTICLES, folded
from solo.commands.parsing.answers import answers_to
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


def suggestions(ctx: LineContext, typed: str, offered: Mapping[str, Command]) -> list[Suggestion]:
    from solo.commands.fight import advice  # The first screen is shown without them.
    from solo.commands.parsing.verbs import grammar_for

    done, _, partial = _BETWEEN_COMMANDS.split(typed)[-1].rpartition(" ")
    sentence = grammar_for(ctx).first_sentence(done)
    verb, actor = sentence.verb, sentence.phrase.actor
    question, mode = ctx.question, ctx.mode
    usable = [
        v for v in ctx.lexicon.verbs if v.summary and (v.is_("anytime") or not (question or mode == "ended"))
    ]
    if question:
        lines = dict.fromkeys(answers_to(question), "")
    elif mode == "fight":
        lines = advice.completions(ctx, offered.values(), actor, verb.name if verb else "")
        usable = [other for other in usable if not other.action]
    else:
        lines = dict.fromkeys(offered, "")
    lines |= _verb_lines(ctx, [] if actor and not verb else usable, verb)
    words = [word for word in sentence.phrase.words if word not in ARTICLES]
    return continuations(" ".join([*([verb.name] if verb else []), *words, partial]), lines)


def _verb_lines(ctx: LineContext, usable: Iterable[Verb], begun: Verb | None) -> dict[str, str]:
    from solo.commands.parsing.slots import NOUNS

    lines = {verb.name: verb.summary for verb in usable}
    if begun and begun.name in lines:
        lines |= {
            f"{begun.name} {noun.id}": noun.note for slot in begun.takes.split() for noun in NOUNS[slot](ctx)
        }
    return lines
