"""Names that the scene's text only mentions."""

import re
from collections.abc import Iterable

from solo.commands.context import LineContext
from solo.commands.english.language import stems, weighty
from solo.commands.english.nouns import PRONOUNS
from solo.commands.english.words import Words, words_of
from solo.commands.readings import NotUnderstood
from solo.commands.story import naming
from solo.model.english import listed
from solo.narration.text import harmless


def is_scenery(ctx: LineContext, words: Words) -> bool:
    """Whether the words name only something that the scene's text, or an introduction, mentions."""
    named = weighty(words)
    if not named or words[-1] in PRONOUNS:
        return False
    if not all(_is_told(word, ctx.told) for word in named) and not ctx.named(
        words, naming.scenery_nouns(ctx)
    ):
        return False
    real = naming.pointed_out(ctx) + naming.pack_nouns(ctx) + naming.living_hero_nouns(ctx)
    return not ctx.find(words, real) and (ctx.world.in_fight or not ctx.named(words, naming.exit_nouns(ctx)))


def refuse_scenery(ctx: LineContext, words: Words, why: str = "That is only scenery.") -> None:
    if is_scenery(ctx, words):
        raise NotUnderstood(remark_on(ctx, words) if is_denied(ctx, words) else why)


def remark_on(ctx: LineContext, words: Words) -> str:
    """What a close look at mere scenery finds."""
    if is_denied(ctx, words):
        return f"There is no {words[-1]} here."
    is_free = ctx.mode == "scene" and not ctx.story.confronted
    closer = [f"`examine {noun.id}`" for noun in naming.thing_nouns(ctx)] if is_free else []
    advice = f" You could {listed(closer, 'or')}." if closer else ""
    if ctx.mode == "fight" and ctx.fight.state.stunts:
        advice = " `look` lists the stunts that the place offers."
    sentences = re.split(r"(?<=[.!?]) ", ctx.prose)
    told = next((one for one in sentences if _is_told(words[-1], words_of(one)) and '"' not in one), "")
    return f"{harmless(told)} There is no more to it than you have seen.{advice}".strip()


def is_denied(ctx: LineContext, words: Words) -> bool:
    """Whether the text speaks of the thing only to say that there is none."""
    told = words_of(ctx.prose)
    return {told[max(0, n - 1)] for n, word in enumerate(told) if word == words[-1]} == {"no"}


def _is_told(word: str, told: Iterable[str]) -> bool:
    forms = set(stems(word))
    return any(not forms.isdisjoint(stems(part)) for other in told for part in {other, *other.split("-")})
