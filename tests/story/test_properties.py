import random

import pytest

from solo.model.base import from_data, to_data
from solo.model.content import Content
from solo.session import Session
from solo.session.snapshot import Snapshot
from tests.story.playing import MANOR, RULESETS, Play


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("seed", range(3))
def test_every_option_is_accepted_and_a_resumed_game_goes_the_same_way(rules, seed):
    rng = random.Random(seed)
    play = Play(MANOR, rules, seed, reactions="ask")
    content = from_data(to_data(play.session.content), Content)
    for _ in range(80):
        session = play.session
        if session.mode == "ended":
            break
        assert play.options
        resumed = Session.restore(content, from_data(to_data(session.snapshot()), Snapshot))
        if session.question:
            answer = rng.choice(session.question.options).id
            assert resumed.answer(answer) == session.answer(answer)
        else:
            commands = session.options()
            command = rng.choice([one for one in commands if session.mode == "scene" or one.verb == "auto"])
            assert resumed.perform(command) == session.perform(command)
        assert resumed.public_state() == session.public_state()
        assert session.world.story.coins >= 0
        assert all(0 <= hero.hp <= hero.sheet.hp for hero in session.world.party)
