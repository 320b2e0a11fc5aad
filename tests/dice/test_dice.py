import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from solo.dice import DiceError, DieWanted, Stream, parse_dice
from solo.dice.odds import d20_faces, distribution, mean


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2d6+1", "2d6+1"),
        (" 2D6 + 1 ", "2d6+1"),
        ("2 d 6 \u2212 1", "2d6-1"),
        ("d%", "1d100"),
        ("4d6KH3", "4d6kh3"),
        ("2d20kl1", "2d20kl1"),
        ("1d6!2", "1d6!2"),
        ("+2", "2"),
        ("1d8-1d4+2+3", "1d8-1d4+5"),
        ("1000d1000", "1000d1000"),
    ],
)
def test_dice_read_as_people_write_them(typed, meant):
    assert str(parse_dice(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("", "no dice"),
        ("2d", "not dice"),
        ("d6 d6", "not dice"),
        ("2d6 1", "nothing between"),
        ("0d6", "at least one"),
        ("1d6!", "needs a cap"),
        ("1d6!101", "100 extra rolls"),
        ("2d6kh3", "cannot keep 3"),
        ("3d6kh1kl1", "twice"),
        ("1001d6", "1,000 dice"),
        ("600d6+600d6", "1,000 dice"),
        ("1d1001", "1,000 sides"),
        ("9" * 5000 + "d6", "1,000 dice"),
    ],
)
def test_bad_dice_say_why(typed, said):
    with pytest.raises(DiceError, match=said):
        parse_dice(typed)


def test_any_text_is_dice_or_a_clear_error():
    noise, read = random.Random(1), 0
    for _ in range(3000):
        text = "".join(noise.choices("0123456dddkhl!+- %\u00b2\u0663", k=noise.randint(1, 7)))
        try:
            dice = parse_dice(text)
        except DiceError:
            continue
        read += 1
        assert parse_dice(str(dice)) == dice
        assert dice.lowest <= Stream(text).roll(dice)[0] <= dice.highest
    assert read > 300


@pytest.mark.parametrize(("cap", "expected"), list(enumerate(["7/2", "49/12", "301/72", "1813/432"])))
def test_mean_of_an_exploding_d6(cap, expected):
    assert mean(parse_dice(f"1d6!{cap}")) == Fraction(expected)


def test_an_exploding_die_stops_at_its_cap():
    stream = Stream("x", forced={6: [6, 6, 6, 6]})
    assert stream.roll(parse_dice("1d6!2")) == (18, (18,))
    assert stream.forced == {6: [6]}


@pytest.mark.parametrize("text", ["2d4+1", "4d4kh3", "3d4kl1", "2d4!1", "2d4!1kh1", "1d4-2d4kl1"])
def test_odds_equal_a_count_of_every_roll(text):
    dice = parse_dice(text)
    totals = Counter(
        Stream("x", forced={4: list(faces)}).roll(dice)[0] for faces in product(range(1, 5), repeat=4)
    )
    assert distribution(dice) == {total: Fraction(count, 256) for total, count in totals.items()}
    assert mean(dice) == Fraction(sum(total * count for total, count in totals.items()), 256)
    assert (dice.lowest, dice.highest) == (min(totals), max(totals))


def test_a_huge_pool_has_a_mean_but_no_table():
    dice = parse_dice("1000d1000kh1")
    assert distribution(dice) is None
    assert float(mean(dice)) == pytest.approx(1000 - sum((face / 1000) ** 1000 for face in range(1000)))


def test_a_natural_20_when_favored():
    assert d20_faces(1)[-1] == 39
    assert d20_faces(-1)[-1] == 1


def test_a_stream_is_its_seed_and_counter():
    stream = Stream("7/rules")
    rolls = [stream.die(20) for _ in range(2000)]
    assert set(rolls) == set(range(1, 21))
    assert Stream("7/rules", 150).die(20) == rolls[150]
    # Saves depend on this sequence never changing.
    assert rolls[:6] == [9, 20, 20, 8, 5, 5]


def test_queued_faces_come_first_and_do_not_move_the_stream():
    queued = Stream("7/rules", forced={20: [15, 3]})
    assert [queued.die(20) for _ in range(3)] == [15, 3, Stream("7/rules").die(20)]


def test_a_manual_stream_asks_for_each_die():
    with pytest.raises(DieWanted):
        Stream("x", forced={20: [4]}, manual=True).roll(parse_dice("1d20+1d6"))


@pytest.mark.parametrize(
    ("text", "written", "lowest", "highest", "average"),
    [
        ("3 df + 1", "3dF+1", -2, 4, 1),
        ("6d10 >= 8", "6d10>=8", 0, 6, Fraction(9, 5)),
        ("4d6>4", "4d6>=5", 0, 4, Fraction(4, 3)),
        ("2d8<3 - 1dF", "2d8<=2-1dF", -1, 3, Fraction(1, 2)),
        ("3d6=2", "3d6=2", 0, 3, Fraction(1, 2)),
        ("2d1!2", "2d1!2", 6, 6, 6),
    ],
)
def test_fate_dice_and_counted_successes_roll_what_their_odds_say(text, written, lowest, highest, average):
    dice = parse_dice(text)
    assert (str(dice), dice.lowest, dice.highest, mean(dice)) == (written, lowest, highest, average)
    assert parse_dice(written) == dice
    chances = distribution(dice)
    assert sum(total * chance for total, chance in chances.items()) == average
    stream = Stream("pools")
    totals = [stream.roll(dice)[0] for _ in range(600)]
    assert set(totals) <= set(chances)
    assert abs(sum(totals) / 600 - average) < 0.2


@pytest.mark.parametrize("text", ["4dFkh2", "5d6!1>=5", "5d6>=7", "4dF>=1"])
def test_a_pool_that_makes_no_sense_is_refused(text):
    with pytest.raises(DiceError):
        parse_dice(text)
