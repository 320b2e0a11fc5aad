"""The difference between two JSON values, exact down to the order of keys and `true` against `1`.

{"is": value}                                  replace it
{"keep": 3, "add": [...]}                      a list: its first three items, then these
{"change": {key: delta}, "drop": [keys]}       an object; "order" lists its keys if they moved
"""

from collections.abc import Iterator
from typing import Any

from msgspec.json import encode

Delta = dict[str, Any]

_BATCH = 64


def same(one: object, other: object) -> bool:
    return one is other or encode(one) == encode(other)


def difference(old: Any, new: Any) -> Delta:
    if isinstance(old, dict) and isinstance(new, dict):
        return _of_objects(old, new)
    if isinstance(old, list | tuple) and isinstance(new, list | tuple):
        kept = min(len(old), len(new))
        if not same(old[:kept], new[:kept]):
            kept = next(index for index in range(kept) if not same(old[index], new[index]))
        if kept:
            return {"keep": kept, "add": list(new[kept:])}
    return {"is": new}


def _of_objects(old: dict[str, Any], new: dict[str, Any]) -> Delta:
    changes = {key: {"is": new[key]} for key in new if key not in old}
    shared = [key for key in new if key in old]
    changes |= {key: difference(old[key], new[key]) for key in _differing(shared, old, new)}
    delta: Delta = {"change": changes}
    if [key for key in old | changes if key in new] != list(new):
        delta["order"] = list(new)
    elif dropped := [key for key in old if key not in new]:
        delta["drop"] = dropped
    return delta


def _differing(keys: list[str], old: dict[str, Any], new: dict[str, Any]) -> Iterator[str]:
    """A batch at a time, since of the thousands of scenes in a long game only one or two have changed."""
    for start in range(0, len(keys), _BATCH):
        batch = keys[start : start + _BATCH]
        if len(keys) <= _BATCH or not same([old[key] for key in batch], [new[key] for key in batch]):
            yield from (key for key in batch if not same(old[key], new[key]))


def patched(old: Any, delta: Delta) -> Any:
    """A new value, which shares with `old` whatever did not change."""
    if "is" in delta:
        return delta["is"]
    if "keep" in delta:
        return [*old[: delta["keep"]], *delta["add"]]
    new = old | {key: patched(old.get(key), change) for key, change in delta["change"].items()}
    for key in delta.get("drop", ()):
        del new[key]
    return {key: new[key] for key in delta["order"]} if "order" in delta else new
