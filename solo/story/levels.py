"""Levels, and the choice that comes with each."""

from solo.errors import Refusal
from solo.model.classes import MAX_LEVEL, Perk
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.sheet import Sheet
from solo.model.story import Pick
from solo.model.story_events import Deed, LevelGained
from solo.story import sheets
from solo.story.context import StoryContext


def raise_to(story: StoryContext, level: int) -> None:
    """The party rises together, a level at a time."""
    for reached in range(2, min(level, MAX_LEVEL) + 1):
        risers = [hero for hero in story.heroes if hero.sheet.level < reached]
        for hero in risers:
            _rise(story, hero)
        for hero in risers:
            if hero.automatic and (perks := perks_for(story, hero)):
                train(story, Command("train", hero.id, next(iter(perks))))


def _rise(story: StoryContext, hero: Creature) -> None:
    hero_class, before = story.catalog.classes.get(hero.sheet.hero_class), hero.sheet.hp
    _grow(story, hero, sheets.one_level_up(hero.sheet, hero_class))
    story.emit(LevelGained(hero.id, hero.sheet.level, hero.sheet.hp - before))
    if hero_class and hero_class.levels.get(hero.sheet.level):
        story.state.picks += (Pick(hero.id, hero.sheet.level),)


def perks_for(story: StoryContext, hero: Creature) -> dict[str, Perk]:
    """What the hero's earliest unmade choice is between."""
    hero_class = story.catalog.classes.get(hero.sheet.hero_class)
    pick = next((pick for pick in story.state.picks if pick.hero == hero.id), None)
    return hero_class.levels.get(pick.level, {}) if hero_class and pick else {}


def train(story: StoryContext, command: Command) -> None:
    hero = story.hero(command.actor)
    perks = perks_for(story, hero)
    if not perks:
        raise Refusal(f"{hero.called} has nothing to choose until the next level.")
    if command.target not in perks:
        raise Refusal(f"{hero.called} can choose {', '.join(perks)}.")
    made = next(pick for pick in story.state.picks if pick.hero == hero.id)
    story.state.picks = tuple(pick for pick in story.state.picks if pick != made)
    _grow(story, hero, sheets.with_perk(hero.sheet, perks[command.target]))
    story.emit(Deed("train", hero.id, command.target, perks[command.target].text))


def options(story: StoryContext) -> list[Command]:
    return [Command("train", hero.id, perk) for hero in story.heroes for perk in perks_for(story, hero)]


def _grow(story: StoryContext, hero: Creature, sheet: Sheet) -> None:
    """What is gained comes ready to use; what was spent stays spent."""
    hero.hp = max(1, hero.hp + sheet.hp - hero.sheet.hp)
    hero.mana = max(0, hero.mana + sheet.mana - hero.sheet.mana)
    hero.hit_dice += sheet.hit_dice - hero.sheet.hit_dice
    hero.sheet = sheet
    story.context.refit(hero)
