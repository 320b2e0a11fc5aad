"""Finding the author's choice that a line amounts to, in whatever words."""

from enum import IntEnum

from msgspec.structs import replace

from solo.commands.english.language import word_list
from solo.commands.english.nouns import ORDINALS, Noun, place_in_list
from solo.commands.english.words import without_articles, words_of
from solo.commands.readings import Reading, do
from solo.commands.story.choosing import Written, proposal, written
from solo.commands.story.gist import Gist
from solo.commands.story.naming import nouns
from solo.commands.story.vocabulary import bearing, kinds_opening, near_kinds, telling
from solo.model.effects import Effect
from solo.story.choices import ends_the_story

_AFTER_THE_HEAD = 0.6  # What a word counts for if it comes after a label's colon or full stop.


class Fit(IntEnum):
    NONE = 0
    NEAR = 1  # Worth a mention.
    LIKELY = 2  # Worth asking about.
    SAME = 3  # The same deed, with other words about it.
    SURE = 4


def likest(gist: Gist) -> tuple[Fit, list[Written]]:
    """How like the line the author's nearest offers are, and which those are."""
    offers = [] if gist.kind == "ignore" else written(gist.ctx)
    is_picking = gist.kind in word_list("picking-kinds") and not gist.objects[1:]
    place = place_in_list(tuple(word for word in gist.rest if word in ORDINALS)) if is_picking else None
    if place is not None and 0 <= place < len(offers) and offers[place].command.verb == "choose":
        return Fit.SURE, [offers[place]]
    scores = [_likeness(gist, one, offers) for one in offers]
    best = max(scores, default=(Fit.NONE, 0))
    return best[0], [one for one, score in zip(offers, scores, strict=True) if score == best and best[0]]


def _likeness(gist: Gist, offer: Written, offers: list[Written]) -> tuple[Fit, float]:
    """The second figure tells offers of one fit apart: a word counts for less if others have it too."""
    hits = [word for word in telling(gist.words) if bearing((word,), offer.words)]
    worth = sum(
        (bearing((word,), " ".join((*offer.names, offer.skill))) or _AFTER_THE_HEAD)
        / sum(bool(bearing((word,), one.words)) for one in offers)
        for word in hits
    )
    return _fit(gist, offer, hits), worth


def _fit(gist: Gist, offer: Written, hits: list[str]) -> Fit:
    kinds, ctx = offer.kinds, gist.ctx
    if gist.words in map(words_of, offer.names):
        return Fit.SURE
    if hits and gist.objects and word_list("points").issuperset(gist.objects):
        return Fit.LIKELY  # "Go south" is no search of the south wall.
    objects = [word for word in gist.objects if word in hits or word not in words_of(ctx.story.scene.called)]
    harmless = {gist.words[at] for deed in gist.deeds if deed.kind in kinds for at in deed.places}
    harmless |= gist.naming("FOE", "HERO") | word_list("options")
    named = [word for word in objects if word in hits]
    others = [word for word in objects if word not in hits and word not in harmless]
    misses = [word for word in others if word not in gist.naming("PERSON", "ITEM")]
    # With someone here to hear it, speech is for them, and "him" is they.
    has_person = bool(nouns(ctx, "PERSON")) and not ctx.story.confronted
    is_speech = gist.kind in word_list("speech-kinds")
    is_at_someone = not word_list("objects").isdisjoint(gist.words)
    verb = gist.words[0]
    is_its_verb = verb in words_of(offer.words) and verb not in word_list("light-verbs") and not is_speech
    needs_none = gist.kind in word_list("objectless-kinds")
    needs_none &= is_its_verb or not (
        has_person and is_at_someone and gist.kind in word_list("pressing-kinds")
    )
    is_aimed = not has_person if is_speech else needs_none or not (objects or is_at_someone)
    if gist.kind in kinds and (named or is_aimed):
        is_its_deed = gist.kind in kinds_opening(offer.names) and gist.kind in (
            one.kind for one in gist.deeds[:1]
        )
        is_plain = named or (needs_none and is_its_deed) or (is_its_verb and not gist.words[3:])
        return Fit.SURE if is_plain and gist.opens and not others else Fit.SAME
    if gist.kind in word_list("looking-kinds"):
        # "The job board" is looked at by picking it.
        is_a_place = words_of(offer.head)[:1] == ("the",) and not misses
        return Fit.NONE if not named else Fit.SURE if is_a_place else Fit.NEAR
    is_picking = gist.kind in word_list("picking-kinds") or not gist.opens
    if (named if is_picking and kinds else hits * (not kinds)) and len(misses) <= len(hits):
        return Fit.SURE if is_picking and not misses and _is_picked(gist, offer) else Fit.LIKELY
    if near_kinds(gist.kind) & kinds and named and not misses:
        return Fit.SAME
    later = {deed.kind for deed in gist.deeds[1:] if not gist.clauses[1]} & kinds
    is_near = near_kinds(gist.kind) & kinds or later
    if (is_near and (named or needs_none)) or later & word_list("objectless-kinds"):
        return Fit.LIKELY
    if gist.words[2:] and gist.words[1:] == words_of(offer.head)[1:]:
        return Fit.LIKELY  # "Cut him down", for "Let him down".
    if gist.kind in word_list("violent-kinds"):
        return Fit.NEAR if named or is_near else Fit.NONE
    if gist.words[0] in hits and not misses and gist.words[0] not in word_list("light-verbs"):
        return Fit.LIKELY  # "Feed the dogs", for "Spend 25 coins on meat".
    if len(named) > max(1, len(misses)):
        return Fit.LIKELY
    return Fit.NEAR if named or is_near or gist.kind in kinds else Fit.NONE


def _is_picked(gist: Gist, offer: Written) -> bool:
    """ "Take the raid job" picks "Raid the store", but "take the chain" may not mean "Cross by the chain"."""
    if gist.kind not in word_list("picking-kinds"):
        return False
    is_a_name = offer.command.verb == "choose" and not offer.kinds and words_of(offer.head)[1:2] != ("the",)
    says_so = gist.kind in ("choose", "agree") or not word_list("options").isdisjoint(gist.words)
    return is_a_name or says_so or bool(bearing(gist.objects, offer.head.split()[0]))


def reading_of(gist: Gist, fit: Fit, offers: list[Written]) -> Reading:
    """Done at once if it is surely meant, or is the same deed and brings little but words.

    What would end the story is always asked about.
    """
    ctx, phrase = gist.ctx, gist.sentence.phrase
    chosen = ctx.pick((), [Noun(one.choice.id, f'"{one.head}"') for one in offers], "one").id
    offer = next(one for one in offers if one.choice.id == chosen)
    command, effect = replace(offer.command, actor=phrase.actor, lucky=phrase.lucky), offer.choice.effect
    is_light = replace(effect, say="", journal="", tick={}) == Effect() and gist.kind in offer.kinds
    is_light &= gist.opens and (not ctx.story.confronted or "speak" in offer.kinds)
    is_in_its_words = all(bearing((word,), offer.words) == 1 for word in without_articles(gist.words))
    is_sure = fit == Fit.SURE and (is_in_its_words or not ends_the_story(ctx.story, effect))
    if gist.sentence.mood == "order" and (is_sure or (fit == Fit.SAME and is_light)):
        return do(command)
    return proposal(ctx, command, is_meant=fit >= Fit.SAME)
