import pytest

from solo.errors import SoloError
from solo.tools.importing import convert
from tests.tools.importing import texts

WEATHER = {"1-2": "Fog", "3-5": "Rain, sideways", 6: "Eels"}


def table(source, name="weather.csv"):
    (only,) = convert(source, [], name=name).entries.values()
    return only["dice"], only["rows"]


@pytest.mark.parametrize(
    "source",
    [
        texts.CSV,
        "1-2;Fog\n3-5;Rain, sideways\n6;Eels",
        "sep=;\nRoll;Result\n1-2;Fog\n3-5;Rain, sideways\n6;Eels\n;\n",
        "\tWeather\t\n\t\t\n\td6\tResult\n\t1 \u2013 2\tFog\n\t3 to 5\tRain, sideways\n\t6.0\tEels\n",
        'd6,Weather\n2-Jan,Fog\n03/05/2025,"Rain, sideways"\n6,Eels\n',
        'Min,Max,Result\n1,2,Fog\n3,5,"Rain, sideways"\n6,6,Eels\n',
        'Result,Weight\nFog,2\n"Rain, sideways",3\nEels,1\n',
        'Result,d6\nFog,\'1-2\n"Rain, sideways",="3-5"\nEels,6\n',
        "d6;Weather;d6;Weather\n1-2;Fog;6;Eels\n3-5;Rain, sideways;;\n",
    ],
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved(source):
    assert table(source) == ("1d6", WEATHER)


@pytest.mark.parametrize(
    "source",
    [
        texts.CSV,
        "d6 | Weather\n--- | ---\n1-2 | Fog\n3-5 | Rain, sideways\n6 | Eels",
        "Weather (d6)\n1-2 Fog\n3-5 Rain,\nsideways\n6 Eels",
        "2 or less: Fog\n3-5: Rain, sideways\n6+: Eels".replace("2 or", "d6\n2 or"),
        "- **1\u20132.** Fog\n- **3\u20135.** Rain, sideways\n- **6.** Eels",
    ],
)
def test_pasted_tables(source):
    assert table(source, name="") == ("1d6", WEATHER)


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("1. Fog\n1. Eels", ""),
        ("1) Fog\n\n2) Eels", ""),
        ("* Fog\n* Eels", ""),
        ("Sky\nFog\nEels\n", "a.csv"),
    ],
)
def test_plain_lists(source, name):
    assert table(source, name) == ("1d2", {1: "Fog", 2: "Eels"})


def test_a_page_of_tables_with_the_rest_listed():
    result = convert(texts.MARKDOWN_TABLES, [])
    assert result.entries["weather"] == {
        "name": "Weather",
        "text": "Roll each dawn.",
        "dice": "1d6",
        "rows": WEATHER,
    }
    assert result.entries["finds"]["rows"][2] == "The other boot, which is occupied"
    assert result.losses[""] == [
        'line 1, "# The Fen", is in no table',
        'line 20, "That is all.", is in no table',
    ]
    assert list(convert(texts.MARKDOWN_TABLES, ["finds"]).entries) == ["finds"]


@pytest.mark.parametrize(
    ("source", "dice", "rows"),
    [
        ("01-50,a\n51-00,b", "1d100", {"1-50": "a", "51-100": "b"}),
        ("2-6,a\n7-12,b", "2d6", {"2-6": "a", "7-12": "b"}),
        ("d10,x\n1-9,a\n0,b", "1d10", {"1-9": "a", 10: "b"}),
        ("d66,x\n11-36,a\n41-66,b", "d66", {"11-36": "a", "41-66": "b"}),
        ("d2,Beast,Number\n1,Rat,2d6\n2,Eel,", "1d2", {1: "Rat (Number: 2d6)", 2: "Eel"}),
    ],
)
def test_dice_and_columns(source, dice, rows):
    assert table(source) == (dice, rows)


def test_lists_side_by_side_are_a_table_each():
    tables = convert("Names,Trades\nAda,Eeler\nBo,Cooper\nCy,\n", [], name="folk.csv").entries
    assert {id: len(each["rows"]) for id, each in tables.items()} == {"names": 3, "trades": 2}


def test_gaps_overlaps_and_dates_are_listed():
    assert convert("d8,Sky\n3-Jan,a\n3-4,b\n7-8,c", [], name="a.csv").losses["sky"] == [
        "line 2: the date 3-Jan is read as the range 1-3",
        "the source has no row for 5-6, which rolls again",
        "the row 3-4 is narrowed to 4",
    ]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("d20,x\n1,a\n2,b", "the rows end at 2, and 1d20 at 20|the rows end at 2, and d20 at 20"),
        ('d2,x\n1,a\n2,"b', "never closed"),
        ("d4,x\n1,a\n2,b\nthree,c\n4,d", '"three" is not a roll'),
    ],
)
def test_a_broken_table_gets_its_cause(source, message):
    with pytest.raises(SoloError, match=message):
        table(source)


def test_prose_is_no_table():
    with pytest.raises(SoloError, match="not a format"):
        convert("Dear Aunt,\nthe fen is damp, and so am I.\nYours, Bo", [], name="letter.txt")
