from solo.authoring import load_text
from solo.model.commands import Command
from solo.rules.luck import LUCK
from solo.session import Session, Settings

CAMP = """
party:
  brea: {hp: 20, might: %d, hit_dice: 2d8, luck: 1d6, mana: 4, spells: [second-wind]}
clocks:
  dawn: {size: 4}
start: camp
scenes:
  camp: {text: A fire., safe: true, exits: {north: away}}
  away: {text: Gone., ending: gone}
"""


def camp(might, d8):
    session = Session.start(load_text(CAMP % might), Settings(dice={8: d8, 6: [5]}))
    session.begin()
    session.world.creatures["brea"].hp = 3
    return session


def test_a_short_rest_spends_hit_dice_one_at_a_time_and_ticks_the_clocks():
    session = camp(2, [6])
    session.perform(Command("rest", target="short"))
    session.answer("spend")
    session.answer("pass")
    brea = session.world.creatures["brea"]
    assert (brea.hp, brea.hit_dice, session.world.clocks["dawn"].filled) == (3 + 6 + 2, 1, 1)


def test_a_hit_die_heals_at_least_one():
    session = camp(-3, [1])
    session.perform(Command("rest", target="short"))
    session.answer("spend")
    assert session.world.creatures["brea"].hp == 4


def test_a_long_rest_restores_everything_and_luck_to_the_number_first_rolled():
    session = camp(0, [])
    brea = session.world.creatures["brea"]
    brea.mana, brea.hit_dice, brea.used = 0, 0, {"second-wind": 1}
    LUCK.set(brea, 9)
    session.perform(Command("rest", target="long"))
    assert (brea.hp, brea.mana, LUCK(brea), brea.hit_dice, brea.used) == (20, 4, 5, 2, {})
