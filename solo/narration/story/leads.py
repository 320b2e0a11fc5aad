"""Hints for a player who is at a loss in a scene. They draw only on what has been shown."""

from collections.abc import Iterator

from solo.combat.checks import test_chance
from solo.model.commands import Command
from solo.story import menu, people, travel
from solo.story.context import StoryContext
from solo.views.places import known_places
from solo.views.scene import needs_rest

# The scene's options that are always worth a try, best first.
_REASONS = {
    "question": "a prisoner may know something",
    "examine": "you have not looked at it closely",
    "take": "it may be of use",
    "talk": "you have not spoken yet",
    "ask": "you have not asked",
    "cast": "someone needs it",
}


def leads(story: StoryContext, options: list[Command]) -> Iterator[tuple[Command, str]]:
    """Things to try, the best first, each with the reason."""
    offers = menu.offers(story)
    for offer in offers:
        if offer.command.verb == "train":
            yield offer.command, "a new level brings a choice, and `look` shows the others"
    if advice := story.scene.advice:
        command = Command("fight") if advice[0] == "fight" else Command("choose", target=advice[0])
        yield command, why_advised(advice)
    for verb, reason in _REASONS.items():
        fresh = (command for command in options if command.verb == verb and not was_asked(story, command))
        yield from ((command, reason) for command in fresh)
    if any(2 * hero.hp <= hero.sheet.hp for hero in story.heroes):
        for rest in (Command("rest", target="long"), Command("rest", target="short")):
            if rest in options and would_help(story, rest):
                yield rest, "someone is badly hurt"
    untried = [offer for offer in offers if not offer.done]
    tested = {
        offer.command: test_chance(story.context, story.tester(offer.test), offer.test)
        for offer in untried
        if offer.test
    }
    if story.confronted and tested:
        yield max(tested, key=tested.__getitem__), "of the ways round, it has the best odds"
    for command in options:
        exit = travel.exits(story).get(command.target) if command.verb == "go" else None
        if exit and exit.to not in story.state.places:
            yield command, "you have not been that way"
    for offer in untried:
        yield offer.command, "you have not tried it"
    others = list(known_places(story).values())[1:]
    if onward := next((one.id for one in others if any(not (way.to or way.shut) for way in one.ways)), ""):
        yield Command("travel", target=onward), "there is a way from there that you have not tried"
    if len(story.state.places) > 1:
        yield Command("map"), "it shows the ways that you have not tried"


def was_asked(story: StoryContext, command: Command) -> bool:
    """A greeting, or a topic with an effect, stays among the options though there is no more to hear."""
    person = people.here(story).get(command.target) if command.verb in ("ask", "talk") else None
    topics = () if person is None else [command.using] if command.verb == "ask" else person.topics
    return person is not None and any(story.did(f"tried/{people.topic_key(person, id)}") for id in topics)


def why_advised(advice: tuple[str, ...]) -> str:
    return advice[1] if len(advice) > 1 else "there is nothing more to do here"


def would_help(story: StoryContext, rest: Command) -> bool:
    if rest.target == "short":
        able = (hero for hero in story.heroes if hero.hit_dice and "hit-dice" not in hero.stats.forbids)
        return any(hero.hp < hero.sheet.hp for hero in able)
    return needs_rest(story)
