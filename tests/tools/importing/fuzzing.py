"""Damage good files at random: each must give a clear error, or content that loads.

`python -m tests.tools.importing.fuzzing COUNT [FILE.json ...]` runs it at length.
"""

import json
import re
import sys
from copy import deepcopy
from pathlib import Path
from random import Random

from solo.authoring.loading import read_source
from solo.errors import SoloError
from solo.tools.importing import convert
from solo.tools.importing.output import as_yaml
from tests.tools.importing import samples, texts

SAMPLES = [
    samples.MARSH_DRAKE, {"results": [samples.OPEN5E_V1]}, samples.OPEN5E_V2, [samples.OPEN5E_FIXTURE],
    [row for rows in samples.OPEN5E_FOLDER.values() for row in rows], samples.FIVETOOLS, samples.DUNGEON,
    samples.ORACLES, samples.DELVE, samples.VTT_MAP, texts.PLAIN, texts.MARKDOWN, texts.REVISED,
    texts.HOMEBREWERY, texts.OLD_SCHOOL, texts.CSV, texts.MARKDOWN_TABLES,
]  # fmt: skip
SCRAPS = [*'\n\t,;|()"*#:.-+0', "", "00", "999", "d", "1d0", "999d999", "9" * 30, "\u0130", "\u0663", "AC 1"]
ODDITIES = [
    None, True, 0, 1, -1, 2.5, 10**30, float("nan"), float("inf"), "", " ", "no", "none", "0", "-", "1d0",
    "d6", "999d999", "a: b # c", "\x1b[2J\0", "\ud800", "²", "龍", "x" * 5000, "two " * 900, [], [None],
    [[]], [{}], {}, {"name": {}}, {"x": 0, "y": 0},
]  # fmt: skip


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def damaged_text(sample, random):
    pieces = re.findall(r"\w+|\W", sample)
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(pieces) or 1)
        pieces[at : at + random.choice([0, 1, 1, 1, 9])] = [
            random.choice([*SCRAPS, *pieces[:: len(pieces) // 9 + 1]])
        ]
    return "".join(pieces)


def damaged(sample, random):
    if isinstance(sample, str):
        return damaged_text(sample, random)
    data = deepcopy(sample)
    for _ in range(random.randint(1, 4)):
        places = list(slots(data))
        if not places:
            break
        holder, key = random.choice(places)
        value, move = holder[key], random.randrange(5)
        if move == 0:
            del holder[key]
        elif move == 1:
            other, other_key = random.choice(places)
            holder[key] = deepcopy(other[other_key])
        elif move == 2 and isinstance(value, str):
            words = value.split(" ")
            words[random.randrange(len(words))] = str(random.choice([*ODDITIES, *words]))
            holder[key] = " ".join(words)
        elif move == 2 and isinstance(value, int):
            holder[key] = value + random.randint(-3, 3)
        else:
            holder[key] = deepcopy(random.choice(ODDITIES))
    return data


def faults_after_damage(sample, seed):
    """None if it was refused."""
    try:
        imported = convert(damaged(sample, Random(seed)), [], name="a.csv" if sample is texts.CSV else "")
    except SoloError:
        return None
    return [str(fault) for fault in read_source(as_yaml(imported), "out").faults if fault.severity == "error"]


if __name__ == "__main__":
    files = [json.loads(Path(name).read_text()) for name in sys.argv[2:]]
    chosen = [each for data in files for each in (data if isinstance(data, list) else [data])] or SAMPLES
    for seed in range(int(sys.argv[1])):
        if faults := faults_after_damage(chosen[seed % len(chosen)], seed):
            print(f"seed {seed}: {faults[0]}")
