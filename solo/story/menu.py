"""What the player can pick by number."""

from typing import NamedTuple

from solo.model.commands import Command
from solo.model.terms import Test
from solo.story import choices, fights, levels, people
from solo.story.context import StoryContext


class Offer(NamedTuple):
    """`group` is the person being talked to, or the hero with a perk to choose; empty for the scene."""

    command: Command
    text: str
    group: str = ""
    test: Test | None = None
    done: bool = False


def offers(story: StoryContext) -> list[Offer]:
    """The scene's own come first, so that their numbers stay put while a conversation comes and goes."""
    if story.world.in_fight:
        return []
    perks = _perks(story)
    if story.state.stage == "ended":
        return perks
    if story.confronted:
        approaches = [
            Offer(
                Command("choose", target=id),
                story.fill(choice.text),
                test=test and story.scope.test(test),
            )
            for id, choice in fights.approaches(story).items()
            for test in [choice.effect.test]
        ]
        return [*approaches, Offer(Command("fight"), "Fight"), *perks]
    marks = story.place.marks
    found = [
        Offer(
            Command("choose", target=id),
            story.fill(choice.text),
            "",
            choices.test_of(story, choice, key),
            f"tried/{key}" in marks,
        )
        for id, choice in choices.offered(story).items()
        for key in [f"choice/{id}"]
    ]
    if person := people.here(story).get(story.state.talking):
        for id, topic in people.topics(story, person).items():
            key = people.topic_key(person, id)
            test = choices.test_of(story, topic, key)
            command, text = Command("ask", "", person.id, id), story.fill(topic.text)
            found.append(Offer(command, text, person.id, test, f"tried/{key}" in marks))
    return found + perks


def _perks(story: StoryContext) -> list[Offer]:
    """One hero's at a time, or a whole party's would fill the screen."""
    for hero in story.heroes:
        if perks := levels.perks_for(story, hero):
            return [Offer(Command("train", hero.id, id), perk.text, hero.id) for id, perk in perks.items()]
    return []
