"""Each kind of question about a fight gets its own short answer, and none gives away what is hidden."""

from functools import cache

import pytest

from solo.commands.english.words import words_of
from solo.commands.fight.questions import ANSWERS
from solo.commands.fight.slots import FightSlots
from solo.narration.layout import plain
from tests.commands.playing import Player

MILL = """
title: The Mill
intro: The sacks hold last year's barley.
first: heroes
map: |
  ############
  #..#....1..#
  #.......o..>
  ####.......#
  >.@..~...2.#
  #.@..~._.3.#
  ############
legend: {o: {terrain: cover, name: sack}, _: {terrain: drop, name: wheel pit, feet: 20}}
foes:
  ogre: {is: ogre, leader: true, at: f2, attacks: {stones: {damage: 1d6, range: 9}}}
  goblin: {is: goblin, at: 2}
  wolf: {is: wolf, side: pack, at: 3}
"""
LURKER = MILL + "  lurker: {is: bandit, name: lurker, conditions: [hidden], at: c2}\n"
TABLES = [("squad", {}), ("facing", {}), ("facing", {"house": {"distance": "bands"}}), ("riposte", {})]


@cache
def mill():
    return Player(MILL)


def ask(player, label, line, actor=""):
    ctx = player.conversation.context()
    shown = ANSWERS[label](ctx, FightSlots(ctx, actor, words_of(line)))
    return shown and plain(shown.text, None).strip()


@pytest.mark.parametrize(
    ("label", "line", "opening", "fact"),
    [
        ("foe-card", "size up the ogre", "Ogre:", "is in charge"),
        ("foe-health", "how many hit points has the ogre", "A foe's hit points are hidden", "unhurt"),
        ("foe-arms", "what is the range of those stones", "The ogre", "range 9"),
        ("foe-weakness", "has the goblin any weaknesses", "No.", "no special weakness"),
        ("foe-count", "are we outnumbered", "Yes.", "Three in the fight, to your two"),
        ("foe-nerve", "will they run if the ogre dies", "They may.", "The goblin would break"),
        ("foe-sides", "are they fighting each other", "Yes.", "two sides"),
        ("foe-sides", "are the ogre and the goblin on the same side", "Yes.", "in charge"),
        ("foe-moves", "can the ogre fit through the door", "No.", "gap at d3"),
        ("foe-moves", "is the ogre too big for the door", "Yes.", "2 squares across"),
        ("foe-moves", "can the wolf cross the wheel pit", "No.", "cannot cross"),
        ("foe-facing", "which way is the ogre facing", "The ogre faces nobody", "under these rules"),
        ("foe-reach", "am I safe here", "No.", "could strike Brea"),
        ("foe-reach", "can the ogre hit me", "Yes.", "Brea"),
        ("sight", "can I see the goblin", "Yes.", "7 squares"),
        ("my-reach", "can I reach the goblin and attack", "Yes.", "6 squares of movement, with 6"),
        ("my-reach", "is the goblin in range of the bow", "Yes.", "Wick"),
        ("my-reach", "can I get to k2", "Yes, but it takes the whole turn.", "`dash`"),
        ("distance", "how far is the goblin from the way out", "The goblin", "of the way out"),
        ("where", "who is next to the wheel pit", "Nobody is by", "2 squares"),
        ("odds", "would I get sneak attack on the goblin", "No.", "Nothing favors"),
        ("turn-left", "can I still move", "Yes.", "6 squares"),
        ("turn-left", "have I moved", "No.", "6 squares"),
        ("initiative", "whose go is it", "It is your side's turn", "Brea and Wick"),
        ("ground-what", "what's in the sacks", "The sack", "last year's barley"),
        ("ground-what", "how bad is the fall", "The wheel pit", "2d6"),
        ("ground-list", "is there a back door", "Yes.", "l3"),
        ("ground-list", "anything to swing from", "There is nothing like that", "the sack"),
        ("map-key", "what are the wavy lines", "On the map, `~` is water.", "double"),
        ("can-flee", "can we get away", "Yes.", "a5"),
        ("can-talk", "can the wolf be reasoned with", "No.", "no words"),
        ("provoke", "do I provoke if I move", "No.", "nobody's reach"),
    ],
)
def test_a_question_gets_its_own_answer(label, line, opening, fact):
    text = ask(mill(), label, line)
    assert text.startswith(opening), text
    assert fact in text


def test_while_a_blow_hangs_it_is_what_is_asked_about():
    player = Player(MILL, rules="riposte", reactions="ask")
    while not player.session.question:
        player.play("end")
    question = player.session.question
    weapon = player.creature(question.other).stats.power(question.about).power
    assert f"{weapon.called} would hit" in ask(player, "foe-arms", "how much damage would it do")
    assert "`dodge`" in ask(player, "odds", "which is my best chance")


@pytest.mark.parametrize("label", ["where", "distance", "ground-what", "my-reach", "foe-card"])
def test_what_is_not_on_the_field_is_left_to_the_story(label):
    assert ask(mill(), label, "what about the miller") is None


@pytest.mark.parametrize(("rules", "settings"), TABLES)
def test_a_hidden_foe_changes_no_answer(rules, settings):
    player = Player(LURKER, rules=rules, **settings)
    lurker, lines = player.creature("lurker"), ("what of them", "is the lurker there", "who is at c2")
    assert lurker.stats.unseen
    before = [ask(player, label, line) for label in ANSWERS for line in lines]
    lurker.at, lurker.hp = lurker.at + 8, 1
    player.session.context.recount()
    assert [ask(player, label, line) for label in ANSWERS for line in lines] == before
    assert not any("lurker" in text.lower() for text in before if text)


@pytest.mark.parametrize(("rules", "settings"), TABLES)
def test_every_kind_is_answered_at_every_moment_and_changes_nothing(rules, settings):
    player, questions = Player(MILL, rules=rules, reactions="ask", **settings), 0
    for _ in range(8):
        if player.session.mode != "fight":
            break
        before, question = player.state, player.session.question
        for label in ANSWERS.keys() - {"ground-what"}:
            assert ask(player, label, "and them"), label
        assert player.state == before
        questions += bool(question)
        player.play(question.options[0].id if question else "end")
    assert questions or rules == "facing"  # Which asks nothing of heroes who stand still.
