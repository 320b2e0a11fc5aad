"""Picking foes that belong together and that are as hard as was asked for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import exp, log
from typing import Literal, NamedTuple

from msgspec.structs import replace

from solo.dice.choices import SeededChoices
from solo.generation.naming import is_at_home
from solo.generation.strength import Scales
from solo.model.content import Catalog
from solo.model.generation import Band, GroundKind
from solo.model.sheet import Recruit, Sheet

Grade = Literal["easy", "fair", "hard", "deadly"]
# The share of fights that the party should win. Each is inside the simulator's verdict of that name.
GRADES: dict[Grade, float] = {"easy": 0.96, "fair": 0.82, "hard": 0.55, "deadly": 0.22}

_NEAR_ENOUGH = 0.3  # In log odds.
_TRIES = 6
_MOST_FOES = 8
_MOST_KINDS = 3
# Where a band as it is written cannot make the grade, its members are made stronger or weaker by steps.
_STEPS = (1, -1, 2, -2, 3, 4, 5, 6, 8, 11, 15, 20, 27)
_TITLES = {-2: "scrawny", -1: "", 1: "", 2: "seasoned", 3: "veteran", 4: "veteran"}


class Muster(NamedTuple):
    foes: tuple[Recruit, ...]
    band: Band
    chance: float  # That the party wins, as estimated.


class _Draft(NamedTuple):
    miss: float
    edge: float
    band: Band
    members: list[Recruit]


def pick_foes(
    catalog: Catalog,
    party: Sequence[Sheet],
    grade: Grade,
    seed: str,
    among: Band | Sequence[str] = (),
    ground: GroundKind | None = None,
    including: Sequence[Recruit] = (),
    led: bool = False,
    ease: float = 0.0,
    rules: str = "",
) -> Muster:
    """Foes from a band, from a list of creatures, or else from any band that is at home on the `ground`.

    Those of `including` are there as they are, and count. With `led`, one of the foes is a leader.
    `ease` is added to the log of the party's odds, as for one fight of many with no rest between.
    """
    lots = SeededChoices(f"{seed}/foes")
    if among:
        bands = [among if isinstance(among, Band) else _band_of(catalog, among)]
    else:
        bands = all_bands(catalog)
        bands = lots.shuffled([b for b in bands if ground is None or is_at_home(b, ground)] or bands)
    wanted = log(GRADES[grade] / (1 - GRADES[grade])) + ease
    drafting = _Drafting(catalog, Scales(catalog, rules), party, wanted, lots, including, led)
    drafts = []
    for draft in (draft for step in (0, *_STEPS) for band in bands for draft in drafting.drafts(band, step)):
        drafts.append(draft)
        if draft.miss <= _NEAR_ENOUGH:
            break
    best = min(drafts, key=lambda draft: draft.miss)
    foes = _enlisted(including, best.members, led)
    return Muster(foes, best.band, 1 / (1 + exp(-max(-30.0, best.edge))))


def all_bands(catalog: Catalog) -> list[Band]:
    """Those that are written; and of creatures in none, such as imported ones, those that share a word."""
    bands = list(catalog.bands.values())
    listed = {id for band in bands for id in (*band.troops, *band.leaders)}
    strays = [
        id for id, sheet in catalog.creatures.items()
        if id not in listed and not sheet.hero_class and sheet.attacks and sheet.name[:1].islower()
    ]  # fmt: skip
    uses = Counter(word for id in strays for word in id.split("-"))
    kin: dict[str, list[str]] = {}
    for id in strays:
        # A word that very many share, such as "giant", says nothing of who goes about with whom.
        shared = [word for word in reversed(id.split("-")) if 1 < uses[word] <= _MOST_KINDS + 1]
        kin.setdefault(shared[0] if shared else id, []).append(id)
    return bands + [replace(_band_of(catalog, ids), id=word) for word, ids in kin.items()]


def hardened(sheet: Sheet, steps: int) -> Sheet:
    """The same creature, stronger or weaker."""
    if not steps:
        return sheet
    title = _TITLES.get(steps, "elite")
    return replace(
        sheet,
        name=f"{title} {sheet.name}" if title and sheet.name[:1].islower() else sheet.name,
        hp=max(1, round(sheet.hp * (1 + 0.3 * steps))),
        skill=sheet.skill + min(steps, 6),
        ac=None if sheet.ac is None else sheet.ac + min(steps // 2, 4),
        might=sheet.might + (steps + 1) // 2,
        dexterity=sheet.dexterity + (steps + 1) // 2,
    )


def has_blast(catalog: Catalog, sheet: Sheet) -> bool:
    """Whether it can hurt several at once from a distance."""
    powers = (*sheet.attacks.values(), *(catalog.spells[id] for id in sheet.spells))
    return any(power.area and power.damage and power.range > 1 for power in powers)


def _band_of(catalog: Catalog, ids: Sequence[str]) -> Band:
    leaders = tuple(id for id in ids if catalog.creatures[id].leader)
    return Band(ids[0], tuple(id for id in ids if id not in leaders) or leaders, leaders=leaders)


class _Drafting:
    def __init__(
        self, catalog: Catalog, scales: Scales, party: Sequence[Sheet], wanted: float,
        lots: SeededChoices, including: Sequence[Recruit], led: bool,
    ) -> None:  # fmt: skip
        self.catalog, self.party, self.wanted, self.lots = catalog, party, wanted, lots
        self.fixed = [one.sheet for one in including]
        self.has_leader = any(sheet.leader for sheet in self.fixed)
        self.led = led
        self.scales = scales
        self.most = min(_MOST_FOES, 2 * len(party) + 2) - len(including)

    def drafts(self, band: Band, step: int) -> Iterator[_Draft]:
        """Some ways to make up the number from this band, each stopped where it is nearest the grade."""
        sheets = {id: hardened(self.catalog.creatures[id], step) for id in (*band.troops, *band.leaders)}
        for attempt in range(_TRIES):
            order = self._order(band, sheets, self.led or attempt < _TRIES // 2)
            lengths = range(0 if self.fixed else 1, max(1, self.most) + 1)
            edges = [(self._edge([sheets[id] for id in order[:length]]), length) for length in lengths]
            edge, length = min(edges, key=lambda pair: abs(pair[0] - self.wanted))
            # A lone member of a band makes a dull fight, unless it is a monster that has no band.
            lonely = length + len(self.fixed) == 1 and len(band.troops) > 1
            members = [Recruit(id, sheets[id]) for id in order[:length]]
            yield _Draft(abs(edge - self.wanted) + _NEAR_ENOUGH * lonely, edge, band, members)

    def _edge(self, sheets: list[Sheet]) -> float:
        return self.scales.edge(self.party, self.fixed + sheets)

    def _order(self, band: Band, sheets: dict[str, Sheet], with_leader: bool) -> list[str]:
        """The order in which they join: a leader, one of each of a few kinds, and then mostly the first."""
        lots = self.lots
        kinds = [band.troops[0] if lots.chance(65) else lots.pick(band.troops)]
        others = lots.shuffled(id for id in band.troops if id not in kinds)
        others.sort(key=lambda id: sheets[id].zone == sheets[kinds[0]].zone)
        kinds += others[: lots.between(1, _MOST_KINDS - 1)]
        if band.troops[0] not in kinds:
            kinds[-1] = band.troops[0]
        leader = [lots.pick(band.leaders)] if band.leaders and with_leader and not self.has_leader else []
        # Two with a blast each can fell a party before it has moved apart, which the weights do not show.
        repeatable = [id for id in (kinds[0], *kinds) if not has_blast(self.catalog, sheets[id])] or kinds
        return [*leader, *kinds, *(lots.pick(repeatable) for _ in range(_MOST_FOES))]


def _enlisted(including: Sequence[Recruit], members: list[Recruit], led: bool) -> tuple[Recruit, ...]:
    """With ids of their own, namesakes together, and one leader at most."""
    ids = [one.id for one in members]
    members = sorted(members, key=lambda one: ids.index(one.id))
    lone = (
        len(members) > 1
        and ids.count(ids[0]) == 1
        and members[0].sheet.hp >= 1.5 * max(one.sheet.hp for one in members[1:])
    )
    leads = not any(one.sheet.leader for one in including) and (led or lone or any(
        one.sheet.leader for one in members[:1]
    ))  # fmt: skip
    foes, taken, seen = list(including), {one.id for one in including}, Counter[str]()
    for number, one in enumerate(members):
        id = one.id
        while id in taken or (id == one.id and ids.count(id) > 1):
            seen[one.id] += 1
            id = f"{one.id}-{seen[one.id]}"
        taken.add(id)
        foes.append(Recruit(id, replace(one.sheet, leader=leads and number == 0)))
    return tuple(foes)
