"""What a try that nobody wrote must leave alone, since the plot may need it."""

from collections.abc import Iterator

from solo.errors import Refusal
from solo.language import facts
from solo.language.effects import held_by
from solo.language.expressions import Node, parse
from solo.model.content import Content
from solo.model.sheet import Recruit, goes_by
from solo.model.story import Fact
from solo.model.terms import FOES, HEROES
from solo.story import survey
from solo.story.context import StoryContext
from solo.story.effects import gains
from solo.story.effects.base import Subject

_COINS = Fact("party", "", "coins")
_latest: list[tuple[Content, list[tuple[int, set[Subject]]]]] = []  # Finding them reads the whole file.


def spare_foe(story: StoryContext) -> Recruit | None:
    """The least of the scene's foes, if the fight and the story can do without it."""
    scene = story.scene
    foes = [foe for foe in story.foes_at(scene) if foe.side != HEROES]
    read = story.catalog.facts.values()
    named = {fact.id for fact in read if fact.kind in ("foe", "creature")} | {*scene.prisoners}
    spare = [
        foe
        for foe in foes
        if foe.side == FOES
        and foe.sheet.morale is not None
        and foe.sheet.hp <= min(other.sheet.hp for other in foes)
        and not (foe.sheet.leader or foe.sheet.items or foe.count or any(held_by(foe.sheet)))
        and not any(goes_by(name, foe.id, foe.side) for name in named)
    ]
    return spare[-1] if spare and foes[1:] else None


def clocks_at_risk(story: StoryContext, may_fill: bool = False) -> tuple[str, ...]:
    """Those that a failed test ticks. Only what an author wrote may fill one."""
    return tuple(
        id
        for id, clock in story.world.clocks.items()
        if clock.state == "running"
        and "failed-test" in clock.spec.ticks_on
        and (may_fill or clock.filled + 1 < clock.spec.size)
    )


def coins_needed(story: StoryContext) -> int:
    """The price of all that the story looks for, the party lacks, and only money can get."""
    return sum(price for price, needs in _needs(story) if not all(_has(story, one) for one in needs))


def require_spare(story: StoryContext, coins: int) -> None:
    if story.state.coins - coins < coins_needed(story):
        raise Refusal("You will want that money before the end. Try words: `persuade`, `threaten` or `lie`.")


def must_be_bought(story: StoryContext, item_id: str) -> bool:
    """Whether the story looks for it, and means it to be paid for."""
    return any(("item", item_id) in needs for _, needs in _needs(story))


def _needs(story: StoryContext) -> list[tuple[int, set[Subject]]]:
    if not _latest or _latest[0][0] is not story.content:
        _latest[:] = [(story.content, _purchases(story))]
    return _latest[0][1]


def _purchases(story: StoryContext) -> list[tuple[int, set[Subject]]]:
    content = story.content
    wanted: set[Subject] = set()
    free: set[Subject] = set()
    priced: list[tuple[int, set[Subject]]] = []
    for way in survey.ways(content):
        wanted.add(("item", way.item))
        for effect, inner in survey.branches(way.effect, content):
            guards, gained = (*way.guards, *inner), set(gains(effect))
            read = {when: survey.facts_read(when, content) for when in guards}
            wanted.update(subject for subject in gained if subject[0] in ("scene", "ending"))
            if effect.goto or effect.ending or effect.set or effect.give:
                wanted.update((fact.kind, fact.id) for found in read.values() for fact in found)
            if way.path[-1] == "sells":
                wares = story.adventure.scenes[way.scene].people[way.path[-2]].sells.items()
                priced += [(story.item(id).price if n is None else n, {("item", id)}) for id, n in wares]
            elif prices := [n for when in guards if _COINS in read[when] for n in _numbers(parse(when))]:
                priced.append((max(prices), gained))
            else:
                free |= gained
    return [(price, gained & wanted - free) for price, gained in priced]


def _has(story: StoryContext, subject: Subject) -> bool:
    kind, id = subject
    if kind == "item":
        return bool(facts.carried(story.world, id))
    return id in story.state.places if kind == "scene" else bool(kind == "flag" and story.world.flags.get(id))


def _numbers(node: Node) -> Iterator[int]:
    if node.op == "value" and isinstance(node.value, int):
        yield node.value
    for part in node.parts:
        yield from _numbers(part)
