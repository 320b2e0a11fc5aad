"""What happened, as data. Narration words these, and `--json` prints them whole."""

from typing import Literal

from msgspec import Struct, field

from solo.model.stats import Parts
from solo.model.terms import Outcome

Purpose = Literal[
    "initiative", "attack", "defense", "counter", "damage", "morale", "death", "recovery", "test",
    "healing", "luck", "recharge",
]  # fmt: skip
LuckUse = Literal["favor", "reroll", "max", "gain"]
Result = Literal["success", "failure", "critical", "fumble"]
Occasion = Literal["action", "counter", "opportunity", "free", "readied", "redirected", "rebound", "trap"]


class Event(Struct, tag_field="type", gc=False):
    """Creatures are named by id, and squares by name."""


class Roll(Event, tag="roll"):
    """`total` is `natural` plus `parts`. A morale roll that holds is a success."""

    purpose: Purpose
    actor: str
    total: int
    against: int | None = None
    result: Result = "success"
    natural: int = 0  # The d20 that was kept, or the sum of other dice.
    dice: tuple[int, ...] = ()  # Every d20 rolled, or every other die.
    parts: Parts = ()
    needs: int | None = None  # The least total that succeeds.
    name: str = ""  # The defence, aptitude, weapon or dice.
    favored: tuple[str, ...] = ()  # The causes; any of each cancel.
    hindered: tuple[str, ...] = ()
    against_parts: Parts = ()  # What changed `against`.

    @property
    def succeeded(self) -> bool:
        return self.result in ("success", "critical")


class Attack(Event, tag="attack"):
    """Followed by its rolls, and then by a Miss or by what it did."""

    actor: str
    target: str
    using: str = field(name="with")
    occasion: Occasion = "action"


class Miss(Event, tag="miss"):
    actor: str
    target: str
    using: str = field(name="with")
    how: str = ""  # The defence that stopped it, if one was rolled.


class Damage(Event, tag="damage"):
    target: str
    amount: int  # What got through.
    hp: int  # Left afterwards.
    damage_type: str
    source: str = ""
    cause: str = ""  # A power's id, a condition's id, "fall" or "effect".
    critical: bool = False
    steps: Parts = ()  # What changed it after the roll: (("critical", 6), ("armor", -2)).
    at: str = ""


class Heal(Event, tag="heal"):
    target: str
    amount: int
    hp: int
    source: str = ""
    cause: str = ""


class Move(Event, tag="move"):
    actor: str
    path: tuple[str, ...]
    feet: int
    manner: Literal["walk", "crawl", "fly", "jump", "pushed", "teleport", "slip"] = "walk"
    origin: str = ""
    toward: str = ""  # The creature it is closing on, if any.


class Transition(Event, tag="transition"):
    """The subject is a creature, a clock, the side or creature whose turn it is, or "fight"."""

    machine: str
    subject: str
    source: str = field(name="from")
    to: str
    trigger: str = ""
    round: int = 0


class Act(Event, tag="act"):
    """Any other deed, by its verb. It comes before its rolls and consequences."""

    actor: str
    verb: str
    target: str = ""
    using: str = ""


class Notice(Event, tag="notice"):
    """A turn of events that no other event covers, such as a spell that lapses."""

    what: str
    subject: str = ""
    other: str = ""
    about: str = ""
    amount: int = 0


class ConditionChange(Event, tag="condition"):
    target: str
    condition: str
    gained: bool
    source: str = ""


class LuckChange(Event, tag="luck"):
    actor: str
    use: LuckUse
    left: int


class Tick(Event, tag="tick"):
    clock: str
    filled: int
    size: int
    amount: int
    cause: str = ""


class Say(Event, tag="say"):
    """An author's words, to be shown as they are."""

    text: str


class ItemChange(Event, tag="item"):
    actor: str
    item: str
    change: int


class Arrival(Event, tag="arrival"):
    creature: str
    at: str


class FightBegins(Event, tag="fight-begins"):
    title: str
    intro: str
    surprised: tuple[str, ...] = ()  # Creatures.


class FightEnds(Event, tag="fight-ends"):
    outcome: Outcome
    rounds: int
    prisoners: tuple[str, ...] = ()
