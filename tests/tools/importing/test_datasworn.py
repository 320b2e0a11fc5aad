from copy import deepcopy

import pytest

from solo.errors import SoloError
from solo.tools.importing import convert
from tests.tools.importing.samples import DELVE, ORACLES


def lone(rows, **more):
    result = convert({"type": "oracle_rollable", "name": "Lone", "dice": "1d6", "rows": rows} | more, [])
    return result.entries["lone"]["rows"], result.losses["lone"]


def test_nested_collections_become_tables_that_roll_on_each_other():
    tables = convert(ORACLES, []).entries
    assert list(tables) == ["travel-sights", "travel-depth", "travel-fauna-bird"]
    assert tables["travel-sights"] == {
        "name": "Sights",
        "dice": "1d6",
        "rows": {
            "1-3": "Reeds. Then more reeds.",
            "4-5": {"text": "A bird.", "roll": ["travel-fauna-bird"]},
            6: {"text": "Twice.", "roll": ["travel-sights", "travel-sights"]},
        },
    }


def test_the_credit_is_the_oracles_own_and_not_the_packages():
    result = convert(ORACLES, [])
    assert result.head["credit"].startswith("Fen Tables by The Fen Society, under CC BY 4.0.")
    assert result.losses[""] == ["only the oracles are imported, not: moves"]


def test_tables_under_different_terms_each_name_theirs():
    package = deepcopy(ORACLES)
    package["oracles"]["travel"]["contents"]["depth"]["_source"] = {"title": "Soundings", "license": "CC0"}
    assert "Soundings, under CC0 (travel-depth)" in convert(package, []).head["credit"]


@pytest.mark.parametrize(
    ("only", "ids"),
    [
        ("Depth", ["travel-depth"]),
        ("travel/fauna", ["travel-fauna-bird"]),
        ("sights", ["travel-sights", "travel-fauna-bird"]),
    ],
)
def test_only_brings_the_tables_that_a_choice_rolls_on(only, ids):
    assert list(convert(ORACLES, [only]).entries) == ids


def test_rows_are_made_to_cover_the_dice_once():
    rows, losses = lone(
        [
            {"min": 4, "max": 9, "text": "c"},
            {"min": None, "max": None, "text": "never"},
            {"min": 2, "max": 4, "text": "b"},
        ]
    )
    assert rows == {1: {"text": "Roll again.", "roll": ["lone"]}, "2-4": "b", "5-6": "c"}
    assert losses == [
        'the row "never" has no range, and cannot be rolled',
        "the source has no row for 1, which rolls again",
        "the row 4-9 is narrowed to 5-6",
    ]


def test_the_newer_rows_with_further_columns():
    assert lone([{"roll": {"min": 1, "max": 6}, "text": "Eel", "text2": "long"}])[0] == {"1-6": "Eel: long"}


def test_a_roll_on_a_table_elsewhere_is_listed():
    rows, losses = lone([{"min": 1, "max": 6, "text": "a", "oracle_rolls": [{"oracle": "hills/view"}]}])
    assert (rows, losses) == ({"1-6": "a"}, ["a row rolls on hills/view, which is not in the file"])


def test_a_package_with_no_oracles():
    with pytest.raises(SoloError, match="no oracle tables"):
        convert({"datasworn_version": "0.1.0", "moves": {}}, [])


def test_a_roll_that_is_not_automatic_is_offered():
    rows, _ = lone([{"min": 1, "max": 6, "text": "A ford", "oracle_rolls": [{"auto": False}]}])
    assert rows == {"1-6": "A ford (If you wish: `roll lone`.)"}


def test_a_theme_and_a_domain_share_a_sites_rolls():
    tables = convert(DELVE, ["damp drain"]).entries
    assert tables["damp-drain-feature"]["rows"] == {
        "1-20": {"roll": ["theme-damp-feature"]},
        "21-100": {"roll": ["domain-drain-feature"]},
    }
    assert list(tables["damp-drain-danger"]["rows"].items())[1:] == [
        ("31-45", {"roll": ["domain-drain-danger"]}),
        ("46-100", "Fog"),
    ]
    assert tables["domain-drain-feature"]["dice"] == "1d80+20"
    assert tables["domain-drain-feature"]["rows"] == {"21-98": "Pipes", "99-100": "A grate"}


def test_a_lone_card_in_the_newer_form():
    features = {"rows": [{"roll": {"min": 1, "max": 20}, "text": "Drips"}]}
    tables = convert({"type": "delve_site_theme", "name": "Damp", "features": features}, []).entries
    assert tables["theme-damp-feature"]["rows"] == {"1-20": "Drips"}
