"""Finding the author's choice that a line amounts to, in whatever words."""

from enum import IntEnum

from msgspec.structs import replace

from solo.commands.english.language import bearing, fellows, has_all, telling, weighty, word_list
from solo.commands.english.nouns import ORDINALS, Noun, place_in_list
from solo.commands.english.words import without_articles, words_of
from solo.commands.moves import story_line
from solo.commands.parsing.gist import Gist
from solo.commands.readings import NotUnderstood, Reading, do
from solo.commands.story.choosing import Written, proposal, written
from solo.commands.story.naming import nouns
from solo.errors import Refusal
from solo.model.effects import Effect
from solo.model.english import listed
from solo.story.choices import ends_the_story

_AFTER_THE_HEAD = 0.6  # What a word counts for if it comes after a label's colon or full stop.
_RIVALS = {"WAY": "going-labels", "any-DOOR": "forcing-labels", "ITEM": "handling-labels"}
_MOST_NEAR = 3
_SHORT_HEAD = 2  # Words that matter.
_LIKELY = 0.6
_PLAUSIBLE = 0.2  # The least chance of a label that is taken into account.


class Fit(IntEnum):
    NONE = 0
    NEAR = 1  # Worth a mention.
    LIKELY = 2  # Worth asking about.
    SAME = 3  # The same deed, with other words about it.
    SURE = 4


def authors_own(gist: Gist, refusal: Refusal) -> Reading | None:
    """A verb's own reason stands, unless the line names one of the author's offers."""
    fit, offers = _likest(gist)
    if not isinstance(refusal, NotUnderstood):
        is_named = fit >= Fit.LIKELY and (not gist.objects or bearing(gist.objects, offers[0].words))
        return _reading(gist, fit, offers) if is_named else None
    if gist.sentence.mood == "question":
        is_asked = fit >= Fit.LIKELY and gist.ctx.story.confronted and "speak" in offers[0].labels
        is_asked = is_asked and gist.label in word_list("talk-labels")
        return _reading(gist, Fit.SAME, offers) if is_asked else None
    is_a_deal = gist.label in word_list("dealing-labels") and gist.find("WARE").nouns
    if is_a_deal and (gist.label != "buy" or gist.spans("NUMBER")):
        return None  # A choice that buys one would drop a number or a term that the line has.
    # A way, a lock or an item that the line names is likelier than a choice that only shares a word with it.
    sort = next((one for one in _RIVALS if gist.label in word_list(_RIVALS[one])), "")
    is_elsewhere = sort and gist.find(sort).nouns
    if fit < Fit.SURE and gist.label in ("handle", "open") and offers and offers[0].command.verb == "use":
        return None  # The rulings on things know whether it is surely meant.
    return (
        _reading(gist, fit, offers)
        if fit >= Fit.SAME or (fit == Fit.LIKELY and not (is_elsewhere or gist.is_a_name))
        else None
    )


def is_offered(gist: Gist) -> bool:
    return _likest(gist)[0] >= Fit.SAME


def leads(gist: Gist) -> str:
    """The offers that the line is near, or any if they are the only way on; and a thing that it names."""
    near = _likest(gist)[1] or ([] if gist.ctx.story.scene.exits else written(gist.ctx))
    lines = [f"`{story_line(one.command)}` ({one.head})" for one in near[:_MOST_NEAR]]
    lines += [f"`examine {one.id}`" for one in gist.find("UNEXAMINED").nouns[:1]]
    return f" You could {listed(lines, 'or')}." * bool(lines)


def _likest(gist: Gist) -> tuple[Fit, list[Written]]:
    """How like the line the author's nearest offers are, and which those are."""
    offers = [] if gist.label in ("ignore", "hold") else written(gist.ctx)
    is_picking = gist.label in word_list("picking-labels") and not gist.objects[1:]
    place = place_in_list(tuple(word for word in gist.words if word in ORDINALS)) if is_picking else None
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
    ctx, label, labels = gist.ctx, gist.label, offer.labels
    if weighty(gist.words) in (weighty(words_of(name)) or None for name in offer.names):
        return Fit.SURE
    named = [word for word in gist.objects if word in hits]
    if label not in labels and named[1:]:  # Much else is said to the same person.
        named = [word for word in named if word not in gist.find("PERSON").words]
    harmless = {*hits, *gist.find("FOE").words, *gist.find("HERO").words, *words_of(ctx.story.scene.called)}
    others = gist.left_over(label, harmless | word_list("options"))
    misses = {*others} - {*gist.find("PERSON").words, *gist.find("ITEM").words}
    if hits and any(one.value not in words_of(offer.text) for one in gist.spans("NUMBER") if one.start):
        return Fit.LIKELY if any(map(str.isdigit, words_of(offer.text))) else Fit.NEAR  # "Offer him 15".
    if hits and gist.objects and word_list("points").issuperset(gist.objects):
        return Fit.LIKELY  # "Go south" is no search of the south wall.
    # Talk is for whoever is here to hear it, and is no choice that has a subject of its own.
    is_talk = label in word_list("talk-labels") and not ctx.story.confronted
    is_for_someone = is_talk and (nouns(ctx, "PERSON") or telling(words_of(offer.head))[_SHORT_HEAD:])
    needs_none = label in word_list("objectless-labels") and (gist.words[0] in hits or not is_for_someone)
    if label in labels and (named or needs_none or not (gist.objects or is_for_someone)):
        return Fit.SURE if (named or needs_none or hits) and gist.opens and not others else Fit.SAME
    if label in word_list("looking-labels"):
        # "The job board" is looked at by picking it.
        is_a_place = words_of(offer.head)[:1] == ("the",) and not misses
        return Fit.NONE if not named else Fit.SURE if is_a_place else Fit.NEAR
    is_telling = not word_list("commonplace").issuperset(named) or not misses  # Any room has a door.
    if label in word_list("picking-labels") and named and is_telling and len(misses) <= len(hits):
        return Fit.SURE if not misses and _is_picked(gist, offer, named) else Fit.LIKELY
    is_near = labels & {
        *fellows("near", label),
        *(one for one, chance in gist.ranked if chance >= _PLAUSIBLE),
    }
    if is_near and (named or needs_none):
        return Fit.SAME if named and not misses and label not in word_list("forcing-labels") else Fit.LIKELY
    # "Cut him down", for "Let him down".
    is_its_frame = gist.words[2:] and gist.words[1:] == words_of(offer.head)[1:]
    is_its_verb = gist.words[0] in hits and not misses  # "Feed the dogs", for "Spend 25 coins on meat".
    is_most = len(named) > max(1, len(misses)) and label not in word_list("talk-labels")
    if is_its_frame or ((is_its_verb or is_most) and label not in word_list("violent-labels")):
        return Fit.LIKELY
    return Fit.NEAR if named or is_near else Fit.NONE


def _is_picked(gist: Gist, offer: Written, named: list[str]) -> bool:
    """ "Take the raid job" picks "Raid the store", but "take the chain" may not mean "Cross by the chain"."""
    is_a_name = offer.command.verb == "choose" and words_of(offer.head)[0] in ("the", "a", "an")
    is_a_name = is_a_name and any(bearing((word,), " ".join(offer.names)) == 1 for word in named)
    says_so = gist.label in ("choose", "agree") or not word_list("options").isdisjoint(gist.words)
    return is_a_name or says_so or bool(bearing(gist.objects, offer.head.split()[0]))


def _reading(gist: Gist, fit: Fit, offers: list[Written]) -> Reading:
    """Done at once if it is surely meant, or is the same deed and brings little but words.

    Unless it is in its own words, an ending is asked about. At a terminal, so is a test or a price.
    """
    ctx, phrase = gist.ctx, gist.sentence.phrase
    chosen = ctx.pick((), [Noun(one.choice.id, f'"{one.head}"') for one in offers], "one").id
    offer = next(one for one in offers if one.choice.id == chosen)
    command, effect = replace(offer.command, actor=phrase.actor, lucky=phrase.lucky), offer.choice.effect
    is_light = replace(effect, say="", journal="", tick={}) == Effect() and gist.label in offer.labels
    is_light &= gist.opens and (not ctx.story.confronted or "speak" in offer.labels)
    is_in_its_words = has_all(without_articles(gist.words), offer.words)
    is_grave = ends_the_story(ctx.story, effect) or (
        ctx.presentation.terminal and (effect.test or effect.coins)
    )
    is_sure = fit == Fit.SURE and (is_in_its_words or not is_grave)
    is_light &= fit == Fit.SAME and gist.ranked[0][1] >= _LIKELY
    if gist.sentence.mood == "order" and (is_sure or is_light):
        return do(command)
    return proposal(ctx, command, is_meant=fit >= Fit.SAME)
