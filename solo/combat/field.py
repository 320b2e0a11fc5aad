"""The board of a fight and who stands where on it: distance, sight, reach and neighbours."""

from collections.abc import Iterable

from solo.board import board_for
from solo.board.ground import Ground, ground_for
from solo.board.terrain import LEDGE
from solo.model.creature import NOWHERE, Creature
from solo.model.fight import FightState
from solo.model.stats import PowerStats
from solo.model.terms import HEROES


class Field:
    """Keeps indexes over the creatures. Call `recount` when someone joins, falls, rises or gives up."""

    def __init__(self, state: FightState, creatures: dict[str, Creature]) -> None:
        self.state = state
        self.creatures = creatures
        self.read_map()
        self.recount()

    def read_map(self) -> None:
        self.board = board_for(self.state.rows, self.state.legend)
        self.walking = ground_for(self.board, 1, False)
        traps = self.state.traps.values()
        self.traps = self.squares_named(trap.at for trap in traps)
        self.known_traps = self.squares_named(trap.at for trap in traps if not trap.hidden)

    def recount(self) -> None:
        standing: dict[str, list[Creature]] = {HEROES: []}
        held_by = {HEROES: 0}
        occupied = contested = 0
        unwieldy, uneven, drops = False, max(self.board.levels) > LEDGE, self.board.drops
        for creature in self.creatures.values():
            side, span = creature.side, creature.stats.span
            if side not in standing:
                standing[side], held_by[side] = [], 0
            if span > 1 or creature.sheet.fly:
                unwieldy = True
            if creature.at != NOWHERE and (creature.altitude or drops >> creature.at & 1):
                uneven = True
            if creature.life == "up" and creature.at != NOWHERE:
                footprint = 1 << creature.at if span == 1 else self.board.footprint(creature.at, span)
                occupied |= footprint
                if creature.morale != "surrendered":
                    standing[side].append(creature)
                    held_by[side] |= footprint
                    contested |= footprint
        self.standing = standing  # Those still fighting, by side,
        self.held_by = held_by  # their squares,
        self.contested = contested  # and all of those together.
        self.occupied = occupied  # By anyone on their feet, prisoners too.
        self.uneven = uneven  # Not everyone is sure to be at the same height.
        self.unwieldy = unwieldy or uneven  # Or someone is big, or flies. Otherwise geometry is a look-up.
        self.enemies: dict[str, list[Creature]] = {}  # Of each side.
        for side in standing:
            enemies = self.enemies[side] = []
            for other in standing:
                if other != side:
                    enemies += standing[other]

    def put(self, creature: Creature, square: int) -> None:
        """Move a standing creature from the square that is its own to a free one."""
        span = creature.stats.span
        if span == 1:
            change = 1 << creature.at ^ 1 << square
        else:
            change = self.board.footprint(creature.at, span) ^ self.board.footprint(square, span)
        self.occupied ^= change
        self.contested ^= change
        self.held_by[creature.side] ^= change
        creature.at = square

    def ground(self, creature: Creature) -> Ground:
        span = creature.stats.span
        if span == 1 and not creature.sheet.fly:
            return self.walking
        return ground_for(self.board, span, creature.flying)

    def side(self, name: str) -> list[Creature]:
        """All who came on that side, whatever has become of them."""
        return [creature for creature in self.creatures.values() if creature.side == name]

    def squares_named(self, names: Iterable[str]) -> int:
        """Those of them that are on the board."""
        return sum(1 << square for square in set(map(self.board.square, names)) if square is not None)

    def enemy_squares(self, side: str) -> int:
        return self.contested & ~self.held_by[side]

    def free_squares(self, creature: Creature) -> int:
        """Where it could stop, its own square included."""
        if not self.unwieldy and creature.at != NOWHERE:
            return self.walking.open & ~self.occupied | 1 << creature.at
        ground = self.ground(creature)
        others = self.occupied
        if creature.at != NOWHERE:
            others &= ~self.board.footprint(creature.at, ground.span)
            return ground.clear_of(others) | 1 << creature.at
        return ground.clear_of(others)

    def distance(self, creature: Creature, other: Creature, at: int = NOWHERE) -> int:
        """In squares; `at` supposes that the first stood there."""
        origin = creature.at if at == NOWHERE else at
        if not self.unwieldy:
            stride = self.board.stride
            across, down = (
                abs(other.at % stride - origin % stride),
                abs(other.at // stride - origin // stride),
            )
            return across if across > down else down
        flat = self.board.distance(origin, other.at, creature.stats.span, other.stats.span)
        if self.uneven:
            return max(flat, self._rise(creature, origin, other))
        return flat

    def _rise(self, creature: Creature, at: int, other: Creature) -> int:
        """The squares of height between them, were the first on this square."""
        above = self._height(creature, at) - self._height(other, other.at)
        return max(above - other.stats.span, -above - creature.stats.span) + 1

    def is_level_with(self, creature: Creature, centre: Creature | int, squares: int) -> bool:
        """Whether it is within so many squares' height of another creature, or of the ground at a square."""
        if isinstance(centre, Creature):
            return self._rise(creature, creature.at, centre) <= squares
        level = self.board.level[centre]
        above = self._height(creature, creature.at) - (0 if 0 < level <= LEDGE else level)
        return max(above, 1 - above - creature.stats.span) <= squares

    def _height(self, creature: Creature, at: int) -> int:
        level = self.board.level[at]
        if 0 < level <= LEDGE or (level < 0 and creature.flying):
            level = 0
        return level + (creature.altitude if at == creature.at or creature.sheet.fly else 0)

    def sees(self, creature: Creature, other: Creature, at: int = NOWHERE) -> bool:
        origin = creature.at if at == NOWHERE else at
        return self.board.sees(origin, other.at, creature.stats.span, other.stats.span)

    def within(self, other: Creature, reach: int, creature: Creature) -> int:
        """The squares from which `creature` would be within `reach` of `other`, walls aside."""
        if not self.unwieldy:
            return self.board.halos[reach][other.at]
        squares = self.board.around(other.at, other.stats.span, reach, creature.stats.span)
        if self.uneven:
            own = 0 if creature.at == NOWHERE else 1 << creature.at
            for alike in (own, *(mask & ~own for mask in self.board.levels.values())):
                if squares & alike and self._rise(creature, alike.bit_length() - 1, other) > reach:
                    squares &= ~alike
        return squares

    def can_reach(self, creature: Creature, other: Creature, weapon: PowerStats, at: int = NOWHERE) -> bool:
        """Whether it could aim this at the other from where it is, or from `at`."""
        origin = creature.at if at == NOWHERE else at
        return self.vantage(creature, other, weapon, 1 << origin) != 0

    def vantage(self, creature: Creature, other: Creature, weapon: PowerStats, squares: int) -> int:
        """Those of the squares from which it could aim this at the other."""
        mine, theirs = creature.stats, other.stats
        groping = "sight" in mine.forbids or (theirs.unseen and other.side != creature.side)
        reach = 1 if groping else weapon.reach
        squares &= self.within(other, reach, creature) if self.unwieldy else self.board.halos[reach][other.at]
        if squares and self.board.opaque:
            return self.board.seeing(other.at, theirs.span, squares, mine.span)
        return squares

    def adjacent_enemies(self, creature: Creature, at: int = NOWHERE) -> list[Creature]:
        origin = creature.at if at == NOWHERE else at
        board, span = self.board, creature.stats.span
        beside = board.halos[1][origin] if span == 1 else board.around(origin, span, 1)
        beside &= self.contested ^ self.held_by[creature.side]
        if not beside:
            return []
        if self.unwieldy:
            return self._beside_the_unwieldy(creature, origin)
        if board.opaque:
            beside = board.seeing(origin, 1, beside)
        found = []
        for enemy in self.enemies[creature.side]:
            if beside >> enemy.at & 1:
                found.append(enemy)
        return found

    def _beside_the_unwieldy(self, creature: Creature, origin: int) -> list[Creature]:
        return [
            enemy
            for enemy in self.enemies[creature.side]
            if self.within(enemy, 1, creature) >> origin & 1 and self.sees(creature, enemy, origin)
        ]

    def known_enemies(self, creature: Creature) -> list[Creature]:
        """Its enemies, less those who are hidden and have nobody of its side next to them."""
        return [
            enemy
            for enemy in self.enemies[creature.side]
            if not enemy.stats.unseen or self.is_beside(creature.side, enemy)
        ]

    def nearest_enemies(self, creature: Creature) -> list[Creature]:
        """As many of the enemies it knows of as are worth listing, nearest first."""
        return sorted(self.known_enemies(creature), key=lambda enemy: self.distance(creature, enemy))[:12]

    def is_beside(self, side: str, other: Creature) -> bool:
        return any(self.distance(member, other) <= 1 for member in self.standing[side])

    def on_squares(self, mask: int) -> list[Creature]:
        """Everyone alive on any of these squares."""
        return [
            c
            for c in self.creatures.values()
            if c.life != "dead" and c.at != NOWHERE and self.board.footprint(c.at, c.stats.span) & mask
        ]
