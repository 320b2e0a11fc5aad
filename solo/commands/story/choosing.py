"""Picking what an author offers: by its number, its id, or words like its own."""

import re
from enum import IntEnum
from typing import NamedTuple

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.english.language import word_list
from solo.commands.english.nouns import ORDINALS, Noun, place_in_list
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import number_in, squashed, without_articles, words_of
from solo.commands.moves import story_line
from solo.commands.readings import Ask, Do, Reading, do, propose
from solo.commands.story import moving
from solo.commands.story.gist import Gist
from solo.commands.story.naming import choices_here, nouns
from solo.commands.story.vocabulary import bearing, deeds_in, near_kinds, same_kinds, telling
from solo.model.commands import Command
from solo.model.effects import Effect
from solo.model.story import Choice
from solo.narration.story import scene_view
from solo.story import things
from solo.story.choices import ends_the_story

_AFTER_THE_HEAD = 0.6  # What a word counts for if it comes after a label's colon or full stop.


class Fit(IntEnum):
    NONE = 0
    NEAR = 1  # Worth a mention.
    LIKELY = 2  # Worth asking about.
    SAME = 3  # The same deed, with other words about it.
    SURE = 4


class Written(NamedTuple):
    """A choice, or the use of a thing."""

    command: Command
    text: str
    choice: Choice

    @property
    def head(self) -> str:
        return re.split(r"[:.] ", self.text)[0].rstrip(".")

    @property
    def names(self) -> tuple[str, ...]:
        """The last is the skill that it tests."""
        test, choice = self.choice.effect.test, self.choice
        return (
            self.head,
            choice.id.replace("-", " "),
            *choice.aka,
            *choice.phrases,
            test.aptitude if test else "",
        )

    @property
    def words(self) -> str:
        return " ".join((*self.names, self.text))

    @property
    def kinds(self) -> set[str]:
        return _kinds_of(self.names)


def _kinds_of(names: tuple[str, ...]) -> set[str]:
    """Of the verbs that open them."""
    deeds = (deed for name in names for deed in deeds_in(words_of(name))[:1] if not deed.places[0])
    return {kind for deed in deeds for kind in same_kinds(deed.kind)}


def written(ctx: LineContext) -> list[Written]:
    story = ctx.story
    found = [
        Written(Command("choose", target=id), story.fill(one.text), one)
        for id, one in choices_here(ctx).items()
    ]
    for id, thing in () if story.confronted else things.here(story).items():
        if use := things.use_of(story, thing, "")[0]:
            use = replace(use, id=id, phrases=thing.phrases + use.phrases)
            found.append(Written(Command("use", target=id), story.fill(use.text) or f"Use the {id}", use))
    return found


def subjects(ctx: LineContext) -> list[Noun]:
    """The choices, topics and places that can be named."""
    return nouns(ctx, "CHOICE", "TOPIC", "EXIT") + nouns(ctx, "PLACE")[-50:] if ctx.mode == "scene" else []


def typed_out(ctx: LineContext, line: str) -> Do | None:
    """A choice's id or text, or one of an author's `phrases`, is that whatever verbs and commas it holds."""
    words = words_of(line)
    verb = ctx.lexicon.exact(words)
    if verb and verb[0].is_("anytime") and verb[1] == words:
        return None
    for command, text, choice in written(ctx):
        for name in (*choice.phrases, *(choice.id, text) * (command.verb == "choose")):
            # With a question mark that the author did not write, the player only wonders.
            if (
                words
                and squashed(words) == squashed(words_of(name))
                and line.endswith("?") <= name.endswith("?")
            ):
                return do(command)
    return None


def likest(gist: Gist) -> tuple[Fit, list[Written]]:
    """How like the line the author's nearest offers are, and which those are."""
    offers = written(gist.ctx)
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
        (bearing((word,), " ".join(offer.names)) or _AFTER_THE_HEAD)
        / sum(bool(bearing((word,), one.words)) for one in offers)
        for word in hits
    )
    return _fit(gist, offer, hits), worth


def _fit(gist: Gist, offer: Written, hits: list[str]) -> Fit:
    kinds, ctx = offer.kinds, gist.ctx
    objects = [word for word in gist.objects if word in hits or word not in words_of(ctx.story.scene.called)]
    harmless = {gist.words[at] for deed in gist.deeds if deed.kind in kinds for at in deed.places}
    harmless |= gist.naming("FOE", "HERO") | word_list("options")
    named = [word for word in objects if word in hits]
    others = [word for word in objects if word not in hits and word not in harmless]
    misses = [word for word in others if word not in gist.naming("PERSON", "ITEM")]
    needs_none = gist.kind in word_list("objectless-kinds")
    # With nobody else to hear it, speech is for whoever the author's choice speaks to.
    is_aimed = named or not objects or needs_none or (gist.kind == "speak" and not nouns(ctx, "PERSON"))
    if gist.kind in kinds and is_aimed:
        is_plain = named or (gist.kind in _kinds_of(offer.names[:-1]) and (needs_none or not gist.words[3:]))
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
    later = {deed.kind for deed in gist.deeds[1:]} & kinds
    is_near = near_kinds(gist.kind) & kinds or later
    if (is_near and is_aimed) or later & word_list("objectless-kinds"):
        return Fit.LIKELY
    if len(named) > max(1, len(misses)) and gist.kind not in word_list("violent-kinds"):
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
    is_light = (
        replace(effect, say="", journal="", tick={}) == Effect() and gist.opens and gist.kind in offer.kinds
    )
    is_light &= not ctx.story.confronted or "speak" in offer.kinds
    is_final = ends_the_story(ctx.story, effect)
    is_in_its_words = all(bearing((word,), offer.words) == 1 for word in without_articles(gist.words))
    is_sure = (fit == Fit.SURE and (is_in_its_words or not is_final)) or (fit == Fit.SAME and is_light)
    return (
        do(command) if is_sure and gist.sentence.mood == "order" else proposal(ctx, command, fit >= Fit.SAME)
    )


def proposal(ctx: LineContext, command: Command, is_meant: bool = False) -> Ask:
    """Asks about a command: an author's by its words, and with its stakes if it `is_meant`."""
    offer = next(
        (one for one in written(ctx) if one.command == replace(command, actor="", lucky=False)), None
    )
    asked = "That would start the fight. Go ahead?" * (command.verb == "fight")
    if offer:
        label, risk = stakes(ctx, offer, command.actor)
        asked = f"That is {label}. {risk}Go ahead?" if is_meant else f"Do you mean {label}?"
    return propose(story_line(command) + " with luck" * command.lucky, asked)


def stakes(ctx: LineContext, offer: Written, actor: str) -> tuple[str, str]:
    """Its words with its odds, and what a failure risks."""
    test = next((one.test for one in ctx.menu if one.command == offer.command), None)
    is_best = test and actor in ("", ctx.story.tester(test).id)
    odds = f" ({scene_view.odds(ctx.story, test)})" if test and is_best else ""
    odds = odds or (f", by {ctx.world.creatures[actor].called}" if test else "")
    return f'"{offer.head}"{odds}', "If it fails, the fight starts. " * bool(test and ctx.story.confronted)


def without_verb(ctx: LineContext, phrase: Phrase) -> Command | None:
    """A number, a direction or a choice's id."""
    if command := _by_number(ctx, phrase):
        return command
    if not phrase.words or ctx.mode != "scene":
        return None
    if id := _by_id(ctx, phrase):
        return Command("choose", phrase.actor, id, lucky=phrase.lucky)
    direction = moving.direction_of(ctx, phrase.words)
    return moving.by_exit(ctx, direction) if direction else None


def _choose(ctx: LineContext, phrase: Phrase) -> Do:
    if command := _by_number(ctx, phrase):
        return do(command)
    id = _by_id(ctx, phrase) or ctx.pick(phrase.words, nouns(ctx, "CHOICE"), "choice").id
    return do(Command("choose", phrase.actor, id, lucky=phrase.lucky))


def _by_id(ctx: LineContext, phrase: Phrase) -> str:
    """Even if it is not open: else it might be taken for a slip of one that is."""
    scene = ctx.story.scene
    ids = (*choices_here(ctx), *scene.choices, *scene.standoff)
    return next((id for id in ids if squashed(words_of(id)) == squashed(phrase.words)), "")


def _by_number(ctx: LineContext, phrase: Phrase) -> Command | None:
    words, actor = phrase.words, phrase.actor
    number, by = phrase.split("with", "by", "as", "using")
    if tester := ctx.named(by, nouns(ctx, "HERO")):
        words, actor = number, tester[0].id
    place = place_in_list(words)
    if place is None or not 0 <= place < len(ctx.menu):
        return None
    # "Third" may be a word of a choice or a topic, and then it means that one.
    names = [{one.command.using or one.command.target, *words_of(one.text)} for one in ctx.menu]
    if number_in(words) is None and any(name.issuperset(words) for name in names):
        return None
    command = ctx.menu[place].command
    return replace(command, actor=command.actor or actor, lucky=phrase.lucky)


VERBS = {"choose": _choose}
