import pytest
from msgspec.structs import replace

from solo.authoring import load_content, shipped
from solo.combat.outcomes import STALEMATE_ROUNDS
from solo.rules import DEFAULT_RULES
from solo.tools.sim import figures, variants
from solo.tools.sim.runs import Runner, Trial


def shipped_fights():
    for item in shipped():
        content = load_content(item.name)
        if content.encounter or any(scene.fight for scene in content.adventure.scenes.values()):
            for scene, fight in variants.fights_in(content, None, None).items():
                trial = Trial(fight, content.catalog, content.rules or DEFAULT_RULES, content.house)
                yield pytest.param(trial, id=f"{item.name} {scene}".strip())


@pytest.mark.parametrize("trial", list(shipped_fights()))
def test_each_shipped_fight_is_as_hard_as_it_says(trial):
    tally = Runner(trial).tally(0, 100)
    assert trial.encounter.difficulty
    assert figures.bears_out(trial, tally, trial.encounter.difficulty), figures.verdict(trial, tally)


@pytest.mark.parametrize("trial", list(shipped_fights()))
def test_cunning_plays_each_shipped_fight_without_a_standoff(trial):
    fight = Runner(replace(trial, heroes="cunning", foes="cunning")).play(0)
    assert fight.round - fight.state.eventful_round < STALEMATE_ROUNDS
