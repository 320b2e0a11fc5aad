"""One thing to do, and the best of those rated so far."""

from msgspec import Struct
from msgspec.structs import replace

from solo.ai import zones
from solo.ai.situation import Situation
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature

# A strike on the way counts for more than its damage, since it may cost the action as well.
_STRIKES = 1.4
# What it gives up to withdraw, where that takes no action.
_A_REACTION = 2.0


class Choice(Struct, gc=False):
    worth: float
    verb: str
    target: Creature | None
    using: str
    square: int  # To do it from; or, with no target, to aim it at.
    why: str = ""
    chance: float = 1.0
    damage: float = 0.0  # On a hit.
    risk: float = 0.0  # Of a counter.
    withdraws: bool = False  # To get there unscathed.
    order: Command | None = None  # The whole command, for an action that is no power.

    def command(self, me: Creature, why: str) -> Command:
        if self.order:
            return replace(self.order, why=why)
        square = NOWHERE if self.square == me.at and self.target else self.square
        return Command(
            self.verb, me.id, self.target.id if self.target else "", self.using, square, False, why
        )


class Shortlist:
    """`most` is the best one's worth, net of counters and strikes. Nothing worth less need be worked out."""

    __slots__ = ("best", "has_attack", "most", "passed_over", "situation")

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.best: Choice | None = None
        self.most = 0.0
        self.has_attack = False
        # The most tempting attack that was no good, and why.
        self.passed_over: tuple[Choice, str] | None = None

    def offer(self, choice: Choice) -> None:
        """The first that does any good is kept, whatever it would draw."""
        net = choice.worth - choice.risk
        if choice.worth <= 0 or (self.best and net <= self.most):
            return
        toll = _STRIKES * self.situation.strikes_drawn(choice.square) if choice.target else 0.0
        if toll > _A_REACTION and (cost := zones.withdrawal_cost(self.situation)) and not cost.actions:
            choice.withdraws, toll = True, _A_REACTION
        toll += self.situation.exposure(choice.square if choice.target else self.situation.me.at)
        if self.best is None or net - toll > self.most:
            self.best, self.most = choice, net - toll

    def beaten_by(self, worth: float) -> bool:
        """For whatever is not an attack: it must be worth something in itself, as well as be the best."""
        return worth > self.most and worth > (self.best.worth / 2 if self.best else 0)
