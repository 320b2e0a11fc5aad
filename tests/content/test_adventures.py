import json
import re

import pytest
from msgspec.structs import replace

from solo.authoring import load_content, locate
from solo.cli import main
from solo.commands import Conversation, Presentation
from solo.narration.layout import plain
from solo.narration.text import Screen
from solo.rules import RULESETS
from solo.session import Session, Settings
from solo.story.survey import branches, ways
from solo.tools.playtest.chart import Chart
from solo.tools.playtest.walkthroughs import walk_through, walkthroughs_of
from tests.story.playing import Play

NAMES = ("the-ferry-bell", "high-water")


@pytest.mark.parametrize("name", NAMES)
def test_it_passes_check_with_no_warning(name, capsys):
    assert main(["check", "--strict", name]) == 0, capsys.readouterr().err


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("name", NAMES)
def test_its_walkthroughs_reach_every_ending(name, rules):
    content = load_content(name)
    walked = [walk_through(path, content, Settings(rules=rules)) for path in walkthroughs_of(locate(name))]
    assert [str(one.fault) for one in walked if one.fault] == []
    assert {one.ending for one in walked} == set(Chart(content, content.adventure).endings)


@pytest.mark.parametrize(("name", "rules"), [*((NAMES[0], rules) for rules in RULESETS), (NAMES[1], "squad")])
def test_a_playtest_sees_every_scene_and_ending_and_nobody_is_stuck(name, rules, capsys):
    assert main(["playtest", name, "--rules", rules, "--runs", "7", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [report[part]["missed"] for part in ("scenes", "endings")] == [[], []]


def test_the_campaign_is_an_evening_long():
    content = load_content("high-water")
    adventure = content.adventure
    fights = [scene for scene in adventure.scenes.values() if scene.fight]
    assert len(adventure.scenes) >= 50
    assert len({scene.fight.map for scene in fights}) == len(fights) >= 10
    assert len(adventure.clocks) >= 4
    assert {effect.level for way in ways(content) for effect, _ in branches(way.effect, content)} >= {
        2,
        3,
        4,
        5,
    }
    for scene in fights:
        assert scene.fight.lost, scene.id
        assert scene.fight.surrendered, scene.id


def high_water_at(scene, **dice):
    content = load_content("high-water")
    return Play(replace(content, adventure=replace(content.adventure, start=scene)), **dice)


def test_some_fights_in_the_campaign_cannot_be_talked_past():
    scenes = load_content("high-water").adventure.scenes.values()
    ways_past = {
        scene.id: [c for c in scene.standoff.values() if c.result in ("peace", "slip") and not c.effect.goto]
        for scene in scenes
        if scene.fight
    }
    assert {id for id, choices in ways_past.items() if not choices} == {"high-fold", "gallery", "reckoning"}


def test_a_night_costs_the_campaign_three_times_a_breather():
    play = high_water_at("the-pump")
    filled = []
    for line in ("rest short", "rest long", "rest long"):
        play(line)
        filled.append(play.world.clocks["lake"].filled)
    assert filled == [1, 4, 7]


def test_the_campaign_has_more_errands_than_time():
    adventure = load_content("high-water").adventure
    firsts = [
        part
        for scene in adventure.scenes.values()
        if scene.first
        for part in (scene.first, *scene.first.then)
    ]
    parts = [one for part in firsts for one in (part, *map(adventure.effects.get, part.do))]
    assert sum(one.tick.get("lake", 0) for one in parts) >= adventure.clocks["lake"].size + 3


@pytest.mark.parametrize(
    ("scene", "line", "slain", "friend"),
    [
        ("rudge-down", "choose help", "bailiff", "rudge-friend"),
        ("jory-down", "choose spare", "fowler", "jory-friend"),
    ],
)
def test_nobody_changes_sides_for_those_who_killed_their_people(scene, line, slain, friend):
    for fates in ({}, {f"{slain}.dead": 1}):
        play = high_water_at(scene)
        play.world.story.fates = fates
        play(line)
        assert bool(play.world.flags.get(friend)) == (not fates)


@pytest.mark.parametrize("name", NAMES)
def test_its_words_suit_any_party(name):
    assert not re.search(r"\b(Brea|Wick)\b", repr(load_content(name).adventure.scenes))
    assert not re.search(r"\b(Brea|Wick)\b", load_content(name).adventure.intro)


@pytest.mark.parametrize("name", [*NAMES, "first-fight"])
def test_its_opening_fits_the_smallest_usual_screen(name):
    session = Session.start(load_content(name), Settings(1))
    opening = Conversation(session, presentation=Presentation(True, Screen(80, height=24))).opening()
    assert len(plain(opening.text).split("\n")) <= 22


@pytest.mark.parametrize("name", NAMES)
def test_no_rest_is_free(name):
    clocks = load_content(name).adventure.clocks.values()
    assert any({"short-rest", "long-rest"} <= set(clock.ticks_on) and not clock.waits for clock in clocks)


@pytest.mark.parametrize("name", NAMES)
def test_nothing_can_be_bought_for_less_than_it_sells(name):
    content = load_content(name)
    traders = [person for scene in content.adventure.scenes.values() for person in scene.people.values()]
    prices = [(id, price) for trader in traders for id, price in trader.sells.items() if price is not None]
    assert [id for id, price in prices if price < content.catalog.items[id].price // 2] == []


@pytest.mark.parametrize("name", NAMES)
def test_each_place_has_something_to_look_at(name):
    scenes = load_content(name).adventure.scenes.values()
    assert [scene.id for scene in scenes if scene.exits and not scene.things] == []


@pytest.mark.parametrize("name", NAMES)
def test_scenery_is_not_pointed_out_and_answers_to_each_of_its_names(name):
    content, unanswered = load_content(name), []
    for scene in content.adventure.scenes.values():
        for thing in (thing for thing in scene.things.values() if not thing.listed):
            play = Play(replace(content, adventure=replace(content.adventure, start=scene.id)))
            assert f"examine {thing.id}" not in play.options
            for word in (thing.id, *thing.aka):
                if thing.text[0].text not in plain(play.conversation.send(f"x {word}").text, None):
                    unanswered.append((scene.id, word))
    assert unanswered == []


@pytest.mark.parametrize("name", NAMES)
def test_scenery_does_not_take_a_word_that_a_choice_is_picked_by(name):
    clashes = [
        (scene.id, word)
        for scene in load_content(name).adventure.scenes.values()
        for choice in (*scene.choices.values(), *scene.standoff.values())
        for thing in scene.things.values()
        for word in re.findall("[a-z]+", " ".join((thing.id, *thing.aka)))
        if not thing.listed and word in re.findall("[a-z]+", f"{choice.id} {choice.text}".lower())
    ]
    assert clashes == []
