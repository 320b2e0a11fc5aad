"""What an effect's key must provide, and what it is given to work with."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from solo.combat.core import Fight
from solo.combat.targets import aim
from solo.language import Scope
from solo.model.content import Content
from solo.model.creature import Creature
from solo.model.effects import Due, Effect
from solo.story.context import StoryContext

V = TypeVar("V")

Subject = tuple[str, str]  # What an effect can change: a fact's kind and id, such as ("item", "rope").


class Task(NamedTuple):
    """An effect that is waiting. `bearer` is whom it falls on if it names nobody; with none, the party."""

    due: Due
    bearer: str = ""
    tester: str = ""  # The hero named to make its tests; with none, each goes to the best at it.


class Run:
    """One effect being carried out. Those that follow from it wait until it is done."""

    def __init__(self, story: StoryContext, task: Task) -> None:
        self.story, self.context, self.world = story, story.context, story.world
        self.due, self.bearer, self.effect = task.due, task.bearer, task.due.effect
        self.tester = task.tester
        self.scope = Scope(story.world, story.catalog, task.due, True, story.context.rolls)
        self.fight = self.context if isinstance(self.context, Fight) and story.world.in_fight else None
        self.following: list[Task] = []
        self.passed = True  # Its own test, if it has one.

    @cached_property
    def targets(self) -> list[Creature]:
        if self.effect.to:
            return aim(self.context, self.effect.to, self.scope)
        bearer = self.context.creatures.get(self.bearer)
        if bearer is None and self.due.moment and self.bearer:
            return []
        living = [one for one in ([bearer] if bearer else self.world.party) if one.life != "dead"]
        return [one for one in living if not (self.fight and one.morale == "fled")]

    def source_for(self, target: Creature) -> str:
        """Who is to blame for what befalls the target. Only a trigger has someone."""
        return self.due.actor if self.due.moment and self.due.actor != target.id else ""

    def follow(self, effect: Effect | None, bearer: str = "") -> None:
        """In a scene a new bearer becomes `self` too. In a trigger `self` never changes."""
        if effect:
            actor = bearer if bearer and not self.due.moment else self.due.actor
            due = replace(self.due, effect=effect, actor=actor)
            self.following.append(Task(due, bearer or self.bearer, self.tester))


class EffectKey(Generic[V]):
    """One key of an effect. Its docstring is its line in the reference."""

    name: ClassVar[str]
    value: ClassVar[str]  # How it is written in a file: one of `authoring.effects.VALUES`.
    order: ClassVar[int]  # The keys of one effect happen in this order, however they are written.
    removes: ClassVar[bool] = False  # What it writes is only ever lost.

    def apply(self, run: Run, value: V) -> None:
        raise NotImplementedError

    def writes(self, value: V) -> Iterable[Subject]:
        return ()

    def reads(self, value: V) -> Iterable[str]:
        """The expressions that it works out."""
        if self.value == "amount":
            return [str(value)]
        amounts: Any = value
        return map(str, amounts.values()) if self.value in ("formulas", "additions", "ticks") else ()

    def calls(self, value: V, content: Content) -> Iterable[Effect]:
        """The effects written elsewhere that it can set off."""
        return ()


class TargetedKey(EffectKey[V]):
    """A key that falls on each target. One target has all such keys before the next has any."""

    def apply_to(self, run: Run, value: V, target: Creature) -> None:
        raise NotImplementedError
