"""The numbers that the cunning level judges by. `python -m tests.bench.fitting` moves them by self-play."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # What a creature is worth. Its stamina is the blows that it can take.
    scale: float = 2.4  # Against the fixed prices of mana, items and tricks.
    curve: float = 0.53  # The power of its stamina that its worth grows by.
    last_blow: float = 0.42  # Stamina that it has for being up at all,
    rise: float = 1.15  # and for each time that it will get up again.
    danger: float = 0.3  # The power of its damage that its worth grows by.
    friend: float = 0.46  # A friend, against an enemy just like it.
    # What changes that.
    healing: float = 1.5
    raising: float = 7.3  # Of a fallen friend, in turns of its damage.
    lingering: float = 0.72  # Damage that comes later, or by chance.
    # Conditions.
    deals: float = 0.55  # A change in the damage that the bearer deals,
    takes: float = 0.26  # and in the damage that it takes.
    lost_turn: float = 1.8  # A turn in which it cannot act, against one in which it merely misses.
    stuck: float = 0.31  # The share of its blows lost by one kept from its kind of fighting.
    later: float = 0.47  # Each turn after the first.
    # Squares.
    exposure: float = 0.34  # Being an enemy's best target.
    bunching: float = 0.6  # Sharing a blast with a friend.
    pinning: float = 0.88  # Being on an enemy's shooter.
    readiness: float = 1.1  # Having someone in reach next turn.
    placement: float = 0.7  # All of those, when choosing whom to attack.


FITTED = Weights()
