from itertools import pairwise
from random import Random

import pytest

from solo.errors import SoloError
from solo.tools.importing import convert
from tests.tools.importing.samples import VTT_MAP


def test_walls_doors_and_objects_become_squares():
    result = convert(VTT_MAP, [], name="old_crypt.dd2vtt")
    assert result.head["title"] == "old crypt"
    assert result.head["map"].splitlines() == [
        "###########",
        "#...#@@...#",
        "#...+.....#",
        "#...#..o..#",
        "#...#....1#",
        "###########",
    ]
    for lost in ("its picture", "its lights", "take 3 squares", "stand-ins"):
        assert lost in "\n".join(result.losses[""])


@pytest.mark.parametrize("seed", range(20))
def test_however_tight_the_walls_the_floor_stays_in_one_piece(seed):
    random = Random(seed)
    walls = [[{"x": random.uniform(0, 12), "y": random.uniform(0, 12)} for _ in "ab"] for _ in range(6)]
    rows = convert({"resolution": {"map_size": {"x": 12, "y": 12}}, "line_of_sight": walls}, []).head["map"]
    floor = {(x, y) for y, row in enumerate(rows.split()) for x, tile in enumerate(row) if tile != "#"}
    reached = [floor.pop()]
    for x, y in reached:
        near = floor & {(x + dx, y + dy) for dx, dy in pairwise((0, 1, 0, -1, 0))}
        floor -= near
        reached += near
    assert not floor


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"resolution": {"map_size": {"x": 300, "y": 5}}}, "300x5, over the limit of 200x200"),
        ({"resolution": {}}, "no `resolution.map_size`"),
        ({"line_of_sight": [[{"x": 1}]]}, "no `x` or no `y`"),
    ],
)
def test_a_broken_map_gets_its_cause(changes, message):
    with pytest.raises(SoloError, match=message):
        convert(VTT_MAP | changes, [])
