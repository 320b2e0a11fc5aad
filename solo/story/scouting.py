"""Finding out what lies ahead, by stealth or from a height. It is one try in each place, for each way."""

from typing import NamedTuple

from solo.combat import checks, clocks, harm
from solo.dice import parse_dice
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.story import Scene
from solo.model.story_events import Deed
from solo.model.terms import Test
from solo.story import choices, senses, travel
from solo.story.context import StoryContext
from solo.story.social import minds, safeguards

FALL = "1d4"  # It never takes a hero's last hit point.
_TESTS = {"sneak": Test("dexterity", "stealth", 12), "climb": Test("might", "athletics", 12)}


class Plan(NamedTuple):
    test: Test
    clocks: tuple[str, ...]  # Those that a failure ticks.


def unseen(story: StoryContext) -> list[tuple[str, Scene]]:
    """The open exits to places where the party has not been, each with that place."""
    return [
        (direction, scene)
        for direction, scene in senses.beyond(story, 1)
        if scene.id not in story.state.places and not travel.is_shut(story, story.scene, direction)
    ]


def plan(story: StoryContext, way: str) -> Plan:
    """`way` is "sneak" or "climb". Raises Refusal if there is nothing to be learnt by it."""
    if not unseen(story):
        raise Refusal("There is no way from here that you have not seen. `map` shows them.")
    if story.did(f"tried/scout/{way}") or story.did("passed/scout"):
        raise Refusal("You have seen all that you will from here. The rest is found by going.")
    return Plan(_TESTS[way], safeguards.clocks_at_risk(story) if way == "sneak" else ())


def scout(story: StoryContext, command: Command) -> None:
    """`target` is the way."""
    way = command.target
    test, ticking = plan(story, way)
    hero = story.hero(choices.prepare(story, test, command))
    story.mark(f"tried/scout/{way}")
    story.emit(Deed(f"scout.{way}", hero.id))
    check = checks.skill_check(story.context, hero, test)
    check.reflex = True  # The plan says which clocks tick, and a critical earns no Luck.
    if checks.roll_test(story.context, check).succeeded:
        story.mark("passed/scout")
        for direction, scene in unseen(story):
            story.emit(Deed("scout.seen", hero.id, direction, scene.called))
            if senses.foes_in_the_open(story, scene):
                story.mark(minds.warning_of(scene.id))
                story.emit(Deed("sway.tip", "", direction, hero.called, scene.id))
        return
    story.emit(Deed(f"scout.{way}.failed", hero.id))
    if way == "climb" and hero.hp > 1:
        amount = harm.roll_amount(story.context, parse_dice(FALL), hero.id, "damage")
        harm.hurt(story.context, hero, min(amount, hero.hp - 1), "bludgeoning", cause="fall")
    for id in ticking:
        clocks.tick(story.context, id, 1, "failed-test")
