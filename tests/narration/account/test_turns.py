import json
import re

from solo.authoring import load_text
from solo.model.commands import Command
from solo.narration.narrator import Narrator
from solo.narration.text import Screen, plain
from solo.session import Session, Settings
from tests.arena import CLUB
from tests.narration.table_talk import Narrated

RUNNER = {"attacks": CLUB, "speed": 6}
CLOCKS = {
    "tide": {"size": 4, "ticks_on": ["round", "failed-test"]},
    "plot": {"size": 4, "ticks_on": ["round", "failed-test"], "hidden": True},
}


def their_turn(reply):
    return reply.partition("Round 2.")[0].strip()


def test_a_sides_turn_is_one_paragraph_and_then_the_map():
    fight = Narrated("@...1|....1", foes={"thug": RUNNER}, reactions="never")
    reply = fight.send("end")
    assert "\n" not in their_turn(reply)
    assert reply.count("Dodge") == 2
    assert re.search(r"Round 2\. Your side\.\n\n +a b c", reply)


def test_thirty_foes_take_a_few_lines_and_the_damage_adds_up():
    field = "|".join(["." * 12] * 5 + ["...@........"] + ["." * 12] * 5)
    archer = {
        "count": 30,
        "at": "k6",
        "attacks": {"bow": {"damage": "1d6", "range": 14}},
        "zone": "backline",
        "speed": 6,
    }
    fight = Narrated(field, {"brea": {"hp": 500}}, {"archer": archer}, reactions="never")
    told = their_turn(fight.send("end"))
    assert len(told) < 500
    assert sum(map(int, re.findall(r"(\d+) damage", told))) == 500 - fight["brea"].hp > 20


def test_foes_shaken_together_share_a_sentence():
    foes = {"chief": {"hp": 1, "leader": True}, "thug": {"morale": 7}}
    phrases = {"morale.shaken.leader": ["{subject} {~misses} {leader}."]}
    told = Narrated("@1.22", foes=foes, d20=[15], phrases=phrases).send("attack chief")
    assert re.search(r"Both thugs miss (the chief|it)\.$", told)


def test_a_hidden_clock_never_shows():
    fight = Narrated(foes={"orc": {"morale": 7}}, clocks=CLOCKS, d20=[2])
    told = fight.send("intimidate orc", "end")
    assert "Tide [#---]" in told
    assert "Tide [##--]" in told
    assert "Plot" not in told


def test_a_screen_reader_gets_figures_for_a_clock_and_no_drawing():
    told = Narrated(clocks=CLOCKS, screen=Screen(reader=True)).send("end")
    assert "Tide (1 of 4)" in told
    assert "#" not in told


def test_a_hidden_foes_moves_are_not_told():
    foes = {"orc": {}, "lurker": RUNNER | {"speed": 2, "conditions": ["hidden"]}}
    fight = Narrated("1@.........2", foes=foes)
    assert "lurker" not in fight.send("end")


def test_the_end_names_the_prisoners():
    fight = Narrated(foes={"orc": {"morale": 2, "hp": 8}}, d20=[15, 19], d8=[1])
    told = fight.send("attack orc", "end")
    assert re.search(r"morale roll \d+, needed 2 or less", told)
    assert re.search("at your mercy|have in mind", told)


def test_a_foe_who_springs_from_hiding_is_not_seen_coming():
    foes = {"orc": {}, "lurker": RUNNER | {"conditions": ["hidden"]}}
    phrases = {"move.closes": ["{actor} MOVES."], "loses.hidden": ["{subject} SHOWS."]}
    told = their_turn(Narrated("1@...2", foes=foes, phrases=phrases, reactions="never").send("end"))
    assert "SHOWS" in told
    assert "MOVES" not in told


def test_conditions_that_come_together_share_a_sentence():
    sword = {"sword": {"damage": "1d4", "inflicts": ["dazed", "chilled", "marked"]}}
    told = Narrated(heroes={"brea": {"attacks": sword}}, d20=[19]).send("attack orc")
    assert told.endswith("dazed, chilled and marked.")


def test_squares_that_change_together_share_a_sentence():
    flood = {"tide": {"size": 1, "ticks_on": ["round"], "full": {"terrain": {"c1": "water", "d1": "water"}}}}
    assert "Water covers c1 and d1." in Narrated("@1..", clocks=flood).send("end")


def test_a_death_roll_counts_the_dice_as_they_now_stand():
    foes = {"orc": {"attacks": {"club": {"damage": "40"}}}}
    fight = Narrated("@1..@", {"brea": {"luck": 1}, "wick": {}}, foes, d20=[2], d8=[5])
    assert "one hit die left" in fight.send("end", "pass")


def test_foes_are_still_named_when_the_story_has_moved_on():
    fight = {
        "foes": {"ash": {"name": "Mother Ash", "hp": 1}},
        "map": "@1@",
        "first": "heroes",
        "won": {"goto": "b"},
    }
    scenes = {"a": {"text": "A.", "fight": fight}, "b": {"text": "B.", "ending": "done"}}
    content = load_text(json.dumps({"title": "T", "start": "a", "scenes": scenes}))
    session, narrator = (
        Session.start(content, Settings(1, dice={20: [19]}, reactions="never")),
        Narrator(content),
    )
    session.begin()
    narrator.glance(session.table)
    events = session.perform(Command("attack", "brea", "ash"))
    assert "Mother Ash" in plain(narrator.tell(session.table, events), None)


def test_a_move_is_told_truly_even_when_the_fight_then_ends():
    phrases = {"move.closes": ["CLOSES."], "move.circles": ["CIRCLES."]}
    told = Narrated("@...1", foes={"orc": {"hp": 1}}, d20=[19], phrases=phrases).send("attack orc")
    assert told.startswith("CLOSES.")
