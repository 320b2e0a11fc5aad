"""Finding a ground or a band by a player's words, and a ground for a band."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from solo.dice.choices import SeededChoices
from solo.model.content import Catalog
from solo.model.generation import Band, GroundKind

T = TypeVar("T")
Named = TypeVar("Named", GroundKind, Band)


def find_ground(catalog: Catalog, words: str) -> GroundKind | None:
    """The one named anywhere in these words: "the back room of an inn" is a tavern."""
    return _named(catalog.grounds, words)


def find_band(catalog: Catalog, words: str) -> Band | None:
    return _named(catalog.bands, words)


def is_at_home(band: Band, ground: GroundKind) -> bool:
    return not band.grounds or not {ground.id, *ground.tags}.isdisjoint(band.grounds)


def pick_ground(catalog: Catalog, seed: str, creatures: Iterable[str] = ()) -> GroundKind | None:
    """One where these creatures might be met. None only if the catalog has none, as an old save's has not."""
    wanted, grounds = set(creatures), list(catalog.grounds.values())
    bands = [band for band in catalog.bands.values() if wanted & {*band.troops, *band.leaders}]
    homes = [ground for ground in grounds if any(is_at_home(band, ground) for band in bands)]
    return SeededChoices(f"{seed}/ground").pick(homes or grounds) if grounds else None


def named_in(words: str, names: Mapping[str, Sequence[str]], among: Sequence[T]) -> T | None:
    """`names` has each one's id and other names. The last to be named wins: a "forest camp" is a camp."""
    said = _plain(words)
    found = [
        (said.rfind(name) + len(name), len(name), number)
        for number, (id, others) in enumerate(names.items())
        for name in map(_plain, (id, *others))
        if name.strip() and name in said
    ]
    return among[max(found)[2]] if found else None


def _named(among: Mapping[str, Named], words: str) -> Named | None:
    return named_in(words, {id: _names(among[id]) for id in among}, list(among.values()))


def _names(one: GroundKind | Band) -> tuple[str, ...]:
    return one.called, *one.aka


def _plain(text: str) -> str:
    """Singular words, with a space before and after each."""
    words = (re.sub(r"(?<=ch|sh)es$|(?<!s)s$", "", word) for word in re.findall(r"[^\W_]+", text.casefold()))
    return f" {' '.join(word for word in words if word and word != 'the')} "
