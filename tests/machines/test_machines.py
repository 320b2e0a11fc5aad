import ast
from pathlib import Path

import pytest
from transitions import MachineError

import solo
from solo.combat import life, morale
from solo.machines import CHARTS
from tests.arena import duel


def test_an_illegal_move_raises():
    fight = duel()
    with pytest.raises(MachineError):
        life.DRIVER.fire("rise", fight.fight, fight["orc"])
    with pytest.raises(MachineError):
        morale.DRIVER.fire("rally", fight.fight, fight["orc"])


def test_a_round_is_told_by_its_machines():
    told = duel().send("end")
    assert [(e.machine, e.subject, e.to) for e in told.of("transition")] == [
        ("turn", "heroes", "waiting"),
        ("turn", "foes", "acting"),
        ("turn", "foes", "waiting"),
        ("round", "fight", "between"),
        ("round", "fight", "running"),
        ("turn", "heroes", "acting"),
    ]


def test_nothing_but_a_machine_assigns_its_state():
    owned = {chart.attribute for chart in CHARTS}
    assigned = [
        f"{path.name}:{node.lineno}"
        for path in Path(solo.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and node.attr in owned
        and (node.attr != "state" or "clock" in ast.unparse(node))
    ]
    assert assigned == []
