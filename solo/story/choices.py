"""Picking what an author has offered: a scene's choices, and whatever else is written like one."""

from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.effects import Effect
from solo.model.story import Choice
from solo.model.story_events import Deed
from solo.model.terms import Test
from solo.story import effects
from solo.story.context import StoryContext


def is_open(story: StoryContext, choice: Choice, key: str) -> bool:
    """`key` names the choice among all that this place remembers."""
    spent = choice.once and story.did(f"tried/{key}") and not is_known_way(story, choice, key)
    return not spent and story.holds(choice.when)


def is_known_way(story: StoryContext, choice: Choice, key: str) -> bool:
    """A test that was passed and led somewhere, which the party can now follow with no roll."""
    success = choice.effect.success
    return bool(choice.once and success and success.goto) and story.did(f"passed/{key}")


def ends_the_story(story: StoryContext, effect: Effect) -> bool:
    """Whether it leads straight to an ending, or out of a delve."""
    there, annex = story.adventure.scenes.get(effect.goto), story.state.annex
    return bool(effect.ending or (there and (there.ending or (annex and there.id not in annex.scenes))))


def test_of(story: StoryContext, choice: Choice, key: str) -> Test | None:
    test = choice.effect.test
    return None if test is None or is_known_way(story, choice, key) else story.scope.test(test)


def pick(story: StoryContext, choice: Choice, key: str, command: Command) -> bool:
    """Carry it out. False if it had a test and that was failed."""
    if choice.effect.success and is_known_way(story, choice, key):
        story.world.goto = choice.effect.success.goto
        return True
    tester = prepare(story, choice.effect.test, command)
    story.mark(f"tried/{key}")
    passed = effects.run(story, choice.effect, actor=tester)
    if passed and choice.effect.test:
        story.mark(f"passed/{key}")
    return passed


def prepare(story: StoryContext, test: Test | None, command: Command) -> str:
    """Who makes the test, having paid Luck to be Favored if the command says so."""
    if test is None:
        return command.actor
    hero = story.tester(test, command.actor)
    if command.lucky:
        if story.context.rules.favor_refusal(hero):
            raise Refusal(f"{hero.called} has no Luck to spend. Try it without.")
        story.context.rules.buy_favor(story.context, hero)
    return hero.id


def offered(story: StoryContext) -> dict[str, Choice]:
    choices = story.scene.choices.items()
    return {id: choice for id, choice in choices if is_open(story, choice, f"choice/{id}")}


def choose(story: StoryContext, command: Command) -> None:
    open_now, id = offered(story), command.target
    if id not in open_now:
        tried = f"tried/choice/{id}" in story.place.marks and story.scene.choices[id].once
        others = f"You can choose {', '.join(open_now)}." if open_now else "`look` shows what there is to do."
        raise Refusal(f"{'You have had your try at that' if tried else 'That is not open to you'}. {others}")
    story.emit(Deed("choose", command.actor, id, story.fill(open_now[id].text)))
    pick(story, open_now[id], f"choice/{id}", command)
