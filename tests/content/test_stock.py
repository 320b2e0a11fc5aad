from typing import get_args

import pytest
import yaml

from solo.authoring import content_root, stock_catalog
from solo.cli import main
from solo.combat import conditions, powers
from solo.model.terms import SIZES, Zone
from solo.rules import RULESETS
from tests.arena import duel
from tests.content.playing import against_the_pair, play_out

STOCK = stock_catalog()
RULES_CONDITIONS = yaml.safe_load((content_root() / "conditions.yaml").read_text())["conditions"]
FOES = {id: sheet for id, sheet in STOCK.creatures.items() if not sheet.hit_dice}
# Each power as a hero would carry it: the key of the sheet, its id there, and what it does.
POWERS = [("spells", id, spell) for id, spell in STOCK.spells.items()] + [
    ("items", id, item.use) for id, item in STOCK.items.items() if item.use
]


def test_there_is_enough_of_everything():
    assert len(FOES) >= 40
    assert sum(spell.kind == "spell" for spell in STOCK.spells.values()) >= 24
    assert sum(item.price > 0 for item in STOCK.items.values()) >= 30
    assert {sheet.size for sheet in FOES.values()} == set(SIZES)
    assert {sheet.zone for sheet in FOES.values()} == set(get_args(Zone))


def test_the_stock_files_pass_check(capsys):
    root = content_root()
    paths = [root / "heroes.yaml", root / "spells.yaml", root / "items.yaml", *root.glob("bestiary/*.yaml")]
    assert main(["check", "--strict", *map(str, paths)]) == 0, capsys.readouterr().err


def test_each_foe_wants_something():
    assert [id for id, sheet in FOES.items() if "want" not in sheet.text.lower()] == []


def test_foes_differ_in_more_than_their_numbers():
    def style(sheet):
        attacks = frozenset(
            (
                bool(a.range),
                a.reach > 1,
                bool(a.area),
                a.sure,
                a.drain,
                bool(a.push),
                a.loading,
                a.cost,
                a.inflicts,
                a.then,
            )
            for a in sheet.attacks.values()
        )
        habits = (sheet.zone, sheet.temperament, bool(sheet.fly), sheet.morale is None, len(sheet.phases))
        return attacks, habits, sheet.spells, sheet.items, sheet.feats

    # The plain fighters are alike on purpose: they are what the others are measured against.
    styles = [style(sheet) for id, sheet in FOES.items() if id not in ("guard", "orc")]
    assert len(set(styles)) == len(styles)


@pytest.mark.parametrize("rules", RULESETS)
def test_every_foe_joins_a_fight_and_sees_it_out(rules):
    for id in FOES:
        session, _ = play_out(against_the_pair(STOCK, id), rules, seed=1)
        assert session.public_state()["outcome"] in ("won", "lost"), id


def use_on_target(key, id, power, already=None):
    """Use a power with the dice in its favor, and give whoever it was aimed at."""
    arena = duel("@1|@.", {"brea": {key: [id], "mana": 9}, "wick": {}}, reactions="never", d20=[19])
    user = arena["brea"]
    target = {"enemy": arena["orc"], "ally": arena["wick"], "self": user}[power.target]
    if already:
        assert conditions.give(arena.fight, target, already)
    powers.use_power(arena.fight, user, (user.stats.powers | user.stats.items)[id], target)
    return target


@pytest.mark.parametrize("condition", [id for id in RULES_CONDITIONS if id != "staggered"])
def test_each_condition_has_a_cause_and_a_cure(condition):
    causes = [each for each in POWERS if condition in each[2].inflicts and not each[2].area]
    attacks = [a for sheet in FOES.values() for a in sheet.attacks.values() if condition in a.inflicts]
    if causes:
        assert condition in use_on_target(*causes[0]).conditions
    else:
        arena = duel(
            foes={"orc": {"attacks": {"blow": {"inflicts": list(attacks[0].inflicts), "sure": True}}}}
        )
        powers.use_power(arena.fight, arena["orc"], arena["orc"].stats.weapons["blow"], arena["brea"])
        assert condition in arena["brea"].conditions
    cure = next(each for each in POWERS if condition in each[2].cures)
    assert condition not in use_on_target(*cure, already=condition).conditions


def test_staggered_comes_of_a_felling_blow_and_goes_with_mend():
    heroes = {"brea": {"hp": 1}, "wick": {"spells": ["mend"], "mana": 2}}
    foes = {"orc": {"attacks": {"club": {"damage": "1d6", "sure": True}}}}
    arena = duel("1@.@", heroes, foes, first="foes", reactions="never", d8=[8])
    assert "staggered" in arena.state["creatures"]["brea"]["conditions"]
    arena.send("wick cast brea with mend")
    assert "staggered" not in arena.state["creatures"]["brea"]["conditions"]
