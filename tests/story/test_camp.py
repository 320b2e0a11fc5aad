from solo import Game

CAMP = """
title: Camp
party: {ada: {class: priest, spells: [mend-again, my-burden]}}
spells: {mend-again: {kind: ability, target: ally, heal: 1}}
scenes:
  camp: {text: A camp., choices: {trip: {text: Trip, damage: 3}}}
"""


def test_a_heal_that_wounds_can_be_cast_but_is_not_offered(tmp_path):
    (path := tmp_path / "camp.yaml").write_text(CAMP)
    game = Game.new(path, seed=1)
    offered = " ".join(game.send("1")["options"])
    assert "mend-again" in offered
    assert "my-burden" not in offered
    assert game.send("cast my-burden")["ok"]
