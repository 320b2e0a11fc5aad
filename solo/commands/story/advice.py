"""Help for a player who is at a loss. It draws only on what they have been shown."""

from collections.abc import Iterator

from solo.combat.checks import test_chance
from solo.commands import story
from solo.commands.context import LineContext
from solo.model.commands import Command
from solo.narration.story import area_map, scene_view
from solo.story import menu, people, travel
from solo.story.context import StoryContext

_MOST_MOVES = 16
# The scene's options that are always worth a try, best first.
_REASONS = {
    "question": "a prisoner may know something",
    "examine": "you have not looked at it closely",
    "take": "it may be of use",
    "talk": "you have not spoken yet",
    "ask": "you have not asked",
    "cast": "someone needs it",
}


def scene_moves(talk: LineContext) -> dict[str, str]:
    """Lines and their notes. What the scene itself numbers comes first, so that the numbers agree."""
    tale = talk.tale
    moves = {}
    for offer in menu.offers(tale):
        chance = f" ({scene_view.odds(tale, offer.test)})" if offer.test else ""
        moves[story.line_for(talk, offer.command)] = offer.text + chance
    wanted = (
        one
        for one in talk.session.options()
        if (one.verb != "rest" or scene_view.needs_rest(tale)) and not _was_asked(tale, one)
    )
    others = [line for command in wanted if (line := story.line_for(talk, command)) not in moves]
    perks = {noun.id: noun.note for noun in story.perk_nouns(talk)}
    notes = {line: perks.get(line.partition(" train ")[2], "") for line in others}
    return moves | dict(list(notes.items())[: max(0, _MOST_MOVES - len(moves))])


def scene_hint(talk: LineContext) -> tuple[str, str] | None:
    """A line to try, and why."""
    return next(_leads(talk, talk.tale), None)


def _leads(talk: LineContext, tale: StoryContext) -> Iterator[tuple[str, str]]:
    options, offers = talk.session.options(), menu.offers(tale)
    for offer in offers:
        if offer.command.verb == "train":
            yield (
                story.line_for(talk, offer.command),
                "a new level brings a choice, and `look` shows the others",
            )
    for verb, reason in _REASONS.items():
        fresh = (command for command in options if command.verb == verb and not _was_asked(tale, command))
        yield from ((story.line_for(talk, command), reason) for command in fresh)
    if any(2 * hero.hp <= hero.sheet.hp for hero in tale.heroes):
        for rest in ("long", "short")[: 1 + any(hero.hit_dice for hero in tale.heroes)]:
            if Command("rest", target=rest) in options:
                yield f"rest {rest}", "someone is badly hurt"
    untried = [offer for offer in offers if not offer.done]
    tested = {
        offer.command: test_chance(tale.context, tale.tester(offer.test), offer.test)
        for offer in untried
        if offer.test
    }
    if tale.confronted and tested:
        yield (
            story.line_for(talk, max(tested, key=tested.__getitem__)),
            "of the ways round, it has the best odds",
        )
    for command in options:
        exit = travel.exits(tale).get(command.target) if command.verb == "go" else None
        if exit and exit.to not in tale.state.places:
            yield story.line_for(talk, command), "you have not been that way"
    for offer in untried:
        yield story.line_for(talk, offer.command), "you have not tried it"
    if onward := area_map.nearest_unexplored(tale):
        yield f"go to {onward}", "there is a way from there that you have not tried"
    if len(tale.state.places) > 1:
        yield "map", "it shows the ways that you have not tried"


def _was_asked(tale: StoryContext, command: Command) -> bool:
    """A topic with an effect stays among the options, though there is no more to hear."""
    person = people.here(tale).get(command.target) if command.verb == "ask" else None
    return person is not None and tale.did(f"tried/{people.topic_key(person, command.using)}")
