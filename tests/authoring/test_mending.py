"""A fault of syntax hides no other fault, and causes none."""

import random
from itertools import combinations

import pytest
import yaml

from solo.authoring import ContentError, composing, load_text
from solo.authoring.nodes import Mapping, Scalar, Source
from tests.authoring.reading import faults

SOUND = """\
title: The Salt Lantern
clocks:
  tide: {size: 6, full: {say: The fleet comes in., ending: wrecked}}
creatures:
  crab:
    hp: 9
    armor: 2
    attacks: {claw: 1d6}
scenes:
  quay:
    text: Nets and gulls.
    safe: true
    exits: {east: causeway}
    things:
      pot: {text: Tarred., found: {give: rope}}
  causeway:
    text: Something clicks.
    fight:
      map: |
        @..1
        @...
      foes: [crab]
    exits:
      west: quay
      up: lamp
  lamp:
    text: The wick is dry.
    safe: true
    ending: lit
"""
# By line, from 1.
SLIPS = {
    1: " title: The Salt Lantern",
    3: "  tide: {size: 6, full: {say: The fleet comes in., ending: wrecked}",
    7: "\tarmor: 2",
    8: "    attacks: {claw: 1d6 type: slashing}",
    11: "    text: 'Tis all nets.",
    13: "    exits {east: causeway}",
    15: "      pot: *tarred*",
    16: "   causeway:",
    17: "    text: A sign says: MIND THE CRABS",
    19: "      map:",
    24: "      west quay",
    27: "    text: !The wick's dry.",
    28: "    safe: perhaps",
}


def with_slips(*numbers):
    lines = enumerate(SOUND.split("\n"), 1)
    return "\n".join(SLIPS[number] if number in numbers else line for number, line in lines)


def test_the_file_is_sound_without_them():
    assert faults(with_slips()) == []


@pytest.mark.parametrize("number", SLIPS)
def test_one_slip_is_one_fault_on_its_own_line_and_never_plays(number):
    assert [fault.line for fault in faults(with_slips(number))] == [number]
    with pytest.raises(ContentError):
        load_text(with_slips(number))


def test_any_two_slips_are_two_faults():
    for pair in combinations(SLIPS, 2):
        assert tuple(fault.line for fault in faults(with_slips(*pair))) == pair


def test_the_first_line_of_a_block_is_blamed_and_not_its_neighbours():
    assert [fault.line for fault in faults(SOUND.replace("  quay:", " quay:", 1))] == [10]
    assert [fault.line for fault in faults(SOUND.replace("    hp: 9", "    hp 9"))] == [6]


def test_a_file_indented_with_tabs_is_told_so_once_and_read():
    assert [fault.line for fault in faults("foes:\n\torc:\n\t\thp: 3\n\t\tzone: up\n")] == [2, 4]


def test_brackets_over_several_lines_are_one_fault():
    text = "foes: {\n  a: {hp: 1,\n  b: {hp: 2},\n}\nrules: sqaud\n"
    assert [fault.line for fault in faults(text)] == [1, 5]


def any_list(rng, depth=3):
    if not depth or rng.random() < 0.3:
        return rng.choice(["a", "- b", "c: d, e", None, [], {}])
    parts = [any_list(rng, depth - 1) for _ in range(rng.randint(1, 4))]
    return parts if rng.random() < 0.8 else dict(enumerate(parts))


def size(node):
    if isinstance(node, Scalar):
        return 1
    parts = [part for pair in node.pairs for part in pair] if isinstance(node, Mapping) else node.items
    return 1 + sum(map(size, parts))


def test_the_quick_count_never_refuses_a_file_at_the_limit(monkeypatch):
    rng = random.Random(1)
    for _ in range(500):
        text = yaml.safe_dump([any_list(rng)], default_flow_style=rng.choice([True, False, None]))
        values = size(composing.compose(Source("file", text)))
        with monkeypatch.context() as patch:
            patch.setattr(composing, "MAX_VALUES", values)
            assert size(composing.compose(Source("file", text))) == values
