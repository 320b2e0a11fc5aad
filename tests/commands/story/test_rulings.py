"""Lines in a scene that no verb reads: deeds are ruled on, and questions answered from what has been told."""

import pytest

from solo.narration.layout import plain
from tests.commands.playing import Player

QUAY = """
intro: The salt barge sails at noon. Your aunt is aboard.
party: [brea, wick]
coins: 9
start: quay
clocks: {tide: {size: 2, ticks_on: [failed-test]}}
items: {pie: {price: 2}, sextant: {price: 40}}
flags: {rich: false}
scenes:
  quay:
    text:
      - Gulls fight on a slate roof. The chapel is to the east.
      - A lane runs north, beside the harbour. There is no flag.
      - {if: rich, text: A butler waits with the diamonds.}
    first: {if: rich, say: A footman has the rubies.}
    again: The tide has left a shoe.
    scenery: {harbour: It is nine feet deep.}
    exits: {north: lane, east: chapel}
    things:
      crate: {text: It is stencilled OSTRICH., found: {say: Under it is a brass token.}}
    people:
      pieman:
        text: His apron is grey.
        shrug: '"Pies."'
        sells: [pie, sextant]
        topics:
          weather: '"The smugglers like a fog."'
          warehouse: {say: '"The arsonist was paid."', coins: -1}
    choices:
      hail: {text: Hail the barge, say: Nobody waves.}
      leap: {text: Jump to the piling, test: {attribute: might, aptitude: athletics, against: 10}}
      sail: {text: Sail away for good, ending: gone}
  lane: {exits: {south: quay}, fight: {foes: [bandit, bandit]}, standoff: {parley: {text: Talk}}}
  chapel: {text: Candles., exits: {west: quay}}
"""


def quay(**settings):
    return Player(QUAY, terminal=True, **settings)


def unchanged(line):
    player = quay()
    before = player.state
    player.send(line)
    assert player.state == before
    return player.text


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("when does the barge leave?", "sails at noon"),
        ("how deep is the harbour", "nine feet"),
        ("where is the chapel", "That way is `go east`"),
        ("examine the gulls", "Gulls fight on a slate roof."),
        ("why is the moon green?", 'The pieman does not know. "Pies."'),
    ],
)
def test_a_question_is_answered_from_what_has_been_told(line, told):
    assert told in unchanged(line)


@pytest.mark.parametrize(
    ("line", "hidden"),
    [
        ("where are the diamonds?", "butler"),
        ("whose is the shoe?", "tide has left"),
        ("where is the token?", "brass"),
        ("who was the arsonist?", "was paid"),
        ("are there candles?", "Candles"),
    ],
)
def test_nothing_that_has_not_been_told_is_in_an_answer(line, hidden):
    assert hidden not in unchanged(line)


def test_what_was_learnt_is_remembered_elsewhere():
    assert "brass token" in quay().play("x crate", "east", "what was under the crate, a token?")


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("ask him if there are smugglers", "ask pieman about weather"),
        ("have you heard of any smugglers?", "ask pieman about weather"),
        ("wander over to the chapel", "go east"),
        ("holler at the top of my voice", "choose hail"),
        ("leap to the piling", "choose leap"),
        ("walk to the harbour", "examine harbour"),
        ("take a good long look at the crate", "examine crate"),
        ("no point waiting, over to the chapel", "go east"),
        ("any news, pieman?", "ask pieman about weather"),
        ("tip the crate", "examine crate"),
        ("I'd like two pies", "buy 2 pies"),
    ],
)
def test_a_line_is_the_offer_that_it_amounts_to(line, meant):
    assert quay().play(line) == quay().play(meant)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("I doff my hat to the gulls", "You doff your hat to the gulls."),
        ("Wick skips a stone", "You skip a stone"),
        ("polish the flag", "You see no flag here."),
        ("polish the dragon", "You see no dragon here."),
        ("ask the pieman about opera", '"Pies." You could `ask about weather`'),
        ("Wick stretches and hums a tune", "Nothing comes of it.\nYou hum a tune."),
        ("convince him to close the stall", "the answer is no"),
        ("go west", "There is no way west"),
        ("wave `quit` {ways} about", "You wave quit ways about."),
    ],
)
def test_a_deed_that_changes_nothing_is_ruled_on(line, told):
    assert told in unchanged(line)


@pytest.mark.parametrize(
    "line",
    [
        "jump over the gulls",
        "row off somewhere",
        "ask him about the arsonist",
        "grab a pie",
        "carry on the slate roof",
        "take the unicorn and wander to the chapel",
        "take off my boots",
        "avoid walking to the chapel",
        "should I holler?",
    ],
)
def test_a_deed_in_doubt_is_not_done(line):
    unchanged(line)


def test_scouting_shows_what_lies_each_way_once():
    player = quay(dice={20: (19,)})
    assert "stealth 12" in player.refused("creep ahead and have a look")
    told = player.play("yes")
    assert "east leads to Chapel" in told
    assert "two bandits" in told
    assert "all that you will" in player.refused("scout by climbing")


def test_a_fall_from_a_climb_never_takes_the_last_hit_point():
    player = quay(dice={20: (2,), 4: (4,)})
    player.creature("brea").hp = 3
    assert "a fall for 1d4" in player.refused("brea climb the roof")
    assert "2 damage" in player.play("yes")
    assert player.creature("brea").hp == 1


def test_a_failed_scout_ticks_a_clock_but_never_fills_it():
    ticked = []
    for filled in (0, 1):
        player = quay(dice={20: (2,)})
        player.session.world.clocks["tide"].filled = filled
        player.refused("scout")
        player.play("yes")
        ticked.append(player.session.world.clocks["tide"].filled)
    assert ticked == [1, 1]


def test_a_ware_can_be_stolen_once_and_a_dear_one_is_harder():
    player = quay(dice={20: (19,)})
    assert "thievery 20" in player.refused("swipe the sextant")
    assert "thievery 12" in player.refused("steal a pie")
    player.play("yes")
    assert player.creature("wick").items["pie"] == 1
    assert "had your try" in player.refused("steal a pie")


def test_a_ware_that_the_plot_needs_is_not_to_be_stolen():
    gated = QUAY.replace("east: chapel}", "east: {to: chapel, key: pie}}")
    assert "too well watched" in Player(gated, terminal=True).refused("steal a pie")


def test_a_choice_is_known_by_its_frame_with_another_verb():
    player = Player("scenes: {a: {text: A gibbet., choices: {down: {text: Let him down, ending: kind}}}}")
    assert 'Do you mean "Let him down"' in player.refused("cut him down")


@pytest.mark.parametrize(
    "line", ["polish the " + "a" * 60 + "%", "wave " + "the gull " * 900, "ask " + "why " * 2000]
)
def test_a_long_line_gets_a_short_answer(line):
    assert 0 < len(plain(quay().send(line).text)) < 600


@pytest.mark.parametrize(
    ("line", "id"),
    [("let them go", "mercy"), ("spare them", "mercy"), ("kill them", "end"), ("ransom", "sell")],
)
def test_a_verb_with_nothing_to_work_on_gives_way_to_the_choice_with_its_words(line, id):
    labels = {"mercy": "Let them go: a name", "end": "Kill them: 3 days", "sell": "Ransom them: 20 coins"}
    choices = ", ".join(f"{key}: {{text: '{text}', coins: 1}}" for key, text in labels.items())
    game = f"scenes: {{camp: {{text: Two captives., choices: {{{choices}}}}}}}"
    assert Player(game).play(line) == Player(game).play(f"choose {id}")


@pytest.mark.parametrize(
    ("line", "hidden"), [("where are the diamonds?", "butler"), ("any rubies?", "footman")]
)
def test_what_an_if_kept_back_is_not_recalled_from_another_place(line, hidden):
    assert hidden not in quay().play("east", line)


INN = """{start: yard, scenes: {yard: {exits: {north: inn}}, loft: {exits: {down: inn}}, inn: {
    text: The road goes on., exits: {south: yard, up: loft}, people: {widow: Tall.},
    choices: {invite: {text: Ask the widow along, coins: 1}, pay: {text: Pay for supper, coins: 1}}}}}"""


@pytest.mark.parametrize(
    "line", ["good evening", "slip her a coin", "go down the steps", "walk up to Zanzibar"]
)
def test_a_line_that_only_resembles_a_choice_or_a_way_does_not_take_it(line):
    player = Player(INN, terminal=True)
    player.play("north")
    player.send(line)
    assert (player.session.world.story.scene, player.session.world.story.coins) == ("inn", 0)


def test_a_suggestion_put_as_a_question_is_offered_and_not_done():
    player = quay()
    player.send("why don't we buy a pie?")
    assert "Do you mean `buy a pie`?" in player.text
