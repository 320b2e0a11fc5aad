"""Finding a ground or a band by a player's words, and a ground for a band."""

import re
from collections.abc import Iterable
from typing import TypeVar

from solo.generation.seeded import SeededChoices
from solo.model.content import Catalog
from solo.model.generation import Band, GroundKind

T = TypeVar("T", GroundKind, Band)


def find_ground(catalog: Catalog, words: str) -> GroundKind | None:
    """The one named anywhere in these words: "the back room of an inn" is a tavern."""
    return _named(catalog.grounds.values(), words)


def find_band(catalog: Catalog, words: str) -> Band | None:
    return _named(catalog.bands.values(), words)


def is_at_home(band: Band, ground: GroundKind) -> bool:
    return not band.grounds or not {ground.id, *ground.tags}.isdisjoint(band.grounds)


def pick_ground(catalog: Catalog, seed: str, creatures: Iterable[str] = ()) -> GroundKind | None:
    """One where these creatures might be met. None only if the catalog has none, as an old save's has not."""
    wanted, grounds = set(creatures), list(catalog.grounds.values())
    bands = [band for band in catalog.bands.values() if wanted & {*band.troops, *band.leaders}]
    homes = [ground for ground in grounds if any(is_at_home(band, ground) for band in bands)]
    return SeededChoices(f"{seed}/ground").pick(homes or grounds) if grounds else None


def _named(among: Iterable[T], words: str) -> T | None:
    """The name that ends last wins, and then the longest: a "forest camp" is a camp."""
    said, named = _plain(words), list(among)
    found = [
        (said.rfind(name) + len(name), len(name), number)
        for number, one in enumerate(named)
        for name in _names(one)
        if name.strip() and name in said
    ]
    return named[max(found)[2]] if found else None


def _names(one: GroundKind | Band) -> list[str]:
    return [_plain(name) for name in (one.id, one.called, *one.aka)]


def _plain(text: str) -> str:
    """Singular words, with a space before and after each."""
    words = (re.sub(r"(?<=ch|sh)es$|(?<!s)s$", "", word) for word in re.findall(r"[^\W_]+", text.casefold()))
    return f" {' '.join(word for word in words if word and word != 'the')} "
