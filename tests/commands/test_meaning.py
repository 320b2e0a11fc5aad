"""A line is done whole and as it was meant, or not at all; and a question gets its answer."""

from copy import deepcopy

import pytest

from solo.commands.parsing.reader import read
from solo.commands.readings import Ask, Do, Refuse, Show
from tests.commands.playing import Player

STORE = """
items: {green-jar: Green., brown-jar: Brown., spoon: Tin., mask: Gold.}
party: [brea]
scenes:
  store:
    text: Shelves.
    things: [green-jar, brown-jar, spoon, mask]
    people: {Mr. West: {greeting: Mind the jars.}, Col. East: {greeting: At ease.}}
    exits: {west: lane}
    choices: {hatch: {text: Try the hatch, phrases: [crawl under the shelves], say: It gives.}}
  lane: {text: Mud., exits: {east: store}}
"""
BARN = """
first: heroes
map: "......\\n......\\n......\\n......"
spells: {hush-up: {range: 6, inflicts: [blinded], phrases: [turn out the lights]}}
party:
  ida:
    {name: Ida, pronoun: she, hp: 30, mana: 9, at: b2, spells: [slumber, pocket-sand, hush-up],
     items: [fire-flask], attacks: {shortsword: {damage: 1d6}, mace: {damage: 1d4}}}
  tom: {name: Tom, pronoun: he, hp: 30, at: b3, attacks: {club: {damage: 1d4}}}
foes:
  drover: {hp: 40, ac: 14, pronoun: he, at: c2, attacks: {goad: {damage: 1d4}}}
  meg: {name: Meg, pronoun: she, hp: 40, at: c3, attacks: {flail: {damage: 3d6}}}
clocks: {fire-spreads: {size: 4, ticks_on: [round]}}
"""
JARS = {"green-jar", "brown-jar"}


def taken(player):
    return set(player.creature("brea").items) & {*JARS, "spoon", "mask"}


@pytest.mark.parametrize(
    ("line", "items"),
    [
        ("take everything apart from the mask", {*JARS, "spoon"}),
        ("take all except green jar and spoon", {"brown-jar", "mask"}),
        ("take all but the mask, spoon", JARS),
        ("take the jar that is not green", {"brown-jar"}),
        ("take spoon, mask", {"spoon", "mask"}),
        ("take the spoon but don't take the mask", {"spoon"}),
        ("take the jars", JARS),
    ],
)
def test_what_is_left_out_is_left(line, items):
    player = Player(STORE)
    player.play(line)
    assert taken(player) == items


@pytest.mark.parametrize(
    "line",
    [
        "take all except the gazebo",
        "take spoon and gazebo",
        "take spoon then frobnicate",
        "never take the mask",
        "take neither jar",
    ],
)
def test_no_part_of_an_unclear_or_negated_line_is_done(line):
    Player(STORE).refused(line)


def test_them_is_all_that_was_just_taken():
    player = Player(STORE)
    player.play("take mask", "take spoon and green jar", "drop them")
    assert taken(player) == {"mask"}


def test_a_direction_after_a_comma_is_a_move():
    player = Player(STORE)
    player.play("take spoon, w")
    assert (taken(player), player.session.world.story.scene) == ({"spoon"}, "lane")


@pytest.mark.parametrize(("line", "said"), [("talk to Mr. West", "jars"), ("greet Col. East", "ease")])
def test_a_full_stop_in_a_name_ends_nothing(line, said):
    player = Player(STORE)
    assert said in player.play(line)
    assert player.session.world.story.scene == "store"


@pytest.mark.parametrize(("game", "line", "meant"), [(STORE, "I crawl under those shelves", "choose hatch")])
def test_an_authors_phrase_picks_the_choice(game, line, meant):
    assert Player(game).play(line) == Player(game).play(meant)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("attack anyone except the drover", "attack meg"),
        ("attack meg without the shortsword", "attack meg with mace"),
        ("send him to sleep", "cast slumber at drover"),
        ("fling dirt in her face", "use pocket-sand on meg"),
        ("turn out the lights on meg", "cast hush-up at meg"),
        ("go for her legs", "trip meg"),
        ("slip round behind him", "flank drover"),
        ("with my mace", "attack drover with mace"),
        ("everybody focus fire on meg", "ida attack meg; tom attack meg"),
    ],
)
def test_an_order_in_the_players_own_words(line, meant):
    player, exact = Player(BARN), Player(BARN)
    player.play("look drover", line)
    exact.play(meant)
    assert player.state == exact.state


def test_him_is_the_man_just_wounded():
    player = Player(BARN, dice={20: (19,)})
    player.play("ida attack drover", "look meg", "tom finish him off")
    assert next(event.target for event in player.reply.events if type(event).__name__ == "Attack") == "drover"


@pytest.mark.parametrize(
    ("rules", "line", "answer"),
    [
        ("squad", "which of them is most dangerous?", "The worst threat is Meg (flail"),
        ("facing", "what's his armour class", "The drover has AC 14"),
        ("riposte", "what is the drover's AC?", "rolls to defend"),
        ("squad", "what does that clock do?", "Fire spreads ["),
    ],
)
def test_a_question_gets_its_answer(rules, line, answer):
    player = Player(BARN, rules=rules)
    assert answer in player.play(line)
    assert not player.reply.changed


def test_a_die_is_taken_while_which_is_being_asked():
    player = Player("yard", terminal=True, manual=True)
    player.play("attack orc")
    assert "(1)" not in player.refused("look thug")
    assert "17" in player.play("17")


def test_a_hint_does_not_send_you_to_greet_someone_you_have_asked():
    player = Player("market")
    player.play("x flowerpot", "x clock", "take all", "ask eel-wife about fee")
    assert "not spoken" not in player.play("hint")


def test_a_short_rest_is_not_offered_without_hit_dice():
    player = Player("jetty")
    player.creature("brea").hp = 1
    assert "rest short" in player.play("")
    player.creature("brea").hit_dice = 0
    assert "rest short" not in player.play("")


@pytest.mark.parametrize("name", ["\u0938\u0940\u0924\u093e", "D\u2019Arcy", "Rene\u0301e"])
def test_a_heros_name_may_be_in_any_script(name):
    player = Player("market")
    player.play(f"hero {name} the rogue")
    assert len(player.session.world.party) == 3


def test_a_standing_order_answers_every_blow():
    player = Player(BARN, rules="riposte", reactions="ask")
    while not player.session.question:
        player.play("end")
    player.play("always dodge unless a counter is better")
    assert player.session.settings.habits == {"reaction": "dodge counter"}
    for _ in range(3):
        assert not player.session.question or player.session.question.kind != "reaction"
        player.play("pass" if player.session.question else "end")


@pytest.mark.parametrize(("rules", "warned"), [("squad", True), ("riposte", False)])
def test_a_fall_that_could_kill_is_warned_of_once(rules, warned):
    player = Player(BARN, terminal=True, rules=rules)
    player.creature("tom").hp, player.creature("tom").hit_dice = 2, 0
    assert ("the fall will kill" in player.play("note Hm.")) == warned
    assert "the fall" not in player.play("note Hm.")


def test_an_open_question_takes_the_line_as_it_was_typed():
    choices = "{knock: {text: Knock, ask: {prompt: 'Word?', into: word}}}"
    player = Player(f"scenes: {{door: {{text: A door., choices: {choices}}}}}")
    player.play("knock")
    assert player.conversation.ask()["free"]
    player.play("North, then undo.")
    assert player.session.world.flags["word"] == "North, then undo."


@pytest.mark.parametrize(
    ("line", "kind"),
    [("hit orc", Do), ("x orc", Show), ("shoot thug", Ask), ("gavotte", Refuse), ("2d6", Do)],
)
def test_reading_changes_nothing(line, kind):
    player = Player(terminal=True)
    before = player.state, deepcopy(player.conversation.memory)
    assert isinstance(read(line, player.conversation.context()), kind)
    assert (player.state, player.conversation.memory) == before


def test_the_open_table_gains_a_plain_item_by_its_own_name():
    player = Player("{open: true, party: [brea], scenes: {camp: {text: A fire.}}}")
    player.play("gain ring", "gain tin whistle", "look whistle")
    assert {"ring", "tin-whistle"} <= set(player.creature("brea").items)


def test_a_menu_takes_a_label_whole():
    menu = "{sip: {text: 'Drink it, then go', say: Gulp.}, shrug: {text: Shrug}}"
    player = Player(f"scenes: {{inn: {{text: A mug., choices: {{sit: {{text: Sit, choices: {menu}}}}}}}}}")
    assert "Gulp." in player.play("sit", "drink it, then go")
