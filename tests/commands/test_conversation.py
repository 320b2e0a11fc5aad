"""What a conversation does over several lines, for a program and at a terminal."""

import pytest

from solo.commands import Conversation, Handoff, Memory
from solo.model.base import from_data, to_data
from solo.narration.layout import plain
from solo.rules.luck import LUCK
from solo.session import Session
from tests.commands.playing import Player

DUEL = """
first: heroes
map: |
  .........
  .........
  .........
party: {brea: {name: Brea, hp: 90, speed: 4, at: a2, attacks: {sword: {damage: 1d4}}}}
foes: {orc: {hp: 90, at: b2, attacks: {club: {damage: 1d4}}}}
"""
MISS = {"reactions": "ask", "dice": {20: (2,)}}


def targets(reply):
    return [event.target for event in reply.events if type(event).__name__ == "Attack"][:1]


def round_of(player):
    return player.session.world.fight.round


def test_a_program_gets_the_creature_with_that_id():
    assert targets(Player().send("wick attack thug")) == ["thug"]


def test_a_player_is_asked_which_thug_and_again_remembers_the_answer():
    player = Player(terminal=True)
    assert "Which thug: (1) the first thug at g5 or (2) the second thug at h5?" in player.refused(
        "shoot thug"
    )
    assert "1 to 2" in player.refused("3")
    assert targets(player.send("2")) == ["thug-2"]
    player.play("end")
    player.send("shoot thug 1")
    player.play("end")
    assert targets(player.send("again")) == ["thug"]


def test_again_does_not_ask_which_twice():
    player = Player(terminal=True)
    player.refused("look thug")
    seen = player.play("second")
    assert player.play("again") == seen


def test_a_bare_attack_asks_when_several_foes_are_as_likely():
    assert "Which foe" in Player().refused("wick attack")


def test_an_order_passes_to_the_next_hero_only_at_a_terminal():
    program, player = Player(), Player(terminal=True)
    program.play("attack orc")
    assert "Wick can still act" in program.refused("attack orc")
    player.play("attack orc", "again")
    assert player.creature("wick").actions == 0


def test_a_risky_move_asks_first_at_a_terminal():
    player = Player(DUEL, terminal=True)
    assert "draws a strike" in player.refused("move e2")
    assert "undone" in player.play("no")
    assert not player.reply.changed
    player.refused("move e2")
    assert player.send("y").changed


def test_a_yes_goes_stale_once_the_player_has_moved_on():
    player = Player(DUEL, terminal=True)
    player.refused("move e2")
    player.play("map")
    assert "Nothing is being asked" in player.refused("yes")


def test_a_program_is_never_asked_to_confirm_and_its_turn_never_ends_by_itself():
    player = Player(DUEL)
    player.play("attack orc", "move e2")
    assert (round_of(player), player.creature("brea").movement) == (1, 0)
    assert "`end`" in player.refused("pass")


def test_the_turn_ends_by_itself_and_a_habitual_end_is_caught():
    player = Player(DUEL, terminal=True)
    assert "Round 2" in player.play("attack orc")
    assert "ended by itself" in player.refused("end")
    player.play("end")
    assert round_of(player) == 3


def test_the_turn_waits_for_what_can_still_be_done_and_names_it():
    player = Player(terminal=True)
    assert "You can still `take`, or `end` the turn" in player.play("attack orc", "shoot orc")
    assert round_of(player) == 1


def test_the_turn_waits_for_an_archer_with_a_foe_beside_her():
    player = Player(DUEL.replace("speed: 4", "speed: 4, zone: backline"), terminal=True)
    assert "Brea can still move" in player.play("attack orc")
    assert player.play("note Hm.") == "Noted."


def test_an_archer_with_nowhere_better_to_be_needs_no_end():
    archer = DUEL.replace("at: a2", "at: a2, zone: backline").replace(
        "1d4}}}}\nfoes", "1d4, range: 12}}}}\nfoes"
    )
    player = Player(archer.replace("at: b2", "speed: 1, at: i2"), terminal=True)
    assert "Round 2" in player.play("attack orc")


def test_a_hint_gives_its_odds_once():
    assert Player(DUEL).play("hint").count("% to ") == 1


def test_a_hint_moves_on_from_a_topic_that_has_been_asked():
    player = Player("jetty")
    player.play("x post", "talk to fishwife", "ask about tides")
    assert "tides" not in player.play("hint")


def test_at_a_dead_end_a_hint_leads_back_to_a_way_not_tried():
    player = Player(
        """
        start: hall
        scenes:
          hall: {text: A hall., exits: {down: cellar, out: street}}
          cellar: {text: A cellar., exits: {up: hall}}
          street: {text: A street., ending: away}
        """
    )
    player.play("down")
    assert "`go to hall`" in player.play("hint")


@pytest.mark.parametrize(
    ("line", "said"), [("choose first", "B"), ("first", "B"), ("the second one", "B"), ("1", "A")]
)
def test_an_ordinal_is_a_place_in_the_list_unless_a_choice_goes_by_it(line, said):
    choices = "{last: {text: Hang back, say: A}, first: {text: Lead, say: B}}"
    game = f"start: a\nscenes: {{a: {{text: Hm., choices: {choices}}}}}"
    assert Player(game).play(line).splitlines()[1] == said


def test_yes_is_no_answer_to_which():
    player = Player(terminal=True)
    player.refused("shoot thug")
    assert "1 to 2" in player.refused("yes")


def test_a_perk_put_off_is_listed_once_and_then_only_mentioned():
    player = Player(
        """
        party: [brea]
        start: a
        scenes:
          a: {text: Here., exits: {north: b}, choices: {learn: {text: Study, level: 2}}}
          b: {text: There., exits: {south: a, north: c}}
          c: {text: Home., ending: home}
        """
    )
    assert "Brea chooses one" in player.play("choose learn")
    later = player.play("north")
    assert "still has a choice" in later
    assert "chooses one" not in later
    assert "Brea chooses one" in player.play("look")
    assert "still has a choice" not in player.play("north")


def test_rest_is_no_sensible_move_for_the_unhurt():
    assert "rest" not in Player("jetty").play("")


@pytest.mark.parametrize("line", ["note Hm.", "oracle Should I?", "roll twist"])
def test_the_table_is_at_hand_under_a_question_and_leaves_the_blow_as_it_was(line):
    player, undisturbed = Player(**MISS), Player(**MISS)
    player.play("attack orc")
    assert "sword" not in player.play(line)
    player.play("reroll")
    undisturbed.play("attack orc", "reroll")
    assert player.state == undisturbed.state


def test_the_oracle_rolls_afresh_each_time_under_a_question():
    player = Player(**MISS)
    player.play("attack orc")
    assert len({player.send("oracle Well?").events[0].roll for _ in range(4)}) > 1


def test_things_taken_together_are_told_together():
    player = Player(
        """
        start: shed
        items: {rope: {}, lamp: {}}
        scenes: {shed: {text: A shed., things: {rope: {item: rope}, lamp: {item: lamp}}}}
        """
    )
    assert "Brea now has a rope and a lamp." in player.play("take all")


def test_an_empty_line_numbers_the_moves_with_their_odds():
    player = Player(terminal=True)
    first = player.play("").splitlines()[0]
    assert first.split()[:4] == ["1", "brea", "attack", "orc"]
    assert "55% to hit" in first
    assert targets(player.send("1")) == ["orc"]
    assert "no number 2" in player.refused("2")


def test_a_hint_gives_a_reason_and_can_be_taken():
    player = Player(terminal=True)
    assert "Try `" in player.play("hint")
    assert not player.reply.changed
    assert player.send("1").changed


def test_a_chain_with_a_refused_part_is_not_done_at_all():
    assert "dragon" in Player().refused("move c4 then attack dragon then end")


def test_a_roll_stands_though_what_follows_it_is_refused():
    player = Player()
    assert "dragon" in player.play("attack orc then wick attack dragon")
    assert player.creature("brea").actions == 0


def test_a_chain_goes_on_after_a_question_even_across_a_save():
    player = Player(**MISS)
    player.play("attack orc then wick move b4")
    session = Session.restore(player.session.content, player.session.snapshot())
    resumed = Conversation(session, from_data(to_data(player.conversation.memory), Memory))
    while session.question:
        assert resumed.send("pass" if "pass" in resumed.options() else resumed.options()[0]).ok
    assert session.public_state()["creatures"]["wick"]["at"] == "b4"


def test_a_chain_does_not_run_on_past_the_end_of_a_fight():
    assert "left undone" in Player().play("surrender then attack orc")


@pytest.mark.parametrize(
    "line", ["look", "map", "status", "why", "help", "rules luck", "note Hm.", "hint", ""]
)
def test_looking_works_while_a_question_is_open(line):
    player = Player(**MISS)
    player.play("attack orc")
    assert player.play(line).endswith("[reroll/pass]")
    assert player.conversation.ask()["options"] == player.conversation.options()
    assert set(player.conversation.options()) == {"reroll", "pass"}


@pytest.mark.parametrize("line", ["help wick", "wick defend", "again", "move c4", "counter", "3"])
def test_anything_else_is_refused_with_the_answers(line):
    player = Player(**MISS)
    player.play("attack orc")
    assert "`reroll` or `pass`" in player.refused(line)


@pytest.mark.parametrize(("word", "luck"), [("always", 1), ("never", 2)])
def test_always_and_never_answer_now_and_later(word, luck):
    player = Player(reactions="ask", dice={20: (2, 2)})
    player.play("attack orc", word)
    assert LUCK(player.creature("brea")) == luck
    assert player.session.settings.habits == {"reroll": word}
    while player.session.question:
        player.play(player.conversation.options()[0])
    player.play("reactions reset")
    assert player.session.settings.habits == {}


def test_the_players_own_dice():
    player = Player(DUEL, manual=True)
    assert "Roll a d20" in player.play("attack orc")
    for wrong in ("21", "0", "yes", "always"):
        assert "1 to 20" in player.refused(wrong)
    assert "Roll a d4" in player.play("19")
    player.play("3")
    assert player.creature("orc").hp == 87


def test_the_players_roll_moves_none_of_the_games_dice():
    player = Player()
    before = player.state
    assert len({player.play("roll 3d100") for _ in range(5)}) == 5
    assert player.state == before


@pytest.mark.parametrize(
    ("line", "handoff"),
    [
        ("undo 3", ("undo", "3")),
        ("udno", ("undo", "")),
        ("save to /A b/Then. c", ("save", "to /A b/Then. c")),
        ("Quit.", ("quit", "")),
    ],
)
def test_verbs_about_the_save_are_handed_off(line, handoff):
    assert Player().send(line).handoff == Handoff(*handoff)


@pytest.mark.parametrize("line", ["qiut", "surr", "edn", "flea", "resta", "next to orc", "surrend"])
def test_nothing_grave_is_guessed_at(line):
    player = Player()
    player.refused(line)
    assert player.reply.handoff is None


def test_a_line_over_the_limit_is_refused_by_name():
    player = Player()
    assert "10,000 characters" in player.refused("note " + "x" * 9996)
    assert player.send("look" + " " * 9996).ok


def test_resuming_shows_the_board_and_the_question_and_changes_nothing():
    player = Player(**MISS)
    player.play("attack orc")
    memory = to_data(player.conversation.memory)
    text = plain(player.conversation.resuming().text)
    assert "Round 1" in text
    assert text.endswith("[reroll/pass]")
    assert to_data(player.conversation.memory) == memory


def test_ids_that_are_also_the_parsers_words():
    player = Player(
        """
        first: heroes
        party: {guard: {name: Guard, hp: 9, attacks: {then: {damage: 1, range: 30}}}}
        foes: {it: {hp: 9}, c3: {hp: 9}, "\u00e9lan": {hp: 9}}
        """
    )
    for line in player.conversation.options():
        if "attack" in line:
            player.play(line, "end")
    assert targets(player.send("guard attack \u00c9lan")) == ["\u00e9lan"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("att", ["attack"]),
        ("wick cast ", ["spark", "frost-bolt"]),
        ("shoot the h", ["hound"]),
        ("move c4 then wick attack th", ["thug-1", "thug-2"]),
        ("brea ca", []),
        ("rules flanki", ["flanking"]),
    ],
)
def test_completion_offers_what_is_legal_now(typed, words):
    assert [one.word for one in Player(terminal=True).conversation.suggest(typed)] == words


def test_completion_offers_the_answers_to_a_question():
    player = Player(**MISS)
    player.play("attack orc")
    assert [one.word for one in player.conversation.suggest("re")][:1] == ["reroll"]
    assert not player.conversation.suggest("att")


@pytest.mark.parametrize(("rules", "word"), [("squad", "main"), ("facing", "##"), ("riposte", "bonus")])
def test_the_toolbar_speaks_the_rulesets_words(rules, word):
    assert word in Player(terminal=True, rules=rules).conversation.toolbar(77)


def test_one_answer_too_many_is_not_taken_for_a_move():
    player = Player(
        DUEL.replace("hp: 90, speed", "hp: 90, luck: 1, zone: midline, speed"), terminal=True, **MISS
    )
    player.play("attack orc")
    while player.session.question:
        player.play("n")
    assert "Nothing more is being asked" in player.refused("n")
    assert player.send("n").changed


def test_advice_names_a_namesake_as_the_terminal_takes_it():
    assert "`attack thug-1`" in Player(terminal=True).refused("flank the first thug")


@pytest.mark.parametrize("line", ["x ash", "why ash", "status ash"])
def test_a_foe_can_still_be_named_after_the_fight(line):
    player = Player()
    player.play("surrender")
    assert "Mother Ash" in player.play(line)
