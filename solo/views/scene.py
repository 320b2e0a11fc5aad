"""Works out what the player may know of a scene."""

from collections import Counter
from collections.abc import Iterable, Mapping

from solo.combat.checks import test_chance
from solo.model.commands import Command
from solo.model.english import spaced
from solo.model.sheet import Recruit
from solo.model.story import Exit
from solo.model.terms import HEROES, Test
from solo.story import menu, people, things, travel
from solo.story.context import StoryContext
from solo.views.structs import ChoiceView, Entry, ExitView, SceneView, TestView


def scene_view(story: StoryContext, lines: Mapping[Command, str] | None = None) -> SceneView:
    """`lines` gives the line that picks each choice; without it, that is the choice's number."""
    scene, held = story.scene, story.state.prisoners
    view = SceneView(
        scene.id,
        scene.called if scene.id else "",
        story.paragraphs(scene.text),
        tuple(_choice(story, n, offer, lines or {}) for n, offer in enumerate(menu.offers(story), 1)),
        tuple(Entry(prisoner.id, story.world.creatures[prisoner.id].called) for prisoner in held),
        any(not prisoner.questioned for prisoner in held),
    )
    if story.state.stage == "ended" or not scene.id:
        return view
    view.exits = tuple(_exit(story, direction, exit) for direction, exit in travel.exits(story).items())
    if story.confronted:
        waiting = story.foes_at(scene)
        view.foes = _by_kind(one for one in waiting if one.side != HEROES)
        view.allies = _by_kind(one for one in waiting if one.side == HEROES)
        return view
    view.people = tuple(Entry(id, things.name_of(story, one)) for id, one in people.here(story).items())
    view.things = tuple(Entry(id, things.name_of(story, one)) for id, one in things.noticed(story).items())
    view.ground = tuple(Entry(id, story.item_name(id), count) for id, count in story.place.floor.items())
    view.rest_here = scene.safe and needs_rest(story)
    return view


def _by_kind(recruits: Iterable[Recruit]) -> tuple[Entry, ...]:
    return tuple(Entry(name, name, count) for name, count in Counter(r.sheet.name for r in recruits).items())


def needs_rest(story: StoryContext) -> bool:
    return any(
        h.used or (h.hp, h.mana, h.hit_dice) != (h.sheet.hp, h.sheet.mana, h.sheet.hit_dice)
        for h in story.heroes
    )


def view_of_test(story: StoryContext, test: Test) -> TestView:
    hero = story.tester(test)
    chance = test_chance(story.context, hero, test)
    return TestView(hero.called, spaced(test.aptitude or test.attribute), test.against, chance)


def _exit(story: StoryContext, direction: str, exit: Exit) -> ExitView:
    seen, shut = exit.to in story.state.places, travel.is_shut(story, story.scene, direction)
    return ExitView(
        direction,
        story.adventure.scenes[exit.to].called if seen else story.fill(exit.text),
        seen,
        "" if not shut else "locked" if exit.key else "shut" if exit.force else "no way yet",
        view_of_test(story, exit.force) if exit.force and travel.can_force(story, direction) else None,
    )


def _choice(story: StoryContext, number: int, offer: menu.Offer, lines: Mapping[Command, str]) -> ChoiceView:
    command = offer.command
    picks = story.state.picks if command.verb == "train" else ()
    levels = (pick.level for pick in picks if pick.hero == offer.group)
    return ChoiceView(
        number,
        command.verb,
        command.using or command.target,
        offer.text,
        offer.group,
        next(levels, 0),
        view_of_test(story, offer.test) if offer.test else None,
        offer.done,
        lines.get(command, str(number)),
    )
