"""Random legal play of every shipped encounter, under every ruleset."""

import random

import pytest

from solo.authoring import load_content, shipped
from solo.model.base import from_data, to_data
from solo.model.commands import Command
from solo.model.creature import NOWHERE
from solo.rules import RULESETS
from solo.rules.luck import LUCK
from solo.session import Session, Settings, Snapshot

ENCOUNTERS = [item.name for item in shipped() if item.kind == "encounter"]
LEVELS = ("naive", "tactical", "cunning")


def pick(session, noise):
    if session.question:
        return noise.choice(session.question.options).id
    options = [command for command in session.options() if command.verb not in ("surrender", "flee")]
    assert Command("end") in options
    return noise.choice(options) if noise.random() < 0.8 else Command("auto")


def take(session, move):
    return to_data(session.answer(move) if isinstance(move, str) else session.perform(move))


def check_invariants(session):
    if session.mode != "fight":
        return
    fight, taken = session.context, 0
    for creature in fight.creatures.values():
        assert 0 <= creature.hp <= creature.sheet.hp
        assert (creature.hp > 0) == (creature.life == "up")
        assert 0 <= creature.mana <= creature.sheet.mana
        assert min(LUCK(creature), creature.hit_dice, creature.actions, creature.minor) >= 0
        assert min(creature.reactions, creature.movement) >= 0
        assert (creature.at == NOWHERE) == (creature.morale == "fled")
        if creature.life == "up" and creature.at != NOWHERE:
            footprint = fight.board.footprint(creature.at, creature.stats.span)
            assert footprint.bit_count() == creature.stats.span**2
            assert not footprint & (taken | fight.board.walls)
            taken |= footprint
    assert taken == fight.occupied


def play_at_random(name, rules, seed):
    """Beside the game runs a twin that is saved and restored before every move."""
    content, noise = load_content(name), random.Random(seed)
    session = Session.start(content, Settings(seed, rules, reactions="ask", foes=LEVELS[seed % 3]))
    session.begin()
    for _ in range(2000):
        if session.mode == "ended":
            break
        twin = Session.restore(content, from_data(to_data(session.snapshot()), Snapshot))
        assert (twin.question, twin.public_state()) == (session.question, session.public_state())
        move = pick(session, noise)
        assert take(twin, move) == take(session, move)
        check_invariants(session)
    assert session.world.outcome


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("name", ENCOUNTERS)
def test_it_ends_breaks_no_invariant_and_resumes_the_same_anywhere(name, rules):
    play_at_random(name, rules, len(name + rules))
