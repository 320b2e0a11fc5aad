"""What a player needs in order to follow a fight, and English that holds for any name."""

import re
from typing import get_args

import pytest

from solo.authoring import stock_catalog, stock_phrases
from solo.language.expressions import parse
from solo.model.effects import TickCause
from solo.model.terms import Zone
from solo.narration import display
from solo.narration.abilities import as_you, expression_words
from solo.narration.grammar import Noun
from solo.narration.layout import plain
from solo.narration.phrasebook import stock_words
from solo.narration.placeholders import fill, wants
from solo.narration.text import Screen
from tests.arena import CLUB
from tests.narration.narrated import Narrated
from tests.story.playing import STRAW, Play

BRUTE = {"attacks": CLUB, "skill": 40}
TIMID = {"morale": 7, "hp": 1}


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
def test_a_heros_fall_has_a_line_to_itself(rules):
    heroes = {"brea": {"hp": 1, "pronoun": "she"}, "wick": {}}
    phrases = {"life.staggered": "{subject} falls.", "life.deadish": "{subject} falls."}
    fight = Narrated(
        "1@...@2", heroes, {"orc": BRUTE, "imp": BRUTE}, rules=rules, reactions="never", phrases=phrases
    )
    told = fight.send("end")
    told += fight.send("end") if fight["brea"].life == "up" else ""
    assert "Brea falls." in told.split("\n")


def test_a_map_with_fronts_is_as_wide_as_one_without():
    fight = Narrated("@..1#", rules="facing", d20=[2])
    before = fight.board().split("\n")[0].index("e")
    fight.send("attack orc")
    assert "\u2192" in fight.board()
    assert fight.board().split("\n")[0].index("e") == before
    assert "B>R<" in plain(display.board_view(fight.fight, Screen()), ascii_only=True)


def test_what_would_shake_the_foes_is_told_when_it_is_close_or_asked_for():
    fight = Narrated("1111|@..2", foes={"thug": TIMID, "ash": {"name": "Ash", "leader": True}}, d20=[15, 15])
    assert "The rest may break (42%) if Ash or three more fall." in fight.board()
    assert "may break" not in fight.board(keyed=False)
    nerve = plain(display.examine(fight.fight, "thug", Screen()), None)
    assert "shaken if Ash falls, 3 more of its side fall, " in nerve

    fight = Narrated("1@1", foes={"thug": TIMID}, d20=[15])
    assert "The rest may break (42%) if one more falls." in fight.board(keyed=False)
    fight.send("attack thug")
    assert "shaken, 42% to break" in fight.board()

    lone = {"orc": {"morale": 7}}
    assert "The orc may break (42%) if badly hurt." in Narrated("@@1", foes=lone).board(keyed=False)
    assert "may break" not in Narrated("@1", foes=lone).board()


@pytest.mark.parametrize(
    ("keys", "threat"),
    [
        ({"full": {"say": "Ogg is here.", "spawn": ["bandit"]}}, "more foes arrive"),
        ({"full": {"damage": "1d6", "terrain": {"a1": "water"}}}, "someone gets hurt and the ground changes"),
        ({"threat": "the roof falls.", "full": {"ending": "buried"}}, "the roof falls"),
        ({"full": {"set": {"traitor": True}}}, "the story takes a turn"),
    ],
)
def test_a_clock_says_what_it_threatens(keys, threat):
    fight = Narrated("@1.", clocks={"doom": {"size": 4, "ticks_on": ["round"]} | keys})
    assert f"Doom [----] When full: {threat}." in plain(display.recap(fight.fight, Screen()), None)
    assert plain(display.status(fight.fight, Screen()), None).endswith(f"a round. When full: {threat}.")
    assert ["When full" in fight.send("end") for _ in range(3)] == [False, False, True]


def test_an_author_can_keep_a_clocks_threat_secret():
    fight = Narrated(clocks={"doom": {"size": 2, "secret": True, "full": {"spawn": ["bandit"]}}})
    shown = plain(display.recap(fight.fight, Screen()) + display.status(fight.fight, Screen()))
    assert (shown.count("Doom [--]"), shown.count("When full")) == (2, 0)


@pytest.mark.parametrize(("say", "cause"), [({}, "not go quietly."), ({"say": "It bursts."}, "It bursts.")])
def test_a_trigger_is_given_one_cause(say, cause):
    burst = {"hp": 1, "when": {"death": {"damage": 3, "to": "enemies"} | say}}
    told = Narrated("@1.2", foes={"bloat": burst, "orc": {}}, d20=[15]).send("attack bloat")
    assert told.index(cause) < told.rindex("3 damage")
    assert ("quietly" in told) == (not say)


def test_the_toolbar_gives_up_words_before_heroes():
    fight = Narrated("@@1")
    ready = [fight["wick"], fight["brea"]]
    lines = [display.toolbar_line(fight.fight, ready, "tip", width) for width in (90, 66, 50, 30)]
    assert lines == [
        "Brea 30/30 has main, move 6, quick | Wick 30/30 has main, move 6, quick | tip | help",
        "Brea 30/30 main move 6 quick | Wick 30/30 main move 6 quick | tip",
        "Brea 30/30 | Wick 30/30 main move 6 quick",
        "Wick 30/30 main move 6 quick",
    ]


def test_no_stock_phrase_gives_they_a_singular_verb():
    for phrase in (phrase for phrases in stock_phrases().values() for phrase in phrases):
        values = dict.fromkeys(wants(phrase), Noun("Rook", "they"))
        words = "".join(words for _, words in fill(phrase, values)[0])
        assert not re.search(r"\b[Tt]hey \w*[^s\W]s\b", words), phrase


def test_like_things_gained_together_are_counted():
    play = Play("""
        start: shrine
        scenes:
          shrine: {text: Wet., choices: {loot: {text: Loot, give: [holy-water, net, holy-water]}}}
    """)
    assert "two flasks of holy water" in play("choose loot")


def test_allies_are_not_in_the_way():
    play = Play(f"""
        start: gate
        scenes:
          gate:
            text: Shut.
            standoff: {{wave: {{text: Wave, say: Nobody waves back.}}}}
            fight: {{foes: {{guard: {STRAW}, porter: {{hp: 5, side: heroes}}}}}}
    """)
    assert "In the way: a guard.\nWith you: a porter." in play.text


def test_every_cause_of_a_tick_and_every_zone_has_words():
    keys = [*(f"tick.{cause}" for cause in get_args(TickCause)), *(f"zone.{zone}" for zone in get_args(Zone))]
    assert [key for key in keys if not stock_words(key)] == []


def test_a_heros_ability_is_told_to_you_with_the_verb_to_suit():
    assert as_you("when it misses, it also pushes its target") == "when you miss, you also push your target"


def test_a_feat_that_goes_off_is_told_in_its_own_words_if_it_has_any():
    foes = {"sergeant": {"feats": ["close-order"]}, "guard": {}}
    told = Narrated("@..12", foes=foes, phrases={"notice.trigger.named.close-order": ["CLOSE UP."]}).send(
        "end"
    )
    assert "CLOSE UP." in told
    assert "takes effect" not in told


def test_an_insult_that_fails_is_shrugged_off_and_does_not_fly_wide():
    jeer = {"attacks": {"jeer": {"damage": "1d4", "type": "psychic", "range": 8, "defense": "resolve"}}}
    phrases = {"stopped.resolve": ["UNMOVED."]}
    assert "UNMOVED." in Narrated("@..1", {"brea": jeer}, d20=[2], phrases=phrases).send("attack orc")


def test_a_protector_names_its_friend_while_that_friend_lives():
    fight = Narrated("@12", foes={"guard": {}, "chief": {"name": "Merrick"}})
    guard, chief = (fight.fight.creatures[id] for id in ("guard", "chief"))
    guard.stance, guard.ward = "protecting", "chief"
    assert "protecting Merrick" in fight.board()
    chief.life = "dead"
    assert "protecting" not in fight.board()


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("amount > 0", "any damage is done"),
        ("other.hp <= other.max_hp / 2", "the target is at half HP or less"),
        ("self.hp <= other.max_hp / 2", "its HP is at most half the target's full HP"),
        ("self.hp <= self.max_hp * 2", "its HP is at most its full HP * 2"),
    ],
)
def test_a_usual_comparison_is_said_in_the_usual_way(condition, words):
    assert expression_words(parse(condition), "the target") == words


def test_every_stock_perk_and_piece_of_gear_has_words_for_its_trigger():
    catalog = stock_catalog()
    worn = {id: item.worn for id, item in catalog.items.items() if item.worn}
    silent = [
        id
        for id, traits in (worn | catalog.feats).items()
        if traits.when and not any(effect.say for effect in traits.when.values())
        if f"notice.trigger.named.{id}" not in stock_phrases()
    ]
    assert silent == []
