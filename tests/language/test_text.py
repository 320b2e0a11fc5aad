import json
import random

import pytest

from solo.authoring import ContentError, load_text
from solo.errors import Refusal
from solo.language.text import MARK
from solo.session import Session, Settings
from tests.story.playing import Play

FLAGS = {"days": 1, "pies": 3, "lit": True, "motto": "{days}"}


def room(text, edition=2):
    scenes = {"a": {"text": text, "exits": {"n": "b"}}, "b": {"text": "Out.", "exits": {"s": "a"}}}
    return json.dumps({"edition": edition, "open": True, "flags": FLAGS, "scenes": scenes})


def shown(play):
    return play.of("scene")[-1]["text"][0]


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("{pies * 2 + 1} in all", "7 in all"),
        ("{{pies}} and {{ alone", "{pies} and { alone"),
        ("{days} {days: day|days}, {pies} {pies: pie|pies}", "1 day, 3 pies"),
        ("It is {if lit: bright|dark}{if not lit: , very}.", "It is bright."),
        ("{if pies > 1: {pies} of {if lit: them|those}}", "3 of them"),
        ("{Brea.they} {brea: has|have} {brea.their} {brea.hp > 0}", "She has her true"),
        ("{self.name} is first", "Brea is first"),
        ("{motto}", "{days}"),
    ],
)
def test_braces_are_filled_in(text, filled):
    assert shown(Play(room(text))) == filled


def test_without_the_edition_braces_are_text():
    assert shown(Play(room("{pies} {{ {", edition=1))) == "{pies} {{ {"


def test_dice_in_text_roll_once_and_move_no_other_roll():
    play = Play(room("{3d100} {3d100} crows"))
    first, counter = shown(play), play.world.rolls.counter
    assert len(set(first.split())) == 3
    assert first in play("look")
    assert first in play("n", "s")
    assert play.world.rolls.counter == counter
    assert shown(Play(room("{3d100} {3d100} crows"), seed=2)) != first


def test_words_vary_from_visit_to_visit_and_not_from_look_to_look():
    play, seen = Play(room("{new|old|stale} {cycle: tick|tock} {random: x|y|z}")), []
    for _ in range(8):
        seen.append(shown(play))
        assert seen[-1] in play("look")
        play("n", "s")
    assert [text[:-2] for text in seen[:4]] == ["new tick", "old tock", "stale tick", "stale tock"]
    assert len({text[-1] for text in seen}) > 1


def test_words_that_are_said_vary_with_each_saying():
    play = Play("edition: 2\nopen: true\nscenes: {a: {choices: {rap: {say: '{Who is it?|Go away.}'}}}}")
    assert "Who is it?" in play("choose rap")
    assert "Go away." in play("choose rap")


def test_any_text_loads_and_plays_or_gives_a_clear_fault():
    rng = random.Random(6)
    pieces = [
        *"{{{}}}||:/*-' ",
        "if ",
        "cycle",
        "pies",
        "motto",
        "2d6",
        "self",
        ".they",
        "0",
        "min(",
        ")",
        MARK,
    ]
    played = 0
    for _ in range(700):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 7)))
        try:
            events = Session.start(load_text(room(rng.choice([text, f"{{{text}}}"]))), Settings()).begin()
        except (ContentError, Refusal):
            continue
        played += 1
        assert MARK not in "".join(events[-1].text)
    assert played > 100
