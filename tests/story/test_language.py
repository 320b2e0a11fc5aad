"""Amounts, targets, questions and tables that act."""

import pytest

from solo.authoring import load_text
from solo.authoring.effects import ONE_EFFECT
from solo.cli import main
from solo.errors import Refusal
from solo.model.base import from_data, to_data
from solo.model.content import Content
from solo.model.effects import Effect
from solo.model.events import Say
from solo.session import Session, Snapshot
from solo.story import effects
from solo.story.context import StoryContext
from solo.story.effects.base import EffectKey
from tests.arena import duel
from tests.story.playing import RULESETS, STRAW, Play

VAULT = """
    edition: 2
    scenes:
      door:
        text: A grille.
        choices:
          ring:
            ask:
              prompt: Name the tree.
              into: heard
              answers: {Rowan: {goto: vault}}
              otherwise: "Not {heard}."
          chat:
            choices:
              weather:
                choices:
                  rain: {choices: {agree: {set: friend}, scoff: {ending: thrown-out}}}
                  sun: It is not.
              secret: {if: friend, once: true, goto: cellar}
      vault: {text: Gold., ending: rich}
      cellar: {text: Wine., ending: merry}
"""


def acting(effect, top="", **dice):
    play = Play(f"edition: 2\nopen: true\n{top}\nscenes: {{a: {{choices: {{act: {effect}}}}}}}", **dice)
    play("choose act")
    return play


def answer(play, *answers):
    return [e.text for one in answers for e in play.session.answer(one) if isinstance(e, Say)]


def test_every_amount_may_be_an_expression_with_dice():
    play = acting(
        "{let: {n: 1d4 + 1}, add: {m: n * 2}, damage: 2d6 - n, coins: 1d8 * n, tick: {c: n - 1}, say: '{m}',"
        " test: {against: 10 + n}, then: {heal: 'min(n, 2)'}}",
        "clocks: {c: {size: 9, ticks_on: none}}",
        d4=[2], d6=[3, 4, 1, 1], d8=[5],
    )  # fmt: skip
    assert (play.flags, play.world.story.coins, play.world.clocks["c"].filled) == ({"n": 3, "m": 6}, 15, 2)
    assert [(e["target"], e["amount"]) for e in play.of("damage")] == [("brea", 4), ("wick", 0)]
    assert [e["against"] for e in play.of("roll") if e["purpose"] == "test"] == [13]
    assert (play.of("say")[0]["text"], play.of("heal")[0]["amount"]) == ("6", 2)


def test_a_count_may_be_rolled():
    play = acting(f"{{spawn: {{imp: {STRAW[:-1]}, count: 1d4 + party.size}}}}}}", d4=[3])
    assert sum(not creature.in_party for creature in play.world.creatures.values()) == 5


@pytest.mark.parametrize(
    ("to", "hurt"), [("", ["brea", "wick"]), ("to: self, ", ["wick"]), ("to: allies, ", ["brea"])]
)
def test_in_a_scene_self_is_the_hero_who_acted(to, hurt):
    play = Play(f"open: true\nscenes: {{a: {{things: {{urn: {{taken: {{{to}damage: 1}}}}}}}}}}")
    play("wick take urn")
    assert [event["target"] for event in play.of("damage")] == hurt


@pytest.mark.parametrize(
    ("to", "hurt"),
    [
        ("self", ["orc"]),
        ("allies", ["imp"]),
        ("enemies", ["brea", "wick"]),
        ("foes", ["orc", "imp"]),
        ("all", ["brea", "wick", "orc", "imp"]),
        ("wick", ["wick"]),
        ({"within": 2}, ["wick", "imp"]),
        ({"who": "heroes", "pick": "nearest"}, ["wick"]),
        ({"pick": "weakest", "count": 2}, ["imp", "wick"]),
        ({"who": "enemies", "pick": "strongest"}, ["brea"]),
        ({"who": "heroes", "pick": "random"}, ["wick"]),
    ],
    ids=str,
)
def test_an_effect_falls_on_its_targets(to, hurt):
    orc = {"when": {"round-end": {"to": to, "damage": 1, "type": "cold"}}}
    fight = duel("@..@.12", {"brea": {}, "wick": {"hp": 20}}, {"orc": orc, "imp": {"hp": 9}}, d2=[2])
    assert [(e.target, e.damage_type) for e in fight.send("end").of("damage")] == [
        (id, "cold") for id in hurt
    ]


@pytest.mark.parametrize("rules", RULESETS)
def test_a_trigger_pushes_shields_and_uses_a_power(rules):
    blast = {"name": "blast", "damage": 3, "range": 9, "sure": True, "attribute": "wits"}
    moves = [{"temp_hp": "round + 4"}, {"to": "enemies", "push": 2, "power": blast}]
    fight = duel("...@1", foes={"orc": {"when": {"round-end": moves}}}, rules=rules, reactions="never")
    told = fight.send("end")
    assert (fight["orc"].temp_hp, told.damage("brea")) == (5, 3)
    assert [(e.actor, tuple(e.path)) for e in told.of("move")] == [("brea", ("c1", "b1"))]


def test_a_fight_s_names_are_known_and_a_flag_does_not_shadow_a_trigger_s():
    say = "{round} {foes.standing} {self.hp}/{self.max_hp} {self.at} {other.side} {amount} {type} {orc.prone}"
    orc = {"conditions": ["prone"], "when": {"damaged": {"say": say, "set": {"amount": 99}}}}
    told = duel(foes={"orc": orc}, edition=2, d20=[15, 15], d8=[2]).send("attack orc")
    assert told.of("say")[0].text == "1 1 25/30 b1 heroes 5 slashing true"


def test_triggers_that_would_never_stop_are_cut_and_said_to_be():
    orc = {"when": {"damaged": {"heal": 9}, "healed": {"damage": 1}}}
    fight = duel(foes={"orc": orc}, d20=[15])
    assert len(fight.send("attack orc").of("deed", verb="cut-short")) == 1
    assert not fight.session.world.due


@pytest.mark.parametrize("typed", ["rowan", "  The ROWAN! ", '"Rówan"'])
def test_a_typed_answer_matches_in_any_form(typed):
    play = Play(VAULT)
    assert "rowan" not in play("choose ring").lower()
    answer(play, f"say {typed}")
    assert play.world.ending == "rich"


@pytest.mark.parametrize(
    ("typed", "kept"), [("{heard} {1/0}",) * 2, ("007", "007"), ("\x02{heard}", "{heard}")]
)
def test_a_typed_answer_stays_text(typed, kept):
    play = Play(VAULT)
    play("choose ring")
    assert answer(play, f"say {typed}") == [f"Not {kept}."]
    assert play.flags == {"heard": kept}


def test_an_answer_that_is_too_long_leaves_the_question_open_and_pass_declines_it():
    play = Play(VAULT)
    play("choose ring")
    with pytest.raises(Refusal, match="200 characters"):
        answer(play, "say " + "oak " * 60)
    assert (answer(play, "pass"), play.flags, play.session.question) == ([], {}, None)


def test_a_dialogue_three_deep_can_be_saved_at_any_depth():
    play = Play(VAULT)
    play("choose chat")
    assert play.session.question.labels == ("Weather",)
    for choice in ("weather", "rain", "agree"):
        content = from_data(to_data(play.session.content), Content)
        play.session = Session.restore(content, from_data(to_data(play.session.snapshot()), Snapshot))
        answer(play, f"choose {choice}")
    assert (play.flags, play.session.question) == ({"friend": True}, None)


def test_playtest_knows_the_password_and_tries_every_branch(tmp_path, capsys):
    path = tmp_path / "vault.yaml"
    path.write_text(VAULT.replace("\n    ", "\n"))
    assert main(["check", str(path), "--strict"]) == main(["playtest", str(path), "--runs", "3"]) == 0
    assert "Endings 3 of 3" in " ".join(capsys.readouterr().out.split())
    assert main(["graph", str(path)]) == 0
    assert "cellar  (if friend)" in capsys.readouterr().out


def test_a_weighted_table_acts():
    table = "tables: {t: [{text: Calm., weight: 3}, {text: '{1d1 + 1} coins.', effect: {coins: 2}}]}"
    play = acting("{roll: [" + "t, " * 200 + "]}", table)
    paid = [event["text"] for event in play.of("table")].count("2 coins.")
    assert 30 < paid < 70
    assert play.world.story.coins == 2 * paid


@pytest.mark.parametrize(
    ("table", "totals"),
    [
        (
            "{dice: d66, rows: {11-36: low, 41-66: high}}",
            {10 * a + b for a in range(1, 7) for b in range(1, 7)},
        ),
        ("{dice: d66, rows: {1-66: any}}", set(range(1, 67))),
        ("{dice: 1d2!1, rows: {1: one, 3-4: more}}", {1, 3, 4}),
        ("{dice: 2dF, rows: {-2 to -1: bad, 0: fair, +1-2: good}}", {-2, -1, 0, 1, 2}),
    ],
)
def test_a_table_takes_any_dice(table, totals):
    play = acting("{roll: [" + "t, " * 500 + "]}", f"tables: {{t: {table}}}")
    assert {event["roll"] for event in play.of("table")} == totals


def test_a_bound_item_stays_until_an_effect_takes_it():
    play = acting("{give: torc}", "items: {torc: {bound: true}}")
    assert "bound" in play.refused("drop torc")
    assert "bound" in play.refused("give torc to wick")


def test_a_new_key_is_one_class(monkeypatch):
    class Shout(EffectKey[str]):
        name, value, order = "shout", "text", 21

        def apply(self, run, value):
            run.story.say([value.upper()])

    assert {key.name for key in effects.KEYS} < {key.name for key in ONE_EFFECT.keys}
    monkeypatch.setattr(effects.registry, "KEYS", [*effects.KEYS, Shout()])
    session = Play(load_text("open: true\nscenes: {a: A}")).session
    effects.run(StoryContext(session.context, session.content), Effect(more={"shout": "ho"}))
    assert session.context.events[-1] == Say("HO")


def test_a_second_test_goes_to_whoever_has_the_best_odds_at_it():
    play = acting("{then: {test: might, success: {test: dexterity}}}", d20=[20, 20])
    assert [event["actor"] for event in play.of("roll")] == ["brea", "wick"]


def test_a_thing_s_text_is_still_filled_in_once_it_is_an_item():
    play = Play(
        "edition: 2\nopen: true\nscenes: {a: {things: {tin: {item: true, text: ['{{', '{2 + 2} peas']}}}}"
    )
    session = play.session
    assert (
        StoryContext(session.context, session.content).fill(session.content.catalog.items["tin"].text)
        == "{ 4 peas"
    )


def test_a_fight_s_intro_can_speak_of_its_foes():
    play = Play("edition: 2\nintro: 'It has {ox.hp} HP.'\nfoes: {ox: {hp: 17, speed: 0}}")
    assert "It has 17 HP." in play.text


def test_a_long_rest_points_only_to_a_bed_that_can_be_reached():
    play = Play("""
        open: true
        scenes:
          inn: {safe: true, exits: {n: lane}}
          lane: {exits: {s: inn, d: pit}}
          pit: A pit.
    """)
    play("n")
    assert "go to inn" in play.refused("rest long")
    play("d")
    assert "inn" not in play.refused("rest long")
