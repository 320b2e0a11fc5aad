"""A question about a fight, once its words have been read, and what every answer is built with."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from solo.board.squares import FEET_PER_SQUARE
from solo.combat.core import Fight
from solo.combat.space import Bands
from solo.model.commands import Question
from solo.model.creature import Creature
from solo.model.english import capital, is_proper, listed, looks_plural, quantity, spaced
from solo.model.terms import HEROES
from solo.narration.display.creature_notes import compass
from solo.narration.display.grid import TERRAIN_NAMES
from solo.narration.grammar import agreeing, group_noun
from solo.narration.phrasebook import stock_words
from solo.views.ground import Spot, apart, nearest_pair, spot_of
from solo.views.structs import FightView

MOST_SENTENCES = 4


def say(key: str, **values: object) -> str:
    return stock_words(f"answer.{key}", **values)


def told(*sentences: str) -> str:
    """Those that are not empty, as a paragraph."""
    return " ".join(capital(one) + "." * (one[-1] not in '.!?"') for one in sentences if one)


def spot_name(spot: Spot) -> str:
    """ "the cart", "the way out", "Brea", "square c3"."""
    if spot.tile and not spot.name:
        return f"the {TERRAIN_NAMES[spot.tile.terrain]}"
    if not (spot.tile or spot.feature or spot.creature):
        return f"square {spot.name}"
    return spot.name if spot.creature or is_proper(spot.name) else f"the {spaced(spot.name)}"


def spot_is(spot: Spot, words: str) -> str:
    """ "the cart is at c3", "the nets are at c3"."""
    return say("spots" if looks_plural(spot.name) else "spot", what=spot_name(spot), where=words)


def kinds_of(foes: list[Creature]) -> list[Creature]:
    """One of each."""
    return [one for n, one in enumerate(foes) if all(one.sheet.name != f.sheet.name for f in foes[:n])]


@dataclass
class Asked:
    fight: Fight  # Without its hidden foes, so that no answer can give one away.
    view: FightView
    hero: Creature  # Who asks.
    question: Question | None  # The rules' own, if one is open.
    named: Sequence[Sequence[Spot]] = ()  # What each name in the line fits, in the order of the line.
    in_mind: Sequence[str] = ()  # Who is striking now, or else was last spoken of.
    coming: str = ""  # The id of the weapon whose blow an open question is about.
    gear: str = ""  # The id of a hero's weapon, spell or item,
    arms: Sequence[str] = ()  # and those of the foes'.
    verb: str = ""  # An action that is rolled for.
    kinds: Collection[str] = ()  # Of damage.
    cues: frozenset[str] = frozenset()  # Which lists of content/parser/questions.yaml have a word in it.
    is_polar: bool = False  # It wants a yes or a no.
    is_astray: bool = False  # It names something that is not on the field.
    vanished: Mapping[str, int] = field(default_factory=dict)  # Those who were seen to hide, and where.
    is_of_the_vanished: bool = False

    @property
    def standing(self) -> list[Creature]:
        """The foes who are still fighting, the nearest first."""
        return sorted(self.fight.enemies[HEROES], key=lambda foe: self.fight.distance(self.hero, foe))

    @property
    def creatures(self) -> list[Creature]:
        return list(dict.fromkeys(spot.creature for group in self.named for spot in group if spot.creature))

    @property
    def named_foes(self) -> list[Creature]:
        return [one for one in self.creatures if not one.is_hero]

    @property
    def foes(self) -> list[Creature]:
        """Those still fighting whom it is about."""
        meant = [foe for foe in self.standing if foe in self.named_foes] or self.standing
        armed = [foe for foe in meant if not self.gear and any(map(foe.stats.power, self.arms))] or meant
        is_open = not self.named_foes and self.cues.isdisjoint(("which", "everyone"))
        return [foe for foe in armed if is_open and foe.id in self.in_mind] or armed

    @property
    def heroes(self) -> list[Creature]:
        named = [one for one in self.creatures if one.is_hero and one.fighting]
        party = [one for one in self.fight.standing[HEROES] if not one.ally]
        return named or (party if "we" in self.cues else []) or [self.hero]

    @property
    def places(self) -> list[Spot]:
        return [spot for group in self.named for spot in group if not spot.creature]

    @property
    def eye(self) -> Spot:
        return spot_of(self.fight, self.hero)

    @property
    def more(self) -> str:
        return say("more", id=self.foes[0].id)

    def verdict(self, **facts: object) -> str:
        """Yes or no, by the first of these cues that the line has. Without one it could be either."""
        holds = next((bool(fact) for cue, fact in facts.items() if cue in self.cues), None)
        return say("yes" if holds else "no") if self.is_polar and holds is not None else ""

    def group(self, some: Sequence[Creature]) -> str:
        return group_noun(some, self.standing).name if some else ""

    def each(self, some: Iterable[Creature], facts: Callable[[Creature], Iterable[str]]) -> str:
        """A sentence for those of whom the same is true. Each fact begins with its verb."""
        alike: dict[tuple[str, ...], list[Creature]] = {}
        for one in some:
            alike.setdefault(tuple(filter(None, facts(one))), []).append(one)
        alike.pop((), None)
        sentences = []
        for shared, members in list(alike.items())[:MOST_SENTENCES]:
            parts = (fact.partition(" ") for fact in shared)
            who = group_noun(members, self.standing)
            agreed = [f"{agreeing(verb, who.plural)}{gap}{rest}" for verb, gap, rest in parts]
            last = ", and" if agreed[1:] and any(" and " in one or "," in one for one in agreed) else " and"
            sentences.append(f"{who.name} {listed(agreed, '&&').replace(' &&', last)}")
        return told(*sentences, say("others") * (len(alike) > MOST_SENTENCES))

    def length(self, squares: int) -> str:
        if not self.view.map:
            return Bands.band(squares)
        return f"{quantity(squares, 'square')} ({squares * FEET_PER_SQUARE} feet)"

    def whereabouts(self, spot: Spot, origin: Spot | None = None) -> str:
        """ "at c3, 4 squares (20 feet) east of Brea"."""
        fight, origin = self.fight, origin or self.eye
        if not (spot.squares and origin.squares):
            return say("at-hand")
        squares, other = apart(fight, spot, origin), spot_name(origin)
        if not self.view.map:
            return say(f"band.{Bands.band(squares).lower().replace(' ', '-')}", other=other)
        here, there = nearest_pair(fight, origin, spot)
        at = fight.board.name(spot.creature.at if spot.creature else there)
        way = compass(*fight.board.offset(here, 1, there, 1))
        key = "at" if not way else "beside" if squares == 1 else "bearing"
        words = say(key, far=self.length(squares), way=way, other=other)
        return words if spot.name == at else f"at {at}, {words}"
