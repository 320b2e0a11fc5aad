"""What becomes of beaten foes. Each fate is counted, for `if` to ask about later."""

import re

from solo.combat import life
from solo.errors import Refusal
from solo.language.facts import ALL_FOES
from solo.model.commands import Command
from solo.model.story import Prisoner, Treatment
from solo.model.story_events import Deed
from solo.story import effects
from solo.story.context import StoryContext

ANY = "any"
FATES: dict[Treatment, str] = {"question": "questioned", "spare": "spared", "bind": "bound", "kill": "killed"}


def kind_of(id: str) -> str:
    """The id that "thug-2" was numbered from."""
    return re.sub(r"-\d+$", "", id)


def count_fate(story: StoryContext, id: str, fate: str) -> None:
    keys = [f"{name}.{fate}" for name in (id, kind_of(id), ALL_FOES)]
    story.state.fates = story.state.fates | {key: story.state.fates.get(key, 0) + 1 for key in keys}


def treat(story: StoryContext, command: Command) -> None:
    """The command's verb is a Treatment, and its target a prisoner or "all"."""
    treatment = next(one for one in FATES if one == command.verb)
    held = [one for one in story.state.prisoners if command.target in (one.id, "all")]
    if not held:
        names = ", ".join(story.world.creatures[one.id].called for one in story.state.prisoners)
        raise Refusal(f"You hold only {names}." if names else "You hold no prisoners.")
    if treatment == "question" and not (held := [one for one in held if not one.questioned]):
        raise Refusal("You have heard all there is. Now `spare`, `bind` or `kill`.")
    for prisoner in held:
        if prisoner in story.state.prisoners:
            _deal_with(story, prisoner, treatment, command.actor)


def abandon(story: StoryContext) -> None:
    """Those left behind go free."""
    while story.state.prisoners:
        _deal_with(story, story.state.prisoners[0], "spare", "")


def _deal_with(story: StoryContext, prisoner: Prisoner, treatment: Treatment, actor: str) -> None:
    state, foe = story.state, story.world.creatures[prisoner.id]
    if treatment == "question":
        state.prisoners = tuple(Prisoner(one.id, True) if one == prisoner else one for one in state.prisoners)
    else:
        state.prisoners = tuple(one for one in state.prisoners if one != prisoner)
    scene = story.adventure.scenes.get(state.captured_at)
    written = [scene.prisoners.get(name, {}) for name in (foe.id, kind_of(foe.id), ANY)] if scene else []
    effect = next((one[treatment] for one in written if treatment in one), None)
    story.emit(Deed(treatment, actor, foe.id, foe.called, "written" if effect else ""))
    count_fate(story, foe.id, FATES[treatment])
    if treatment == "kill":
        count_fate(story, foe.id, "dead")
        foe.hp = 0
        life.DRIVER.fire("die", story.context, foe)
    effects.run(story, effect, actor=actor)


def options(story: StoryContext) -> list[Command]:
    return [
        Command(treatment, target=prisoner.id)
        for prisoner in story.state.prisoners
        for treatment in FATES
        if not (treatment == "question" and prisoner.questioned)
    ]
