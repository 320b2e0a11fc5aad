"""Answering a question: by someone present, or from what the player has been told, and nothing hidden."""

from solo.commands.anywhere import examining
from solo.commands.context import LineContext
from solo.commands.english.language import bearing, telling, word_list
from solo.commands.english.nouns import Noun, mentioned
from solo.commands.english.sentences import Phrase, Sentence
from solo.commands.english.words import Words, words_of
from solo.commands.moves import story_line
from solo.commands.readings import Reading, Show, do, propose
from solo.commands.story import topics
from solo.commands.story.naming import nouns
from solo.commands.story.scenery import told_of
from solo.model.english import listed
from solo.narration.story import social
from solo.narration.text import prose

_WHOLE = 0.75  # The share of a question's words that a sentence must have, to be an answer to it.
_SOME = 0.3  # The same, to be worth repeating.
_HALF = 0.5  # The same, where it asks when and the sentence has a time.


def reply(ctx: LineContext, sentence: Sentence) -> Reading:
    words, whom, is_spoken = _put_to(ctx, sentence.text)
    subject = telling(words)
    sights = nouns(ctx, "SIGHT") if ctx.mode == "scene" and not is_spoken else []
    if word_list("what-is") & {*words[:1]} and [one for one in sights if (one.id,) == subject]:
        return examining.look(ctx, Phrase(subject))
    found, told = topics.nearest(ctx, words, whom), "" if is_spoken else _told(ctx, words, bool(whom))
    if not (found and found[0].is_named) and (stall := topics.stall(ctx, words, whom)):
        return stall
    if found and (found[0].is_named or not told):
        return do(found[0].command) if found[0].is_free else propose(story_line(found[0].command))
    foes = nouns(ctx, "FOE") if ctx.mode == "scene" and ctx.story.confronted else []
    is_of_them = mentioned(words, foes) or not word_list("third-person").isdisjoint(words)
    # The prose may call them what their sheets do not, as "the ogre".
    if foes and (
        is_of_them or (not told and not mentioned(words, sights) and bearing(subject, ctx.description))
    ):
        return Show(prose(told) + social.foes(ctx.story, [one.id for one in mentioned(words, foes) or foes]))
    if told:
        return Show(prose(told))
    if sights and whom and subject[1:]:  # A mere description is a poorer answer than their shrug.
        sights = nouns(ctx, "UNEXAMINED")
    seen = mentioned(words, sights) or mentioned(words, nouns(ctx, "DOOR") if ctx.mode == "scene" else [])
    if seen:
        return examining.look(ctx, Phrase((seen[0].id,)))
    if whom:
        return Show(topics.shrug(ctx, words, whom))
    looks = [f"`examine {one.id}`" for one in nouns(ctx, "UNEXAMINED") if ctx.mode == "scene"][:1]
    looks += ["`look` at a foe or the ground"] * (ctx.mode == "fight")
    known, share = told_of(ctx, words)
    said = f"The story says only this. {known}" if share >= _SOME else "The story does not say."
    return Show(f"{said} You could {listed([*looks, 'let the `oracle` decide'], 'or')}.")


def _put_to(ctx: LineContext, text: str) -> tuple[Words, list[Noun], bool]:
    """The question less any name that it is addressed to, who might answer, and whether it is said aloud."""
    present, words, parts = topics.in_earshot(ctx), words_of(text), [*map(words_of, text.split(","))]
    for name in (parts[0], parts[-1]) if parts[1:] else ():
        if whom := ctx.named(name, present):
            return tuple(word for part in parts if part != name for word in part), whom, True
    is_spoken = bool(present) and not word_list("second-person").isdisjoint(words)
    return words, topics.by_pronoun(words, present) or present, is_spoken


def _told(ctx: LineContext, words: Words, can_ask: bool) -> str:
    """Empty unless it answers. A question such as "why" or "how many" needs a word of its kind."""
    someone = [one.id for one in topics.by_pronoun(words, nouns(ctx, "PERSON"))][:1]
    text, share = told_of(ctx, (*words, *someone))
    cues = [word_list(f"answers-{word}") for word in words if word in word_list("cued")]
    enough = _HALF if "when" in words else _WHOLE
    is_pointed = bool(cues or telling(words)[1:] or not can_ask)
    return text * (share >= enough and is_pointed and all(cue & {*words_of(text)} for cue in cues))
