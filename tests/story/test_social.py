"""Pressing people, and listening at doors."""

import random

import pytest

from solo.authoring import load_content, load_text
from solo.errors import Refusal, SoloError
from solo.model.commands import Command
from solo.model.manners import OUTCOMES
from solo.session import Session, Settings
from solo.story.context import StoryContext
from solo.story.social import attempts, safeguards
from tests.story.playing import RULESETS, Play

LODGE = """
coins: 10
clocks:
  dawn: {size: 3, full: {ending: late}}
items:
  lodge-key: Brass.
  lamp: {price: 8}
scenes:
  lodge:
    text: A hatch in a wall. Water drips somewhere.
    exits:
      north: yard
      east: shrubbery
      west: {to: kennel, if: porter.disposition >= 2}
      in: {to: house, if: side-gate}
    scenery: {hatch: Shut.}
    people:
      porter:
        deaf_to: [threaten]
        rebuff: He was a sergeant.
        open_to: [bribe]
        face: He is owed wages.
        pockets: {give: lodge-key}
        topics: {hours: '"Nine to five."'}
        favors:
          gate: {text: open the side gate, by: [bribe, lie], price: 5, success: {set: side-gate}}
      pedlar:
        sells: [lamp]
        topics: {rain: {say: '"Always."', disposition: {porter: 2}}}
  yard:
    text: Cobbles.
    exits: {south: lodge}
    standoff:
      parley: {text: Ask for the steward}
    fight: {foes: {boss: {is: bandit-captain, leader: true}, bandit: 2}}
  shrubbery:
    text: Laurels.
    exits: {west: lodge}
    fight: {foes: [wolf], surprised: heroes}
  kennel:
    text: Straw.
    smell: Dog.
    exits: {east: lodge}
    standoff: {sneak: }
    fight: {foes: {wolf: 2}}
  house: {text: In., ending: in}
"""


def lodge(*d20, rules="squad", source=LODGE):
    return Play(source, rules, d20=list(d20))


def mind(play, id):
    return play.world.story.minds[id]


@pytest.mark.parametrize("rules", RULESETS)
def test_a_bribe_wins_a_favor_once_and_is_paid_for(rules):
    play = lodge(18, rules=rules)
    assert "might open the side gate: try `bribe` or `lie`" in play("talk to porter")
    assert "`bribe porter for gate`" in play.refused("slip the porter some coins")
    play("yes")
    assert play.flags["side-gate"]
    assert play.world.story.coins == 5
    assert "gate" not in " ".join(play.options)


def test_a_failure_costs_goodwill_time_and_the_try_but_not_the_money():
    play = lodge(2)
    play("bribe porter")
    assert (mind(play, "porter").disposition, play.world.clocks["dawn"].filled) == (-1, 1)
    assert play.world.story.coins == 10
    assert "had your try" in play.refused("bribe porter for gate")
    assert "lie porter for gate" in play.options


def test_the_player_is_shown_the_odds_the_gain_and_the_risk():
    said = lodge()("should I bribe the porter?")
    assert "persuasion 6, 80%" in said
    assert "open the side gate" in said
    assert "5 coins" in said
    assert "turns wary" in said
    assert "Dawn ticks" in said


def test_what_someone_is_deaf_to_is_refused_in_the_authors_words():
    assert "He was a sergeant." in lodge().refused("intimidate the porter")


def test_an_if_reads_a_disposition_and_an_effect_moves_it():
    play = lodge()
    assert "go west" not in play.options
    play("ask pedlar about rain")
    assert "go west" in play.options
    warm = lodge(source=LODGE.replace("rebuff:", "disposition: friendly\n        rebuff:"))
    assert "go west" in warm.options


def test_a_face_once_read_can_be_read_again_and_eases_the_tests():
    play = lodge(18)
    first = play("gauge the porter")
    assert "He is owed wages." in first
    assert "Money" in first
    assert "threats" in first
    assert "He is owed wages." in play("gauge porter")
    assert not play.events
    assert "persuasion 4," in play("should I bribe the porter?")


def test_haggling_lowers_a_price_and_no_insult_raises_it():
    play = lodge(18, 2)
    play("haggle", "buy lamp")
    assert play.world.story.coins == 4
    play = lodge(2)
    play("threaten pedlar", "buy lamp")
    assert mind(play, "pedlar").disposition == -2
    assert play.world.story.coins == 2


def test_anyone_has_one_purse():
    play = lodge(18, 18, 18)
    play("pickpocket porter", "pickpocket pedlar")
    coins = play.world.story.coins
    assert play.carried("lodge-key") == 1
    assert 11 <= coins <= 14
    play.refused("rob the pedlar")
    play("threaten pedlar")
    assert play.world.story.coins == coins


def test_only_what_the_author_wrote_fills_a_clock():
    play = lodge(2, 2, 2, 2)
    play("persuade pedlar", "lie to pedlar", "threaten pedlar")
    assert play.world.clocks["dawn"].filled == 2
    play("lie to porter")
    assert play.world.ending == "late"


def test_a_warning_names_the_foes_and_eases_their_standoff():
    play = lodge(18)
    assert "two bandits" in play("persuade pedlar")
    assert "persuasion 10," in play("north")


def test_at_a_standoff_the_authors_choice_comes_first():
    play = lodge(18)
    play("north", "reason with them")
    assert "parleyed" in play.world.story.places["yard"].marks


def test_a_standoff_can_be_thinned_and_caught_off_guard_but_not_settled():
    play = lodge(18, 18)
    play("north", "threaten them", "lie to them")
    assert "persuasion 10," in play("look")
    play("fight")
    foes = [one for one in play.world.creatures.values() if not one.is_hero]
    assert len(foes) == 2
    assert "boss" in play.world.creatures
    assert "surprise" in play.text.lower()


def test_a_failure_at_a_standoff_starts_the_fight():
    play = lodge(2)
    play("north", "bribe them")
    assert play.session.mode == "fight"


def test_beasts_take_no_bribes():
    play = lodge()
    play("ask pedlar about rain", "west")
    assert "no use for words or money" in play.refused("bribe the wolves")


def test_a_bribe_leaves_the_money_that_the_plot_needs():
    toll = """
    coins: 6
    scenes:
      bridge:
        text: A bar.
        people: {idler: He leans.}
        choices: {pay: {if: coins >= 5, coins: -5, set: paid}}
        exits: {north: {to: far, if: paid}}
      far: {text: Over., ending: over}
    """
    assert "want that money" in Play(toll).refused("bribe idler")
    Play(toll.replace("coins: 6", "coins: 8"))("bribe idler")


def test_listening_tells_of_foes_in_the_open_and_of_nothing_hidden():
    play = lodge()
    said = play("listen")
    assert "Water drips" in said
    assert "north" in said
    assert not play.events
    assert not any(word in said for word in ("east", "west", "bandit"))
    assert "Dog" not in play("smell")
    assert "to the west: Dog." in play("ask pedlar about rain", "sniff the air")
    assert "north" not in play("listen east")


def test_looking_under_scenery_finds_nothing_and_says_so():
    assert "Shut" not in lodge()("look under the hatch")


def test_a_prisoner_grants_the_scenes_favor_and_the_bodies_can_be_searched():
    play = Play(
        """
        scenes:
          den:
            text: A fire.
            exits: {out: home}
            loot: [rope]
            manner: {against: 0, favors: {chief: {text: name the chief, success: {set: named}}}}
            fight:
              foes: {lad: {hp: 30, morale: 2, speed: 0}}
          home: {text: Home., ending: home}
        """,
        d20=[20] * 8,
    )
    play["lad"].hp = 1
    play("demand lad")
    assert "persuade lad for chief" in play.options
    play("threaten the prisoner", "search the bodies")
    assert play.flags["named"]
    assert play.carried("rope") == 1


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("open_to: [lie], deaf_to: all", "under 'deaf_to' as well"),
        ("deaf_to: [lie], favors: {x: {by: lie, success: Yes.}}", "Nothing can win"),
        ("favors: {x: {text: go}}", "needs 'success'"),
        ("disposition: frendly", "friendly"),
        ("topics: {x: {disposition: {bob: 1}}}", "bob"),
        ("if: boy.mood", "boy.disposition"),
    ],
)
def test_a_fault(keys, fault):
    with pytest.raises(SoloError, match=fault):
        load_text(f"scenes: {{a: {{text: A., people: {{boy: {{{keys}}}}}}}, b: {{ending: e}}}}")


def plot_of(session):
    """All that a plot can hang on, and the author's moves that are open."""
    world = session.world
    story = world.story
    return (
        dict(world.flags), [dict(hero.items) for hero in world.party], story.scene, world.ending, story.fates,
        {id: clock.state for id, clock in world.clocks.items()},
        {one for one in session.options() if one.verb not in (*OUTCOMES, "buy")},
    )  # fmt: skip


@pytest.mark.parametrize("name", ["the-ferry-bell", "high-water"])
def test_no_try_that_nobody_wrote_touches_the_plot_or_can_be_repeated(name):
    content, rng, tries = load_content(name), random.Random(name), 0
    scenes = [one for one in content.adventure.scenes.values() if one.people or one.standoff]
    for seed, scene in enumerate(scenes):
        session = Session.start(content, Settings(seed, reactions="never"))
        session.begin()
        story = session.world.story
        story.scene, story.foes, story.coins = scene.id, "wary", 40
        listeners = attempts.listeners(StoryContext(session.context, content))
        commands = [Command(tactic, target=id) for id in listeners for tactic in OUTCOMES]
        made = []
        for command in rng.sample(commands * 2, 2 * len(commands)):
            tale = StoryContext(session.context, content)
            if session.mode != "scene" or (
                command.verb == "pickpocket" and listeners[command.target].manner.pockets
            ):
                continue
            before, coins, needed = plot_of(session), tale.state.coins, safeguards.coins_needed(tale)
            foes = tale.foes_at(scene)
            try:
                session.perform(command)
            except Refusal:
                assert plot_of(session) == before
                continue
            made.append(command)
            tale = StoryContext(session.context, content)
            if session.mode == "scene":
                assert plot_of(session) == before, (scene.id, command)
                assert min(coins, needed) <= tale.state.coins <= coins + 4
                gone = [foe for foe in foes if foe not in tale.foes_at(scene)]
                assert not any(foe.sheet.leader or foe.sheet.items for foe in gone)
                assert bool(tale.foes_at(scene)) == bool(foes)
            else:
                assert foes, (scene.id, command)
        assert len(made) == len(set(made))
        tries += len(made)
    assert tries > len(scenes)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("is the porter lying?", "gauge porter"),
        ("I tell the pedlar I'll break his fingers", "threaten pedlar"),
        ("make an intimidation check against the pedlar", "threaten pedlar"),
        ("tell the porter we are inspectors", "lie porter for gate"),
        ("steal the pedlar's purse", "pickpocket pedlar"),
        ("talk the pedlar round", "persuade pedlar"),
    ],
)
def test_a_program_is_asked_before_loose_words_roll_a_die(line, meant):
    assert f"`{meant}`" in lodge().refused(line)


def test_lying_down_deceives_nobody():
    assert "`lie" not in lodge()("lie down")


def test_asking_for_a_favor_is_persuading():
    play = lodge(source=LODGE.replace("[bribe, lie]", "[persuade]"))
    assert "`persuade porter for gate`" in play.refused("ask the porter for the side gate")


@pytest.mark.parametrize("line", ["threaten the steward", "bribe steward", "lie to the steward about it"])
def test_someone_who_is_absent_is_not_taken_for_whoever_is_here(line):
    play = lodge()
    play("talk to pedlar")
    assert "nobody of that name" in play.refused(line)


@pytest.mark.parametrize("before", ["neutral", "warm"])
def test_a_gift_warms_nobody_past_warm(before):
    play = lodge(source=LODGE.replace("open_to: [bribe]", f"disposition: {before}"))
    play.session.perform(Command("give", target="porter", coins=4))
    assert mind(play, "porter").disposition == 1


def test_money_that_the_plot_needs_cannot_be_given_away():
    play = lodge(source=LODGE.replace("if: side-gate}", "if: side-gate, key: lamp}"))
    with pytest.raises(Refusal, match="before the end"):
        play.session.perform(Command("give", target="porter", coins=3))
    play.session.perform(Command("give", target="porter", coins=2))
    assert play.world.story.coins == 8


@pytest.mark.parametrize(("coins", "against"), [(2, 12), (3, 9), (5, 9), (6, 6)])
def test_a_bribe_is_easier_at_their_price_and_again_at_double(coins, against):
    session = lodge().session
    story = StoryContext(session.context, session.content)
    assert attempts.plan(story, Command("bribe", target="pedlar", coins=coins)).test.against == against
