import pytest

from solo.authoring import stock_catalog
from solo.board import Tile
from solo.combat.scenery import name_as
from solo.rules import RULESETS
from tests.arena import duel

CATALOG = stock_catalog()
TABLE = {"o": {"terrain": "cover", "name": "oak table"}}


@pytest.mark.parametrize("rules", RULESETS)
def test_a_table_goes_over_once_under_any_rules(rules):
    fight = duel("@o1", legend=TABLE, rules=rules, reactions="never", d20=[19], d8=[5])
    told = fight.send("improvise orc with topple-oak-table")
    hero = fight["brea"].sheet
    assert told.of("damage", target="orc")[0].amount == 5 + hero.might + hero.level
    assert told.of("condition", target="orc", condition="prone", gained=True)
    assert fight.fight.state.rows == ("...",)


def test_a_failure_backfires_and_ticks_a_clock_as_was_said():
    rope = {"o": {"terrain": "cover", "name": "bell ropes"}}
    fight = duel("@o.1", legend=rope, reactions="never", clocks={"alarm": {"size": 4}}, d20=[2])
    assert "Risk: prone for Brea; a tick of Alarm." in fight.warning("improvise orc with swing")
    told = fight.send("improvise orc with swing")
    assert told.of("condition", target="brea", condition="prone", gained=True)
    assert told.of("tick")


def test_a_swing_can_end_in_a_fall_and_says_so_first():
    rope = {"o": {"terrain": "cover", "tags": ["hangs"]}}
    fight = duel("@o.1_.", legend=rope, reactions="never", d20=[19])
    assert "a fall of 10 feet" in fight.warning("improvise orc with swing")
    assert fight.send("improvise orc with swing").of("damage", cause="fall")
    assert fight.at("brea") == "c1"


def test_a_trick_gets_harder_once_the_side_has_shown_it():
    fight = duel("@1@", reactions="never", d20=[2])
    blind, hood = (fight.odds(f"wick improvise orc with {id}").needs for id in ("blind", "hood"))
    fight.send("brea improvise orc with blind")
    assert fight.odds("wick improvise orc with blind").needs == blind + 4
    assert fight.odds("wick improvise orc with hood").needs == hood + 2


@pytest.mark.parametrize(
    ("foe", "using", "reason"),
    [({}, "ignite", "would burn"), ({}, "lasso", "no rope"),
     ({}, "douse", "has no lantern"),
     ({"morale": "none"}, "taunt", "no mind"), ({"immune": ["stunned"], "morale": 7}, "distract", "wasted"),
     ({}, "dunk", "next to the water"), ({}, "juggle", "Say what to try")],
)  # fmt: skip
def test_what_cannot_work_is_refused_with_the_reason(foe, using, reason):
    assert reason in duel("@1...~", foes={"orc": foe}).refusal(f"improvise orc with {using}")


def test_a_carried_thing_is_spent_even_on_a_miss():
    fight = duel("@.1", heroes={"brea": {"items": ["lantern"]}}, reactions="never", d20=[2])
    fight.send("improvise orc with douse")
    assert "lantern" not in fight["brea"].items


def test_with_no_squares_the_furniture_of_the_map_is_at_hand():
    fight = duel("@...........o|1", legend=TABLE, rules="facing", house={"distance": "bands"}, d20=[19])
    assert fight.warning("improvise orc with topple").startswith(
        "Brea can tip the oak table over onto the orc. "
    )
    assert fight.send("improvise orc with topple").of("damage", target="orc")


@pytest.mark.parametrize(
    ("tile", "tags"),
    [(Tile("rough", "Wet Straw"), {"loose", "burns"}), (Tile("water"), {"wet"}),
     (Tile("wall", "idol"), {"hard"}),
     (Tile("cover", "table", tags=()), set()), (Tile("cover", "idol", tags=("hot",)), {"hot"})],
)  # fmt: skip
def test_a_tile_has_its_own_tags_or_else_those_of_its_name_or_terrain(tile, tags):
    assert {tag for tag in CATALOG.materials if name_as(CATALOG, tile, tag)} == tags


def test_the_grounds_use_only_tags_that_a_trick_can_use():
    tags = {
        tag
        for ground in CATALOG.grounds.values()
        for tile in ground.legend.values()
        for tag in tile.tags or ()
    }
    assert tags <= {trick.uses for trick in CATALOG.tricks.values()}


def test_a_foe_who_is_alone_cannot_be_set_against_the_others():
    fight = duel(foes={"orc": {"morale": 7}})
    assert "nobody to fall out with" in fight.refusal("improvise orc with discord")
