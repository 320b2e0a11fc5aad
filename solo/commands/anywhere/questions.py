"""Answering a question: by someone present, or from what the player has been told, and nothing hidden."""

from solo.commands.anywhere import examining
from solo.commands.context import LineContext
from solo.commands.english.language import word_list
from solo.commands.english.nouns import Noun, mentioned
from solo.commands.english.sentences import Phrase, Sentence
from solo.commands.english.words import Words, words_of
from solo.commands.moves import story_line
from solo.commands.readings import Reading, Show, do, propose
from solo.commands.story import topics
from solo.commands.story.naming import nouns
from solo.commands.story.scenery import told_of
from solo.commands.story.vocabulary import bearing, telling
from solo.model.english import listed
from solo.narration.story import social
from solo.narration.text import prose

_WHOLE = 0.75  # The share of a question's words that a sentence must have, to be an answer to it.
_HALF = 0.5  # The same, where it asks for a time or a number and the sentence has one.


def reply(ctx: LineContext, sentence: Sentence) -> Reading:
    return answer(ctx, sentence) or not_known(ctx, words_of(sentence.text))


def answer(ctx: LineContext, sentence: Sentence) -> Reading | None:
    """None if nobody here, and nothing that has been told, answers it."""
    words, whom = sentence.words, _asked(ctx, words_of(sentence.text))
    is_spoken = bool(whom) and not word_list("second-person").isdisjoint(words)
    sights = nouns(ctx, "SIGHT") if ctx.mode == "scene" and not is_spoken else []
    subject = telling(words)
    if words[0] in word_list("what-is") and (seen := [one for one in sights if (one.id,) == subject]):
        return examining.look(ctx, Phrase((seen[0].id,)))
    found = topics.nearest(ctx, words, whom)
    someone = [one.id for one in nouns(ctx, "PERSON") if one.pronoun in words and one.pronoun != "they"][:1]
    text, share = told_of(ctx, (*words, *someone))
    is_pointed = bool(subject[1:]) or not whom or not word_list("cued").isdisjoint(words)
    enough = _WHOLE if word_list("for-a-figure").isdisjoint(words) else _HALF
    is_told = share >= enough and is_pointed and not is_spoken and _answers(words, text)
    if found and (found[0].is_named or not is_told):
        return do(found[0].command) if found[0].is_free else propose(story_line(found[0].command))
    foes = nouns(ctx, "FOE") if ctx.mode == "scene" and ctx.story.confronted else []
    if foes and (mentioned(words, foes) or not word_list("third-person").isdisjoint(words)):
        named = [one.id for one in mentioned(words, foes) or foes]
        return Show(prose(text * is_told) + social.foes(ctx.story, named))
    if is_told:
        return Show(prose(text))
    things = mentioned(words, nouns(ctx, "UNEXAMINED") if sights and subject[1:] else sights)
    return examining.look(ctx, Phrase((things[0].id,))) if things else None


def not_known(ctx: LineContext, words: Words) -> Show:
    if whom := _asked(ctx, words):
        person = ctx.story.scene.people[topics.likeliest(ctx, whom).id]
        return Show(social.shrug(ctx.story, person, "no-news" if topics.is_for_news(words) else "unknown"))
    looks = [f"`examine {one.id}`" for one in nouns(ctx, "UNEXAMINED") if ctx.mode == "scene"][:1]
    return Show(f"You cannot tell from here. You could {listed([*looks, 'ask the `oracle`'], 'or')}.")


def _asked(ctx: LineContext, words: Words) -> list[Noun]:
    """Those who might answer: all in earshot, unless the line says who is asked."""
    present = topics.in_earshot(ctx)
    is_spoken = not word_list("second-person").isdisjoint(words)
    named = (ctx.named(words[:2], present) or ctx.named(words[:1], present)) if is_spoken else []
    return named or [one for one in present if one.pronoun in words and one.pronoun != "they"] or present


def _answers(words: Words, text: str) -> bool:
    """A question such as "why" or "how many" needs a word of its kind, and more than its own words back."""
    cues = [word_list(f"answers-{word}") for word in words if word in word_list("cued")]
    said = words_of(text)
    return all(cue.intersection(said) for cue in cues) and bearing(telling(said), " ".join(words)) < len(
        telling(said)
    )
