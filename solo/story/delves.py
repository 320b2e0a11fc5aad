"""A delve inside a story that is being played."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from solo.errors import Refusal
from solo.generation import GRADES, Grade
from solo.generation.delves.casting import ENDINGS, Brief
from solo.generation.delves.scenes import make_delve
from solo.model.commands import Command
from solo.model.effects import Effect
from solo.model.sheet import Sheet
from solo.story import annexes, oracle
from solo.story.context import StoryContext

_PAY = {"delivered": 40, "changed-sides": 20}  # For each level, at the open table.


def enter(
    story: StoryContext, seed: str, grade: Grade = "fair", words: str = "",
    outcomes: Mapping[str, Effect] | None = None, party: Sequence[Sheet] = (),
) -> str:  # fmt: skip
    """Open one, and return its title. Each of its endings comes back here, and does its effect of `outcomes`.

    `words` may name a site, a shape and the band that holds it. It suits `party`, or else the heroes.
    """
    if not story.catalog.delves:
        raise Refusal("This game was saved before there were delves to open. A new game has them.")
    endings = {
        ending: Effect(
            goto=story.scene.id, then=(outcomes[ending],) if outcomes and ending in outcomes else ()
        )
        for ending in ENDINGS
    }
    party = party or [
        replace(hero.sheet, items=tuple(Counter(hero.items).elements())) for hero in story.heroes
    ]
    title, intro, annex = make_delve(
        story.catalog, Brief(seed, party, endings, grade, words, rules=story.world.rules)
    )
    story.say([f"{title}. {intro}"])
    annexes.enter(story, annex)
    return title


def open_one(story: StoryContext, command: Command) -> None:
    """The open table's `delve`. `target` is the player's words, which may also give a grade."""
    story.require_open()
    if story.state.annex:
        raise Refusal("You are in the middle of one already. Leave by the way you came in.")
    grade: Grade = next((grade for grade in GRADES if grade in command.target.lower().split()), "fair")
    level = max(hero.sheet.level for hero in story.heroes)
    with oracle.table_dice(story.world) as dice:
        seed = f"{dice.seed}/{dice.die(1_000_000)}"
    enter(
        story, seed, grade, command.target, {end: Effect(coins=str(pay * level)) for end, pay in _PAY.items()}
    )
