import json
import re

import pytest

from solo.authoring import load_text
from solo.model.commands import Command
from solo.model.events import Act, Attack, ConditionChange, Damage, LuckChange, Miss, Move, Notice, Roll
from solo.narration.layout import plain
from solo.narration.narrator import Narrator
from solo.narration.text import Screen
from solo.session import Session, Settings
from tests.arena import CLUB
from tests.narration.narrated import Narrated

RUNNER = {"attacks": CLUB, "speed": 6}
CLOCKS = {
    "tide": {"size": 4, "ticks_on": ["round", "failed-test"]},
    "plot": {"size": 4, "ticks_on": ["round", "failed-test"], "hidden": True},
}


def their_turn(reply):
    return reply.partition("Round 2.")[0].strip()


def test_each_foes_turn_is_one_line_and_then_comes_the_map():
    fight = Narrated("@...1|....1", foes={"thug": RUNNER}, reactions="never")
    reply = fight.send("end")
    first, second = their_turn(reply).split("\n")
    assert (first.count("first thug") > 0, first.count("Dodge")) == (True, 1)
    assert (second.count("second thug") > 0, second.count("Dodge")) == (True, 1)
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
    fight = Narrated("@1@", foes={"orc": {"morale": 2, "hp": 8}}, d20=[15, 19], d8=[1])
    told = fight.send("attack orc", "end")
    assert re.search(r"morale roll \d+, needed 2 or less", told)
    assert "At your mercy: the orc." in told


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
    narrator.note_state(session.context)
    events = session.perform(Command("attack", "brea", "ash"))
    assert "Mother Ash" in plain(narrator.tell(session.context, events), None)


def test_a_move_is_told_truly_even_when_the_fight_then_ends():
    phrases = {"move.closes": ["CLOSES."], "move.circles": ["CIRCLES."]}
    told = Narrated("@...1", foes={"orc": {"hp": 1}}, d20=[19], phrases=phrases).send("attack orc")
    assert told.startswith("CLOSES.")


def test_closing_and_striking_are_one_sentence_if_both_are_simple():
    def told(hit):
        phrases = {"move.closes": ["{actor} {~closes} on {target}."], "hit.cut": [hit]}
        fight = Narrated("@...1", {"brea": {"pronoun": "she"}}, d20=[15], d8=[1], phrases=phrases)
        return fight.send("attack orc").partition(":")[0]

    assert told("{actor} {~cuts} {target}.") == "Brea closes on the orc and cuts it"
    assert told("{actor} {~turns} and {~cuts} {target}.") == "Brea closes on the orc. She turns and cuts it"


def narrated_events(fight, events):
    return plain(fight.narrator.tell(fight.fight, events), None)


def test_the_one_approached_is_named_again():
    phrases = {"move.closes": ["{actor} {~closes} on {target}."], "miss": ["{target} {~ducks}."]}
    fight = Narrated("@1.", foes={"orc": RUNNER}, phrases=phrases | {"miss.blunt": phrases["miss"]})
    events = [Move("orc", ("b1",), 5, origin="c1", toward="brea"), Miss("orc", "brea", "club")]
    assert narrated_events(fight, events) == "The orc closes on Brea. Brea ducks."


def test_going_to_a_friend_is_not_told_as_an_attack():
    fight = Narrated("@.@.1", {"brea": {}, "wick": {}}, phrases={"move.joins": ["JOINS."]})
    assert narrated_events(fight, [Move("brea", ("b1",), 5, origin="a1", toward="wick")]) == "JOINS."


def test_foes_who_come_on_with_their_guard_up_share_a_sentence():
    fight = Narrated("@....1|.....1", foes={"thug": RUNNER}, phrases={"act.defend": ["{actor} {~waits}."]})
    events = [
        event
        for id, row in (("thug", 1), ("thug-2", 2))
        for event in (Move(id, (f"e{row}",), 5, origin=f"f{row}", toward="brea"), Act(id, "defend"))
    ]
    assert re.fullmatch(r"Both thugs [^.]+\. They wait\.", narrated_events(fight, events))


def test_a_long_turn_keeps_every_blow_and_only_the_last_count_of_the_wounds():
    phrases = {"move.closes": ["CLOSES."], "wounded.hero": ["LEFT {hp}."]}
    fight = Narrated("@1111", foes={"thug": RUNNER}, phrases=phrases)
    events = [
        event
        for n, id in enumerate(("thug", "thug-2", "thug-3", "thug-4"))
        for event in (
            Move(id, ("b1",), 5, origin="e1", toward="brea"),
            Attack(id, "brea", "club"),
            Damage(target="brea", amount=2, damage_type="bludgeoning", hp=12 - 2 * n, source=id),
        )
    ]
    told = narrated_events(fight, events)
    assert (told.count("2 damage"), told.count("CLOSES"), re.findall(r"LEFT (\d+)", told)) == (4, 0, ["6"])


def test_a_death_roll_does_not_count_a_die_that_is_lost_after_it():
    fight = Narrated()
    fight["brea"].hit_dice = 1
    events = [Roll("death", "brea", 5, 2, "success", 5, name="d8"), Notice("hit-die-lost", "brea", amount=1)]
    assert re.search("two hit dice left.*leaving one hit die", narrated_events(fight, events))


def test_the_map_comes_after_what_happens_as_the_turn_starts():
    told = Narrated(heroes={"brea": {"conditions": ["bleeding"]}}).send("end")
    assert re.search(r"Your side\.\n.*\d damage.*\n\n +a b", told)


def opening(**encounter):
    content = load_text(
        json.dumps({"map": "@1@", "foes": {"tolly": {"name": "Tolly", "hp": 30}}} | encounter)
    )
    session, narrator = (
        Session.start(content, Settings(1, dice={20: [2]}, reactions="ask")),
        Narrator(content),
    )
    events = session.begin()
    return session, plain(narrator.tell(session.context, events, session.question), None)


def test_the_map_is_shown_before_the_first_question_is_put():
    session, told = opening(first="foes", foes={"tolly": {"name": "Tolly", "hp": 30, "attacks": CLUB}})
    assert session.question
    assert re.search(
        r"Against you: Tolly\. \w+ (moves first|is quicker).*Round 1.*a b c.*club", told, re.DOTALL
    )


def test_a_stunt_that_is_not_on_the_map_is_offered_and_told_in_its_authors_words():
    stunts = {"promise": {"text": "Promise him his wages"}}
    assert "An idea: promise him his wages (`stunt promise`)." in opening(first="heroes", stunts=stunts)[1]
    fight = Narrated(stunts=stunts)
    fight.narrator.note_state(fight.fight)
    events = fight.session.perform(Command("stunt", "brea", using="promise"))
    assert "Brea has an idea: promise him his wages." in narrated_events(fight, events)


def test_foes_who_are_all_surprised_are_not_listed_twice():
    told = opening(map="@1.@", foes={"thug": {"hp": 9, "count": 2}}, surprised=["foes"], first="heroes")[1]
    assert told.startswith("Against you: two thugs. They are all taken by surprise.")


def test_a_foe_who_hunts_the_hidden_is_not_said_to_back_away():
    phrases = {"move.backs": ["{actor} RETREATS."], "move.shifts": ["{actor} WANDERS."]}
    fight = Narrated("@..1........", phrases=phrases, d20=[19])
    fight.send("hide")
    events = [Move("orc", ("e1", "f1"), 10, origin="d1")]
    assert "WANDERS" in plain(fight.narrator.tell(fight.fight, events))


def test_a_count_of_blows_comes_after_what_led_up_to_one_and_before_what_one_inflicted():
    fight = Narrated(
        "@1111111", foes={"thug": RUNNER}, phrases={"gains.dazed": ["DAZED."], "act.stand": ["UP."]}
    )
    events = []
    for n, id in enumerate(["thug", *(f"thug-{n}" for n in range(2, 8))]):
        events += [Act(id, "stand")] * (n == 3)
        events += [Attack(id, "brea", "club"), Damage("brea", 1, 29 - n, "bludgeoning", id)]
        events += [ConditionChange("brea", "dazed", True, id)] * (n == 0)
    assert re.search("(?s)UP.*7 damage.*DAZED", narrated_events(fight, events))


def test_an_attack_on_many_gives_each_target_a_line():
    fight = Narrated("@111", foes={"thug": RUNNER})
    targets = ("thug", "thug-2", "thug-3")
    blows = [(Attack("brea", id, "club"), Damage(id, 1, 29, "bludgeoning", "brea")) for id in targets]
    lines = narrated_events(fight, [event for blow in blows for event in blow]).split("\n")
    assert [line.count("1 damage") for line in lines] == [1, 1, 1]


@pytest.mark.parametrize(("ground", "is_blocked"), [("@1#", True), ("@1..", False)])
def test_a_won_shove_says_so_when_there_is_no_room(ground, is_blocked):
    told = Narrated(ground, d20=[19, 2]).send("shove orc")
    assert ("nowhere to go" in told) == is_blocked, told


def test_a_blast_gives_each_target_a_line_and_tells_a_reroll_once():
    fight = Narrated("@11", foes={"thug": RUNNER})
    events = [Act("brea", "cast", "thug", "fireburst")]
    for id in ("thug", "thug-2"):
        miss, hit = (
            Roll("attack", "brea", n, natural=n, needs=10, result=end)
            for n, end in ((3, "failure"), (15, "success"))
        )
        luck = LuckChange("brea", "reroll", 1)
        events += [Attack("brea", id, "fireburst"), miss, luck, hit, Damage(id, 7, 23, "fire", "brea")]
    lines = narrated_events(fight, events).split("\n")
    assert [(line.count("Luck"), line.count("fireburst"), line.count("needed 10")) for line in lines] == [
        (0, 1, 0), (1, 1, 2), (1, 1, 2),
    ]  # fmt: skip


def test_a_power_with_a_plural_name_takes_a_plural_verb():
    fight = Narrated(foes={"orc": {"attacks": {"spines": "1d6"}}})
    told = fight.narrator.tell(fight.fight, [Notice("recharged", "orc", about="spines")], None)
    assert "spines are ready again" in plain(told, None)
