"""What the party has been told, by places, things and people. Nothing that it has not read is among it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solo.model.effects import Effect
from solo.model.story import Person, Prose, Scene, Thing
from solo.story import menu, people, things
from solo.story.context import StoryContext

_PLACES_RECALLED = 12
_TIP = re.compile(r" ?\([^()]*\)")  # Words in brackets are about the game.


class Told(NamedTuple):
    text: str
    about: str = ""  # Names for its subject, which the text may lack.


def here(story: StoryContext) -> list[Told]:
    """What this scene has said, what it offers, and what a look at anyone or any scenery would show."""
    scene = story.scene
    shown = story.paragraphs(scene.text + scene.again * (story.place.visits > 1))
    seen: list[Thing | Person] = [one for one in things.here(story).values() if not one.listed]
    seen += people.here(story).values()
    found = [*map(Told, shown), *_learnt(story, scene)]
    for one in seen:
        names = " ".join((things.name_of(story, one), *one.aka))
        found += (Told(text, names) for text in story.paragraphs(one.text))
    offers = (offer for offer in menu.offers(story) if offer.command.verb == "choose")
    return _less_tips([*found, *(Told(f"{offer.text.rstrip('.')}.", offer.text) for offer in offers)])


def earlier(story: StoryContext) -> list[Told]:
    """What was said in the latest other places, the last first; and of a season's factions."""
    found: list[Told] = []
    for id in reversed(list(story.state.places)[-_PLACES_RECALLED:]):
        scene = story.adventure.scenes.get(id)
        if scene and id != story.scene.id:
            found += (Told(text, scene.called) for text in _certain(story, scene.text))
            found += _learnt(story, scene)
    if (country := story.adventure.country) and story.world.season:
        factions = (country.factions[id] for id in story.world.season.plans)
        found += (Told(story.fill(one.text), one.name) for one in factions)
    return _less_tips(found)


def _learnt(story: StoryContext, scene: Scene) -> Iterator[Told]:
    """From what the party did there."""
    place = story.state.places.get(scene.id)
    marks = place.marks if place else ()
    done = [(scene.first, "")]
    for id, thing in scene.things.items():
        if f"examined/{id}" in marks:
            yield from (Told(text, id) for text in _certain(story, thing.text))
            done.append((thing.found, id))
    for person in scene.people.values():
        topics = (person.topics | person.knows).values()
        asked = (one for one in topics if f"tried/{people.topic_key(person, one.id)}" in marks)
        done += ((topic.effect, topic.text) for topic in asked)
    for kind, choices in (("choice", scene.choices), ("standoff", scene.standoff)):
        done += ((choice.effect, "") for id, choice in choices.items() if f"tried/{kind}/{id}" in marks)
    for effect, about in done:
        yield from (Told(story.fill(text), about) for text in _words_of(effect))


def _certain(story: StoryContext, prose: Prose) -> Iterator[str]:
    """A passage with an `if` may have read otherwise at the time, so it is left out."""
    return (story.fill(part.text) for part in prose if not part.when)


def _words_of(effect: Effect | None) -> Iterator[str]:
    if effect and not effect.when and effect.chance == 100:
        yield from filter(None, (effect.say, effect.journal))


def _less_tips(passages: list[Told]) -> list[Told]:
    return [Told(text, one.about) for one in passages if (text := _TIP.sub("", one.text).strip())]
