"""What can be known of a place without going there. Nothing that an author has hidden is among it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from solo.combat import morale
from solo.model.creature import Creature
from solo.model.sheet import Recruit
from solo.model.story import Scene
from solo.model.terms import HEROES
from solo.story.context import StoryContext

Sense = Literal["sound", "smell"]


class Sign(NamedTuple):
    """What comes through an exit: the author's `text`, or else a `number` of creatures with this `voice`."""

    direction: str
    text: str = ""
    voice: str = ""  # As `morale.voice`, or "people".
    number: int = 0


def voice_of(story: StoryContext, foe: Recruit) -> str:
    creature = Creature(foe.id, foe.sheet, foe.side, foe.sheet.hp)
    creature.stats = story.context.rules.stats_for(creature)
    return morale.voice(creature)


def foes_in_the_open(story: StoryContext, scene: Scene) -> list[Recruit]:
    """Not those who lie in ambush, start hidden, or are there only on a condition."""
    if scene.fight is None or scene.fight_if or HEROES in scene.fight.surprised:
        return []
    return [
        foe
        for foe in story.foes_at(scene)
        if foe.side != HEROES
        and not (foe.count or foe.id in scene.foes_if)
        and {"hidden", "invisible"}.isdisjoint((*foe.conditions, *foe.sheet.conditions))
    ]


def beyond(story: StoryContext, steps: int) -> Iterator[tuple[str, Scene]]:
    """The scenes so many exits off or fewer, the nearest first, each with the way to set out."""
    seen, edge = {story.scene.id}, [("", story.scene)]
    for _ in range(steps):
        edge, before = [], edge
        for first, scene in before:
            for direction, exit in story.present(scene.exits).items():
                there = story.adventure.scenes.get(exit.to)
                if there and there.id not in seen and not there.ending:
                    seen.add(there.id)
                    edge.append((first or direction, there))
        yield from edge


def signs(story: StoryContext, sense: Sense) -> list[Sign]:
    found = []
    for direction, scene in beyond(story, 1):
        written, foes = getattr(scene, sense), foes_in_the_open(story, scene)
        if written:
            found.append(Sign(direction, " ".join(story.paragraphs(written))))
        elif foes:
            found.append(Sign(direction, voice=voice_of(story, foes[0]), number=len(foes)))
        elif sense == "sound" and (people := [one for one in scene.people.values() if not one.when]):
            found.append(Sign(direction, voice="people", number=len(people)))
    return [sign for sign in found if sign.text or sign.voice]
