"""Finding the slips in an author's own phrases."""

from collections.abc import Iterator
from difflib import get_close_matches

from solo.authoring import stock_phrases
from solo.model.english import listed
from solo.narration.phrasebook import Phrases
from solo.narration.placeholders import wants

# Every phrase about an attack is given the same values, whichever of them ours happen to use.
_BLOWS = ("hit", "miss", "stopped", "absorbed", "lands", "fumble", "aims", "connects")


def phrase_faults(own: Phrases) -> Iterator[tuple[str, str]]:
    """Each key that would never be used, or has a variant that could never be filled, with the fix."""
    stock = stock_phrases()
    given: dict[str, set[str]] = {}
    for key, ours in stock.items():
        given.setdefault(_family(key), set()).update(*map(wants, ours))
    for key, variants in own.items():
        names = given.get(_family(key))
        if names is None:
            nearest = get_close_matches(key, stock, 1, 0.5)
            yield key, f"No phrase has the key '{key}'." + "".join(f" Did you mean '{k}'?" for k in nearest)
            continue
        if key.startswith("describe.") and variants != stock.get(key):
            yield key, f"'{key}' is one of solo's fixed wordings, and cannot be replaced. Remove it."
            continue
        if names & {"actor", "subject"}:
            names = names | {"actor", "subject"}
        for name in sorted({name for variant in variants for name in wants(variant)} - names):
            offer = listed((f"{{{known}}}" for known in sorted(names)), "or") or "none"
            yield key, f"'{key}' is never given a {{{name}}}. It can use {offer}."


def _family(key: str) -> str:
    first = key.partition(".")[0]
    return _BLOWS[0] if first in _BLOWS else first
