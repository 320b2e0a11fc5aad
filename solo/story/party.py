"""Who is in the party, and who plays them."""

import unicodedata
from typing import cast

from solo.combat import placement, powers
from solo.errors import Refusal
from solo.model.commands import Command, Option, Question
from solo.model.creature import NOWHERE, Creature
from solo.model.sheet import Recruit
from solo.model.story import MAX_PARTY
from solo.model.story_events import Deed, PartyChange
from solo.model.terms import Pronoun
from solo.story import levels, sheets
from solo.story.context import StoryContext

MAX_NAME = 30


def join(tale: StoryContext, recruit: Recruit, automatic: bool) -> None:
    """Nobody joins twice. A beaten foe may join, and the living may number no more than four."""
    standing = tale.world.creatures.get(recruit.id)
    if standing and standing.in_party:
        return
    if len(tale.heroes) >= MAX_PARTY:
        tale.emit(PartyChange(recruit.id, recruit.sheet.name, "no-room"))
        return
    if standing:
        del tale.world.creatures[recruit.id]
        tale.state.prisoners = tuple(held for held in tale.state.prisoners if held.id != recruit.id)
    hero = placement.enlist(tale.context, recruit, in_party=True)
    hero.automatic = automatic
    tale.emit(PartyChange(hero.id, hero.called, "joined"))


def leave(tale: StoryContext, id: str) -> None:
    """The last hero never leaves. One who does hands over all that they did not come with."""
    hero = next((hero for hero in tale.heroes if hero.id == id), None)
    if hero is None or len(tale.heroes) == 1:
        return
    del tale.world.creatures[id]
    tale.state.picks = tuple(pick for pick in tale.state.picks if pick.hero != id)
    tale.emit(PartyChange(id, hero.called, "left"))
    for item_id, count in hero.items.items():
        if (spare := count - hero.sheet.items.count(item_id)) > 0:
            powers.change_items(tale.context, tale.heroes[0], item_id, spare)


def inherit(tale: StoryContext) -> None:
    """The living take leave of those who lie dead on the field, and take up what they carried."""
    for hero in tale.world.party:
        if hero.life == "dead" and hero.at != NOWHERE and tale.heroes:
            tale.emit(Deed("mourn", target=hero.id, name=hero.called))
        if hero.life == "dead" and hero.items and tale.heroes:
            left, hero.items = hero.items, {}
            for item_id, count in left.items():
                powers.change_items(tale.context, tale.heroes[0], item_id, count)


def may_change(tale: StoryContext) -> bool:
    return tale.adventure.open or not (tale.state.stood or tale.world.outcome)


def recruit(tale: StoryContext, command: Command) -> None:
    """A new hero called `target`. `using` is "class/pronoun"; with no class, the player is asked."""
    _check_may_change(tale)
    class_id, _, pronoun = command.using.partition("/")
    name, classes = unicodedata.normalize("NFC", " ".join(command.target.split())), tale.catalog.classes
    if len(tale.heroes) >= MAX_PARTY:
        raise Refusal(f"A party has at most {MAX_PARTY} heroes. `dismiss` one first.")
    if not (len(name) <= MAX_NAME and name[:1].isalpha() and all(map(_fits_a_name, name))):
        raise Refusal(f"A hero's name is up to {MAX_NAME} letters, as in `hero Mara the rogue`.")
    if class_id not in ("", *classes) or not classes:
        raise Refusal(f"The classes are {', '.join(classes)}.")
    if sheets.id_for(name) in tale.world.creatures:
        raise Refusal(f"There is already someone called {name} here. Pick another name.")
    options = tuple(Option(id) for id in classes)
    question = Question("story", "", options, about=f"What is {name}?", free=options[0].id)
    level = max(hero.sheet.level for hero in tale.heroes)
    class_id = class_id or tale.context.ask(question)
    join(tale, sheets.make_hero(tale.catalog, class_id, name, cast(Pronoun, pronoun or "they")), False)
    levels.raise_to(tale, level)


def _fits_a_name(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LM" or letter in " -'\u2019.\u200c\u200d"


def dismiss(tale: StoryContext, command: Command) -> None:
    _check_may_change(tale)
    hero = tale.hero(command.target)
    if len(tale.heroes) == 1:
        raise Refusal(f"{hero.called} is the whole party. Make another first, with `hero NAME`.")
    leave(tale, hero.id)


def control(tale: StoryContext, command: Command) -> None:
    """Hand a hero to the AI, if `using` is "ai", or take them back."""
    hero: Creature = tale.hero(command.target)
    hero.automatic = command.using == "ai"
    tale.emit(PartyChange(hero.id, hero.called, "ai" if hero.automatic else "player"))


def _check_may_change(tale: StoryContext) -> None:
    if not may_change(tale):
        raise Refusal(
            "The party is fixed once the story is under way. Change it as an adventure's first move, "
            "or at any time in `solo play open-table`."
        )
