"""What the prose mentions, and the sentences that tell of it."""

import re
from functools import lru_cache
from typing import NamedTuple

from solo.commands.context import LineContext
from solo.commands.english.language import bearing, telling, weighty, word_list
from solo.commands.english.nouns import PRONOUNS
from solo.commands.english.words import Words, words_of
from solo.commands.story.naming import nouns
from solo.narration.text import harmless
from solo.story import knowledge
from solo.story.knowledge import Told
from solo.views import visible

# Speech is kept whole, with its quotation marks.
_SPEECH = r'"[^"]*[^".!?]"|"[^"]*"(?= [a-z])'
_SENTENCE = re.compile(rf'(?:{_SPEECH}|\b(?:Mr|Mrs|Dr|St|[A-Z])\.|[^".!?\n])*(?:"[^"]*"|[.!?]+|$)', re.M)
_CUE = 0.4  # For a sentence with the sort of word that the question asks for, such as a number.


class _Telling(NamedTuple):
    worth: float
    has: float  # How many of the words.
    text: str
    is_its_own: bool  # It describes what the words name.


def passages(ctx: LineContext) -> list[Told]:
    """All that the player has been told, the nearest first."""
    seen = [one for one in visible(ctx.game) if one.sheet.text]
    return [
        *knowledge.here(ctx.story),
        *(Told(ctx.story.fill(text)) for text in ctx.intros),
        *(Told(ctx.story.fill(one.sheet.text), one.sheet.name) for one in seen if not one.is_hero),
        *knowledge.earlier(ctx.story),
    ]


@lru_cache(maxsize=512)
def sentences(text: str) -> tuple[str, ...]:
    return tuple(found for match in _SENTENCE.findall(text) if (found := match.strip(" -")))


def told_of(ctx: LineContext, words: Words) -> tuple[str, float]:
    """The sentences that bear most on the words, and what share of the words the best of them has."""
    subject, found = telling(words), []
    cues = [word_list(f"answers-{word}") for word in words if word in word_list("cued")]
    for passage in (one for one in passages(ctx) if bearing(subject, f"{one.about} {one.text}")):
        parts = sentences(passage.text)
        is_own = passage.about not in passage.text and bool(bearing(subject, passage.about))
        for n, part in enumerate(parts):
            has = bearing(subject, f"{passage.about} {part}")
            # "He has the bar across his knees" needs the sentence before it.
            needs_more = n and not word_list("anaphors").isdisjoint(words_of(part)[:1])
            text = (
                passage.text
                if bearing(subject, passage.about)
                else " ".join(parts[n - bool(needs_more) : n + 1])
            )
            if has >= 1 or (has and not subject[1:]):
                is_cued = any(cue.intersection(words_of(part)) for cue in cues)
                found.append(_Telling(has + _CUE * is_cued, has, text, is_own))
    if not found:
        return "", 0
    best = max(found, key=lambda one: one.worth)
    # What a look at the subject shows is worth adding.
    more = (one.text for one in found if one.is_its_own and best.text not in one.text)
    return harmless(f"{best.text} {'' if best.is_its_own else next(more, '')}".strip()), best.has / len(
        subject
    )


def is_scenery(ctx: LineContext, words: Words) -> bool:
    """Whether the words name only something that the scene's text, or an introduction, mentions."""
    named = weighty(words)
    if not named or words[-1] in PRONOUNS:
        return False
    if bearing(named, ctx.prose) < len(named) and not ctx.named(words, nouns(ctx, "SCENERY")):
        return False
    is_real = ctx.find(words, nouns(ctx, "THING", "PERSON", "ITEM", "HERO"))
    return not is_real and (ctx.world.in_fight or not ctx.named(words, nouns(ctx, "EXIT")))


def remark_on(ctx: LineContext, words: Words) -> str:
    """What a close look at mere scenery finds."""
    return f"{told_of(ctx, words)[0]} There is no more to it than you have seen.".strip()
