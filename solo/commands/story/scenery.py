"""Names that the scene's text only mentions, and those that are of the wrong kind for a verb."""

import re
from collections.abc import Iterable

from solo.combat.core import Fight
from solo.commands.context import LineContext, Puzzled
from solo.commands.english.nouns import PRONOUNS
from solo.commands.english.thesaurus import stems, weighty
from solo.commands.english.words import Words, words_of
from solo.commands.story.naming import (
    exit_nouns,
    is_a_ware,
    living_hero_nouns,
    pack_nouns,
    person_nouns,
    pointed_out,
    scenery_nouns,
    thing_nouns,
    weapon_nouns,
)
from solo.errors import Refusal
from solo.narration.grammar import capital, listed, the
from solo.narration.text import harmless


def _is_denied(talk: LineContext, words: Words) -> bool:
    """Whether the text speaks of the thing only to say that there is none."""
    told = words_of(talk.prose)
    before = [told[max(0, n - 1)] for n, word in enumerate(told) if word == words[-1]]
    return bool(before) and set(before) == {"no"}


def remark_on(talk: LineContext, words: Words) -> str:
    """What a close look at mere scenery finds."""
    if _is_denied(talk, words):
        return f"There is no {words[-1]} here."
    is_free = talk.session.mode == "scene" and not talk.tale.confronted
    closer = [f"`examine {noun.id}`" for noun in thing_nouns(talk)] if is_free else []
    advice = f" You could {listed(closer, 'or')}." if closer else ""
    if isinstance(talk.context, Fight) and talk.context.state.stunts:
        advice = " `look` lists the stunts that the place offers."
    sentences = re.split(r"(?<=[.!?]) ", talk.prose)
    told = next((one for one in sentences if _is_told(words[-1], words_of(one)) and '"' not in one), "")
    return f"{harmless(told)} There is no more to it than you have seen.{advice}".strip()


def _is_told(word: str, told: Iterable[str]) -> bool:
    forms = set(stems(word))
    return any(not forms.isdisjoint(stems(part)) for other in told for part in {other, *other.split("-")})


def is_scenery(talk: LineContext, words: Words) -> bool:
    """Whether the words name only something that the scene's text, or an introduction, mentions."""
    real = pointed_out(talk) + pack_nouns(talk) + living_hero_nouns(talk)
    ways = [] if talk.world.in_fight else exit_nouns(talk)
    return (
        bool(named := weighty(words))
        and (
            all(_is_told(word, talk.told) for word in named)
            or bool(talk.find(words, scenery_nouns(talk), loosely=False))
        )
        and words[-1] not in PRONOUNS
        and not talk.find(words, real)
        and not talk.find(words, ways, loosely=False)
    )


def keepsake_in(talk: LineContext, words: Words) -> str:
    """What the words name of the things that an introduction says you have, though no pack holds them."""
    kept = re.findall(r"\byou (?:have|carry) (?:the|a|an|your) (\w+)[.,]", " ".join(talk.intros).casefold())
    return next((word for word in words if word in kept and is_scenery(talk, (word,))), "")


def refuse_scenery(talk: LineContext, words: Words, why: str = "That is only scenery.") -> None:
    if is_scenery(talk, words):
        raise Puzzled(remark_on(talk, words) if _is_denied(talk, words) else why)


def refuse_fixture(talk: LineContext, words: Words) -> None:
    """For when a verb for exits is used on a thing or a person."""
    if talk.find(words, thing_nouns(talk), loosely=False) or is_a_ware(talk, words):
        raise Puzzled("That gets you nowhere.")
    if person := talk.find(words, person_nouns(talk), loosely=False):
        raise Refusal(f"You are near enough already to `talk to {person[0].id}`.")


def carried_item(talk: LineContext, words: Words) -> str:
    """The id of the item in the pack that the words mean."""
    pack = pack_nouns(talk)
    if not talk.find(words, pack, loosely=False):
        if found := talk.find(words, weapon_nouns(talk), loosely=False):
            raise Refusal(f"{capital(found[0].note)} will not part with {the(found[0].called)}.")
        refuse_scenery(talk, words, "That is only scenery, and not in the `inventory`.")
    return talk.pick(words, pack, "item").id
