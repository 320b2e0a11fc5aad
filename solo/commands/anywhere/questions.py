"""Answering a question from what the player has been told, and from nothing that is hidden."""

from solo.commands.context import LineContext
from solo.commands.english.language import word_list
from solo.commands.english.nouns import mentioned
from solo.commands.english.sentences import Sentence
from solo.commands.english.words import Words
from solo.commands.readings import Do, Show, do
from solo.commands.story.naming import nouns
from solo.commands.story.scenery import told_of
from solo.commands.story.vocabulary import telling
from solo.model.commands import Command
from solo.model.english import listed
from solo.narration.story import social
from solo.narration.text import message, prose

_ENOUGH = 0.4  # The share of a question's words that a sentence must have, to be any answer to it.
_WHOLE = 0.75
_MOST_LEADS = 3


def answer(ctx: LineContext, sentence: Sentence) -> Do | Show | None:
    """None if nothing that has been told bears on it."""
    words = sentence.words
    someone = [one for one in nouns(ctx, "PERSON") if one.pronoun in words and one.pronoun != "they"][:1]
    text, share = told_of(ctx, (*words, *(one.id for one in someone)))
    if ctx.mode == "scene":
        if share < 1 and (unseen := mentioned(words, nouns(ctx, "UNEXAMINED"))):
            return do(Command("examine", target=unseen[0].id))
        foes = nouns(ctx, "FOE")
        is_of_them = mentioned(words, foes) or not word_list("third-person").isdisjoint(words)
        if ctx.story.confronted and is_of_them:
            return Show(
                prose(text if share >= _WHOLE else "")
                + social.foes(ctx.story, [one.id for one in mentioned(words, foes) or foes])
            )
    if share < _ENOUGH:
        return None
    if share < _WHOLE:
        doubt = message("That is not known. All that you have seen or heard of it is this.", "dim")
        return Show(doubt + prose(text) + message(_leads(ctx, words), "dim"))
    is_settled = words[0] in ("how", "when") or ctx.mode != "scene"
    return Show(
        prose(text)
        + ([] if is_settled else message(f"That is all that you know. {_leads(ctx, words)}", "dim"))
    )


def not_known(ctx: LineContext, words: Words) -> Show:
    subject = telling(words)
    about = f" about the {subject[-1]}" if subject and ("the", subject[-1]) == words[-2:] else ""
    return Show(f"You have seen and heard nothing{about} that would tell you. {_leads(ctx, words)}".strip())


def _leads(ctx: LineContext, words: Words) -> str:
    """Who or what might tell."""
    if ctx.mode != "scene":
        return "The `oracle` settles what nobody knows."
    verbs = ("talk", "examine", "choose" if ctx.story.confronted else "go")
    options = [one for verb in verbs for one in ctx.options if one.verb == verb][:_MOST_LEADS]
    lines = [f"`{one.verb}{' to' * (one.verb == 'talk')} {one.target}`" for one in options]
    if words[0] == "how":
        lines.append("take a `hint`")
    return f"To learn more, you could {listed([*lines, 'ask the `oracle`'], 'or')}."
