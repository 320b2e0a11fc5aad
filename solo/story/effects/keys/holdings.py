"""Keys that change what the party has."""

from collections.abc import Iterable

from solo.combat import powers
from solo.model.story_events import CoinChange
from solo.story.context import StoryContext
from solo.story.effects.base import EffectKey, Run, Subject


class _ItemKey(EffectKey[tuple[str, ...]]):
    def writes(self, value: tuple[str, ...]) -> Iterable[Subject]:
        return [("item", id) for id in value]


class Give(_ItemKey):
    """Items for the party, or id to a count or to a new item."""

    name, value, order = "give", "gifts", 50

    def apply(self, run: Run, value: tuple[str, ...]) -> None:
        able = [hero for hero in run.story.heroes if not (run.fight and hero.morale == "fled")]
        # What a foe's trigger gives goes to the party.
        takers = [one for one in run.targets if one.in_party or not run.due.moment]
        for taker in (takers or able)[:1]:
            for item_id in value:
                powers.change_items(run.context, taker, item_id, 1)


class Take(_ItemKey):
    """Items that the party loses, or id to a count."""

    name, value, order, removes = "take", "items", 80, True

    def apply(self, run: Run, value: tuple[str, ...]) -> None:
        for item_id in value:
            if holder := run.story.holder(item_id, run.bearer):
                powers.change_items(run.context, holder, item_id, -1)


class Coins(EffectKey[str]):
    """Coins gained, or with a minus lost."""

    name, value, order = "coins", "amount", 81

    def apply(self, run: Run, value: str) -> None:
        change = run.context.rolls.roll(run.scope.dice(value), run.bearer, "coins")[0]
        run.scope.check(run.story.state.coins + change, value)
        change_coins(run.story, change)

    def writes(self, value: str) -> Iterable[Subject]:
        return [("party", "coins")]


def change_coins(story: StoryContext, change: int) -> None:
    change = max(change, -story.state.coins)
    if change:
        story.state.coins += change
        story.emit(CoinChange(change, story.state.coins))
