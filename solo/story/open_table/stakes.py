"""Vows, and what it costs to succeed after all."""

from solo.errors import Refusal
from solo.model.chronicle import Cost, Listing, News
from solo.model.commands import Command
from solo.model.events import Roll
from solo.story import effects, oracle
from solo.story.context import StoryContext
from solo.story.open_table import lists
from solo.story.open_table.drawing import Drawing

MAX_VOW = 12
NEAR_MISS = 4
SNAG = 2  # The highest face of a d6 that is one.


def swear(story: StoryContext, command: Command) -> None:
    """`using` is "size/note". A thread of that name becomes the vow."""
    world, (size, _, note) = story.world, command.using.partition("/")
    if not 2 <= int(size) <= MAX_VOW:
        raise Refusal(f"A vow has 2 to {MAX_VOW} steps, as in `vow Find my brother 6`.")
    key = lists.key_for("thread", command.target)
    if (thread := world.chronicle.entries.get(key)) and not thread.size:
        lists.revise(world, key, note, size=int(size), closed="")
    else:
        lists.add(world, "thread", command.target, note, size=int(size))
    story.emit(News("vow", command.target, note, f"0 of {size}"))


def _open_vow(story: StoryContext, key: str) -> Listing:
    vow = lists.entry_of(story.world, key)
    if vow.closed or not vow.size:
        raise Refusal("That is no open vow. `vow TEXT` swears one, and `close` ends a plain thread.")
    return vow


def _dice_for(vow: Listing) -> int:
    return 1 + 2 * (vow.size - vow.progress)


def chance_to_keep(vow: Listing) -> float:
    """That a roll to finish it shows no more than one snag."""
    dice, snag = _dice_for(vow), SNAG / 6
    return (1 - snag) ** dice + dice * snag * (1 - snag) ** (dice - 1) if vow.progress else 0.0


def advance(story: StoryContext, command: Command) -> None:
    """`using` is "steps/note"."""
    vow, (steps, _, note) = _open_vow(story, command.target), command.using.partition("/")
    progress = max(0, min(vow.size, vow.progress + int(steps)))
    if progress == vow.progress:
        raise Refusal("That would leave the vow as it is. `fulfil` rolls to finish it.")
    lists.swing(story.world, 1 if progress > vow.progress else -1)
    vow = lists.revise(story.world, command.target, note, progress=progress)
    figures = f"{progress} of {vow.size}; {chance_to_keep(vow):.0%} to fulfil"
    story.emit(News("progress" if int(steps) > 0 else "setback", vow.name, note, figures))


def fulfil(story: StoryContext, command: Command) -> None:
    """A d6, and two more for each step not taken. One snag brings a cost, and two put it off."""
    world, key, vow = story.world, command.target, _open_vow(story, command.target)
    if not vow.progress:
        raise Refusal("Nothing has been done about it yet. `progress` marks a step.")
    faces = [oracle.die(world, 6) for _ in range(_dice_for(vow))]
    snags, drawing = sum(face <= SNAG for face in faces), Drawing(world, story.catalog)
    drawing.drawn.append(key)
    text = drawing.text("vow-cost" if snags == 1 else "vow-setback", "cost") if snags else ""
    if snags > 1:
        lists.revise(world, key, text, progress=max(0, vow.progress - 1))
    else:
        lists.revise(world, key, text, closed="kept")
    lists.swing(world, (2, 1, -2)[min(snags, 2)])
    figures = f"rolled {', '.join(map(str, faces))}; a 1 or 2 is a snag"
    story.emit(News(("kept", "kept-dearly", "not-kept")[min(snags, 2)], vow.name, text, figures))


def offer_cost(story: StoryContext, roll: Roll) -> None:
    """A failure can be bought off, more dearly if it was not close. A fumble cannot."""
    world = story.world
    lists.swing(world, 1 if roll.succeeded else -1)
    lists.change(world, cost=None)
    if roll.result != "failure":
        return
    is_near = (roll.needs or roll.against or 0) - roll.total <= NEAR_MISS
    for id in ("small-cost" if is_near else "steep-cost", "cost"):
        if table := oracle.table_of(world, story.catalog, id):
            rolls = Drawing(world, story.catalog).rolls(id)
            text = " ".join(one.text for one in rolls)
            effect = table.row_for(rolls[0].roll).effect
            if effect and effect.coins and not story.state.coins:
                text, effect = Drawing(world, story.catalog).text("cost"), None
            lists.change(world, cost=Cost(roll.actor, text, effect))
            story.emit(News("offer", "", text))
            return


def accept_cost(story: StoryContext, command: Command) -> None:
    cost = story.world.chronicle.cost
    if cost is None:
        raise Refusal("No cost is on offer. One comes with a failed `test`.")
    hero = story.hero(cost.hero)
    lists.change(story.world, cost=None)
    lists.swing(story.world, 1)
    story.emit(News("accept", hero.called, cost.text))
    if cost.effect:
        effects.run(story, cost.effect, hero.id)
