"""What a player or the AI asks of the game, and what the game asks back."""

from solo.model.base import Record

PASS = "pass"
HOLD = "hold"  # The AI's verb for "this creature has finished its turn".


class Command(Record, frozen=True):
    """`actor verb target with using`, by id. `to` is a square; `why` is the AI's reason."""

    verb: str
    actor: str = ""
    target: str = ""
    using: str = ""
    to: int = -1
    lucky: bool = False  # Spend a point of Luck to be Favored.
    why: str = ""
    coins: int = 0  # The sum of a gift, or of a bribe if one is named.


class Option(Record, frozen=True):
    """One answer. `worth` is what it is expected to gain, in hit points, net of what it spends."""

    id: str
    worth: float = 0.0
    chance: float | None = None  # That it does what it is for.
    detail: tuple[tuple[str, float], ...] = ()  # Further named figures: chances, or damage.
    outlook: str = ""  # In words. It may use {chance}, and a chance in `detail` or a sum, as {a+b}.


class Question(Record, frozen=True):
    """A choice in the middle of an action. It is optional if one of its options is PASS."""

    kind: str  # What a standing answer is kept by. "die" is the player's own die, and "story" an author's.
    actor: str
    options: tuple[Option, ...]
    other: str = ""
    about: str = ""
    matters: bool = True  # Worth a prompt under `--reactions smart`.
    free: str = PASS  # The answer that spends nothing, for `--reactions never`.
    unlisted: tuple[str, ...] = ()  # Further answers, too many to show.
    # It may use {actor}, {other}, their possessives such as {actor's}, the actor's {hit dice}, the word for a
    # {reaction}, the first option's {chance} and {outlook}, and {about}, which {actor's thing} and
    # {other's thing} name. A line break starts a new sentence.
    prompt: str = "{about}"

    def accepts(self, answer: str) -> bool:
        return answer in self.unlisted or any(option.id == answer for option in self.options)

    @property
    def best(self) -> str:
        best = self.options[0]
        for option in self.options:
            if option.worth > best.worth:
                best = option
        return best.id


DECLINE = Option(PASS)
