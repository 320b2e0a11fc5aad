"""Adventures written at random, with every key thrown together, never crash, hang or strand the player."""

import json
import random

import pytest

from solo.authoring import load_text
from solo.authoring.faults import ContentError
from tests.story.playing import RULESETS, Play

SCENES = ("a", "b", "c", "d")
IFS = ("x", "not x", "n < 3", "rope", "tide.full", "b.visited", "rat.fled", "hob.here", "party.hurt", "coins")
RAT = {"hp": 2, "morale": 2, "attacks": {"bite": "1d12"}, "items": ["net"]}


class Author:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def some(self, makers, share):
        return {key: make() for key, make in makers.items() if self.rng.random() < share}

    def scene_id(self):
        return self.rng.choice(SCENES)

    def when(self):
        return self.rng.choice(IFS)

    def effect(self, depth=2):
        pick = self.rng.choice
        fixed = {
            "say": "So.", "add": "n", "tick": "tide", "start": "tide", "stop": "tide", "damage": "2d10",
            "heal": 3, "inflict": "stunned", "give": "rope", "take": "rope", "coins": "1d6-3", "level": 3,
            "rest": True, "join": {"hob": "guard"}, "surprise": "heroes", "spawn": {"rat": RAT},
            "shake": "all", "roll": "find", "chance": 50, "journal": "Hm.",
        }  # fmt: skip
        makers = {key: lambda value=value: value for key, value in fixed.items()}
        makers |= {
            "if": self.when,
            "set": lambda: {"x": pick([True, False, "text"])},
            "leave": lambda: pick(["hob", "brea", "wick"]),
            "outcome": lambda: pick(["won", "lost", "fled", "surrendered", "stalemate"]),
        }
        effect = self.some(makers, 0.1) | self.some({"goto": lambda: pick([*SCENES, "back"])}, 0.25)
        if depth and self.rng.random() < 0.3:
            effect |= {"test": "wits", "success": self.effect(depth - 1), "failure": self.effect(depth - 1)}
        return effect | self.some({"do": lambda: "named", "ending": lambda: "over"}, 0.02)

    def effects(self, *keys):
        return self.some(dict.fromkeys(keys, self.effect), 0.4)

    def scene(self):
        exits = {
            way: {"to": self.scene_id()} | self.some({"needs": self.when}, 0.3) for way in ("north", "up")
        }
        scene = {
            "safe": self.rng.random() < 0.3,
            "exits": exits,
            "choices": self.effects("one", "two"),
            "things": {"rope": self.effects("found", "taken", "use")},
            "people": {"nan": {"topics": self.effects("news"), "sells": ["net"], "buys": True}},
        } | self.effects("first", "enter")
        if self.rng.random() < 0.5:
            fight = {"foes": {"rat": RAT | {"count": 2}}} | self.effects("won", "lost", "fled", "surrendered")
            scene |= {"fight": fight, "standoff": self.effects("sneak", "parley", "bribe")}
            scene |= {"prisoners": {"any": self.effects("question", "spare", "kill")}}
            scene |= self.some({"fight_if": self.when, "fight_again": lambda: True}, 0.3)
        return scene

    def adventure(self):
        ticks = ["failed-test", "short-rest", "travel", "round"]
        return json.dumps({
            "flags": {"x": False, "n": 0},
            "clocks": {"tide": {"size": 2, "ticks_on": ticks, "full": self.effect()}},
            "effects": {"named": self.effect(), "cast": {"join": {"hob": "guard"}, "spawn": {"rat": RAT}}},
            "scenes": {id: self.scene() for id in SCENES},
        } | self.effects("defeat"))  # fmt: skip


def wander(seed):
    author = Author(seed)
    try:
        content = load_text(author.adventure())
    except ContentError as error:
        if all("cycle" in line for line in str(error).splitlines()):
            return 0
        raise
    play = Play(content, RULESETS[seed % 3], seed, reactions=author.rng.choice(["ask", "auto"]))
    for done in range(60):
        if play.session.mode == "ended":
            return done
        assert play.options
        assert any(hero.life == "up" for hero in play.world.party) or play.session.question
        in_turn = play.session.mode == "fight" and not play.session.question
        play(author.rng.choice(["auto"] * 5 + ["surrender"] if in_turn else play.options))
        if author.rng.random() < 0.1:
            play("look", "map", "i")
    return 60


@pytest.mark.parametrize("batch", range(3))
def test_a_tangled_adventure_always_leaves_the_player_something_to_do(batch):
    assert sum(wander(seed) for seed in range(10 * batch, 10 * batch + 10)) > 100
