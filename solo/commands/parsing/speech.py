"""Telling talk from orders. Talk is one deed: its verbs, its questions and its "not" are only said."""

import re

from solo.commands.context import LineContext
from solo.commands.english.language import is_of, word_list
from solo.commands.english.sentences import Phrase, Sentence
from solo.commands.english.words import words_of
from solo.commands.fight.gear import WIELDED_BY
from solo.commands.parsing.phrases import Phrasing
from solo.commands.parsing.verbs import grammar_for

_QUOTE = r"""["\u201c][^"\u201c\u201d]+["\u201d]"""
_UP_TO_THEN = re.compile(rf"((?:{_QUOTE}|[^;])*?)(?:;|,? (?:and )?then |$)(.*)", re.DOTALL)
_SHORTEST_REPORT = 5  # In words.


def in_a_fight(ctx: LineContext, sentence: Sentence, line: str) -> Sentence | None:
    """The sentence as speech, with as much more of the line as is said."""
    grammar, verb, found = grammar_for(ctx), sentence.verb, _UP_TO_THEN.match(line)
    assert found
    words = words_of(found[1])[len(sentence.lead) :]
    phrase, order = Phrase(words, actor=sentence.phrase.actor), found[1][line.find(sentence.order) :]
    said = Sentence(found[1], found[2], sentence.actors, None, phrase, order, sentence.lead, "speech", ())
    # An order may be typed in quotation marks too, but it is short and has no others.
    is_a_quote = re.fullmatch(_QUOTE, line.strip()) and (not verb or words[3:] or re.search("[!,]", line))
    name, comma, _ = sentence.order.partition(",")
    if is_a_quote or (comma and grammar.is_someone(words_of(name))) or (not verb and '"' in order[1:]):
        return said
    if _is_to_the_game(sentence) or not Phrasing(ctx, said).fits("talk"):
        return None
    after = grammar.first_sentence(sentence.rest)
    is_an_order = after.verb and after.verb.action and {"that", "to", "you"}.isdisjoint(words)
    if after.actors or is_an_order or grammar.is_someone(sentence.excluded):
        said = sentence._replace(verb=None, mood="speech", phrase=phrase._replace(words=sentence.words))
    if verb and verb.name in word_list("talk") and verb.name == sentence.phrase.said:
        return said._replace(verb=verb, phrase=sentence.phrase) if said.words == sentence.words else said
    return said


def _is_to_the_game(sentence: Sentence) -> bool:
    """As are "tell me about the orc", "use your bow" and "can I talk?"."""
    verb, words = sentence.verb, sentence.words
    if verb and verb.name == "speak" and not sentence.phrase.words:
        return True
    if verb and not is_of(words, "say", "persuade", "bribe", "threaten"):
        is_ours = verb.action and verb.action.using in WIELDED_BY and "you" not in words
        return bool(is_ours or not verb.action or not sentence.phrase.words)
    is_asked = sentence.mood == "question" or words[1:2] == ("me",)
    return (
        bool(verb and not verb.action)
        or sentence.mood == "wondering"
        or (is_asked and {"you", "your"}.isdisjoint(words))
    )


def in_a_scene(ctx: LineContext, sentence: Sentence, line: str) -> Sentence | None:
    """The same, for words in quotation marks or after "tell him"."""
    more = words_of(sentence.rest)
    if ctx.mode == "scene" and (ctx.story.adventure.open or sentence.mood == "question"):
        return None
    if re.fullmatch(_QUOTE, line.strip()) and not (sentence.actors or sentence.verb) and words_of(line)[2:]:
        return Sentence(line, "", (), None, Phrase(("say", *words_of(line)), line), line, (), "order", ())
    words, is_one = (*sentence.words, *sentence.excluded), "that" in sentence.words and "then" not in more
    if len(words) < _SHORTEST_REPORT or words[0] not in word_list("reporting") or "about" in words:
        return None
    if sentence.mood not in ("order", "forbidding") or not word_list("negations").isdisjoint(sentence.lead):
        return None
    if is_one and more and f"and {sentence.rest}" in line:
        words, sentence = (*words, *more), sentence._replace(text=line, rest="")
    phrase = sentence.phrase._replace(words=words[len(sentence.phrase.said.split()) :])
    return sentence._replace(phrase=phrase, mood="order", excluded=())
