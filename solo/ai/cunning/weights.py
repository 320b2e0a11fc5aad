"""The numbers that the cunning level judges by. `python -m tests.bench.fitting` moves them by self-play."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # What a creature is worth. Its stamina is the blows that it can take.
    scale: float = 2.0  # Against the fixed prices of mana, items and tricks.
    curve: float = 0.58  # The power of its stamina that its worth grows by.
    last_blow: float = 0.45  # Stamina that it has for being up at all,
    rise: float = 1.15  # and for each time that it will get up again.
    danger: float = 0.4  # The power of its damage that its worth grows by.
    friend: float = 0.65  # A friend, against an enemy just like it.
    # What changes that.
    healing: float = 1.45
    raising: float = 6.8  # Of a fallen friend, in turns of its damage.
    lingering: float = 0.8  # Damage that comes later, or by chance.
    # Conditions.
    deals: float = 0.8  # A change in the damage that the bearer deals,
    takes: float = 0.3  # and in the damage that it takes.
    lost_turn: float = 1.6  # A turn in which it cannot act, against one in which it merely misses.
    stuck: float = 0.35  # The share of its blows lost by one kept from its kind of fighting.
    later: float = 0.6  # Each turn after the first.
    # Squares.
    exposure: float = 0.3  # Being an enemy's best target.
    bunching: float = 0.5  # Sharing a blast with a friend.
    pinning: float = 0.8  # Being on an enemy's shooter.
    prospect: float = 1.2  # Having someone in reach next turn.
    placement: float = 0.7  # All of those, when choosing whom to attack.


FITTED = Weights()
