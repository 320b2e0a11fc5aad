"""The solo player's tools: what they use to tell a story that no file holds.

A number that a command needs is its `using`, as text.
"""

from typing import cast

from solo.combat import checks, clocks
from solo.dice import Dice, parse_dice
from solo.errors import Refusal
from solo.language.expressions import plain_name
from solo.model.chronicle import News
from solo.model.classes import MAX_LEVEL
from solo.model.commands import Command
from solo.model.content import Catalog
from solo.model.creature import Creature
from solo.model.effects import ClockSpec, Effect
from solo.model.english import capital
from solo.model.events import Event
from solo.model.story_events import ClockSet, Deed, TableRoll
from solo.model.terms import Attribute, Test
from solo.model.world import World
from solo.story import choices, effects, oracle
from solo.story.context import StoryContext
from solo.story.open_table import stakes
from solo.story.open_table.drawing import Drawing

MAX_SEGMENTS = 24
MAX_OWN_CLOCKS = 20
MAX_ITEM_NAME = 40
MAX_TIMES = 20
SKILLS: dict[str, Attribute] = {
    "athletics": "might", "stealth": "dexterity", "thievery": "dexterity", "traps": "dexterity",
    "persuasion": "presence", "intimidation": "presence", "lore": "wits", "medicine": "wits",
    "perception": "wits", "survival": "wits",
}  # fmt: skip
ASKING = ("oracle", "spark", "table")


def answer(world: World, catalog: Catalog, command: Command) -> list[Event]:
    """For one of ASKING. `using` is the oracle's odds, a table to go with a spark, or how many rolls."""
    drawing = Drawing(world, catalog)
    if command.verb == "spark":
        return [News("spark", command.target, f"{drawing.spark()}."), *drawing.rolls(command.using)]
    if command.verb == "oracle":
        verdict, twisted = oracle.consult(world, command.target, int(command.using or 50))
        if twisted:
            verdict.twist = drawing.event() if world.chronicle.entries else drawing.text("twist")
        return [verdict]
    if oracle.table_of(world, catalog, command.target) is None:
        raise Refusal("There is no such table. `tables` lists them.")
    if not 1 <= (times := int(command.using or 1)) <= MAX_TIMES:
        raise Refusal(f"A table can be rolled 1 to {MAX_TIMES} times at once.")
    return [roll for _ in range(times) for roll in Drawing(world, catalog).rolls(command.target)]


def consult(story: StoryContext, command: Command) -> None:
    for event in answer(story.world, story.catalog, command):
        story.emit(event)
        # A written adventure decides when its tables act, so there the player's roll only shows the row.
        if story.adventure.open and isinstance(event, TableRoll):
            table = oracle.table_of(story.world, story.catalog, event.table)
            if table and (effect := table.row_for(event.roll).effect):
                effects.run(story, effect)


def new_clock(story: StoryContext, command: Command) -> None:
    """The player's own clock moves only when they tick it."""
    name, size, id = command.target, int(command.using), plain_name(command.target)
    if not 1 <= size <= MAX_SEGMENTS:
        raise Refusal(f"A clock has 1 to {MAX_SEGMENTS} segments, as in `clock Storm 6`.")
    if id in map(plain_name, (*story.world.clocks, *story.adventure.clocks)):
        raise Refusal("There is a clock of that name already. Pick another.")
    if len(story.state.own_clocks) >= MAX_OWN_CLOCKS:
        raise Refusal(f"You have {MAX_OWN_CLOCKS} clocks, which is the limit. `erase` one first.")
    story.state.own_clocks += (id,)
    spec = ClockSpec(id, size, capital(name), ())
    clocks.start(story.context, spec)
    story.emit(ClockSet(id, spec.called, size))


def tick_clock(story: StoryContext, command: Command) -> None:
    clock, amount = story.world.clocks[_own_clock(story, command)], int(command.using or 1)
    if clock.state != "running":
        raise Refusal(f"That clock is full. `erase {command.target}` clears it away.")
    if max(0, clock.filled + amount) == clock.filled:
        raise Refusal("That would leave the clock as it is.")
    clocks.tick(story.context, command.target, amount)


def erase_clock(story: StoryContext, command: Command) -> None:
    clock = story.world.clocks.pop(_own_clock(story, command))
    story.state.own_clocks = tuple(id for id in story.state.own_clocks if id != command.target)
    story.emit(Deed("erase", target=command.target, name=clock.spec.called))


def _own_clock(story: StoryContext, command: Command) -> str:
    if command.target not in story.state.own_clocks:
        raise Refusal("Only your own clocks are yours to move. `clock Storm 6` starts one.")
    return command.target


def free_test(story: StoryContext, command: Command) -> None:
    """`target` is "attribute/aptitude"."""
    story.require_open()
    attribute, _, aptitude = command.target.partition("/")
    test = Test(cast(Attribute, attribute), aptitude, int(command.using))
    hero = story.hero(choices.prepare(story, test, command))
    stakes.offer_cost(story, checks.skill_test(story.context, hero, test))


def declare(story: StoryContext, command: Command) -> None:
    """Make it so. `target` is "pay" or the key of an effect, and `using` its value: items have commas."""
    story.require_open()
    key, value, items = command.target, command.using, tuple(command.using.split(","))
    if key == "give" and not 0 < len(items[0]) <= MAX_ITEM_NAME:
        raise Refusal(f"An item's name is up to {MAX_ITEM_NAME} letters, as in `gain locket`.")
    if key == "take":
        story.carrier(items[0])
    if key == "level" and all(hero.sheet.level >= MAX_LEVEL for hero in story.heroes):
        raise Refusal(f"Level {MAX_LEVEL} is the highest there is.")
    amount = parse_dice(value) if key in ("coins", "pay", "damage", "heal") else Dice()
    if key == "pay":
        effects.change_coins(story, -story.context.rolls.roll(amount, command.actor, "coins")[0])
        return
    declared = {
        "give": Effect(give=items),
        "take": Effect(take=items),
        "coins": Effect(coins=amount.text),
        "damage": Effect(damage=amount.text),
        "heal": Effect(heal=amount.text),
        "level": Effect(level=max(hero.sheet.level for hero in story.heroes) + 1),
        "ending": Effect(ending=value),
    }
    effects.run(story, declared[key], command.actor)


def ablest(story: StoryContext, name: str) -> Creature:
    """The hero with the best odds at a skill or an attribute."""
    return story.tester(Test(SKILLS[name], name) if name in SKILLS else Test(cast(Attribute, name)))
