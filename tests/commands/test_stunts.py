import pytest

from solo.rules import RULESETS
from tests.commands.playing import Player

BARN = """
first: heroes
map: |
  ############
  #.o..""....#
  #.@o.""1...#
  >...2......#
  #.@.(......#
  #..|..,,...>
  ############
legend:
  o: {terrain: cover, name: table}
  '"': {terrain: rough, name: straw}
  (: {terrain: cover, name: barrel}
  '|': {terrain: cover, name: rope}
  ',': {terrain: rough, name: sand}
foes:
  orc: {is: orc, at: 1}
  bandit: {is: bandit, at: 2}
tricks:
  recite:
    text: Recite at {target}
    attempt: '{actor} clears her throat.'
    test: {attribute: presence}
    power: {range: 5, inflicts: [stunned]}
    phrases: [recite a poem]
"""


@pytest.mark.parametrize(
    ("typed", "offer"),
    [
        ("kick the table over", "tip the table over onto the bandit"),
        ("flip the table for cover", "get behind it"),
        ("throw sand in the orc's eyes", "throw sand in the orc's eyes"),
        ("swing on the rope and kick the bandit", "swing from the rope into the bandit"),
        ("set the straw alight", "set the straw alight"),
        ("light the hay", "set the straw alight"),
        ("roll the barrel at the orc", "send the barrel crashing into the orc"),
        ("kick the bandit in the groin", "low blow on the bandit"),
        ("brea plays dead", "Brea can play dead"),
        ("recite a poem at the bandit", "recite at the bandit"),
    ],
)
def test_a_stunt_is_offered_with_its_terms_and_not_done(typed, offer):
    said = Player(BARN).refused(typed)
    assert offer in said
    assert all(part in said for part in ("%", "Gain:", "Risk:", "[yes/no]"))


@pytest.mark.parametrize("terminal", [True, False])
@pytest.mark.parametrize("rules", RULESETS)
def test_one_yes_does_it_and_it_is_told_in_its_own_words(rules, terminal):
    player = Player(BARN, terminal, rules, dice={20: (19,)})
    player.send("brea kick the table over")
    told = player.play("yes")
    assert "Brea gets a shoulder under the table and heaves." in told
    assert "Over it goes, with the bandit underneath." in told


def test_a_stunt_that_is_forbidden_is_not_offered():
    assert "Left undone" in Player(BARN).refused("don't throw sand")


def test_improvise_alone_lists_ideas_to_pick_by_number():
    player = Player(BARN)
    assert "%" in player.play("improvise")
    player.send("1")
    assert player.reply.events


@pytest.mark.parametrize("rules", RULESETS)
def test_improvise_also_gives_a_plain_action(rules):
    assert Player(BARN, rules=rules).play("improvise bandit with trip") == Player(BARN, rules=rules).play(
        "trip bandit"
    )


def test_a_hint_adds_a_stunt_that_promises_more_and_2_does_it():
    player = Player(BARN)
    assert "Or 2, a stunt" in player.play("hint")
    player.send("2")
    assert any(getattr(event, "verb", "") == "improvise" for event in player.reply.events)


def test_a_hint_adds_no_stunt_beside_a_far_better_blow():
    strong = "party:\n  brea: {hp: 20, might: 3, attacks: {maul: {damage: 6d12}}}\n"
    assert "stunt" not in Player(BARN.replace("#.@.(", "#...(") + strong).play("hint")
