"""The course of a story: what happens by itself, and what the player may do when it stops."""

from typing import Literal

from msgspec.structs import replace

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
from solo.story.context import IN_THE_WAY, Action, StoryContext
from solo.story.open_table import actions as table_actions
from solo.story.social import attempts, minds, pressing

ALL_DEAD = "dead"


def mode(world: World) -> Literal["fight", "scene", "ended"]:
    return "fight" if world.in_fight else "ended" if world.story.stage == "ended" else "scene"


def begin(context: Context, content: Content) -> None:
    story = StoryContext(context, content, strict=True)
    adventure = story.adventure
    story.world.flags.update(adventure.flags)
    story.state.coins, story.state.picks = adventure.coins, adventure.picks
    minds.meet_everyone(story)
    if not content.encounter:
        story.emit(StoryBegins(content.title, story.fill(adventure.intro)))
    for recruit in (content.encounter or adventure).party:
        placement.enlist(context, recruit, in_party=True).automatic = recruit.id in adventure.ai
    for spec in adventure.clocks.values():
        if not spec.waits:
            clocks.start(context, spec)
    if content.encounter:
        fights.start(story, content.encounter)
    else:
        story.world.goto = adventure.start


def apply(context: Context, content: Content, due: Due) -> None:
    story = StoryContext(context, content, strict=True)
    effects.carry_out(story, due)
    if story.world.in_fight and not story.world.due:
        story.state.chain, story.state.fired = 0, {}


def step(context: Context, content: Content) -> bool:
    """Do the next thing that needs no player. False when the story waits for one, or a fight is on."""
    world, state = context.world, context.world.story
    if world.in_fight:
        return False
    story = StoryContext(context, content, strict=True)
    if state.stage == "fighting":
        fights.DRIVER.fire("settle", story, state)
    elif world.due:
        due, world.due = world.due[0], world.due[1:]
        effects.carry_out(story, due)
    elif state.stage == "ended":
        return False
    elif content.encounter:
        fights.DRIVER.fire("end", story, state)
    elif state.stage == "aftermath":
        fights.DRIVER.fire("move_on", story, state)
    else:
        return _advance(story)
    return True


def _advance(story: StoryContext) -> bool:
    world, state = story.world, story.state
    if any(hero.life != "up" for hero in story.heroes):
        life.regroup(story.context)
    elif world.goto and (story.heroes or _is_an_ending(story, world.goto)):
        travel.arrive(story)
    elif world.ending or (story.scene.ending and not story.confronted) or not story.heroes:
        world.ending = world.ending or ("" if story.confronted else story.scene.ending) or ALL_DEAD
        state.route, world.goto = (), ""
        fights.DRIVER.fire("end", story, state)
        story.emit(StoryEnds(world.ending))
    elif fights.is_due(story):
        if effects.may_repeat(story):
            fights.engage(story)
    elif state.route:
        travel.walk_on(story)
    else:
        _wait(story)
        return False
    return True


def _wait(story: StoryContext) -> None:
    state = story.state
    if state.stage == "leaving":
        fights.DRIVER.fire("wait", story, state)
    state.repeats, state.chain, state.fired = 0, 0, {}
    if story.content.computes:
        # Refuse now a command that has left the scene's own text or conditions dividing by zero.
        story.paragraphs(story.scene.text)
        _options(story)


def _is_an_ending(story: StoryContext, scene_id: str) -> bool:
    scene = story.adventure.scenes.get(scene_id)
    return bool(scene and scene.ending)


def perform(context: Context, content: Content, command: Command) -> None:
    story, verb = StoryContext(context, content, strict=True), command.verb
    if command.actor:
        story.hero(command.actor)
    if verb in _AT_THE_TABLE:
        _AT_THE_TABLE[verb](story, command)
    elif context.world.in_fight:
        raise Refusal("That will have to wait until the fight is over.")
    elif verb in _AFTERWARDS:
        _AFTERWARDS[verb](story, command)
    elif story.state.stage == "ended":
        raise Refusal("The story is over. `undo` steps back into it, and `quit` leaves.")
    elif verb in _PREPARATIONS:
        _PREPARATIONS[verb](story, command)
    elif story.confronted:
        if verb not in _AT_A_STANDOFF:
            raise Refusal(IN_THE_WAY)
        _AT_A_STANDOFF[verb](story, command)
    elif verb in _IN_PEACE:
        story.state.stood = story.scene.id
        _IN_PEACE[verb](story, command)
    else:
        raise Refusal("That is for a fight, and there is none. `look` shows what there is to do.")


def options(context: Context, content: Content) -> list[Command]:
    return _options(StoryContext(context, content)) if mode(context.world) == "scene" else []


def _options(story: StoryContext) -> list[Command]:
    parts = (travel,) if story.confronted else (travel, things, people, attempts, camp)
    # Those with numbers come first, so that any numbered list of options agrees with the scene's own.
    numbered = [offer.command for offer in menu.offers(story)]
    return list(
        dict.fromkeys(numbered + [one for part in (prisoners, levels, *parts) for one in part.options(story)])
    )


def _use(story: StoryContext, command: Command) -> None:
    if not command.using or command.target in things.here(story):
        things.use(story, command)
    elif not command.target and command.using in story.adventure.uses:
        things.use_carried(story, command)
    else:
        camp.use_item(story, command)


def _give(story: StoryContext, command: Command) -> None:
    (people.give if command.target in people.here(story) else things.hand_over)(story, command)


def _talk(story: StoryContext, command: Command) -> None:
    if command.target in story.world.chronicle.people:
        table_actions.IN_PEACE["converse"](story, replace(command, target=f"person/{command.target}"))
    else:
        people.talk(story, command)


def _fight(story: StoryContext, command: Command) -> None:
    from solo.story.open_table import battles  # Other games start sooner without the generators.

    (battles.summon if command.target else fights.attack)(story, command)


def _open_delve(story: StoryContext, command: Command) -> None:
    from solo.story import delves  # Likewise.

    delves.open_one(story, command)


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
    "talk": _talk,
    "ask": people.ask,
    "buy": people.buy,
    "sell": people.sell,
    "rest": camp.rest,
    "scout": scouting.scout,
    "test": tabletop.free_test,
    "declare": tabletop.declare,
    "delve": _open_delve,
}
TABLE_VERBS = frozenset(_AT_THE_TABLE)
