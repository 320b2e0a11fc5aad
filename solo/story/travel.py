"""Exits, doors, arriving somewhere, and finding the way back to it."""

from collections import deque

from solo.combat import checks, clocks
from solo.combat.setup import clear_field
from solo.errors import Refusal
from solo.language import Scope, facts
from solo.model.commands import Command
from solo.model.effects import Due
from solo.model.story import BACK, Exit, Scene
from solo.model.story_events import Deed, SceneEntered
from solo.story import annexes, choices, effects, prisoners
from solo.story.context import IN_THE_WAY, StoryContext


def exits(story: StoryContext) -> dict[str, Exit]:
    """Those that the party can see, and get to past any foes."""
    seen = story.present(story.scene.exits)
    if story.confronted:
        return {direction: exit for direction, exit in seen.items() if exit.to == story.state.previous}
    return seen


def is_shut(story: StoryContext, scene: Scene, direction: str) -> bool:
    exit, marks = scene.exits[direction], story.state.places.get(scene.id, facts.UNSEEN).marks
    if f"forced/{direction}" in marks:
        return False
    has_key = not exit.key or f"unlocked/{direction}" in marks or facts.carried(story.world, exit.key)
    only_by_force = exit.force and not exit.key and not exit.needs
    return bool(only_by_force) or not (has_key and story.holds(exit.needs))


def can_force(story: StoryContext, direction: str) -> bool:
    untried = f"tried/force/{direction}" not in story.place.marks
    return untried and bool(story.scene.exits[direction].force) and is_shut(story, story.scene, direction)


def go(story: StoryContext, command: Command) -> None:
    direction, exit = _exit_for(story, command.target)
    if is_shut(story, story.scene, direction):
        usual = "It is locked, and you have no key to it." if exit.key else "That way is shut."
        why = story.fill(exit.locked) or usual
        raise Refusal(f"{why} You could `force {direction}`." if can_force(story, direction) else why)
    if exit.key and not {f"unlocked/{direction}", f"forced/{direction}"} & set(story.place.marks):
        story.mark(f"unlocked/{direction}")
        story.emit(Deed("unlock", target=direction, name=story.fill(exit.text), using=exit.key))
    story.world.goto = exit.to
    effects.run(story, exit.effect, actor=command.actor)
    clocks.tick_all(story.context, "travel")


def force(story: StoryContext, command: Command) -> None:
    direction, exit = _exit_for(story, command.target)
    if not is_shut(story, story.scene, direction):
        raise Refusal(f"There is no need: `go {direction}`.")
    if exit.force is None or not can_force(story, direction):
        raise Refusal("It will not be forced. There must be some other way.")
    story.emit(Deed("force", story.tester(exit.force, command.actor).id, direction, story.fill(exit.text)))
    hero = story.hero(choices.prepare(story, exit.force, command))
    story.mark(f"tried/force/{direction}")
    test = Scope(story.world, story.catalog, strict=True, rolls=story.context.rolls).test(exit.force)
    gave = checks.skill_test(story.context, hero, test).succeeded
    if gave:
        story.mark(f"forced/{direction}")
    story.emit(Deed("forced" if gave else "held", hero.id, direction, story.fill(exit.text)))


def _exit_for(story: StoryContext, direction: str) -> tuple[str, Exit]:
    usable = exits(story)
    if direction == BACK and BACK not in usable:
        direction = next((way for way, exit in usable.items() if exit.to == story.state.previous), BACK)
    if direction in usable:
        return direction, usable[direction]
    if story.confronted:
        raise Refusal(IN_THE_WAY)
    others = f"You can go {', '.join(usable)}." if usable else "`look` shows what there is to do."
    raise Refusal(f"There is no way {'back' if direction == BACK else 'there'} from here. {others}")


def set_out(story: StoryContext, command: Command) -> None:
    """Walk to a scene already seen, by the shortest way known to be clear."""
    if command.target == story.scene.id:
        raise Refusal("You are there already.")
    story.state.route = route_to(story, command.target)
    if not story.state.route:
        raise Refusal("You know of no clear way there from here. `map` shows what you have seen.")


def route_to(story: StoryContext, goal: str) -> tuple[str, ...]:
    start, scenes, seen = story.scene, story.adventure.scenes, story.state.places
    came_from = {start.id: ""}
    waiting = deque([start])
    while waiting and goal not in came_from:
        scene = waiting.popleft()
        for direction, exit in (exits(story) if scene is start else story.present(scene.exits)).items():
            if exit.to in seen and exit.to not in came_from and not is_shut(story, scene, direction):
                came_from[exit.to] = scene.id
                if not story.foes_at(scenes[exit.to]):
                    waiting.append(scenes[exit.to])
    route = []
    while came_from.get(goal):
        route.append(goal)
        goal = came_from[goal]
    return tuple(reversed(route))


def walk_on(story: StoryContext) -> None:
    """Take the next exit of the route, or stop if it has closed."""
    state, scene = story.state, story.scene
    for direction, exit in exits(story).items():
        if exit.to == state.route[0] and not is_shut(story, scene, direction):
            state.repeats = 0
            state.stood = state.stood if story.confronted else scene.id
            go(story, Command("go", target=direction))
            return
    state.route = ()
    story.emit(Deed("halt"))


def arrive(story: StoryContext) -> None:
    """Go where an exit or an effect has sent the story."""
    world, state = story.world, story.state
    id, world.goto = world.goto, ""
    if id not in story.adventure.scenes:
        id = state.previous  # It was BACK.
    if not id:
        return
    if id in state.places and not effects.may_repeat(story):
        return
    if state.stage != "leaving":
        prisoners.abandon(story)
        clear_field(story.context)
    state.route = state.route[1:] if state.route[:1] == (id,) else ()
    if state.stood != id:
        state.previous = state.stood
    state.scene, state.foes, state.talking = id, "unmet", ""
    if state.annex and id not in state.annex.scenes:
        annexes.close(story)
    scene, visits = story.scene, story.place.visits + 1
    story.remember(visits=visits)
    if scene.safe:
        state.refuge = id
    if story.confronted:
        state.route = ()
    text = () if state.route else story.paragraphs(scene.again if visits > 1 and scene.again else scene.text)
    story.emit(SceneEntered(id, scene.called, text, visits, bool(state.route)))
    if not world.ending:
        world.due += tuple(Due(one) for one in (scene.first if visits == 1 else None, scene.enter) if one)


def options(story: StoryContext) -> list[Command]:
    found = []
    for direction in exits(story):
        if not is_shut(story, story.scene, direction):
            found.append(Command("go", target=direction))
        elif can_force(story, direction):
            found.append(Command("force", target=direction))
    return found
