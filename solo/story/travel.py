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


def exits(tale: StoryContext) -> dict[str, Exit]:
    """Those that the party can see, and get to past any foes."""
    seen = tale.present(tale.scene.exits)
    if tale.confronted:
        return {direction: exit for direction, exit in seen.items() if exit.to == tale.state.previous}
    return seen


def is_shut(tale: StoryContext, scene: Scene, direction: str) -> bool:
    exit, marks = scene.exits[direction], tale.state.places.get(scene.id, facts.UNSEEN).marks
    if f"forced/{direction}" in marks:
        return False
    has_key = not exit.key or f"unlocked/{direction}" in marks or facts.carried(tale.world, exit.key)
    only_by_force = exit.force and not exit.key and not exit.needs
    return bool(only_by_force) or not (has_key and tale.holds(exit.needs))


def can_force(tale: StoryContext, direction: str) -> bool:
    untried = f"tried/force/{direction}" not in tale.place.marks
    return untried and bool(tale.scene.exits[direction].force) and is_shut(tale, tale.scene, direction)


def go(tale: StoryContext, command: Command) -> None:
    direction, exit = _exit_for(tale, command.target)
    if is_shut(tale, tale.scene, direction):
        usual = "It is locked, and you have no key to it." if exit.key else "That way is shut."
        why = tale.fill(exit.locked) or usual
        raise Refusal(f"{why} You could `force {direction}`." if can_force(tale, direction) else why)
    if exit.key and not {f"unlocked/{direction}", f"forced/{direction}"} & set(tale.place.marks):
        tale.mark(f"unlocked/{direction}")
        tale.emit(Deed("unlock", target=direction, name=tale.fill(exit.text), using=exit.key))
    tale.world.goto = exit.to
    effects.run(tale, exit.effect, actor=command.actor)
    clocks.tick_all(tale.context, "travel")


def force(tale: StoryContext, command: Command) -> None:
    direction, exit = _exit_for(tale, command.target)
    if not is_shut(tale, tale.scene, direction):
        raise Refusal(f"There is no need: `go {direction}`.")
    if exit.force is None or not can_force(tale, direction):
        raise Refusal("It will not be forced. There must be some other way.")
    tale.emit(Deed("force", tale.tester(exit.force, command.actor).id, direction, tale.fill(exit.text)))
    hero = tale.hero(choices.prepare(tale, exit.force, command))
    tale.mark(f"tried/force/{direction}")
    test = Scope(tale.world, tale.catalog, strict=True, rolls=tale.context.rolls).test(exit.force)
    gave = checks.skill_test(tale.context, hero, test).succeeded
    if gave:
        tale.mark(f"forced/{direction}")
    tale.emit(Deed("forced" if gave else "held", hero.id, direction, tale.fill(exit.text)))


def _exit_for(tale: StoryContext, direction: str) -> tuple[str, Exit]:
    usable = exits(tale)
    if direction == BACK and BACK not in usable:
        direction = next((way for way, exit in usable.items() if exit.to == tale.state.previous), BACK)
    if direction in usable:
        return direction, usable[direction]
    if tale.confronted:
        raise Refusal(IN_THE_WAY)
    others = f"You can go {', '.join(usable)}." if usable else "`look` shows what there is to do."
    raise Refusal(f"There is no way {'back' if direction == BACK else 'there'} from here. {others}")


def set_out(tale: StoryContext, command: Command) -> None:
    """Walk to a scene already seen, by the shortest way known to be clear."""
    if command.target == tale.scene.id:
        raise Refusal("You are there already.")
    tale.state.route = route_to(tale, command.target)
    if not tale.state.route:
        raise Refusal("You know of no clear way there from here. `map` shows what you have seen.")


def route_to(tale: StoryContext, goal: str) -> tuple[str, ...]:
    start, scenes, seen = tale.scene, tale.adventure.scenes, tale.state.places
    came_from = {start.id: ""}
    waiting = deque([start])
    while waiting and goal not in came_from:
        scene = waiting.popleft()
        for direction, exit in (exits(tale) if scene is start else tale.present(scene.exits)).items():
            if exit.to in seen and exit.to not in came_from and not is_shut(tale, scene, direction):
                came_from[exit.to] = scene.id
                if not tale.foes_at(scenes[exit.to]):
                    waiting.append(scenes[exit.to])
    route = []
    while came_from.get(goal):
        route.append(goal)
        goal = came_from[goal]
    return tuple(reversed(route))


def walk_on(tale: StoryContext) -> None:
    """Take the next exit of the route, or stop if it has closed."""
    state, scene = tale.state, tale.scene
    for direction, exit in exits(tale).items():
        if exit.to == state.route[0] and not is_shut(tale, scene, direction):
            state.repeats = 0
            state.stood = state.stood if tale.confronted else scene.id
            go(tale, Command("go", target=direction))
            return
    state.route = ()
    tale.emit(Deed("halt"))


def arrive(tale: StoryContext) -> None:
    """Go where an exit or an effect has sent the story."""
    world, state = tale.world, tale.state
    id, world.goto = world.goto, ""
    if id not in tale.adventure.scenes:
        id = state.previous  # It was BACK.
    if not id:
        return
    if id in state.places and not effects.may_repeat(tale):
        return
    if state.stage != "leaving":
        prisoners.abandon(tale)
        clear_field(tale.context)
    state.route = state.route[1:] if state.route[:1] == (id,) else ()
    if state.stood != id:
        state.previous = state.stood
    state.scene, state.foes, state.talking = id, "unmet", ""
    if state.annex and id not in state.annex.scenes:
        annexes.close(tale)
    scene, visits = tale.scene, tale.place.visits + 1
    tale.remember(visits=visits)
    if scene.safe:
        state.refuge = id
    if tale.confronted:
        state.route = ()
    text = () if state.route else tale.paragraphs(scene.again if visits > 1 and scene.again else scene.text)
    tale.emit(SceneEntered(id, scene.called, text, visits, bool(state.route)))
    if not world.ending:
        world.due += tuple(Due(one) for one in (scene.first if visits == 1 else None, scene.enter) if one)


def options(tale: StoryContext) -> list[Command]:
    found = []
    for direction in exits(tale):
        if not is_shut(tale, tale.scene, direction):
            found.append(Command("go", target=direction))
        elif can_force(tale, direction):
            found.append(Command("force", target=direction))
    return found
