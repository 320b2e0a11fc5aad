import pytest

from tests.story.playing import RULESETS, STRAW, Play


def after(effect, top="", **dice):
    play = Play(
        f"{top}\nscenes:\n  a: {{choices: {{act: {{then: {effect}}}}}}}\n  b: {{}}\n  c: {{}}", **dice
    )
    play("choose act")
    return play


def test_a_later_effect_sees_what_an_earlier_did():
    play = after(
        "[{add: {n: 2}}, {if: n == 2, set: {two: yes}}, {if: n > 2, set: {more: yes}, else: {add: n}}]"
    )
    assert play.flags == {"n": 3, "two": True}


def test_the_story_moves_once_and_the_last_goto_wins():
    assert list(after("[{goto: b}, {goto: c}]").world.story.places) == ["a", "c"]


@pytest.mark.parametrize(("face", "flag"), [(30, "hit"), (31, "miss")])
def test_chance_draws_on_the_rules_dice(face, flag):
    assert after("{chance: 30, set: hit, else: {set: miss}}", d100=[face]).flags == {flag: True}


def test_one_of_picks_one():
    assert after("{one_of: [{set: x}, {set: y}, {set: z}]}", d3=[2]).flags == {"y": True}


def test_the_purse_never_goes_below_nothing():
    assert after("[{coins: -9}, {coins: 1d6}]", "coins: 4", d6=[5]).world.story.coins == 5


def test_take_removes_one_of_what_was_given():
    assert after("[{give: [rope, rope]}, {take: [rope, net]}]").carried("rope") == 1


def test_a_clock_that_restarts_itself_comes_round_again():
    play = after("[{tick: tide}]", "clocks: {tide: {size: 1, full: {add: tides, start: tide}}}")
    play("choose act", "choose act")
    assert play.flags == {"tides": 3}


def test_a_stopped_clock_does_not_tick():
    assert after("[{stop: tide}, {tick: tide}]", "clocks: {tide: 2}").world.clocks["tide"].filled == 0


@pytest.mark.parametrize("rules", RULESETS)
def test_a_hero_felled_by_a_scene_comes_round(rules):
    play = Play("scenes: {a: {choices: {jump: {damage: 99}}}}", rules)
    play("jump")
    assert [(hero.life, hero.hp) for hero in play.world.party] == [("up", 1)] * 2


def test_back_returns_from_an_interlude():
    play = Play("""
        clocks: {dream: {size: 1, full: {goto: dream}}}
        scenes: {a: {exits: {east: b}}, b: {}, dream: {text: Bells., enter: {goto: back}}}
    """)
    assert "Bells." in play("east", "rest short")
    assert play.scene == "b"


def test_companions_join_under_the_ai_and_hand_back_what_they_were_lent():
    play = Play("""
        scenes:
          a:
            choices:
              hire: {join: {hob: guard}}
              pay: {if: hob.here and party.size == 3, leave: hob}
    """)
    play("hire", "hire", "give potion to hob")
    assert [hero.automatic for hero in play.world.party] == [False, False, True]
    play("pay")
    assert (len(play.world.party), play.carried("healing-potion")) == (2, 1)


def test_a_level_given_in_a_fight_waits_for_its_end():
    play = Play("""
        scenes:
          a:
            fight:
              foes: {post: {hp: 500, speed: 0, morale: none}}
              first: heroes
              clocks: {one: {size: 1, ticks_on: [round], full: {level: 2}},
                       two: {size: 2, ticks_on: [round], full: {outcome: won}}}
    """)
    play("end")
    assert play["brea"].sheet.level == 1
    play("end")
    assert play["brea"].sheet.level == 2


LOOPS = {
    "scenes": "flags: {x: true}\nscenes: {a: {enter: {if: x, goto: b}}, b: {enter: {goto: a}}}",
    "named": "flags: {x: true}\neffects: {e: {if: x, do: [e, e]}}\nscenes: {a: {enter: {do: e}}}",
    "clock": "flags: {x: true}\nclocks: {c: {size: 1, full: {if: x, start: c, tick: c}}}\n"
    "scenes: {a: {enter: {tick: c}}}",
    "doubling": "effects: {e40: {add: n}, "
    + ", ".join(f"e{n}: {{do: [e{n + 1}, e{n + 1}]}}" for n in range(40))
    + "}\nscenes: {a: {enter: {do: e0}}}",
    "waves": """
        ai: [brea, wick]
        effects: {wave: {spawn: {post: {hp: 500, speed: 0, morale: none}}}}
        clocks:
          over: {size: 1, ticks_on: [round], full: {start: over, outcome: won, tick: next}}
          next: {size: 1, ticks_on: [], full: {start: next, do: wave}}
        scenes: {a: {enter: {do: wave}}}
    """,
    "fights": f"ai: [brea, wick]\nscenes: {{a: {{fight_again: true, "
    f"fight: {{foes: {{s: {STRAW}}}, won: {{goto: a}}}}}}}}",
}


@pytest.mark.parametrize("name", LOOPS)
def test_no_loop_can_hang_the_game(name):
    play = Play(LOOPS[name])
    assert "round in a circle" in play.text
    assert play.options
