"""Who is in the party, and who plays them."""

import unicodedata
from typing import cast

from solo.combat import placement, powers
from solo.errors import Refusal
from solo.model.commands import Command, Option, Question
from solo.model.creature import NOWHERE, Creature
from solo.model.english import the
from solo.model.sheet import Recruit
from solo.model.story import MAX_PARTY
from solo.model.story_events import Deed, PartyChange
from solo.model.terms import Pronoun
from solo.story import levels, sheets
from solo.story.context import StoryContext

MAX_NAME = 30


def join(story: StoryContext, recruit: Recruit, automatic: bool) -> None:
    """Nobody joins twice. A beaten foe may join, and the living may number no more than four."""
    standing = story.world.creatures.get(recruit.id)
    if standing and standing.in_party:
        return
    if len(story.heroes) >= MAX_PARTY:
        story.emit(PartyChange(recruit.id, recruit.sheet.name, "no-room"))
        return
    if standing:
        del story.world.creatures[recruit.id]
        story.state.prisoners = tuple(held for held in story.state.prisoners if held.id != recruit.id)
    story.emit(PartyChange(recruit.id, the(recruit.sheet.name), "joined"))
    placement.enlist(story.context, recruit, in_party=True).automatic = automatic


def leave(story: StoryContext, id: str) -> None:
    """The last hero never leaves. One who does hands over all that they did not come with."""
    hero = next((hero for hero in story.heroes if hero.id == id), None)
    if hero is None or len(story.heroes) == 1:
        return
    del story.world.creatures[id]
    story.state.picks = tuple(pick for pick in story.state.picks if pick.hero != id)
    story.emit(PartyChange(id, hero.called, "left"))
    for item_id, count in hero.items.items():
        if (spare := count - hero.sheet.items.count(item_id)) > 0:
            powers.change_items(story.context, story.heroes[0], item_id, spare)


def inherit(story: StoryContext) -> None:
    """The living take leave of those who lie dead on the field, and take up what they carried."""
    for hero in story.world.party:
        if hero.life == "dead" and hero.at != NOWHERE and story.heroes:
            story.emit(Deed("mourn", target=hero.id, name=hero.called))
        if hero.life == "dead" and hero.items and story.heroes:
            left, hero.items = hero.items, {}
            for item_id, count in left.items():
                powers.change_items(story.context, story.heroes[0], item_id, count)


def may_change(story: StoryContext) -> bool:
    return story.adventure.open or not (story.state.stood or story.world.outcome)


def recruit(story: StoryContext, command: Command) -> None:
    """A new hero called `target`. `using` is "class/pronoun"; with no class, the player is asked."""
    _check_may_change(story)
    class_id, _, pronoun = command.using.partition("/")
    name, classes = unicodedata.normalize("NFC", " ".join(command.target.split())), story.catalog.classes
    require_room(story)
    if not (len(name) <= MAX_NAME and name[:1].isalpha() and all(map(_fits_a_name, name))):
        raise Refusal(f"A hero's name is up to {MAX_NAME} letters, as in `hero Mara the rogue`.")
    if class_id not in ("", *classes) or not classes:
        raise Refusal(f"The classes are {', '.join(classes)}.")
    if sheets.id_for(name) in story.world.creatures:
        raise Refusal(f"There is already someone called {name} here. Pick another name.")
    options = tuple(Option(id) for id in classes)
    question = Question("story", "", options, about=f"What is {name}?", free=options[0].id)
    level = max(hero.sheet.level for hero in story.heroes)
    class_id = class_id or story.context.ask(question)
    join(story, sheets.make_hero(story.catalog, class_id, name, cast(Pronoun, pronoun or "they")), False)
    levels.raise_to(story, level)


def require_room(story: StoryContext) -> None:
    if len(story.heroes) >= MAX_PARTY:
        raise Refusal(f"A party has at most {MAX_PARTY} heroes. `dismiss` one first.")


def _fits_a_name(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LM" or letter in " -'\u2019.\u200c\u200d"


def dismiss(story: StoryContext, command: Command) -> None:
    _check_may_change(story)
    hero = story.hero(command.target)
    if len(story.heroes) == 1:
        raise Refusal(f"{hero.called} is the whole party. Make another first, with `hero NAME`.")
    leave(story, hero.id)


def control(story: StoryContext, command: Command) -> None:
    """Hand a hero to the AI, if `using` is "ai", or take them back."""
    hero: Creature = story.hero(command.target)
    hero.automatic = command.using == "ai"
    story.emit(PartyChange(hero.id, hero.called, "ai" if hero.automatic else "player"))


def _check_may_change(story: StoryContext) -> None:
    if not may_change(story):
        raise Refusal(
            "The party is fixed once the story is under way. Change it as an adventure's first move, "
            "or at any time in `solo play open-table`."
        )
