"""Any input gives content or faults with places. SOLO_FUZZ sets how many to try of each kind."""

import os
import random
import re

import pytest
import yaml

from solo.authoring import content_root
from solo.authoring.decoding import decode
from solo.authoring.describing import all_blocks
from solo.authoring.faults import Invalid
from solo.authoring.layout import content_files
from solo.authoring.loading import read_source
from solo.authoring.review import review
from solo.board import board_for
from solo.model.base import from_data, to_data

RUNS = int(os.environ.get("SOLO_FUZZ", 150))
SAMPLES = [path.read_text(encoding="utf-8") for path in content_files(content_root() / "templates")]
KEYS = sorted({key.name for block in all_blocks().values() for key in block.keys})
SCRAPS = [*"{}[]:,-#|>&*!%@'\"\t\n ?\\\0\x1b\ufeff\u2028", "&a ", "*a", "<<: ", "---\n", "\n  ", "9" * 5000]
VALUES = [
    None, True, 0, 1, 2, -1, 10**30, 1.5, "", " ", "-", "none", "orc", "brea", "fighter", "rope", "prone",
    "c3", "zz9999", "@", "1d6", "d0", "back", "shore", "ship", "not ship.full", "a.yaml", "2 orcs", "²",
    "² orcs", [], {}, [[]], [None], {"": ""},
]  # fmt: skip


def assert_sound(text):
    reading = read_source(text, "fuzz")
    faults = review(reading)
    for fault in faults:
        assert re.fullmatch(r"fuzz:[1-9]\d*:[1-9]\d*: (error|warning): [^\x00-\x08\x0a-\x1f]+", str(fault))
    if reading.content and not reading.faults:
        played = reading.content.encounter or reading.content.adventure
        assert from_data(to_data(played), type(played)) == played
        return reading.content
    assert faults or not re.search(r"(?m)^(foes|scenes): ", text)
    return None


def mistyped(rng):
    text = rng.choice(SAMPLES)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(["", *SCRAPS]) + text[at + rng.choice([0, 1, 9]) :]
    return text


def any_value(rng, depth=0):
    shape = rng.random() + depth * 0.2
    if shape < 0.35:
        return {rng.choice(KEYS): any_value(rng, depth + 1) for _ in range(rng.randint(1, 3))}
    return [any_value(rng, depth + 1) for _ in range(2)] if shape < 0.5 else rng.choice(VALUES)


def misshapen(rng):
    data = yaml.load(rng.choice(SAMPLES), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    mappings = [data]
    for mapping in mappings:
        mappings += [value for value in mapping.values() if isinstance(value, dict)]
    for mapping in rng.sample(mappings, rng.randint(1, 2)):
        mapping[rng.choice(rng.choice([KEYS, list(mapping)]))] = any_value(rng)
    return yaml.dump(data, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), sort_keys=False)


@pytest.mark.parametrize("make", [mistyped, misshapen])
def test_damaged_content(make):
    rng = random.Random(1)
    loaded = [assert_sound(make(rng)) is not None for _ in range(RUNS)]
    assert any(loaded)
    assert not all(loaded)


def test_any_map():
    rng = random.Random(2)
    loaded = 0
    for _ in range(RUNS):
        symbols = "......#@12,~_+> " + rng.choice(["", "", "\tXé:"])
        rows = ["." + "".join(rng.choices(symbols, k=rng.randint(0, 8))) for _ in range(rng.randint(1, 6))]
        size, at = rng.choice(["small", "large"]), rng.choice(["", "1", "b2", "'@'"])
        drawn = "".join(f"  {row}\n" for row in rows)
        if content := assert_sound(f"map: |\n{drawn}foes: {{a: {{hp: 1, size: {size}, at: {at} }}}}"):
            encounter = content.encounter
            board = board_for(encounter.map, encounter.legend)
            for name in filter(None, (*encounter.starts, *(foe.at for foe in encounter.foes))):
                assert board.tile(board.square(name)).terrain != "wall"
            loaded += 1
    assert loaded > RUNS / 10


def test_any_bytes():
    rng = random.Random(3)
    for _ in range(RUNS):
        data = rng.choice([b"", b"\xff\xfe", b"\xef\xbb\xbf"]) + rng.randbytes(rng.randint(0, 40))
        try:
            text = decode(data, "fuzz")
        except Invalid:
            continue
        assert assert_sound(text) is None
