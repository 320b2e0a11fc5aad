"""Opening and ending the player's scenes, and the tension that runs through them."""

import re

from solo.errors import Refusal
from solo.model.chronicle import MAX_TENSION, News
from solo.model.commands import Command
from solo.story import oracle, prisoners
from solo.story.context import StoryContext
from solo.story.open_table import cast, lists
from solo.story.open_table.drawing import Drawing

SCENE_DIE = 8
_LONGEST_TITLE = 64
_TURNS = ("expected", "altered", "interrupted")
_ENDS = {"well": -1, "evenly": 0, "badly": 1}


def open_scene(story: StoryContext, command: Command) -> None:
    """Two d8 against the tension: one at or under it alters the scene, and both interrupt it."""
    world, expected = story.world, command.target
    if story.state.annex:
        raise Refusal("A delve has scenes of its own. Come out of it first.")
    if world.chronicle.running:
        end_scene(story, Command("cut"))
    prisoners.abandon(story)
    drawing, before = Drawing(world, story.catalog), world.chronicle
    expected = expected or drawing.text("opening", "place")
    title = _title_in(expected)
    lists.change(
        world, number=before.number + 1, title=title, running=True, fortune=0, at=story.scene.id, place="",
        people={}, cost=None,
    )  # fmt: skip
    story.state.talking = ""
    if story.place.floor:
        story.remember(floor={})
    story.emit(News("scene", story.scene.title, expected.removeprefix(title).lstrip(". ")))
    if before.number:  # The first is the player's alone.
        faces = [oracle.die(world, SCENE_DIE) for _ in range(2)]
        turn = _TURNS[sum(face <= before.tension for face in faces)]
        text = drawing.event() if turn == "interrupted" else ""
        text = drawing.text("alteration", "twist") if turn == "altered" else text
        story.emit(News(turn, "", text, f"{faces[0]} and {faces[1]} against tension {before.tension}"))
    for key in dict.fromkeys(_named_in(story, expected)):
        cast.bring_in(story, key)


def _title_in(text: str) -> str:
    first = re.split(r"(?<=\w{3})\.(?: |$)|(?<=[!?]) ", text, maxsplit=1)[0]
    return first if len(first) <= _LONGEST_TITLE else f"{first[:_LONGEST_TITLE].rsplit(' ', 1)[0]}..."


def _named_in(story: StoryContext, text: str) -> list[str]:
    """The open people and places that it names in full, or by a first name that has a capital."""
    said = f"-{lists.id_in(lists.key_for('place', text))}-"
    capitals = {word for word in re.findall(r"[^\W\d_]{3,}", text) if word[0].isupper()} - {"The", "Old"}
    return [
        key
        for key, one in story.world.chronicle.entries.items()
        if one.kind in ("person", "place") and not one.closed
        if f"-{key.partition('/')[2]}-" in said
        or (one.kind == "person" and one.name.partition(" ")[0] in capitals)
    ]


def end_scene(story: StoryContext, command: Command) -> None:
    """`target` is "well", "badly" or "evenly". With none, the scene is judged by what happened in it."""
    chronicle = story.world.chronicle
    if not chronicle.running:
        raise Refusal("No scene is open. `scene TEXT` opens one.")
    judged = "well" if chronicle.fortune > 0 else "badly" if chronicle.fortune < 0 else "evenly"
    how = command.target or judged
    tension = max(1, min(MAX_TENSION, chronicle.tension + _ENDS[how]))
    lists.change(story.world, running=False, tension=tension, cost=None)
    if command.target or how != "evenly" or command.using:
        moved = "same" if tension == chronicle.tension else how
        story.emit(News(f"cut.{how}", str(chronicle.number)))
        story.emit(News(f"tension.{moved}", str(tension)))


def set_tension(story: StoryContext, command: Command) -> None:
    if not 1 <= (tension := int(command.using)) <= MAX_TENSION:
        raise Refusal(f"The tension runs from 1 to {MAX_TENSION}.")
    lists.change(story.world, tension=tension)
    story.emit(News("tension", str(tension)))


def random_event(story: StoryContext, command: Command) -> None:
    story.emit(News("event", "", Drawing(story.world, story.catalog).event()))
