import json
import random

import pytest

from solo.storage.delta import difference, patched


def any_value(rng, depth=3):
    kind = rng.random() if depth else 1
    if kind < 0.5:
        keys = rng.sample(["is", "keep", "change", "a", "b"], rng.randint(0, 4))
        return {key: any_value(rng, depth - 1) for key in keys}
    if kind < 0.7:
        return [any_value(rng, depth - 1) for _ in range(rng.randint(0, 3))]
    return rng.choice([0, 1, 1.0, True, False, None, "", "a"])


def test_a_difference_leads_exactly_from_any_value_to_any_other():
    rng = random.Random(1)
    for _ in range(3000):
        old, new = any_value(rng), any_value(rng)
        before = json.dumps(old)
        delta = json.loads(json.dumps(difference(old, new)))
        assert json.dumps(patched(old, delta)) == json.dumps(new)
        assert json.dumps(old) == before


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"big": "x" * 500, "hp": 3}, {"big": "x" * 500, "hp": 2}),
        ({str(n): n for n in range(500)}, {str(n): n for n in range(499)}),
        ({str(n): 1 for n in range(500)}, {str(n): True if n == 300 else 1 for n in range(500)}),
        (list(range(500)), list(range(501))),
    ],
)
def test_a_small_change_makes_a_small_difference(old, new):
    assert len(json.dumps(difference(old, new))) < 50
    assert json.dumps(patched(old, difference(old, new))) == json.dumps(new)
