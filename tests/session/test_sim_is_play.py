"""The simulator and a game on `auto` are the same engine, whatever the file makes happen."""

import json
import random

import pytest

from solo import Game
from solo.authoring import load_content
from solo.rules import RULESETS
from solo.tools.sim.runs import Runner, Trial
from solo.tools.sim.variants import fights_in

IMP = {"hp": 3, "attacks": {"pinch": "1d4"}}


def any_effect(rng, depth=2):
    plain = [
        {"damage": "1d4 + round", "to": rng.choice(["heroes", "foes", {"pick": "random"}])},
        {"heal": "1d6"},
        {"inflict": "prone", "to": "all"},
        {"add": "heat"},
        {"tick": {"doom": "1d2"}},
        {"spawn": {"imp": IMP | {"count": "1d2"}}},
        {"roll": "omens"},
        {"shake": "all"},
        {"chance": 30, "outcome": rng.choice(["won", "lost", "fled"])},
    ]
    if not depth or rng.random() < 0.3:
        return rng.choice(plain)
    first, second = any_effect(rng, depth - 1), any_effect(rng, depth - 1)
    return rng.choice([
        {"then": [first, second]},
        {"if": rng.choice(["heat > 0", "round > 1", "orc.hp < 9"]), "then": first, "else": second},
        {"chance": 50, "then": first, "else": second},
        {"test": "might", "success": first, "failure": second},
        {"one_of": [first, second]},
    ])  # fmt: skip


def any_encounter(rng):
    moment = rng.choice(["turn-start", "damaged", "death", "hit"])
    return {
        "map": "........\n@......1\n@......2\n",
        "foes": {
            "orc": {"hp": 16, "attacks": {"axe": "1d8"}, "when": {moment: any_effect(rng, 1)}},
            "rat": {"hp": 6, "attacks": {"nip": "1d4"}},
        },
        "traps": {
            square: {"at": square, "power": "1d6"} for square in rng.sample(["c2", "c3", "d2", "d3"], 2)
        },
        "tables": {"omens": ["Quiet.", {"effect": {"damage": 2, "add": "heat"}}]},
        "clocks": {
            "tide": {"size": 1, "ticks_on": "round", "full": [any_effect(rng), any_effect(rng)]},
            "doom": {"size": 3, "ticks_on": "round", "full": {"if": "heat < 9", "then": any_effect(rng)}},
        },
        "won": {"damage": 1},
    }


@pytest.mark.parametrize("seed", range(24))
def test_sim_and_auto_end_the_same_way_from_the_same_seed(seed, tmp_path):
    path, rules = tmp_path / "fight.json", list(RULESETS)[seed % 3]
    path.write_text(json.dumps(any_encounter(random.Random(seed))))
    content = load_content(path)
    world = Runner(Trial(content.encounter, content.catalog, rules)).play(seed).world
    game = Game.new(path, seed=seed, rules=rules, reactions="auto")
    reply = game.opening
    while reply["options"]:
        reply = game.send("auto")
        assert reply["ok"], reply["text"]
    state = reply["state"]
    assert (state["outcome"], state["round"], state["flags"]) == (
        world.outcome,
        world.fight.round,
        world.flags,
    )
    assert {id: one["hp"] for id, one in state["creatures"].items()} == {
        id: one.hp for id, one in world.creatures.items()
    }


def test_an_adventure_s_fights_keep_its_flags_and_effects_and_include_those_that_are_spawned(tmp_path):
    path = tmp_path / "tale.yaml"
    path.write_text("""
        flags: {doomed: true}
        effects: {fail: {if: doomed, outcome: lost}}
        when: {fight-start: {do: fail}}
        scenes: {wood: {choices: {howl: {spawn: [wolf]}, leave: {ending: home}}}}
    """)
    content = load_content(path)
    ((name, fight),) = fights_in(content, None, None).items()
    trial = Trial(fight, content.catalog, "squad", adventure=content.adventure)
    assert (name, Runner(trial).tally(0, 5).outcomes) == ("wood:wolf", {"lost": 5})
