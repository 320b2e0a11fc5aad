"""Picking what an author has offered: a scene's choices, and whatever else is written like one."""

from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.story import Choice
from solo.model.story_events import Deed
from solo.model.terms import Test
from solo.story import effects
from solo.story.context import StoryContext


def is_open(tale: StoryContext, choice: Choice, key: str) -> bool:
    """`key` names the choice among all that this place remembers."""
    spent = choice.once and tale.did(f"tried/{key}") and not is_known_way(tale, choice, key)
    return not spent and tale.holds(choice.when)


def is_known_way(tale: StoryContext, choice: Choice, key: str) -> bool:
    """A test that was passed and led somewhere, which the party can now follow with no roll."""
    success = choice.effect.success
    return bool(choice.once and success and success.goto) and tale.did(f"passed/{key}")


def test_of(tale: StoryContext, choice: Choice, key: str) -> Test | None:
    test = choice.effect.test
    return None if test is None or is_known_way(tale, choice, key) else tale.scope.test(test)


def pick(tale: StoryContext, choice: Choice, key: str, command: Command) -> bool:
    """Carry it out. False if it had a test and that was failed."""
    if choice.effect.success and is_known_way(tale, choice, key):
        tale.world.goto = choice.effect.success.goto
        return True
    tester = prepare(tale, choice.effect.test, command)
    tale.mark(f"tried/{key}")
    passed = effects.run(tale, choice.effect, actor=tester)
    if passed and choice.effect.test:
        tale.mark(f"passed/{key}")
    return passed


def prepare(tale: StoryContext, test: Test | None, command: Command) -> str:
    """Who makes the test, having paid Luck to be Favored if the command says so."""
    if test is None:
        return command.actor
    hero = tale.tester(test, command.actor)
    if command.lucky:
        if tale.context.rules.favor_refusal(hero):
            raise Refusal(f"{hero.called} has no Luck to spend. Try it without.")
        tale.context.rules.buy_favor(tale.context, hero)
    return hero.id


def offered(tale: StoryContext) -> dict[str, Choice]:
    choices = tale.scene.choices.items()
    return {id: choice for id, choice in choices if is_open(tale, choice, f"choice/{id}")}


def choose(tale: StoryContext, command: Command) -> None:
    open_now, id = offered(tale), command.target
    if id not in open_now:
        tried = f"tried/choice/{id}" in tale.place.marks and tale.scene.choices[id].once
        others = f"You can choose {', '.join(open_now)}." if open_now else "`look` shows what there is to do."
        raise Refusal(f"{'You have had your try at that' if tried else 'That is not open to you'}. {others}")
    tale.emit(Deed("choose", command.actor, id, tale.fill(open_now[id].text)))
    pick(tale, open_now[id], f"choice/{id}", command)
