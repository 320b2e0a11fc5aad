"""Which lines are story, and which are commands."""

import pytest

from solo.model.base import to_data
from tests.story.playing import MANOR, Play

STORY = """\
I am in Saltmouth, and I want to find my brother.
the rain comes on again
Rain falls on the town.
Time passes.
Silence.
Help came too late for the miller.
Look. There is a light on the hill.
Rest comes hard that night, for both of them.
Fight or flight, she thinks.
Notes of a fiddle come up from the yard.
People are staring at us.
we finish our drinks
We lose the trail at the river.
I gain his trust
i save the last of the bread
go to the tavern
search the body for the letter
Wick takes the lamp down.
Brea draws her sword
"Who goes there?"
Nobody knows. Is that so strange?
Story goes that he drowned.
Save for the rain, it is quiet.
Don't look back, he says.
{coins} and `ticks` stay as they are.
Nous arrivons à l'auberge.""".splitlines()

# With each command is an event that it gives, or words of its reply.
COMMANDS = {
    "Look at Brea.": "Brea",
    "invetory": "Purse",
    "stat": "Wick",
    "who am i": "Wick",
    "search": "At the table",
    "how many hp do I have?": "Wick",
    "how does luck work?": "Luck",
    "help oracle": "odds",
    "2d6": "chronicle",
    "Roll 3d6.": "chronicle",
    "roll person": "table",
    "table rumour": "table",
    "roll on the rumour table": "table",
    "orcale is it raining?": "oracle",
    "is it raining": "oracle",
    "Is it raining?": "oracle",
    "Note The gate is shut. So is the inn.": "note",
    "remember the carter knows a knock at the door": "note",
    "new clock The long night 4": "clock-set",
    "Test stealth 12.": "roll",
    "I test stealth": "roll",
    "Gain a rope.": "item",
    "Place The Eel Pot.": "chronicle",
    "New scene The docks at night.": "chronicle",
    "I gain 5 coins": "coins",
    "give healing potion to wick": "item",
    "recruit Mara the rogue": "party",
    "Fight 3 goblins.": "fight-begins",
    "lets fight a wolf": "fight-begins",
    "finish happily ever after": "ending",
}


@pytest.mark.parametrize("line", STORY)
def test_a_line_that_is_no_command_is_the_story(play, line):
    before = to_data(play.world)
    play(line)
    assert [(one["type"], one["text"]) for one in play.events] == [("told", line)]
    assert to_data(play.world) == before


@pytest.mark.parametrize(("line", "sign"), COMMANDS.items())
def test_a_command_is_still_a_command(play, line, sign):
    text = play(line)
    assert not play.of("told")
    assert play.of(sign) or sign in text


def test_a_near_miss_asks_and_either_answer_keeps_the_words(play):
    assert "`thread`" in play.refused("thred The missing boat")
    play("yes")
    assert [one.name for one in play.world.chronicle.entries.values()] == ["The missing boat"]
    play.refused("threat hangs over the town")
    play("no")
    assert play.of("told")[0]["text"] == "threat hangs over the town"


@pytest.mark.parametrize(
    "line", ["fight 3 xyzzies", "roll 1d6!", "test juggling 12", "close nothing", "cut sideways"]
)
def test_a_mistaken_command_is_refused_and_not_written_down(play, line):
    assert play.refused(line)
    assert not play.events


def test_a_mark_makes_any_line_story_even_in_a_fight(play):
    play("> fight 3 goblins")
    assert play.of("told")[0]["text"] == "fight 3 goblins"
    play("fight a wolf", "> look")
    assert play.of("told")
    play("The wolf has one white ear.")
    assert play.of("told")


@pytest.mark.parametrize(
    "line", ["what does he want?", "oracle why did she leave", "Who has the key?", "what does Wick want?"]
)
def test_an_open_question_gets_a_spark(play, line):
    assert "A spark:" in play(line)
    assert not play.of("oracle")


@pytest.mark.parametrize(
    ("line", "chance"),
    [
        ("oracle impossible is he king", 1),
        ("oracle no way, is he king?", 5),
        ("oracle Is he king? Probably not.", 25),
        ("oracle almost certainly not is he king", 5),
        ("Is he king? Unlikely.", 25),
        ("oracle 1 in 3 is he king", 33),
        ("oracle is he king (long shot)", 10),
    ],
)
def test_odds_are_understood_in_ordinary_words(play, line, chance):
    play(line)
    assert [(one["chance"], one["question"].lower().rstrip("?")) for one in play.of("oracle")] == [
        (chance, "is he king")
    ]


def test_a_written_adventure_has_none_of_this():
    play = Play(MANOR)
    for line in ("The rain comes on again.", "> rain", "thread Find him", "scene The docks"):
        play.refused(line)
    assert "alteration" not in play.session.content.catalog.tables
