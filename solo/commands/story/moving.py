"""The verbs for getting about."""

from solo.commands.context import LineContext
from solo.commands.english.language import word_list
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, after, is_slip, squashed, without_articles
from solo.commands.readings import Do, NotUnderstood, Reading, Show, do, propose
from solo.commands.story import naming
from solo.model.commands import Command
from solo.model.story import BACK
from solo.narration.story.area_map import atlas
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
    words, exits = phrase.words, naming.exit_nouns(ctx)
    if not words and phrase.said not in ("go", *_IMPLIED):
        raise NotUnderstood()
    if not words:
        implied = direction_of(ctx, (_IMPLIED.get(phrase.said, ""),))
        usable = implied == BACK or implied in (noun.id for noun in exits)
        return do(Command("go", target=implied if usable else ctx.pick((), exits, "way").id))
    if direction := direction_of(ctx, words) or direction_of(ctx, after(words, "to", "the", "back")):
        return do(by_exit(ctx, direction))
    # "North along the river", though "up the ladder" may not be the exit called up.
    heading = direction_of(ctx, words[:1]) if words[0] not in word_list("going-to") else ""
    words, places = after(words, *word_list("going-to")), naming.place_nouns(ctx)
    for loosely in (False, True):
        if ctx.find(words, exits, loosely=loosely):
            return do(Command("go", target=ctx.pick(words, exits, "way").id))
        if ctx.find(words, places, loosely=loosely):
            if (place := ctx.pick(words, places, "place").id) == ctx.story.scene.id:
                raise NotUnderstood("You are there already.")
            return do(Command("travel", target=place))
    if heading:
        return do(by_exit(ctx, heading))
    raise NotUnderstood(
        ""
        if ctx.named(words, naming.pointed_out(ctx))
        else "You know of no such way or place." * (phrase.said == "go")
    )


def _force(ctx: LineContext, phrase: Phrase) -> Reading:
    story, exits, words = ctx.story, naming.exit_nouns(ctx), phrase.words
    shut = [noun.id for noun in exits if travel.is_shut(story, story.scene, noun.id)]
    words = (
        () if squashed(without_articles(words)) in ("door", "lock", "it", "way") and len(shut) == 1 else words
    )
    if words and not direction_of(ctx, words) and not ctx.find(words, exits):
        raise NotUnderstood()
    direction = direction_of(ctx, words) or ctx.pick(words, exits, "way", shut).id
    test = story.scene.exits[direction].force if direction in shut else None
    if phrase.said == "pick" and test and test.attribute == "might":
        return propose(f"force {direction}")  # There is one try, and this one takes muscle.
    return do(Command("force", phrase.actor, direction, lucky=phrase.lucky))


def _map(ctx: LineContext, phrase: Phrase) -> Show:
    if phrase.said == "board" and phrase.words:
        raise NotUnderstood("There is no getting aboard like that.")
    if not ctx.content.adventure:
        return Show("The fight is over, and there is nowhere else to go. `status` shows who is left.")
    if (season := ctx.world.season) and ctx.content.adventure.country and season.day:
        return Show(country_map(ctx.content.adventure.country, season, ctx.presentation.screen))
    return Show(atlas(ctx.story, ctx.presentation.screen, whole=bool(phrase.words)))


VERBS = {"go": _go, "force": _force, "map": _map}
