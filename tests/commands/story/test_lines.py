"""Different ways to type the same thing lead to the same game."""

import random

import pytest

from solo.commands.english.lexicon import lexicon_of
from solo.model.base import to_data
from solo.rules import RULESETS
from tests.story.playing import MANOR, Play

AT_THE_DOOR = ["x well", "take bucket", "north", "bribe"]
IN_THE_HALL = ["take lamp", *AT_THE_DOOR, "north"]
SAME = [
    ([], "go east", ["e", "East.", "walk east", "go to the east", "head e", "esat"]),
    (["e"], "go west", ["back", "go back", "return", "go to lane", "go to the lane", "go back to the lane"]),
    ([], "take lamp", ["get the lamp", "pick up lamp", "take light", "take all", "grab lmap"]),
    ([], "examine well", ["x well", "look in the well", "search well", "open well"]),
    ([], "ask pedlar about manor", ["ask about the manor", "talk to pedlar about manor", "ask pedlar manor"]),
    (["talk to pedlar"], "ask pedlar about manor", ["1", "manor", "ask manor"]),
    ([], "buy rope from pedlar", ["buy rope", "buy a rope", "purchase rope"]),
    (
        ["take lamp"],
        "give lamp to pedlar",
        ["give pedlar the lamp", "offer lamp", "show lamp to pedlar", "use lamp on pedlar"],
    ),
    (["e"], "choose climb", ["1", "choose 1", "climb", "climb the wall", "climb wall", "Climb the wall."]),
    (["n"], "choose sneak", ["1", "sneak", "sneak past them", "creep past", "slip past them"]),
    (["n"], "choose parley", ["parley", "talk", "talk to them", "negotiate"]),
    (["n"], "fight", ["5", "attack", "attack thug", "kill them", "fight the thugs"]),
    (
        AT_THE_DOOR,
        "go north",
        ["open door", "unlock the oak door", "use key", "unlock door with key", "enter door"],
    ),
    (["n", "bribe"], "force north", ["force door", "kick the door", "break down the door"]),
    (
        IN_THE_HALL,
        "use lamp on hearth",
        ["light hearth with lamp", "put lamp in hearth", "use lamp", "light hearth"],
    ),
    (IN_THE_HALL, "use bell-pull", ["pull bell", "ring the bell pull"]),
    ([], "buy rope; buy rope", ["buy 2 ropes", "buy two ropes"]),
    ([], "rest short", ["rest", "short rest", "take a rest"]),
    ([], "rest long", ["sleep", "make camp", "take a long rest", "rest for the night"]),
]


def world_after(*lines):
    play = Play(MANOR)
    play(*lines)
    return to_data(play.world)


@pytest.mark.parametrize(("setup", "plain", "others"), SAME, ids=[row[1] for row in SAME])
def test_the_ways_people_type_it_all_work(setup, plain, others):
    expected = world_after(*setup, plain)
    assert expected != world_after(*setup)
    for line in others:
        assert world_after(*setup, line) == expected, line


@pytest.mark.parametrize("line", ["attack bandit", "attack pedlar", "fight pedlar", "kill pedlar", "climb"])
def test_nothing_rash_is_guessed_at(line):
    Play(MANOR).refused(line)


def test_a_choice_that_is_not_open_is_not_taken_for_its_neighbour():
    play = Play("flags: [rich]\nscenes: {a: {choices: {pay: {if: rich}, pray: {set: holy}}}}")
    assert "not open" in play.refused("choose pay")


def test_any_line_is_done_or_refused_cleanly():
    rng = random.Random(2)
    verbs = [
        word
        for verb in lexicon_of(RULESETS["squad"], False).verbs
        if verb.where == "scene" or verb.name in ("inventory", "oracle", "note", "clock", "tables")
        for word in (verb.name, *verb.synonyms)
    ]
    words = [
        "lamp",
        "pedlar",
        "well",
        "wick",
        "thug",
        "north",
        "rope",
        "all",
        "it",
        "the",
        "to",
        "on",
        "with",
        "about",
        "and",
        "luck",
        "3",
        "0",
        "-1",
        "door",
        "mend",
        "?",
        "é",
    ]
    accepted = 0
    for setup in ([], ["n"], IN_THE_HALL, [*IN_THE_HALL, "choose leave"]):
        play = Play(MANOR)
        play(*setup)
        for _ in range(400):
            line = " ".join([rng.choice(verbs), *rng.choices(words, k=rng.randint(0, 3))])
            before = to_data(play.session.snapshot())
            reply = play.conversation.send(line)
            accepted += reply.ok
            assert reply.text, line
            assert reply.ok or to_data(play.session.snapshot()) == before, line
            if play.session.question or play.session.mode == "fight":
                play = Play(MANOR)
                play(*setup)
    assert accepted > 200


def test_what_the_text_only_mentions_is_not_denied():
    play = Play(MANOR)
    play("east")
    assert "no more to it" in play("x windfalls")
    assert "not worth carrying" in play.refused("take windfalls")
    assert "unicorn" in play.refused("x unicorn")
