"""A game and the content being played in it: where the party is, and what is there."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from solo.combat import checks
from solo.combat.core import Context, Fight
from solo.errors import Refusal
from solo.language import Scope, facts
from solo.language.scope import text_key
from solo.language.text import MARK
from solo.model.commands import Command
from solo.model.content import Catalog, Content
from solo.model.creature import Creature
from solo.model.events import Say
from solo.model.powers import Item
from solo.model.sheet import Recruit, Sheet
from solo.model.story import Adventure, Place, Prose, Scene
from solo.model.terms import Test
from solo.model.world import World

ANYWHERE = "anywhere/"  # Begins the key of a choice that is remembered wherever the party goes.
NOBODY = "There is nobody of that name here. `look` shows who is."
IN_THE_WAY = "Not with them in the way. Pick a choice by its number; `look` shows them again."

# A lone encounter is played as an adventure with nothing else in it.
_NO_ADVENTURE = Adventure("", {})
_NO_SCENE = Scene("")


class Conditional(Protocol):
    @property
    def when(self) -> str: ...


C = TypeVar("C", bound=Conditional)


def adventure_of(content: Content, world: World) -> Adventure:
    """As it is written, with the scenes that were made in play."""
    written, annex = content.adventure or _NO_ADVENTURE, world.story.annex
    if annex is None:
        return written
    scenes, clocks = written.scenes | annex.scenes, written.clocks | annex.clocks
    return replace(written, scenes=scenes, clocks=clocks, defeat=annex.defeat or written.defeat)


def catalog_of(catalog: Catalog, world: World) -> Catalog:
    annex = world.story.annex
    if annex is None:
        return catalog
    return replace(catalog, items=catalog.items | annex.items, facts=catalog.facts | annex.facts)


class StoryContext:
    """`strict` is for one that acts: an expression that cannot be worked out is then a Refusal."""

    round = 0

    def __init__(self, context: Context, content: Content, strict: bool = False) -> None:
        if isinstance(context, Fight) and not context.world.in_fight:
            # The board of a fight that is over has no say in what comes after.
            context = Context(context.world, context.rules, context.host, context.events)
        self.context = context
        self.content = content
        self.catalog = catalog_of(context.catalog, context.world)
        self.world = context.world
        self.state = context.world.story
        self.adventure = adventure_of(content, context.world)
        self.emit = context.emit
        self.scope = Scope(self.world, self.catalog, strict=strict)

    @property
    def scene(self) -> Scene:
        return self.world.chronicle.laid_over(self.adventure.scenes.get(self.state.scene or "", _NO_SCENE))

    @property
    def place(self) -> Place:
        return self.state.places.get(self.state.scene or "", facts.UNSEEN)

    @property
    def heroes(self) -> list[Creature]:
        """Those who still live."""
        return [hero for hero in self.world.party if hero.life != "dead"]

    @property
    def confronted(self) -> bool:
        """Foes are in the way, and the party must deal with them or turn back."""
        return self.state.foes != "passed" and bool(self.foes_at(self.scene))

    def foes_at(self, scene: Scene) -> list[Recruit]:
        place = self.state.places.get(scene.id, facts.UNSEEN)
        settled = "parleyed" in place.marks or (place.outcome == "won" and not scene.fight_again)
        if scene.fight is None or settled or not self.holds(scene.fight_if):
            return []
        return [
            foe
            for foe in scene.fight.foes
            if (foe.count or foe.id not in place.gone) and self.holds(scene.foes_if.get(foe.id, ""))
        ]

    def require_open(self) -> None:
        if not self.adventure.open:
            raise Refusal("Here the adventure decides that. In `solo play open-table` you do.")

    def creature_sheet(self, id: str) -> Sheet:
        if id not in self.catalog.creatures:
            raise Refusal("There is no such creature. `bestiary` lists them.")
        return self.catalog.creatures[id]

    def holds(self, when: str) -> bool:
        return self.scope.holds(when)

    def present(self, listed: dict[str, C]) -> dict[str, C]:
        return {id: one for id, one in listed.items() if self.holds(one.when)}

    def paragraphs(self, prose: Prose) -> tuple[str, ...]:
        shown = (part.text if self.holds(part.when) else part.otherwise for part in prose)
        return tuple(filter(None, map(self.fill, shown)))

    def fill(self, text: str) -> str:
        """An author's text as it reads in this scene."""
        return self.scope.fill(text, salt=self.state.scene or "")

    def recite(self, text: str, scope: Scope) -> str:
        """Fill in a text that is said, whose varying words move on with each saying."""
        if not text.startswith(MARK) or "|" not in text:
            return scope.fill(text)
        key = text_key(text)
        turn = self.state.said.get(key, 0)
        self.state.said = self.state.said | {key: turn + 1}
        return scope.fill(text, turn)

    def say(self, paragraphs: Iterable[str]) -> None:
        for text in paragraphs:
            self.emit(Say(text))

    def remember(self, **changes: Any) -> None:
        """Change what is recorded of this place."""
        self.state.places = {**self.state.places, self.scene.id: replace(self.place, **changes)}

    def mark(self, deed: str) -> None:
        if self.did(deed):
            return
        if deed.partition("/")[2].startswith(ANYWHERE):
            self.state.marks += (deed,)
        else:
            self.remember(marks=(*self.place.marks, deed))

    def did(self, deed: str) -> bool:
        return deed in self.place.marks or deed in self.state.marks

    def hero(self, id: str) -> Creature:
        """The living hero of that id, or with none the first."""
        for hero in self.heroes:
            if id in ("", hero.id):
                return hero
        names = ", ".join(hero.called for hero in self.heroes)
        raise Refusal(f"That needs a living member of the party{': ' if names else ''}{names}.")

    def holder(self, item_id: str, preferred: str = "") -> Creature | None:
        holders = [hero for hero in self.world.party if item_id in hero.items]
        return next((hero for hero in holders if hero.id == preferred), holders[0] if holders else None)

    def carrier(self, item_id: str, preferred: str = "") -> Creature:
        if holder := self.holder(item_id, preferred):
            return holder
        raise Refusal(f"You carry no {self.item_name(item_id)}. `inventory` lists what you have.")

    def item(self, item_id: str) -> Item:
        """One that the player has made up is a plain one."""
        return self.catalog.items.get(item_id) or Item(item_id)

    def item_name(self, item_id: str) -> str:
        return self.item(item_id).called

    def tester(self, test: Test, named: str = "") -> Creature:
        """The hero named, or else the one with the best odds."""
        test = self.scope.test(test)
        if named:
            return self.hero(named)
        able = [hero for hero in self.heroes if hero.fighting] or self.world.party
        return max(able, key=lambda hero: checks.test_chance(self.context, hero, test))


Action = Callable[[StoryContext, Command], None]
