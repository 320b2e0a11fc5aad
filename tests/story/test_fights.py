import pytest

from tests.story.playing import MANOR, RULESETS, STRAW, Play

# Hemmed in with no way out and no nerve, it gives up on the turn after the first round.
CAPTIVE = """{
  map: "#####\\n#@@1#\\n#####\\n", first: heroes,
  foes: {ash: {hp: 50, morale: 1, at: 1, items: [dagger]}},
  clocks: {nerve: {size: 1, ticks_on: [round], full: {shake: all}}}%s}"""


def captured(scene_keys="", fight_keys="", more=""):
    fight = " ".join((CAPTIVE % fight_keys).split())
    play = Play(f"scenes:\n  a: {{exits: {{east: b}}, fight: {fight}, {scene_keys}}}\n  b: {{{more}}}")
    play("end", "end")
    assert play.world.outcome == "won"
    return play


def test_a_standoff_holds_the_party_until_it_is_dealt_with():
    play = Play(MANOR)
    assert "two thugs" in play("north")
    assert play.options == [
        *(f"choose {id}" for id in ("sneak", "ambush", "parley", "bribe")),
        "fight",
        "go south",
    ]
    play.refused("rest short")
    play.refused("force north")


@pytest.mark.parametrize(("approach", "on_return"), [("sneak", "fight"), ("parley", "rest short")])
def test_sneaking_lasts_a_visit_and_parley_for_good(approach, on_return):
    play = Play(MANOR, d20=[19])
    play("north", approach)
    assert "force north" in play.options
    play("south", "north")
    assert on_return in play.options


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize(("face", "surprised"), [(19, ["thug", "thug-2"]), (1, [])])
def test_an_ambush_surprises_only_if_it_succeeds(rules, face, surprised):
    play = Play(MANOR, rules, d20=[face])
    play("north", "ambush")
    assert list(play.of("fight-begins")[0]["surprised"]) == surprised


def test_foes_crept_past_can_be_taken_by_surprise():
    play = Play(MANOR, d20=[19])
    play("north", "sneak", "attack thug")
    assert play.of("fight-begins")[0]["surprised"]


@pytest.mark.parametrize("rules", RULESETS)
def test_a_won_fight_stays_won_and_leaves_loot(rules):
    play = Play(f"""
        scenes:
          a: {{exits: {{east: b}}, loot: [rope], fight: {{foes: {{straw: {STRAW[:-1]}, items: [net]}}}}}}}}
          b: {{exits: {{west: a}}, choices: {{boast: {{if: a.won and straw.dead == 1 and not a.lost}}}}}}
    """, rules)  # fmt: skip
    play.fight_it_out()
    play("east", "boast", "west", "take all")
    assert (play.session.mode, play.carried("rope"), play.carried("net")) == ("scene", 1, 1)


def test_wounds_mana_and_luck_carry_into_the_next_fight():
    play = Play(f"""
        scenes:
          a: {{choices: {{fall: {{damage: 5, inflict: fatigued}}}}, exits: {{east: b}}}}
          b: {{fight: {{first: heroes, foes: {{straw: {STRAW}}}}}}}
    """)
    play("fall", "cast mend on brea", "east")
    assert (play["wick"].hp, list(play["wick"].conditions), play.session.mode) == (6, ["fatigued"], "fight")
    assert play["wick"].mana < 6


def test_a_choice_can_provoke_a_fight():
    play = Play(
        f"scenes: {{a: {{choices: {{kick: {{set: awake}}}}, fight_if: awake, "
        f"fight: {{foes: {{s: {STRAW}}}}}}}}}"
    )
    assert play.session.mode == "scene"
    play("kick")
    assert play.session.mode == "fight"


@pytest.mark.parametrize(("verb", "fate"), [("spare", "spared"), ("bind", "bound"), ("kill", "killed")])
def test_a_prisoner_talks_once_and_their_fate_is_remembered(verb, fate):
    play = captured(
        "prisoners: {ash: The reeve pays.}",
        more=f"choices: {{recall: {{if: ash.{fate} and foes.questioned}}}}",
    )
    assert "The reeve pays." in play("question ash")
    play.refused("question ash")
    play(f"{verb} ash")
    play.refused("spare ash")
    assert (play["ash"].life == "dead") is (verb == "kill")
    play("east", "recall")


def test_prisoners_left_behind_count_as_spared():
    play = captured("prisoners: {any: {spare: {set: mercy}}}")
    play("east")
    assert play.flags == {"mercy": True}


def test_prisoners_and_loot_follow_a_win_that_moves_the_story():
    play = captured("prisoners: {ash: The reeve pays.}", ", won: {goto: b}")
    assert (play.scene, play.carried("dagger")) == ("b", 1)
    assert "The reeve pays." in play("question")


def test_a_lone_encounter_ends_at_once_and_its_prisoners_are_an_epilogue():
    play = Play(" ".join((CAPTIVE % ", won: {set: {done: true}}").split()))
    play("end", "end")
    assert (play.session.mode, play.options, play.flags) == ("ended", [], {"done": True})
    play("question ash", "kill ash")
    assert (play.session.mode, play["ash"].life) == ("ended", "dead")


def test_a_foe_who_fled_comes_back_and_one_who_did_not_stays_away():
    play = Play(f"""
        scenes:
          a:
            exits: {{east: b}}
            fight:
              first: heroes
              foes: {{ash: {{hp: 50, morale: 1, speed: 30, zone: backline}}}}
              clocks: {{nerve: {{size: 1, ticks_on: [round], full: {{shake: all}}}}}}
          b:
            fight: {{foes: {{ash: bandit, ghost: {{is: shade, count: 2}}, straw: {STRAW}}}, first: heroes}}
            foes_if: {{ash: ash.fled, ghost: ash.dead}}
    """)
    play("end", "end", "east")
    assert [id for id, one in play.world.creatures.items() if not one.is_hero] == ["ash", "straw"]


ROAD = """
    %s
    scenes:
      inn: {safe: true, exits: {east: road}}
      road: {exits: {east: den}}
      den: {fight: {first: heroes, map: ">@@......1", foes: {post: {hp: 500, speed: 0, morale: none, at: 1}}}}
      cell: {}
"""


@pytest.mark.parametrize(
    ("top", "lines", "scene"),
    [
        ("", ["brea flee", "wick flee"], "road"),
        ("", ["surrender"], "inn"),
        ("defeat: {goto: cell}", ["surrender"], "cell"),
    ],
)
def test_an_outcome_that_names_no_scene_still_leads_somewhere(top, lines, scene):
    play = Play(ROAD % top)
    play("east", "east", *lines)
    assert (play.scene, [hero.morale for hero in play.world.party]) == (scene, ["steady"] * 2)


def test_foes_who_were_not_beaten_are_there_next_time():
    play = Play(ROAD % "")
    play("east", "east", "brea flee", "wick flee", "east")
    assert play.session.mode == "fight"


@pytest.mark.parametrize("rules", RULESETS)
def test_the_fallen_wake_where_a_loss_sends_them(rules):
    play = Play("""
        scenes:
          a:
            fight:
              foes: {post: {hp: 500, speed: 0, morale: none}}
              clocks: {roof: {size: 1, ticks_on: [round], full: {damage: 99}}}
              lost: {goto: ditch}
          ditch: {}
    """, rules, d20=[2, 3, 4] + [2] * 9)  # fmt: skip
    while play.session.mode == "fight":
        play("end")
    assert (play.scene, [(hero.life, hero.hp) for hero in play.world.party]) == ("ditch", [("up", 1)] * 2)


def test_a_clock_that_moves_the_story_breaks_off_the_fight():
    play = Play("""
        clocks: {flood: {size: 1, ticks_on: [round], full: {goto: river}}}
        scenes:
          a: {fight: {foes: {post: {hp: 500, speed: 0, morale: none}}, stalemate: {set: bored}}}
          river: {}
    """)
    play("end")
    assert (play.scene, play.session.mode, play.flags) == ("river", "scene", {})


SENTRY = f"""
    party: {{brea: {{is: brea}}}}
    scenes:
      road: {{exits: {{north: gate}}}}
      gate:
        exits: {{south: road}}
        standoff: {{parley: {{}}, sneak: {{}}}}
        fight: {{first: heroes, map: ">@..1", foes: {{straw: {STRAW[:-1]}, at: 1}}}}}}
"""


@pytest.mark.parametrize(("leaving", "offered"), [("flee", False), ("surrender", True)])
def test_running_away_does_not_buy_another_try_at_a_failed_approach(leaving, offered):
    play = Play(SENTRY, d20=[2])
    play("north", "choose parley", leaving, "north")
    assert ("choose parley" in play.options) == offered
    assert "choose sneak" in play.options


@pytest.mark.parametrize("rules", RULESETS)
def test_foes_who_were_run_from_move_first_next_time(rules):
    play = Play(SENTRY, rules)

    def first_to_act():
        play("north", "fight")
        return next(event["subject"] for event in play.of("transition") if event["machine"] == "turn")

    assert first_to_act() in ("heroes", "brea")
    play("flee")
    assert first_to_act() in ("foes", "straw")


@pytest.mark.parametrize("is_open", ["true", "false"])
def test_close_shuts_a_door_in_a_fight_whether_or_not_the_table_is_open(is_open):
    fight = f'{{map: "@+...1", first: heroes, foes: {{orc: {STRAW}}}}}'
    play = Play(f"open: {is_open}\nparty: {{brea: {{hp: 9}}}}\nscenes: {{a: {{fight: {fight}}}}}")
    play("move c1", "close door")
    assert play.world.fight.rows[0][1] == "+"
