"""A dungeon from a seed, written as an ordinary adventure."""

from solo.tools.delve.stocking import Delve
from solo.tools.importing.output import Imported, as_yaml


def write_delve(seed: int) -> str:
    """The text of the file. The same seed gives the same text."""
    delve = Delve(seed)
    body = as_yaml(Imported(delve.head(), "scenes", delve.all_scenes(), {}))
    return f"# Written by `solo new delve --seed {seed}`. Change whatever you like.\n{body}"
