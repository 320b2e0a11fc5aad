import pytest

from solo.authoring import load_text
from solo.combat import harm
from solo.session import Session, Settings
from tests.arena import CLUB, duel

ARMED = {"orc": {"attacks": CLUB}}


@pytest.mark.parametrize(
    ("reactions", "asked", "counters"),
    [("ask", True, 0), ("smart", False, 1), ("auto", False, 1), ("never", False, 0)],
)
def test_a_counter_with_nothing_else_to_spend_the_quick_action_on(reactions, asked, counters):
    fight = duel(foes=ARMED, reactions=reactions, d20=[15, 15])
    assert len(fight.send("end").of("attack", actor="brea")) == counters
    assert bool(fight.asked) is asked


def test_smart_asks_when_the_quick_action_has_another_use():
    fight = duel(heroes={"brea": {"zone": "midline"}}, foes=ARMED, reactions="smart", first="foes", d20=[15])
    assert "counter" in fight.asked


@pytest.mark.parametrize(("habit", "counters"), [("always", 1), ("never", 0)])
def test_always_and_never_are_remembered(habit, counters):
    fight = duel(foes=ARMED, d20=[15, 15])
    fight.session.prefer("counter", habit)
    assert len(fight.send("end").of("attack", actor="brea")) == counters


def test_each_event_is_told_once_however_many_questions_a_step_asks():
    fight = duel(heroes={"brea": {"luck": 2}}, d20=[2, 15])
    told = fight.send("attack orc", "reroll", "max")
    assert [event["type"] for event in told] == ["attack", "roll", "luck", "roll", "luck", "roll", "damage"]


def test_a_wrong_answer_changes_nothing():
    fight = duel(foes=ARMED, d20=[15])
    fight.send("end")
    assert "pass or counter" in fight.refusal("strike")


def test_the_players_own_dice_are_asked_for_one_at_a_time():
    content = load_text(
        "{party: {brea: {hp: 9, attacks: {axe: 2d6}}}, foes: {orc: {hp: 20}}, map: '@1', first: heroes}"
    )
    session = Session.start(content, Settings(manual=True))
    session.begin()
    session.perform(session.options()[0])
    asked = []
    for face in ("15", "3", "4"):
        asked.append((session.question.about, len(session.question.options)))
        session.answer(face)
    assert asked == [("attack", 20), ("damage", 6), ("damage", 6)]
    assert session.world.creatures["orc"].hp == 13


def test_a_hero_run_by_the_ai_acts_when_the_player_ends_the_turn():
    fight = duel("@1@")
    fight["wick"].automatic = True
    assert "The AI plays Wick" in fight.refusal("wick attack orc")
    assert [attack.actor for attack in fight.send("end").of("attack")] == ["wick"]


def test_a_hero_woken_by_an_ally_after_the_turn_was_ended_can_end_it_again():
    fight = duel("@@@....1", {"brea": {}, "wick": {}, "tam": {"items": ["healing-potion"]}})
    fight["tam"].automatic = True
    harm.hurt(fight.fight, fight["wick"], 99, "fire")
    assert fight.send("brea defend", "end").moves("life", "wick") == ["up"]
    assert fight.send("end").moves("round", "fight") == ["between", "running"]


def test_an_answer_that_is_allowed_but_not_listed_is_taken():
    fight = duel("........@1", rules="riposte", foes={"orc": {"attacks": CLUB}}, d20=[10, 20])
    fight.send("end", "dodge")
    assert "move f1" not in [option.id for option in fight.session.question.options]
    fight.session.answer("move f1")
    assert fight.session.context.board.name(fight["brea"].at) == "f1"


@pytest.mark.parametrize(("reactions", "second", "asked"), [
    ("smart", "maul", False), ("smart", "ram", True), ("ask", "maul", True),
])  # fmt: skip
def test_luck_that_was_turned_down_is_offered_again_only_for_more(reactions, second, asked):
    heroes = {"brea": {"luck": 2, "attacks": {"maul": "3d6", "ram": "6d6"}}}
    fight = duel(heroes=heroes, foes={"orc": {"hp": 90}}, reactions=reactions, d20=[2, 2])
    fight.send("attack orc with maul", "pass")
    fight["brea"].actions = 1
    assert not fight.send(f"attack orc with {second}").of("luck")
    assert bool(fight.asked) is asked


def test_luck_that_was_taken_is_offered_again_for_as_much():
    heroes = {"brea": {"luck": 2, "attacks": {"maul": "3d6"}}}
    fight = duel(heroes=heroes, foes={"orc": {"hp": 90}}, reactions="smart", d20=[2, 2, 2])
    fight.send("attack orc", "reroll")
    while fight.asked:
        fight.send("pass")
    fight["brea"].actions = 1
    fight.send("attack orc")
    assert "reroll" in fight.asked


def test_luck_is_offered_against_a_blow_that_could_fell_whatever_was_turned_down():
    heroes = {"brea": {"luck": 2, "hp": 5, "attacks": {"ram": "9d6"}}}
    foes = {"orc": {"hp": 90, "attacks": {"axe": "2d6"}}}
    fight = duel(heroes=heroes, foes=foes, reactions="smart", d20=[2, 2])
    fight.send("attack orc", "pass")
    assert fight.session.question.about == "defense"


def test_always_spends_no_luck_where_smart_would_not_have_asked():
    heroes = {"brea": {"luck": 2, "attacks": {"pin": "1d2"}}}
    fight = duel(heroes=heroes, reactions="smart", d20=[2, 2])
    fight.session.prefer("reroll", "always")
    assert not fight.send("attack orc").of("luck")
