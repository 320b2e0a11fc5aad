"""How someone takes being pressed, as an author writes it, and what they remember of it."""

from typing import Literal

from solo.model.base import Record
from solo.model.effects import Effect

Lever = Literal["persuade", "threaten", "bribe", "lie"]  # What can win a favor.
Tactic = Literal["persuade", "threaten", "bribe", "lie", "haggle", "pickpocket", "read"]

LEVERS: tuple[Lever, ...] = ("persuade", "threaten", "bribe", "lie")
DISPOSITIONS = {"hostile": -2, "wary": -1, "neutral": 0, "warm": 1, "friendly": 2}
# What is remembered of each tactic that works. An `if` reads these by name.
OUTCOMES: dict[Tactic, str] = {
    "persuade": "persuaded", "threaten": "threatened", "bribe": "bribed", "lie": "deceived",
    "haggle": "haggled", "pickpocket": "robbed", "read": "read",
}  # fmt: skip
OFFENDED = "offended"  # By any that fails.


class Favor(Record, frozen=True):
    """Something that a person can be moved to do. It is granted once."""

    id: str
    success: Effect
    text: str = ""
    aka: tuple[str, ...] = ()
    when: str = ""
    by: tuple[Lever, ...] = LEVERS
    against: int | None = None  # With none, this and `price` are the person's own.
    price: int | None = None
    failure: Effect | None = None


class SocialProfile(Record, frozen=True):
    disposition: int = 0
    against: int = 12
    price: int = 3  # Of a bribe.
    open_to: tuple[Tactic, ...] = ()
    deaf_to: tuple[Tactic, ...] = ()
    rebuff: str = ""  # The answer to what they are deaf to.
    face: str = ""
    pockets: Effect | None = None
    favors: dict[str, Favor] = {}
    refusal: str = ""  # The answer to a request that is none of the favors.


class Mind(Record, frozen=True):
    """What one person, or one scene's foes, make of the party."""

    disposition: int = 0
    marks: tuple[str, ...] = ()  # Outcomes, and such as "tried/lie/pass" and "granted/pass".

    def moved(self, steps: int = 0, *marks: str) -> "Mind":
        disposition = max(DISPOSITIONS["hostile"], min(DISPOSITIONS["friendly"], self.disposition + steps))
        return Mind(disposition, tuple(dict.fromkeys((*self.marks, *marks))))
