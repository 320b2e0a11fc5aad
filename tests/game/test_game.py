import doctest
import json

import pytest

import solo
from tests.conftest import CHECKOUT
from tests.game.playing import BRAWL, written


def test_the_example_in_the_manual_runs():
    results = doctest.testfile(str(CHECKOUT / "docs/interface.md"), module_relative=False)
    assert (results.failed, results.attempted) == (0, 6)


def test_a_reply_is_plain_data_that_is_the_callers_to_keep(tmp_path):
    game = solo.Game.new(str(written(tmp_path, BRAWL)), 1, "Riposte", house={"steep_recovery": True})
    reply = game.send("look")
    assert repr(reply) == repr(json.loads(json.dumps(reply)))
    reply["state"]["flags"]["meddled"] = True
    reply["options"].clear()
    assert game.send("look")["state"] == game.opening["state"]
    assert game.send("note \udcff")["options"] == game.opening["options"]


def test_games_with_no_seed_differ():
    seeds = {solo.Game.new("first-fight")._game.conversation.session.settings.seed for _ in range(3)}
    assert len(seeds) == 3


@pytest.mark.parametrize(
    "flags", [{"rules": "chess"}, {"seed": "one"}, {"dice": "d6:7"}, {"reactions": "often"}, {"name": "a/b"}]
)
def test_a_bad_argument_is_a_solo_error(flags):
    with pytest.raises(solo.SoloError):
        solo.Game.new("first-fight", **flags)


def test_a_game_shows_nothing_but_what_is_promised():
    public = {name for name in dir(solo.Game.new("first-fight")) if not name.startswith("_")}
    assert public == {"new", "resume", "opening", "send", "name", "close", "closed"}
