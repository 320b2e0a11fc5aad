"""The course of a story: what happens by itself, and what the player may do when it stops."""

from collections.abc import Callable
from typing import Literal

from solo.combat import clocks, life, placement
from solo.combat.core import Context
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.content import Content
from solo.model.effects import Due
from solo.model.manners import OUTCOMES
from solo.model.story_events import StoryBegins, StoryEnds
from solo.model.world import World
from solo.story import (
    camp,
    choices,
    delves,
    effects,
    fights,
    levels,
    menu,
    party,
    people,
    prisoners,
    scouting,
    tabletop,
    things,
    travel,
)
from solo.story.context import IN_THE_WAY, StoryContext
from solo.story.open_table import actions as table_actions
from solo.story.open_table import battles
from solo.story.social import attempts, minds, pressing

Action = Callable[[StoryContext, Command], None]
ALL_DEAD = "dead"


def mode(world: World) -> Literal["fight", "scene", "ended"]:
    return "fight" if world.in_fight else "ended" if world.story.stage == "ended" else "scene"


def begin(context: Context, content: Content) -> None:
    tale = StoryContext(context, content, strict=True)
    adventure = tale.adventure
    tale.world.flags.update(adventure.flags)
    tale.state.coins, tale.state.picks = adventure.coins, adventure.picks
    minds.meet_everyone(tale)
    if not content.encounter:
        tale.emit(StoryBegins(content.title, tale.fill(adventure.intro)))
    for recruit in (content.encounter or adventure).party:
        placement.enlist(context, recruit, in_party=True).automatic = recruit.id in adventure.ai
    for spec in adventure.clocks.values():
        if not spec.waits:
            clocks.start(context, spec)
    if content.encounter:
        fights.start(tale, content.encounter)
    else:
        tale.world.goto = adventure.start


def apply(context: Context, content: Content, due: Due) -> None:
    tale = StoryContext(context, content, strict=True)
    effects.carry_out(tale, due)
    if tale.world.in_fight and not tale.world.due:
        tale.state.chain, tale.state.fired = 0, {}


def step(context: Context, content: Content) -> bool:
    """Do the next thing that needs no player. False when the story waits for one, or a fight is on."""
    world, state = context.world, context.world.story
    if world.in_fight:
        return False
    tale = StoryContext(context, content, strict=True)
    if state.stage == "fighting":
        fights.DRIVER.fire("settle", tale, state)
    elif world.due:
        due, world.due = world.due[0], world.due[1:]
        effects.carry_out(tale, due)
    elif state.stage == "ended":
        return False
    elif content.encounter:
        fights.DRIVER.fire("end", tale, state)
    elif state.stage == "aftermath":
        fights.DRIVER.fire("move_on", tale, state)
    else:
        return _advance(tale)
    return True


def _advance(tale: StoryContext) -> bool:
    world, state = tale.world, tale.state
    if any(hero.life != "up" for hero in tale.heroes):
        life.regroup(tale.context)
    elif world.goto and (tale.heroes or _is_an_ending(tale, world.goto)):
        travel.arrive(tale)
    elif world.ending or (tale.scene.ending and not tale.confronted) or not tale.heroes:
        world.ending = world.ending or ("" if tale.confronted else tale.scene.ending) or ALL_DEAD
        state.route, world.goto = (), ""
        fights.DRIVER.fire("end", tale, state)
        tale.emit(StoryEnds(world.ending))
    elif fights.is_due(tale):
        if effects.may_repeat(tale):
            fights.engage(tale)
    elif state.route:
        travel.walk_on(tale)
    else:
        _wait(tale)
        return False
    return True


def _wait(tale: StoryContext) -> None:
    state = tale.state
    if state.stage == "leaving":
        fights.DRIVER.fire("wait", tale, state)
    state.repeats, state.chain, state.fired = 0, 0, {}
    if tale.content.computes:
        # Refuse now a command that has left the scene's own text or conditions dividing by zero.
        tale.paragraphs(tale.scene.text)
        _options(tale)


def _is_an_ending(tale: StoryContext, scene_id: str) -> bool:
    scene = tale.adventure.scenes.get(scene_id)
    return bool(scene and scene.ending)


def perform(context: Context, content: Content, command: Command) -> None:
    tale, verb = StoryContext(context, content, strict=True), command.verb
    if command.actor:
        tale.hero(command.actor)
    if verb in _AT_THE_TABLE:
        _AT_THE_TABLE[verb](tale, command)
    elif context.world.in_fight:
        raise Refusal("That will have to wait until the fight is over.")
    elif verb in _AFTERWARDS:
        _AFTERWARDS[verb](tale, command)
    elif tale.state.stage == "ended":
        raise Refusal("The story is over. `undo` steps back into it, and `quit` leaves.")
    elif verb in _PREPARATIONS:
        _PREPARATIONS[verb](tale, command)
    elif tale.confronted:
        if verb not in _AT_A_STANDOFF:
            raise Refusal(IN_THE_WAY)
        _AT_A_STANDOFF[verb](tale, command)
    elif verb in _IN_PEACE:
        tale.state.stood = tale.scene.id
        _IN_PEACE[verb](tale, command)
    else:
        raise Refusal("That is for a fight, and there is none. `look` shows what there is to do.")


def options(context: Context, content: Content) -> list[Command]:
    return _options(StoryContext(context, content)) if mode(context.world) == "scene" else []


def _options(tale: StoryContext) -> list[Command]:
    parts = (travel,) if tale.confronted else (travel, things, people, attempts, camp)
    # Those with numbers come first, so that any numbered list of options agrees with the scene's own.
    numbered = [offer.command for offer in menu.offers(tale)]
    return list(
        dict.fromkeys(numbered + [one for part in (prisoners, levels, *parts) for one in part.options(tale)])
    )


def _use(tale: StoryContext, command: Command) -> None:
    if not command.using or command.target in things.here(tale):
        things.use(tale, command)
    elif not command.target and command.using in tale.adventure.uses:
        things.use_carried(tale, command)
    else:
        camp.use_item(tale, command)


def _give(tale: StoryContext, command: Command) -> None:
    (people.give if command.target in people.here(tale) else things.hand_over)(tale, command)


def _fight(tale: StoryContext, command: Command) -> None:
    (battles.summon if command.target else fights.attack)(tale, command)


_AT_THE_TABLE: dict[str, Action] = {
    **table_actions.ANYTIME,
    **dict.fromkeys(tabletop.ASKING, tabletop.consult),
    "clock": tabletop.new_clock,
    "tick": tabletop.tick_clock,
    "erase": tabletop.erase_clock,
    "control": party.control,
}
_AFTERWARDS: dict[str, Action] = {**dict.fromkeys(prisoners.FATES, prisoners.treat), "train": levels.train}
_PREPARATIONS: dict[str, Action] = {"hero": party.recruit, "dismiss": party.dismiss}
_AT_A_STANDOFF: dict[str, Action] = {
    "choose": fights.approach,
    "fight": fights.attack,
    "go": travel.go,
    "travel": travel.set_out,
    "force": travel.force,
    "examine": things.examine,
    "cast": camp.cast,
    "use": camp.use_item,
    "give": things.hand_over,
    **dict.fromkeys(OUTCOMES, pressing.press),
}
_IN_PEACE: dict[str, Action] = {
    **_AT_A_STANDOFF,
    **table_actions.IN_PEACE,
    "choose": choices.choose,
    "fight": _fight,
    "use": _use,
    "give": _give,
    "take": things.take,
    "drop": things.drop,
    "wear": things.wear,
    "talk": people.talk,
    "ask": people.ask,
    "buy": people.buy,
    "sell": people.sell,
    "rest": camp.rest,
    "scout": scouting.scout,
    "test": tabletop.free_test,
    "declare": tabletop.declare,
    "delve": delves.open_one,
}
TABLE_VERBS = frozenset(_AT_THE_TABLE)
