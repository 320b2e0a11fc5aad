"""The verbs for getting about."""

from solo.commands.context import LineContext
from solo.commands.english.language import word_list
from solo.commands.english.nouns import PRONOUNS
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, after, is_slip, squashed, without_articles
from solo.commands.readings import Do, NotUnderstood, Reading, Show, do, propose
from solo.commands.story.naming import nouns
from solo.model.commands import Command
from solo.model.story import BACK
from solo.narration.story import scene_view
from solo.narration.story.area_map import area_map
from solo.narration.story.country_map import country_map
from solo.story import travel
from solo.story.directions import USUAL, full_form

_IMPLIED = {"enter": "in", "leave": "out", "exit": "out", "ascend": "up", "descend": "down", "return": BACK}


def direction_of(ctx: LineContext, words: Words) -> str:
    """The exit that these words are the direction of; else the usual direction that they are; else ""."""
    said = full_form(squashed(without_articles(words)))
    exits = ctx.story.present(ctx.story.scene.exits)
    if " ".join(words) in exits:
        return " ".join(words)
    known = next((direction for direction in exits if full_form(direction) == said), "")
    if known or said in USUAL or said == BACK:
        return known or said
    slips = [direction for direction in exits if len(said) > 3 and is_slip(said, full_form(direction))]
    return slips[0] if len(slips) == 1 else ""


def by_exit(ctx: LineContext, direction: str) -> Command:
    if direction != BACK and direction not in travel.exits(ctx.story):
        raise NotUnderstood(f"There is no way {direction} from here.")
    return Command("go", target=direction)


def _go(ctx: LineContext, phrase: Phrase) -> Do:
    words = phrase.words or (_IMPLIED.get(phrase.said, ""),)
    if direction := direction_of(ctx, words) or direction_of(ctx, after(words, "to", "the", "back")):
        return do(by_exit(ctx, direction))
    if not phrase.words and phrase.said == "go":
        return do(Command("go", target=ctx.pick((), nouns(ctx, "EXIT"), "way").id))
    if (words := after(words, *word_list("going-to")))[-1] in ("", *PRONOUNS):
        raise NotUnderstood()
    if ctx.find(words, nouns(ctx, "EXIT"), loosely=not ctx.named(words, nouns(ctx, "PLACE"))):
        return do(Command("go", target=ctx.pick(words, nouns(ctx, "EXIT"), "way").id))
    if not ctx.find(words, nouns(ctx, "PLACE")):
        raise NotUnderstood()
    return do(Command("travel", target=ctx.pick(words, nouns(ctx, "PLACE"), "place").id))


def _force(ctx: LineContext, phrase: Phrase) -> Reading:
    story, exits, words = ctx.story, nouns(ctx, "EXIT"), phrase.words
    if words and not direction_of(ctx, words) and not ctx.find(words, exits):
        raise NotUnderstood()
    shut = [noun.id for noun in exits if travel.is_shut(story, story.scene, noun.id)]
    direction = direction_of(ctx, words) or ctx.pick(words, exits, "way", shut).id
    test = story.scene.exits[direction].force if direction in shut else None
    if phrase.said == "pick" and test and test.attribute == "might":
        asked = f"It will not be picked, but it could be forced ({scene_view.odds(story, test)}). Try that?"
        return propose(f"force {direction}", asked)
    return do(Command("force", phrase.actor, direction, lucky=phrase.lucky))


def _map(ctx: LineContext, phrase: Phrase) -> Show:
    if phrase.said == "board" and phrase.words:
        raise NotUnderstood()
    if not ctx.content.adventure:
        return Show("The fight is over, and there is nowhere else to go. `status` shows who is left.")
    if (season := ctx.world.season) and ctx.content.adventure.country and season.day:
        return Show(country_map(ctx.content.adventure.country, season, ctx.presentation.screen))
    return Show(area_map(ctx.story, ctx.presentation.screen, whole=bool(phrase.words)))


VERBS = {"go": _go, "force": _force, "map": _map}
