import pytest

from solo import Game
from solo.tools.playtest.seasons import Bot, play_season


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
def test_a_short_season_ends_with_every_hero_named(short, rules):
    texts = []
    with Game.new(short, 3, rules, reactions="auto") as game:
        state = play_season(game, Bot(), lambda _, reply: texts.append(reply["text"]))["state"]
    assert state["ending"] in ("held", "fallen")
    assert state["flags"]["day"] == 8
    assert state["flags"]["score"] > 0
    assert all(name in "".join(texts[-3:]) for name in ("Brea", "Wick"))
