"""Picking a choice, a topic or an exit by its number, its id or its words."""

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.english.nouns import Noun, place_in_list
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import after, number_in, squashed, words_of
from solo.commands.readings import Do, do
from solo.commands.story import moving, naming
from solo.model.commands import Command
from solo.story import things


def subjects(ctx: LineContext) -> list[Noun]:
    """The choices, topics and places that can be named."""
    if ctx.mode != "scene":
        return []
    topics = naming.nouns_for(ctx, {topic.id: topic for _, topic in naming.topics_here(ctx)})
    return naming.choice_nouns(ctx) + topics + naming.exit_nouns(ctx) + naming.place_nouns(ctx)[-50:]


def typed_out(ctx: LineContext, line: str) -> Do | None:
    """A choice's id or text, or one of an author's `phrases`, is that whatever verbs and commas it holds."""
    written = [
        (Command("choose", target=id), (id, ctx.story.fill(one.text), *one.phrases))
        for id, one in naming.choices_here(ctx).items()
    ]
    for id, thing in things.here(ctx.story).items():
        written += [(Command("use", target=id), thing.phrases + thing.use.phrases)] if thing.use else []
    words = words_of(line)
    verb = ctx.lexicon.exact(words)
    if verb and verb[0].is_("anytime") and verb[1] == words:
        return None
    for command, names in written:
        # With a question mark that the author did not write, the player only wonders.
        if any(
            squashed(words) == squashed(words_of(name)) and line.endswith("?") <= name.endswith("?")
            for name in names
            if name
        ):
            return do(command)
    return None


def without_verb(ctx: LineContext, phrase: Phrase) -> Command | None:
    """A number, a direction, a choice's id, or a topic of whoever is being talked to."""
    words = phrase.words
    if command := _by_number(ctx, phrase):
        return command
    if not words or ctx.mode != "scene":
        return None
    if id := _written(ctx, phrase):
        return Command("choose", phrase.actor, id, lucky=phrase.lucky)
    if direction := moving.direction_of(ctx, words):
        return moving.by_exit(ctx, direction)
    talking = ctx.world.story.talking
    topics = naming.nouns_for(
        ctx, {one.id: one for person, one in naming.topics_here(ctx) if person.id == talking}
    )
    found = ctx.named(after(words, "about"), topics)
    return Command("ask", phrase.actor, talking, found[0].id, lucky=phrase.lucky) if len(found) == 1 else None


def _choose(ctx: LineContext, phrase: Phrase) -> Do:
    if command := _by_number(ctx, phrase):
        return do(command)
    perks = [one.command for one in ctx.menu if one.command.verb == "train"]
    perk = [
        one
        for one in perks
        if squashed([one.target]) == squashed(phrase.words) and phrase.actor in ("", one.actor)
    ]
    if perk and not _written(ctx, phrase):
        return do(perk[0])
    id = _written(ctx, phrase) or ctx.pick(phrase.words, naming.choice_nouns(ctx), "choice").id
    return do(Command("choose", phrase.actor, id, lucky=phrase.lucky))


def _written(ctx: LineContext, phrase: Phrase) -> str:
    """By its id, even if it is not open: else it might be taken for a slip of one that is."""
    scene = ctx.story.scene
    ids = (*naming.choices_here(ctx), *scene.choices, *scene.standoff)
    return next((id for id in ids if squashed(words_of(id)) == squashed(phrase.words)), "")


def _by_number(ctx: LineContext, phrase: Phrase) -> Command | None:
    words, actor = phrase.words, phrase.actor
    number, by = phrase.split("with", "by", "as", "using")
    if tester := ctx.named(by, naming.living_hero_nouns(ctx)):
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
