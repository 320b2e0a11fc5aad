"""The solo player's tools: what they use to tell a story that no file holds.

A number that a command needs is its `using`, as text.
"""

from typing import cast

from solo.combat import checks, clocks
from solo.dice import Dice, parse_dice
from solo.errors import Refusal
from solo.language.expressions import plain_name
from solo.model.classes import MAX_LEVEL
from solo.model.commands import Command
from solo.model.effects import ClockSpec, Effect
from solo.model.sheet import Recruit
from solo.model.story_events import ClockSet, Deed
from solo.model.terms import MAX_CREATURES, Attribute, Test
from solo.story import choices, effects, oracle
from solo.story.context import StoryContext

MAX_SEGMENTS = 24
MAX_OWN_CLOCKS = 20
MAX_ITEM_NAME = 40


def ask_oracle(tale: StoryContext, command: Command) -> None:
    tale.emit(oracle.consult(tale.world, tale.catalog, command.target, int(command.using or 50)))


def roll_table(tale: StoryContext, command: Command) -> None:
    if command.target not in tale.catalog.tables:
        raise Refusal("There is no such table. `tables` lists them.")
    if tale.adventure.open:
        effects.run(tale, Effect(roll=(command.target,)))
    else:
        # A written adventure decides when its tables act, so the player's own roll only shows the row.
        tale.context.events += oracle.roll_on(tale.world, tale.catalog, command.target)


def new_clock(tale: StoryContext, command: Command) -> None:
    """The player's own clock moves only when they tick it."""
    name, size, id = command.target, int(command.using), plain_name(command.target)
    if not 1 <= size <= MAX_SEGMENTS:
        raise Refusal(f"A clock has 1 to {MAX_SEGMENTS} segments, as in `clock Storm 6`.")
    if id in map(plain_name, (*tale.world.clocks, *tale.adventure.clocks)):
        raise Refusal("There is a clock of that name already. Pick another.")
    if len(tale.state.own_clocks) >= MAX_OWN_CLOCKS:
        raise Refusal(f"You have {MAX_OWN_CLOCKS} clocks, which is the limit. `erase` one first.")
    tale.state.own_clocks += (id,)
    spec = ClockSpec(id, size, name[:1].upper() + name[1:], ())
    clocks.start(tale.context, spec)
    tale.emit(ClockSet(id, spec.called, size))


def tick_clock(tale: StoryContext, command: Command) -> None:
    clock, amount = tale.world.clocks[_own_clock(tale, command)], int(command.using or 1)
    if clock.state != "running":
        raise Refusal(f"That clock is full. `erase {command.target}` clears it away.")
    if max(0, clock.filled + amount) == clock.filled:
        raise Refusal("That would leave the clock as it is.")
    clocks.tick(tale.context, command.target, amount)


def erase_clock(tale: StoryContext, command: Command) -> None:
    clock = tale.world.clocks.pop(_own_clock(tale, command))
    tale.state.own_clocks = tuple(id for id in tale.state.own_clocks if id != command.target)
    tale.emit(Deed("erase", target=command.target, name=clock.spec.called))


def _own_clock(tale: StoryContext, command: Command) -> str:
    if command.target not in tale.state.own_clocks:
        raise Refusal("Only your own clocks are yours to move. `clock Storm 6` starts one.")
    return command.target


def summon(tale: StoryContext, command: Command) -> None:
    """A fight on the spot. `target` is creatures' ids, a comma between each two."""
    kinds = command.target.split(",")
    if len(kinds) + len(tale.world.party) > MAX_CREATURES:
        raise Refusal(f"That is over the limit of {MAX_CREATURES} creatures in a fight. Try fewer.")
    if any(kind not in tale.catalog.creatures for kind in kinds):
        raise Refusal("There is no such creature. `bestiary` lists them.")
    tale.state.looming = tuple(Recruit(kind, tale.catalog.creatures[kind]) for kind in kinds)


def free_test(tale: StoryContext, command: Command) -> None:
    """`target` is "attribute/aptitude"."""
    _check_open(tale)
    attribute, _, aptitude = command.target.partition("/")
    test = Test(cast(Attribute, attribute), aptitude, int(command.using))
    checks.skill_test(tale.context, tale.hero(choices.prepare(tale, test, command)), test)


def declare(tale: StoryContext, command: Command) -> None:
    """Make something so. `target` is "pay" or the key of an effect, and `using` its value."""
    _check_open(tale)
    key, value = command.target, command.using
    if key == "give" and not 0 < len(value) <= MAX_ITEM_NAME:
        raise Refusal(f"An item's name is up to {MAX_ITEM_NAME} letters, as in `gain locket`.")
    if key == "take":
        tale.carrier(value)
    if key == "level" and all(hero.sheet.level >= MAX_LEVEL for hero in tale.heroes):
        raise Refusal(f"Level {MAX_LEVEL} is the highest there is.")
    amount = parse_dice(value) if key in ("coins", "pay", "damage", "heal") else Dice()
    if key == "pay":
        effects.change_coins(tale, -tale.context.rolls.roll(amount, command.actor, "coins")[0])
        return
    declared = {
        "give": Effect(give=(value,)),
        "take": Effect(take=(value,)),
        "coins": Effect(coins=amount.text),
        "damage": Effect(damage=amount.text),
        "heal": Effect(heal=amount.text),
        "level": Effect(level=max(hero.sheet.level for hero in tale.heroes) + 1),
        "ending": Effect(ending=value),
    }
    effects.run(tale, declared[key], command.actor)


def _check_open(tale: StoryContext) -> None:
    if not tale.adventure.open:
        raise Refusal("Here the adventure decides that. In `solo play open-table` you do.")
