import random

import pytest

from solo.language.expressions import ExpressionError, evaluate, names_in, parse

FACTS = {"yes": True, "no": False, "three": 3, "mood": "Angry", "item.rope": 2, "alarm.full": False}


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("yes and not alarm.full", True),
        ("not yes or no", False),
        ("not (yes and no)", True),
        ("yes or no and no", True),
        ("(yes or no) and no", False),
        ("not not three", True),
        ("not three > 5", True),
        ("three >= 3 and three < 4 and three != 2 and three = 3", True),
        ("three > -1", True),
        ("three > \u22121 AND Yes", True),
        ("mood == 'angry'", True),
        ("mood == \u201cangry\u201d", True),
        ("mood > 2 or mood < 2 or mood == 2", False),
        ("mood != 2", True),
        ("has rope and has(rope) == 2 and has 'rope'", True),
        ("no == false", True),
    ],
)
def test_an_if_means_what_it_says(text, holds):
    assert bool(evaluate(parse(text), FACTS.__getitem__)) is holds


def test_a_name_is_the_same_in_any_spelling():
    assert set(names_in(parse("Knows_Knock or knows-knock"))) == {"knows-knock"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("a and", "after `and` there is nothing"),
        ("a && b", "write `and`"),
        ("!a", "write `not`"),
        ("(a", r"a `\)`"),
        ("a)", "closes nothing"),
        ("knows knock", "join the words"),
        ("a == 'b", "never closed"),
        ("1 < a < 3", "there is `<`"),
        ("__import__('os').system('true')", r"there is `\(`"),
        ("has (a or b)", "one item"),
        ("(" * 21 + "a" + ")" * 21, "20 deep"),
        ("a or " * 300 + "a", "1,000 characters"),
        ("9" * 50, "15 digits"),
    ],
)
def test_a_broken_if_says_what_is_wrong(text, message):
    with pytest.raises(ExpressionError, match=message):
        parse(text)


def test_any_text_gives_a_value_or_a_clear_error():
    rng = random.Random(4)
    pieces = [*"()<>=!'\"&|.-+*\\\0\u00b2\u0663", " ", " ", "and", "or", "not", "has", "a", "7", "==", "true"]
    read = 0
    for _ in range(6000):
        text = rng.choice(["", " "]).join(rng.choices(pieces, k=rng.randint(1, 7)))
        try:
            node = parse(text)
        except ExpressionError:
            continue
        read += 1
        assert isinstance(evaluate(node, lambda name: rng.choice([1, True, 3])), int | str)
    assert read > 100


def test_logic_agrees_with_a_tree_worked_by_hand():
    rng = random.Random(9)

    def grow(depth):
        if not depth or rng.random() < 0.2:
            return rng.choice([("yes", True), ("no", False), ("three < 2", False)])
        (left, a), (right, b) = grow(depth - 1), grow(depth - 1)
        return rng.choice(
            [(f"({left} and {right})", a and b), (f"({left} or {right})", a or b), (f"not {left}", not a)]
        )

    for _ in range(300):
        text, value = grow(4)
        assert bool(evaluate(parse(text), FACTS.__getitem__)) is value, text


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + three * 2", 7),
        ("(1 + three) * 2", 8),
        ("10 - three - 2", 5),
        ("three+1", 4),
        ("7 / 2", 3),
        ("-7 / 2", -4),
        ("12 / 2 * 3", 18),
        ("-three + 1", -2),
        ("min(three, 2) + max(1, three, 9)", 11),
        ("yes + yes", 2),
        ("three * 2 > 5 and not three - 3", True),
    ],
)
def test_arithmetic_is_in_whole_numbers_rounding_down(text, value):
    assert evaluate(parse(text), FACTS.__getitem__) == value


def test_a_hyphen_joins_a_name_and_min_alone_is_a_name():
    assert set(names_in(parse("rat-2 - 2 + min"))) == {"rat-2", "min"}


@pytest.mark.parametrize(
    ("text", "message"),
    [("1 / (three - 3)", "divides by zero"), ("999999999 * 999999999", "limit"), ("mood + 1", "the text")],
)
def test_what_cannot_be_worked_out_says_why(text, message):
    with pytest.raises(ExpressionError, match=message):
        evaluate(parse(text), FACTS.__getitem__)


def test_arithmetic_agrees_with_a_tree_worked_by_hand():
    rng = random.Random(11)

    def grow(depth):
        if not depth or rng.random() < 0.2:
            return rng.choice([("three", 3), ("-4", -4), ("7", 7)])
        (left, a), (right, b) = grow(depth - 1), grow(depth - 1)
        forms = [
            (f"({left} + {right})", a + b),
            (f"({left} - {right})", a - b),
            (f"({left} * {right})", a * b),
        ]
        forms += [(f"min({left}, {right})", min(a, b))] + ([(f"({left} / {right})", a // b)] if b else [])
        return rng.choice(forms)

    for _ in range(300):
        text, value = grow(3)
        assert evaluate(parse(text), FACTS.__getitem__) == value
