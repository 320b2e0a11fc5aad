"""Playing one fight with no player, on the same engine as a game, and adding up many."""

from collections import Counter

from msgspec import Struct, field

from solo import story
from solo.combat import flow, morale
from solo.combat.core import Context, Fight
from solo.dice import Stream
from solo.model.commands import Question
from solo.model.content import Catalog, Content
from solo.model.encounter import Encounter
from solo.model.events import Damage, Event, LuckChange
from solo.model.story import Adventure
from solo.model.terms import Level
from solo.model.world import World
from solo.rules import open_rules
from solo.session.host import StoryHost

_TALLIED = {Damage, LuckChange}


class Trial(Struct, frozen=True):
    """What to play. Run n has the seed `seed + n`, however the runs are shared out."""

    encounter: Encounter
    catalog: Catalog
    rules: str
    house: dict[str, str] = {}
    seed: int = 0
    heroes: Level = "tactical"
    foes: Level = "tactical"
    dice: dict[int, list[int]] = {}
    declines: bool = False  # The heroes decline every reaction and use of Luck.
    label: str = ""
    adventure: Adventure | None = None  # That the fight is part of, for its flags, clocks and named effects.


class Tally(Struct):
    """Sums over runs. Its size does not grow with their number."""

    runs: int = 0
    creature_turns: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    spent: Counter[str] = field(default_factory=Counter)  # The party's hp, luck and mana.
    fates: Counter[tuple[str, str]] = field(default_factory=Counter)  # By creature: how it ended.
    beaten: Counter[str] = field(default_factory=Counter)  # Foes who could surrender, by how they lost.
    dealt: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    wounds: Counter[str] = field(default_factory=Counter)  # Hit points lost, by square.
    # By how badly it went (lost, heroes dead, twentieths of HP gone): how often, and its lowest seed.
    severity: dict[tuple[bool, int, int], tuple[int, int]] = {}

    def plus(self, other: "Tally") -> "Tally":
        """A new one, so that an interruption never leaves a sum half made."""
        both = Tally(
            self.runs + other.runs, self.creature_turns + other.creature_turns, severity=dict(self.severity)
        )
        for name in ("outcomes", "rounds", "spent", "fates", "beaten", "dealt", "taken", "wounds"):
            setattr(both, name, getattr(self, name) + getattr(other, name))
        for grade, (count, seed) in other.severity.items():
            both.note_severity(grade, count, seed)
        return both

    def note_severity(self, grade: tuple[bool, int, int], count: int, seed: int) -> None:
        earlier, lowest = self.severity.get(grade, (0, seed))
        self.severity[grade] = (earlier + count, min(lowest, seed))


class _Declining(StoryHost):
    def answer(self, context: Context, question: Question) -> str:
        asked = context.creatures.get(question.actor)
        return question.free if asked and asked.in_party else super().answer(context, question)


class Runner:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.rules = open_rules(trial.rules, trial.house, trial.catalog)
        self.content = Content("", trial.catalog, trial.encounter, trial.adventure)
        self.host = (_Declining if trial.declines else StoryHost)(self.content, trial.heroes, trial.foes)

    def start(self, seed: int, events: list[Event]) -> Fight:
        trial = self.trial
        rolls = Stream(f"{seed}/rules", 0, {sides: faces[:] for sides, faces in trial.dice.items()})
        context = Context(World(trial.rules, rolls, trial.house), self.rules, self.host, events)
        story.begin(context, self.content)
        return Fight(context.world, self.rules, self.host, events)

    def play(self, seed: int) -> Fight:
        fight = self.start(seed, [])
        while flow.step(fight):
            pass
        # A lone encounter ends with the effect of its outcome. What follows an adventure's is no part of it.
        while self.trial.adventure is None and story.step(fight, self.content):
            pass
        return fight

    def tally(self, first: int, count: int) -> Tally:
        tally = Tally()
        for seed in range(self.trial.seed + first, self.trial.seed + first + count):
            _record(tally, self.play(seed), seed)
        return tally


def _record(tally: Tally, fight: Fight, seed: int) -> None:
    outcome = fight.world.outcome or "stalemate"
    tally.runs += 1
    tally.creature_turns += fight.state.creature_turns
    tally.outcomes[outcome] += 1
    tally.rounds[fight.round] += 1
    for event in [event for event in fight.events if type(event) in _TALLIED]:
        if type(event) is Damage:
            tally.taken[event.target] += event.amount
            tally.wounds[event.at] += event.amount
            tally.dealt[event.source] += event.amount
        elif type(event) is LuckChange and event.use != "gain":
            tally.spent["luck"] += 1
    lost = whole = dead = 0
    for id, creature in fight.creatures.items():
        fate = creature.life if creature.life != "up" else creature.morale
        tally.fates[id, fate] += 1
        if not (creature.is_hero or creature.fighting) and morale.can_surrender(creature):
            tally.beaten[fate if creature.life == "up" else "dead"] += 1
        if creature.in_party:
            lost += creature.sheet.hp - creature.hp
            whole += creature.sheet.hp
            dead += fate == "dead"
            tally.spent["mana"] += creature.sheet.mana - creature.mana
    tally.spent["hp"] += lost
    tally.note_severity((outcome != "won", dead, 20 * lost // max(1, whole)), 1, seed)
