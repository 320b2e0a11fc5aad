"""Scenes that are added to a game in play, and dropped again when the party leaves them."""

from solo.combat import clocks
from solo.model.story import Annex
from solo.story.context import StoryContext


def enter(story: StoryContext, annex: Annex, start: str = "") -> None:
    """Go to `start`, or to its first scene. The story context that was passed in does not see it."""
    close(story)
    story.state.annex = annex
    for spec in annex.clocks.values():
        clocks.start(story.context, spec)
    story.world.goto = start or next(iter(annex.scenes))


def close(story: StoryContext) -> None:
    """Forget its places, clocks and flags, and the items that meant something only there."""
    state, world, annex = story.state, story.world, story.state.annex
    if annex is None:
        return
    state.annex = None
    state.places = {id: place for id, place in state.places.items() if id not in annex.scenes}
    for name in ("stood", "previous", "refuge", "captured_at"):
        if getattr(state, name) in annex.scenes:
            setattr(state, name, "")
    for id in annex.clocks:
        world.clocks.pop(id, None)
    for fact in annex.facts.values():
        if fact.kind == "flag":
            world.flags.pop(fact.id, None)
    for hero in world.party:
        for id in annex.items.keys() & hero.items.keys():
            hero.items = {held: count for held, count in hero.items.items() if held != id}
