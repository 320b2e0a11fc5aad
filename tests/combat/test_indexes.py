"""What a fight keeps up as it goes is what a restored one works out afresh."""

import pytest

from solo.combat import flow
from solo.combat.core import Fight
from solo.rules import RULESETS
from solo.tools.sim.runs import Runner
from tests.bench.mirror import mirror


def indexes(fight):
    return fight.standing, fight.enemies, fight.held_by, fight.contested, fight.occupied


@pytest.mark.parametrize("rules", RULESETS)
def test_the_indexes_match_a_recount_after_every_step(rules):
    runner = Runner(mirror("pillars", rules, "naive", "tactical"))
    for seed in range(5):
        fight = runner.start(seed, [])
        while flow.step(fight):
            assert indexes(fight) == indexes(Fight(fight.world, fight.rules, fight.host, []))
