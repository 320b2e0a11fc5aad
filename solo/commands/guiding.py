"""Help for a player who is at a loss. It draws only on what they have been shown."""

from collections.abc import Iterator

from solo.combat.checks import test_chance
from solo.combat.fight import Fight
from solo.commands import story
from solo.commands.talk import Talk, Unclear
from solo.commands.words import ARTICLES, Words, is_slip, words_of
from solo.model.commands import Command
from solo.narration.grammar import the
from solo.narration.story import atlas, prospect
from solo.story import menu, people, travel
from solo.story.tale import Tale

_MOST_MOVES = 16
_EMPTY_WORDS = frozenset(
    {*ARTICLES, "with", "about", "from", "into", "that", "this", "them", "what", "for", "and"}
)
# What a player may say for the verb that a choice was written with.
_ALIKE = tuple(
    frozenset(words.split())
    for words in (
        "shout yell call hail holler scream", "jump leap hop vault", "climb scale clamber", "wait sit stay",
        "throw toss hurl feed", "swim wade ford", "pay bribe", "break smash", "creep sneak", "run flee",
        "agree accept", "refuse decline", "carry lift",
    )
)  # fmt: skip
# With one of these, a line that shares a choice's noun is seldom that choice in other words.
_OTHER_DEEDS = frozenset({
    "burn", "cut", "eat", "drink", "take", "pull", "push", "touch", "search", "smell", "kick", "break", "hit",
})  # fmt: skip
# The scene's options that are always worth a try, best first.
_REASONS = {
    "question": "a prisoner may know something",
    "examine": "you have not looked at it closely",
    "take": "it may be of use",
    "talk": "you have not spoken yet",
    "ask": "you have not asked",
    "cast": "someone needs it",
}


def scene_moves(talk: Talk) -> dict[str, str]:
    """Lines and their notes. What the scene itself numbers comes first, so that the numbers agree."""
    tale = Tale(talk.table, talk.content)
    moves = {}
    for offer in menu.offers(tale):
        chance = f" ({prospect.odds(tale, offer.test)})" if offer.test else ""
        moves[story.line_for(talk, offer.command)] = offer.text + chance
    wanted = (one for one in talk.session.options() if one.verb != "rest" or prospect.needs_rest(tale))
    others = [line for command in wanted if (line := story.line_for(talk, command)) not in moves]
    return moves | dict.fromkeys(others[: max(0, _MOST_MOVES - len(moves))], "")


def scene_hint(talk: Talk) -> tuple[str, str] | None:
    """A line to try, and why."""
    return next(_leads(talk, Tale(talk.table, talk.content)), None)


def _leads(talk: Talk, tale: Tale) -> Iterator[tuple[str, str]]:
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
        offer.command: test_chance(tale.table, tale.tester(offer.test), offer.test)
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
    if onward := atlas.nearest_unexplored(tale):
        yield f"go to {onward}", "there is a way from there that you have not tried"
    if len(tale.state.places) > 1:
        yield "map", "it shows the ways that you have not tried"


def _was_asked(tale: Tale, command: Command) -> bool:
    """A topic with an effect stays among the options, though there is no more to hear."""
    person = people.here(tale).get(command.target) if command.verb == "ask" else None
    return person is not None and tale.did(f"tried/{people.topic_key(person, command.using)}")


def ask_about_near_choice(talk: Talk, words: Words) -> None:
    """Raises Unclear if one offer shares more of these words than any other. It is never just taken."""
    typed = [word for word in words if len(word) > 2 and word not in _EMPTY_WORDS]
    shared: dict[int, list[tuple[str, str]]] = {}
    for line, text in _written_offers(talk).items():
        known = words_of(f"{text} {line.split()[-1]}")
        count = sum(any(_is_like(word, other) for other in known) for word in typed)
        shared.setdefault(count, []).append((line, text))
    best = max(shared, default=0)
    if best and 2 * best >= len(typed) - 1 and len(shared[best]) == 1:
        line, text = shared[best][0]
        offer = f'"{text.rstrip(".")}"{_odds_of(talk, line)}'
        deed = words_of(f"{text} {line.split()[-1]}")
        other_deed = words[0] in _OTHER_DEEDS and not any(_is_like(words[0], word) for word in deed)
        if talk.session.mode == "scene" and other_deed:
            raise Unclear(f"That is not on offer, but {offer} is. Do that? [yes/no]", "", instead=line)
        raise Unclear(f"Do you mean {offer}? [yes/no]", "", instead=line)


def _odds_of(talk: Talk, line: str) -> str:
    if isinstance(talk.table, Fight):
        return ""
    tale = Tale(talk.table, talk.content)
    tests = (one.test for one in menu.offers(tale) if story.line_for(talk, one.command) == line)
    return "".join(f" ({prospect.odds(tale, test)})" for test in tests if test)


def _written_offers(talk: Talk) -> dict[str, str]:
    """Lines, with the words that an author gave them: a scene's choices, or what a fight's room holds."""
    table = talk.table
    if not isinstance(table, Fight):
        return {story.line_for(talk, one.command): one.text for one in menu.offers(Tale(table, talk.content))}
    items = table.catalog.items
    lying = {
        f"take {id}": f"Take {the(items[id].called)}" for id in table.state.objects.values() if id in items
    }
    return lying | {f"stunt {id}": stunt.text for id, stunt in table.state.stunts.items()}


def _is_like(typed: str, known: str) -> bool:
    if any(typed in alike and known in alike for alike in _ALIKE):
        return True
    return typed in (known, known.removesuffix("s")) or (len(typed) > 4 and is_slip(typed, known))
