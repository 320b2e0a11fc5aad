"""The difference between two JSON values, exact down to the order of keys and `true` against `1`.

{"is": value}                                  replace it
{"keep": 3, "add": [...]}                      a list: its first three items, then these
{"change": {key: delta}, "drop": [keys]}       an object; "order" lists its keys if they moved
"""

from itertools import compress, islice
from operator import is_not
from typing import Any

from msgspec.json import encode

Delta = dict[str, Any]


def same(one: object, other: object) -> bool:
    return one is other or encode(one) == encode(other)


def unshared(old: dict[str, Any], new: dict[str, Any]) -> list[str] | None:
    """The keys of `new` whose values are not the very objects that `old` has.

    It is quick, but has an answer only if the keys of one are the first keys of the other.
    """
    before, after = list(old), list(new)
    added = after[len(before) :]
    del before[len(after) :], after[len(before) :]
    return [*compress(after, map(is_not, old.values(), new.values())), *added] if before == after else None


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
    suspects = unshared(old, new)
    changes: dict[str, Delta] = {}
    for key in new if suspects is None else suspects:
        if key not in old:
            changes[key] = {"is": new[key]}
        elif old[key] != new[key] or not same(old[key], new[key]):  # One test is quick, the other exact.
            changes[key] = difference(old[key], new[key])
    if suspects is not None:
        dropped = list(islice(reversed(old), max(0, len(old) - len(new))))
    elif [key for key in old | new if key in new] == list(new):
        dropped = [key for key in old if key not in new]
    else:
        return {"change": changes, "order": list(new)}
    return {"change": changes, "drop": dropped} if dropped else {"change": changes}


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
