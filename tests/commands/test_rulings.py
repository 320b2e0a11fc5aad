"""A deed that nobody wrote gets a ruling, a foe is known by description, and talk goes by what is said."""

import pytest

from solo.commands.english.language import language
from solo.rules import RULESETS
from tests.commands.playing import Player, first_step

YARD = """
first: heroes
intro: A churn stands by the gate. The tinker with the kettle came last.
map: |
  ##########
  #.......>#
  #.....+..#
  #....._..#
  #..o.....#
  ##########
legend:
  o: {terrain: cover, name: handcart}
party:
  ida: {name: Ida, pronoun: she, hp: 40, at: c3, attacks: {sword: {damage: 1d4}}}
  tom: {name: Tom, pronoun: he, hp: 40, at: b5, attacks: {bow: {damage: 1d4, range: 12}}}
foes:
  chief: {name: Mrs Rudd, pronoun: she, leader: true, hp: 30, at: h3, attacks: {flail: {damage: 1}}}
  drover: {pronoun: he, hp: 30, at: d3, attacks: {goad: {damage: 1}}}
  drover-2: {name: drover, pronoun: he, hp: 30, at: e5, attacks: {sling: {damage: 1, range: 9}}}
  tinker: {pronoun: he, hp: 30, at: f4, attacks: {hammer: {damage: 1}}}
"""


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("fling my hat at the tinker", "Ida can fling her hat at the tinker. Ranged"),
        ("Tom shoots the kettle out of the tinker's hands", "Tom can shoot the kettle out"),
        ("slap drover 1 with a wet glove", "Ida can slap drover 1 with a wet glove. Blunt"),
        ("overturn the churn", "Ida can overturn the churn. Athletics"),
        ("polish the churn", "Ida can polish the churn. Wits"),
        ("yodel", "Ida can yodel. Presence"),
        ("grab a ladle and whack drover 1 with it", "Ida can grab a ladle and whack drover 1 with it"),
    ],
)
def test_a_ruling_has_the_players_words_and_its_terms_and_waits(line, offer):
    said = Player(YARD).refused(line)
    assert offer in said
    assert all(part in said for part in ("%", "Gain:", "Risk:", "[yes/no]"))


@pytest.mark.parametrize("rules", RULESETS)
def test_a_ruling_is_done_on_a_yes_and_told_in_the_same_words(rules):
    player = Player(YARD, terminal=True, rules=rules, dice={20: (19,)})
    while player.conversation.prompt_name() != "Ida":
        player.play("end")
    player.refused("fling my hat at drover 1")
    assert "Ida tries to fling her hat at drover 1." in player.play("yes")
    assert "dazed" in player.creature("drover").conditions


def test_rulings_are_not_among_the_ideas():
    assert "{" not in Player(YARD).play("improvise")


@pytest.mark.parametrize(
    ("words", "id"),
    [
        ("the one with the sling", "drover-2"),
        ("the drover with the goad", "drover"),
        ("the guy with the kettle", "tinker"),
        ("whoever is in charge", "chief"),
        ("the one fighting Ida", "drover"),
        ("the drover by the handcart", "drover-2"),
        ("the one next to Mrs Rudd", "tinker"),
        ("the drover that isn't hurt", "drover"),
        ("the wounded one", "drover-2"),
    ],
)
def test_a_foe_is_picked_out_by_description(words, id):
    player = Player(YARD)
    player.creature("drover-2").hp = 10
    assert first_step(player, f"tom shoot {words}").target == id


def test_the_other_one_is_not_the_one_just_named():
    player = Player(YARD, terminal=True)
    player.play("look drover 1")
    assert first_step(player, "tom shoot the other drover").target == "drover-2"


@pytest.mark.parametrize(
    "line",
    [
        "tom shoot the burning one",
        "tom shoot over the tinker",
        "strike a deal with the tinker",
        "hit on Mrs Rudd",
        "break a drover's nose",
        "push the handcart at them",
        "start a fire to keep them off",
        "drop your weapons!",
        "I'll kill you",
        "if the tinker moves, shoot him",
        "don't stop and attack the tinker",
        "hit drover 1 twice but not with the sword",
    ],
)
@pytest.mark.parametrize("rules", ["squad", "riposte"])
def test_nothing_is_done_on_a_line_that_only_looks_like_an_order(rules, line):
    Player(YARD, terminal=True, rules=rules).refused(line)


def test_a_doubt_does_not_answer_the_question():
    player = Player(rules="riposte", reactions="ask")
    while not player.session.question:
        player.play("end")
    before = player.state
    player.send("what happens if I dodge")
    assert player.state == before
    assert player.send("auto").changed


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ('"Lay down your arms, all of you!"', "`intimidate"),
        ("tell the tinker I'll break his legs", "`intimidate tinker`"),
        ("you fight like a farmer, you coward", "cannot ignore"),
        ("tell her that the reeve isn't far behind", "tall story on Mrs Rudd"),
        ("we don't want any trouble", "second thoughts"),
        ("tinker, how much does she pay you?", "get an answer out of the tinker"),
        ("give the tinker 12 coins to go home", "promise the tinker 12 coins"),
    ],
)
def test_talk_goes_by_what_is_said(line, offer):
    assert offer in Player(YARD).refused(line)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("who has a sling?", "The second drover has a sling"),
        ("who is on fire", "are unhurt"),
        ("how far off are they", "at f4, 3 squares (15 feet) east"),
        ("is there any cover", "handcart (low cover) at d5"),
        ("where is the churn", "A churn stands by the gate."),
    ],
)
def test_a_question_is_answered_from_what_is_known(line, answer):
    player = Player(YARD)
    assert answer in player.play(line)
    assert not player.reply.changed


def test_a_line_that_asks_for_nothing_offers_what_can_be_done_with_what_was_named():
    player = Player(YARD)
    assert "`ida trip drover`" in player.refused("leave drover 1 to Tom")


def test_a_shove_at_a_drop_goes_to_the_side_that_works():
    player = Player(YARD.replace("at: d3", "at: i5"), dice={20: (20, 1)})
    player.play("push the tinker into the pit")
    assert player.session.context.square_of(player.creature("tinker")) == "g4"


def test_a_door_is_shut_by_its_name():
    player = Player(YARD.replace("+", "/"))
    assert first_step(player, "shut the door").verb == "close"


def test_a_foe_is_offered_by_the_name_on_show():
    player = Player(YARD.replace("+", "."), terminal=True)
    assert "tom attack mrs-rudd" in player.conversation.options()
    assert first_step(player, "tom shoot mrs-rudd").target == "chief"


def test_each_abbreviation_is_of_a_word_that_some_verb_has():
    contexts = [
        Player(game, rules=rules).conversation.context() for game in ("yard", "mill") for rules in RULESETS
    ]
    for short, word in language().abbreviations.items():
        assert any([said for _, said in ctx.lexicon.near(short)] == [word] for ctx in contexts), short


def test_a_deed_of_a_kind_that_the_line_rules_out_is_left_undone():
    assert "Left undone" in Player(YARD).refused("attack the tinker without hurting him")
    assert "`subdue FOE`" in Player(YARD).refused("attack the tinker, but don't kill him")


def test_a_foes_weapon_names_the_foe_though_a_friend_has_its_like():
    player = Player(YARD.replace("hammer", "sabre"))
    assert first_step(player, "Tom shoots the one with the sabre").target == "tinker"
