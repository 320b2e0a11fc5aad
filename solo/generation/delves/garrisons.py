"""A delve's fights."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from solo.generation.fields import make_field
from solo.generation.foes import Grade, pick_foes
from solo.model.content import Catalog
from solo.model.encounter import Encounter
from solo.model.generation import Band, GroundKind
from solo.model.sheet import Recruit, Sheet
from solo.model.story import MAX_PARTY

# In log odds. The fights on the way wear the party down, and the last may have more foes by then.
_EASE_ON_THE_WAY = 3.5
_EASE_FOR_EACH_MORE = 0.6


def garrison(
    catalog: Catalog, party: Sequence[Sheet], grade: Grade, seed: str, band: Band, ground: GroundKind,
    led: bool = False, also: Sequence[str] = (), any_party: bool = False, rules: str = "",
) -> tuple[Encounter, dict[str, str]]:  # fmt: skip
    """The fight and its `foes_if`. Each `if` of `also` brings one more of the least of them.

    With `any_party`, a larger or higher party than this one meets more foes, and a smaller one fewer.
    """
    band = band if led else replace(band, leaders=())
    ease = _EASE_FOR_EACH_MORE * len(also) if led else _EASE_ON_THE_WAY
    foes = list(pick_foes(catalog, party, grade, seed, band, led=led, ease=ease, rules=rules).foes)
    rank = sorted((foe for foe in foes if not foe.sheet.leader), key=lambda foe: foe.sheet.hp)
    rank = rank or [Recruit(band.troops[0], catalog.creatures[band.troops[0]])]
    whens = [""] * len(foes) + list(also)
    foes += rank[:1] * len(also)
    if any_party:
        size, level = len(party), max(hero.level for hero in party)
        usual = len(foes) - len(also)
        for spared in range(usual - usual // size, usual) if size > 1 else ():
            whens[spared] = f"party.size >= {size}"
        stronger = [f"party.size >= {more}" for more in range(size + 1, MAX_PARTY + 1)]
        stronger += [f"party.level >= {level + more}" for more in (2, 4)]
        whens += stronger
        foes += rank[-1:] * len(stronger)
    foes = _numbered(foes)
    fight = replace(make_field(ground, foes, seed).encounter, title="", intro="")
    return fight, {foe.id: when for foe, when in zip(foes, whens, strict=True) if when}


def _numbered(foes: list[Recruit]) -> list[Recruit]:
    """In a file, an `if` on a bare id would fall on its numbered namesakes too."""
    kinds = [foe.id.rstrip("0123456789").rstrip("-") for foe in foes]
    seen: Counter[str] = Counter()
    numbered = []
    for foe, kind in zip(foes, kinds, strict=True):
        seen[kind] += 1
        numbered.append(replace(foe, id=f"{kind}-{seen[kind]}" if kinds.count(kind) > 1 else kind))
    return numbered
