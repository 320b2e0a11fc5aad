"""Whether the clauses of a line are one deed or several."""

import re

from solo.commands.context import LineContext
from solo.commands.english.language import base_form, entry_at, word_list
from solo.commands.english.sentences import Sentence
from solo.commands.english.words import words_of
from solo.commands.parsing.gist import Gist, gist_of
from solo.commands.parsing.verbs import grammar_for
from solo.commands.story.naming import is_open_table

_LIKELY = 0.6


def one_deed(ctx: LineContext, sentence: Sentence) -> Gist | None:
    """The line, if it is one stunt or one speech. The verbs and the "not" in a speech are only said."""
    verb, words = sentence.verb, words_of(sentence.text)
    is_doubtful = sentence.rest or sentence.excluded or sentence.mood != "order" or '"' in sentence.text
    if not is_doubtful or ctx.question or (verb and verb.is_("text")) or is_open_table(ctx):
        return None
    whole, last = grammar_for(ctx).with_next_clauses(sentence)
    gist = gist_of(ctx, whole.verbatim()._replace(mood="order", excluded=()))
    is_denied = not word_list("negations").isdisjoint(sentence.lead) or (
        sentence.mood == "forbidding" and gist.chance("talk-labels") < 0.8
    )
    is_talk = gist.chance("talk-labels") >= _LIKELY and not (is_denied or _is_for_the_verb(ctx, sentence))
    is_reported = re.search('["\u201c]', whole.text) or not word_list("reported").isdisjoint(
        words_of(whole.order)
    )
    is_one = whole is not sentence and sentence.mood == "order" and gist.chance("whole-labels") >= _LIKELY
    if (is_one and not gist.spans("NUMBER")) or (is_talk and (is_reported or whole is sentence)):
        return gist
    if (
        whole is sentence
        or sentence.mood == "forbidding"
        or gist.chance("talk-labels") + gist.chance("stunt-labels") < _LIKELY
    ):
        return None
    first = gist_of(ctx, sentence)
    is_led = first.chance("order-labels") - first.chance("leading-labels") >= _LIKELY
    is_placed = ctx.mode == "fight" and any(ctx.fight.board.square(word) is not None for word in words)
    return None if is_led or is_placed or gist_of(ctx, last).chance("order-labels") >= _LIKELY else gist


def _is_for_the_verb(ctx: LineContext, sentence: Sentence) -> bool:
    """As are "can I bribe him?" and "ask about the dam, but not the clerk"."""
    verb = sentence.verb
    is_named = verb and verb.name == sentence.phrase.said and not sentence.rest
    is_asked = entry_at(sentence.lead, "doubts") and word_list("second-person").isdisjoint(sentence.words)
    return bool(is_asked or (is_named and verb and (verb.is_("speech") or verb.is_("anytime"))))


def widened(gist: Gist) -> Gist:
    """With the clauses after it, unless it is a deed by itself: "draw my sword and charge" is to charge."""
    ctx, sentence = gist.ctx, gist.sentence
    if not sentence.rest or sentence.mood == "forbidding" or ctx.excluded:
        return gist
    is_alone = gist.ranked[0][1] >= _LIKELY and gist.label not in word_list("opening-labels")
    whole, last = grammar_for(ctx).with_next_clauses(sentence)
    is_next = grammar_for(ctx).first_sentence(sentence.rest).rest == whole.rest
    return (
        gist if is_alone and not (is_next and _says_again(gist, gist_of(ctx, last))) else gist_of(ctx, whole)
    )


def _says_again(first: Gist, second: Gist) -> bool:
    """ "Get a room and sleep till morning" is one night, though "hit him and hit him again" is two blows."""
    could_repeat = first.label in word_list("repeatable-labels") and (
        first.sentence.link != "," or second.objects
    )
    return second.label == first.label and second.named <= first.named and not could_repeat


def rest_of(sentence: Sentence) -> str:
    """In "Wick ducks and shoots", it is Wick who shoots."""
    actor, next_word = sentence.phrase.actor, "".join(words_of(sentence.rest)[:1])
    is_still_theirs = actor and sentence.link == "and" and base_form(next_word) != next_word
    return f"{actor} {sentence.rest}" if is_still_theirs else sentence.rest
