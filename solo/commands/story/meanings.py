"""What the author wrote for a scene, as meanings for the scorer."""

from collections.abc import Iterator

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.english.language import language
from solo.commands.english.meanings import Meaning, by_example, written
from solo.commands.english.scoring import patterns
from solo.commands.moves import story_line
from solo.commands.story import naming
from solo.narration.story import scene_view
from solo.story import things


def authored(ctx: LineContext, actor: str) -> Iterator[Meaning]:
    """The choices, things and topics that are at hand."""
    for offer in ctx.menu:
        command, test = offer.command, offer.test
        line = story_line(replace(command, actor=""))
        if command.verb == "choose":
            choice = naming.choices_here(ctx)[command.target]
            best = test and ctx.story.tester(test).id
            note = f" ({scene_view.odds(ctx.story, test)})" if test and actor in ("", best) else ""
            note = note or (f", by {ctx.world.creatures[actor].called}" if test else "")
            yield from written(line, (offer.text, choice.id, *choice.aka), test, note)
            yield by_example(line, choice.id if ctx.story.confronted else "", choice.phrases, offer.text)
        elif command.verb == "fight":
            yield Meaning(patterns(language().examples["fight"]), f"{line}?", label=f'"{offer.text}"')
    for id, thing in things.here(ctx.story).items():
        phrases = thing.phrases + (thing.use.phrases if thing.use else ())
        yield by_example(f"{'use' if thing.use else 'examine'} {id}", "", phrases)
    for person, topic in naming.topics_here(ctx):
        yield by_example(f"ask {person.id} about {topic.id}", "", topic.phrases)
