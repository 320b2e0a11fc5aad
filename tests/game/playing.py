"""Small content and habits that the tests of the game and the command line share."""

import random
import shutil

from solo import Game

RULESETS = ("squad", "facing", "riposte")

BRAWL = """\
title: The Cellar
party: [brea, wick]
map: |
  ########
  #.@1..2>
  #.@1.o.#
  ########
foes:
  thug: {hp: 14, ac: 13, morale: none, at: 1, attacks: {club: {damage: 1d4, type: bludgeoning}}}
  slinger: {hp: 6, zone: backline, at: 2, attacks: {sling: {damage: 1d4, range: 10}}}
"""

ERRAND = """\
title: The Errand
party: [brea, wick]
start: yard
clocks:
  dusk: {size: 6, full: {say: The lamps are lit.}}
scenes:
  yard:
    text: A pump drips in the yard.
    safe: true
    exits: {north: lane}
    choices:
      pump:
        text: Work the pump
        test: {attribute: might, against: 12}
        success: {say: Water comes., set: {watered: true}}
        failure: {say: The handle kicks., damage: 1d4}
  lane:
    text: The lane runs between two walls.
    exits: {south: yard, east: ford}
  ford:
    text: A dog has the ford.
    fight:
      foes:
        dog: {hp: 9, morale: none, attacks: {bite: {damage: 1d4}}}
      won: {goto: mill}
      lost: {goto: mill}
  mill: {text: The miller has kept your flour., ending: delivered}
"""


def written(folder, text, name="story.yaml"):
    path = folder / name
    path.write_text(text, encoding="utf-8")
    return path


def facts(reply):
    """All of a reply that says where the game stands."""
    return reply["state"], reply["ask"], reply["options"]


def sent(game, *lines):
    """The last reply, of lines that must all be accepted."""
    for line in lines:
        reply = game.send(line)
        assert reply["ok"], (line, reply["text"])
    return reply


def any_move(reply, rng):
    """Mostly blows, so that fights move on and questions come up."""
    options = [line for line in reply["options"] if "surrender" not in line and "flee" not in line]
    blows = [line for line in options if "attack" in line or line == "end"]
    return rng.choice(blows if blows and rng.random() < 0.8 else options or reply["options"])


def play_until(game, wanted, seed=0):
    reply, rng = game.opening, random.Random(seed)
    while not wanted(reply):
        reply = sent(game, any_move(reply, rng))
    return reply


def resumed_copy(saves, name, scratch):
    """The opening of a copy, which leaves the save and its lock alone."""
    shutil.rmtree(scratch, ignore_errors=True)
    shutil.copytree(saves / name, scratch / name, ignore=shutil.ignore_patterns("lock"))
    with Game.resume(name, saves=scratch) as game:
        return game.opening
