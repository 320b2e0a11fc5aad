"""A season being played: its dice, its flags, and the screen that the player is shown."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from solo.campaign.words import filled, stock_words
from solo.combat import checks
from solo.dice.choices import SeededChoices
from solo.model.country import Country, Faction, Happening
from solo.model.creature import Creature
from solo.model.effects import Choice, Effect
from solo.model.english import capital
from solo.model.season import Season
from solo.model.story import Annex, Passage, Scene
from solo.model.terms import Test
from solo.story import annexes, effects
from solo.story.context import StoryContext

T = TypeVar("T")

MOST_TELLINGS = 2  # Of one event in a season.
WEEK = 7


def orders(*given: str, **keys: Any) -> Effect:
    return Effect(more={"season": given}, **keys)


def option(id: str, text: str, *given: str, aka: Sequence[str] = ()) -> Choice:
    """A choice that gives these orders, and goes on."""
    return Choice(id, orders(*given, "onward"), text, tuple(aka))


def going_on(choice: Choice) -> Choice:
    """An author's choice, after which the season goes on."""
    return replace(choice, effect=followed_by(choice.effect, "onward"))


def followed_by(effect: Effect, order: str) -> Effect:
    """The same effect, so that a test is still at the top of it, where the odds are read."""
    return replace(effect, then=(*effect.then, orders(order)))


class Campaign:
    def __init__(self, story: StoryContext, country: Country, season: Season) -> None:
        self.story, self.country, self.season = story, country, season
        self.world, self.context, self.catalog = story.world, story.context, story.catalog
        self.flags = story.world.flags

    def fresh_seed(self) -> str:
        """It draws on none of the rules' dice."""
        self.season.draws += 1
        return f"{self.world.rolls.seed}/season/{self.season.draws}"

    def lots(self) -> SeededChoices:
        return SeededChoices(self.fresh_seed())

    def number(self, flag: str) -> int:
        value = self.flags.get(flag, 0)
        return value if isinstance(value, int) else 0

    @property
    def company(self) -> list[Creature]:
        return [*self.story.heroes, *self.season.aside, *self.season.bench]

    @property
    def coins(self) -> int:
        return self.story.state.coins

    @property
    def faction(self) -> Faction:
        return self.country.factions[self.season.faction]

    @property
    def active(self) -> list[str]:
        """The factions that are still at large."""
        return [id for id, plan in self.season.plans.items() if not plan.fate]

    @property
    def foe_level(self) -> int:
        """That of the company which today's foes are a match for. It follows the days, within reason."""
        season, country = self.season, self.country
        by_day = 1 + min(season.day, country.days) * (country.foe_level - 1) // country.days
        return max(season.level - 1, min(by_day, season.level + 1))

    def place_name(self, id: str) -> str:
        return self.country.places[id].called

    def focus(self, faction: str, place: str = "", person: str = "") -> None:
        """Say whom and where the next words are about."""
        plan, self.season.faction = self.season.plans[faction], faction
        self.flags.update(
            faction=self.faction.name,
            against=faction,
            leader=self.catalog.creatures[self.faction.leader].name,
            target=self.place_name(plan.targets[min(plan.done, len(plan.targets) - 1)]),
            place=self.place_name(place or self.season.at),
            person=person or self.flags.get("person", ""),
        )

    def words(self, key: str, **values: object) -> str:
        """The phrase `season.KEY`, filled in."""
        variants = self.story.content.phrases.get(f"season.{key}") or stock_words()[f"season.{key}"]
        return filled(variants[self.season.draws % len(variants)], values)

    @property
    def game_seed(self) -> str:
        """As the player would give it to `--seed`."""
        return self.world.rolls.seed.partition("/")[0]

    def dated(self, title: str) -> str:
        return self.words("dated", title=title, day=self.season.day)

    @property
    def on(self) -> Choice:
        return option("on", self.words("on"))

    @property
    def back(self) -> Choice:
        return option("back", self.words("back"))

    def drop_job(self) -> None:
        """Put down the job in hand, and with a delve its rooms and its clock."""
        if (job := self.season.job) and (delve := self.country.jobs[job.kind].delve):
            self.world.clocks.pop(delve.clock, None)
            self.story.state.surprised = ""  # An ambush that was laid there stays there.
        self.season.job, self.season.rooms = None, ()

    def fill(self, text: str) -> str:
        return self.story.recite(text, self.story.scope)

    def say(self, text: str) -> None:
        self.story.say(filter(None, [text]))

    def record(self, entry: str) -> None:
        """For the player's journal."""
        self.run(Effect(journal=self.words("journal", day=self.season.day, entry=entry)))

    def run(self, effect: Effect | None) -> None:
        effects.run(self.story, effect)

    def next(self, *given: str) -> None:
        """Put these at the head of the agenda."""
        self.season.agenda = (*given, *self.season.agenda)

    def deal(self, deck: str, cards: dict[str, T], most: int | None = None) -> T | None:
        """One of those used least. None if all have been used `most` times."""
        dealt = self.season.dealt
        uses = {id: dealt.get(f"{deck}/{id}", 0) for id in cards}
        least = min(uses.values(), default=0)
        if not cards or (most is not None and least >= most):
            return None
        id = self.lots().pick([id for id in cards if uses[id] == least])
        self.season.dealt = dealt | {f"{deck}/{id}": least + 1}
        return cards[id]

    def deck(self, name: str) -> dict[str, Happening]:
        return self.story.present({id: one for id, one in self.country.events.items() if one.at == name})

    def deal_event(self, deck: str, most: int | None = MOST_TELLINGS, chance: int = 100) -> Happening | None:
        """A sequel comes before any other, and whatever the chance."""
        cards = self.deck(deck)
        sequel = self.deal("event", {id: one for id, one in cards.items() if one.first}, 1)
        if sequel or not self.lots().chance(chance):
            return sequel
        return self.deal("event", {id: one for id, one in cards.items() if not one.first}, most)

    def deal_name(self) -> str:
        """If it can be, that of nobody remembered, and with a free initial: that is its letter on a map."""
        season, initials = self.season, {hero.sheet.name[0] for hero in self.company}
        known = {one.sheet.name for one in self.company} | {one.sheet.name for one in season.hopefuls}
        known |= {one.name for one in season.rivals.values()} | {one.name for one in season.graves}
        names = {name: name for name in self.country.names}
        unknown = {name: name for name in names if name not in known}
        free = {name: name for name in unknown if name[0] not in initials}
        return self.deal("name", free or unknown or names) or ""

    def chance(self, test: Test) -> float:
        """For whichever hero is best at it."""
        return checks.test_chance(self.context, self.story.tester(test), self.story.scope.test(test))

    def likeliest(self, choices: Iterable[Choice]) -> tuple[str, ...]:
        """Advice on an author's choices: the best test, if it is better than even; else what seems free."""
        offered = [one for one in choices if self.story.holds(one.when)]
        odds = {one.id: self.chance(one.effect.test) for one in offered if one.effect.test}
        if odds and max(odds.values()) > 1 / 2:
            return max(odds, key=odds.__getitem__), self.words("likely")
        free = (
            one for one in offered if not (one.effect.test or one.effect.coins or "days" in one.effect.more)
        )
        return next(((one.id, self.words("free")) for one in free), ())

    def show(
        self, id: str, title: str, text: Iterable[str], choices: Iterable[Choice] | None = (),
        advice: tuple[str, ...] = (), **more: Any,
    ) -> None:  # fmt: skip
        """Make the next scene, and wait for the player. With no choices it has one that goes on.

        With None it has only the heroes' perks, and goes on once they are picked.
        """
        offered = list(choices or ())
        if choices is not None and not offered:
            offered, advice = [self.on], ("on",)
        prose = tuple(Passage(words) for words in text if words)
        scene = Scene(
            id, capital(title), prose, choices={one.id: one for one in offered}, advice=advice, **more
        )
        annexes.enter(self.story, Annex({id: scene}))
        self.story.state.stood = self.story.adventure.start  # The story is under way, so `hero` is refused.
        self.season.waiting = True
