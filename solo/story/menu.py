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


def offers(tale: StoryContext) -> list[Offer]:
    """The scene's own come first, so that their numbers stay put while a conversation comes and goes."""
    if tale.world.in_fight:
        return []
    perks = _perks(tale)
    if tale.state.stage == "ended":
        return perks
    if tale.confronted:
        approaches = [
            Offer(
                Command("choose", target=id),
                tale.fill(choice.text),
                test=test and tale.scope.test(test),
            )
            for id, choice in fights.approaches(tale).items()
            for test in [choice.effect.test]
        ]
        return [*approaches, Offer(Command("fight"), "Fight"), *perks]
    marks = tale.place.marks
    found = [
        Offer(
            Command("choose", target=id),
            tale.fill(choice.text),
            "",
            choices.test_of(tale, choice, key),
            f"tried/{key}" in marks,
        )
        for id, choice in choices.offered(tale).items()
        for key in [f"choice/{id}"]
    ]
    if person := people.here(tale).get(tale.state.talking):
        for id, topic in people.topics(tale, person).items():
            key = people.topic_key(person, id)
            test = choices.test_of(tale, topic, key)
            command, text = Command("ask", "", person.id, id), tale.fill(topic.text)
            found.append(Offer(command, text, person.id, test, f"tried/{key}" in marks))
    return found + perks


def _perks(tale: StoryContext) -> list[Offer]:
    """One hero's at a time, or a whole party's would fill the screen."""
    for hero in tale.heroes:
        if perks := levels.perks_for(tale, hero):
            return [Offer(Command("train", hero.id, id), perk.text, hero.id) for id, perk in perks.items()]
    return []
