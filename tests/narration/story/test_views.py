from solo.narration.layout import plain
from solo.narration.story import describe_scene
from solo.narration.story.area_map import area_map
from solo.narration.story.leads import leads
from solo.narration.text import Screen
from solo.story.context import StoryContext
from tests.story.playing import MANOR, STRAW, Play


def test_a_scene_shows_what_is_there_and_then_only_what_changes():
    play = Play(MANOR)
    assert "Here: the pedlar.\nYou notice: well, lamp.\nExits: north, east.\n" in play.text
    assert play("x well").endswith("Something glints.\n\nYou notice: well, bucket, lamp.")
    assert "\n" not in play("take lamp")


def test_exits_say_where_they_lead_once_that_is_known_and_what_a_lock_would_take():
    assert "Exits: south (The Lane), north (an oak door; locked; force it: Brea, might 15, 45%)." in Play(
        MANOR
    )("north", "bribe")


def test_the_map_draws_the_places_seen_and_marks_ways_not_tried():
    play = Play(MANOR)
    play("north", "bribe", "south", "east")
    drawn = [line.rstrip() for line in play("map").split("\n")]
    assert [line.strip() for line in drawn[:5]] == ["?", "|", "Yard", "|", "Lane --------[Orchard]"]
    assert any(line.startswith("Yard") and "not yet tried: north (shut)" in line for line in drawn)


def test_a_big_map_fits_the_screen_and_a_reader_gets_only_the_list():
    rooms = "".join(
        f"  r{n}: {{exits: {{east: r{(n + 1) % 40}, west: r{(n - 1) % 40}}}}}\n" for n in range(40)
    )
    play = Play(f"scenes:\n{rooms}")
    play(*["east"] * 40)
    tale = StoryContext(play.session.context, play.session.content)
    drawn = plain(area_map(tale, Screen()), None)
    assert max(map(len, drawn.split("\n"))) <= 80
    assert "20 more" in drawn
    spoken = plain(area_map(tale, Screen(reader=True)), None)
    assert "--" not in spoken
    assert "east to R1, west to R39" in spoken


def test_an_authors_braces_markup_and_escape_codes_are_only_text():
    odd = "{hero} <b>%s</b> `x`"
    play = Play(f'scenes: {{a: {{title: "{odd}", text: "{odd} \\e[31m", things: {{t: {{name: "{odd}"}}}}}}}}')
    assert play.text.count(odd) == 3
    assert "\x1b" not in play.text
    assert odd in play("x t")


MARKET = """
coins: 10
scenes:
  stall:
    exits: {east: lane}
    people: {chandler: {sells: {rope: 4}, buys: true}}
    choices: {learn: {text: Learn, level: 3}, eat: {text: Eat, say: Mutton., heal: 5}}
  lane: {title: The Lane, exits: {east: ford, west: stall}}
  ford: {title: The Ford, exits: {east: mill, west: lane}}
  mill: {title: The Mill, exits: {west: ford}}
"""


def test_a_deal_or_a_handing_over_is_one_sentence():
    play = Play(MARKET)
    assert play("buy rope") == "Brea buys a rope for 4 coins, which leaves 6."
    assert play("give rope to wick") == "Brea hands the rope to Wick."
    assert play("sell rope") == "Wick sells the rope for 2 coins, which makes 8."


def test_the_places_passed_through_share_a_sentence():
    told = Play(MARKET)("east", "east", "east", "go to stall")
    assert told.partition("\n")[0].endswith(" the Ford and the Lane.")


def test_a_party_gains_each_level_in_one_sentence():
    assert (
        "Level 2 brings another hit die, and 5 HP for Brea and 3 HP for Wick. Level 3 brings another"
        in Play(MARKET)("choose learn")
    )


def test_a_meal_that_heals_nobody_is_only_a_meal():
    assert Play(MARKET)("choose eat") == "Eat\nMutton."


def test_a_partys_luck_is_rolled_in_one_sentence():
    play = Play("party: {a: {name: Ann, class: rogue}, b: {name: Bo, class: mage}}" + MARKET, d8=[7], d6=[2])
    assert "Luck to start with: Ann 7 (on 1d8) and Bo 2 (on 1d6)." in play.text


def test_a_hero_who_dies_is_mourned_once():
    play = Play(f"""
        party: {{brea: {{is: brea}}, wick: {{is: wick, hp: 1, hit_dice: 0d6}}}}
        phrases: {{deed.mourn: ["ALAS {{hero}}."]}}
        scenes:
          a:
            exits: {{east: b}}
            fight:
              first: heroes
              foes: {{straw: {STRAW}}}
              clocks: {{roof: {{size: 1, ticks_on: round, full: {{damage: 1}}}}}}
          b: {{exits: {{west: a}}, fight: {{foes: {{straw: {STRAW}}}}}}}
    """)
    play("end", "end")
    assert play["wick"].life == "dead"
    assert "ALAS Wick." in play.fight_it_out()
    play("east")
    assert "ALAS" not in play.text + play.fight_it_out()


def test_a_fights_heading_leaves_out_the_clocks_that_it_cannot_move():
    clocks = "clocks: {lake: {size: 4, ticks_on: long-rest}, alarm: {size: 4, ticks_on: foe-fled}}"
    play = Play(f"{clocks}\nscenes: {{a: {{fight: {{first: heroes, foes: {{straw: {STRAW}}}}}}}}}")
    assert "Alarm [----]" in play.text
    assert "Lake" not in play.text


def test_an_ending_says_how_many_others_there_are():
    choices = "{stay: {text: Stay, ending: home}, sail: {text: Sail, goto: sea}}"
    assert Play(f"scenes: {{a: {{choices: {choices}}}, sea: {{ending: away}}}}")("choose stay").endswith(
        "The end: Home\nIt is one of two ways that this can end."
    )
    assert Play("scenes: {a: {exits: {east: b}}, b: {ending: away}}")("east").endswith("The end: Away")


def test_scenery_can_be_examined_and_is_never_listed():
    play = Play("scenes: {a: {text: A river., things: {post: Bare.}, scenery: {river: Brown.}}}")
    assert "You notice: post." in play.text
    assert play("x river") == "Brown."


def test_a_way_that_waits_on_something_is_not_called_shut():
    play = Play("scenes: {a: {exits: {east: {to: b, text: the marsh, needs: has lantern}}}, b: {ending: x}}")
    assert "Exits: east (the marsh; no way yet)." in play.text


def test_a_scene_can_be_shown_without_its_choices():
    session = Play("scenes: {hall: {text: Cold., choices: {wait: {text: Wait, ending: late}}}}").session
    shown = [plain(describe_scene(session.context, session.content, wanted)) for wanted in (True, False)]
    assert ["1. Wait" in text for text in shown] == [True, False]


def test_a_list_of_things_is_shown_again_only_when_it_has_grown():
    play = Play("""
        scenes:
          a:
            things: {cup: {name: "cup, chipped", item: rope}, jug: {item: net}, urn: {text: Old.}}
            choices: {hum: {text: Hum, say: Hm.}}
    """)
    assert "You notice" not in play("take jug")
    assert play("choose hum").endswith("Hm.")


def test_the_map_marks_only_the_places_where_foes_were_left():
    play = Play(f"""
        scenes:
          lane: {{exits: {{north: gate}}}}
          gate:
            exits: {{south: lane}}
            standoff: {{wave: {{text: Wave, say: Nobody waves back.}}}}
            fight: {{foes: {{guard: {STRAW}}}}}
    """)
    play("north", "back")
    marked = [line.split()[0] for line in play("map").split("\n") if "foes" in line]
    assert marked == ["Gate"]


def test_a_lead_passes_over_a_nearer_place_whose_only_new_way_is_shut():
    play = Play("""
        scenes:
          far: {exits: {east: near, west: field}}
          near: {exits: {west: far, east: here, north: {to: field, key: rope}}}
          here: {exits: {west: near}}
          field: {exits: {east: far}}
    """)
    play("east", "east")
    found = leads(StoryContext(play.session.context, play.session.content), [])
    assert [command.target for command, _ in found if command.verb == "travel"] == ["far"]
