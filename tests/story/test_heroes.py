from itertools import product

import pytest

from solo import story
from solo.authoring import load_content, load_text, stock_catalog
from solo.errors import Refusal
from solo.story.sheets import sheet_at, with_perk
from tests.story.playing import MANOR, RULESETS, Play

CLASSES = stock_catalog().classes


def open_context(**keys):
    return Play(load_content("open-table"), **keys)


def test_the_classes_differ_in_dice_and_abilities():
    sheets = [one.sheet for one in CLASSES.values()]
    assert len({(sheet.hit_die, sheet.luck, sheet.spells) for sheet in sheets}) == len(sheets) >= 6
    assert {sheet.zone for sheet in sheets} == {"frontline", "midline", "backline"}


@pytest.mark.parametrize("id", CLASSES)
def test_every_level_is_a_choice_between_perks_that_change_something(id):
    for level in range(2, 6):
        perks, before = CLASSES[id].levels[level].values(), sheet_at(CLASSES[id], level - 1)
        assert len(perks) >= 2
        assert all(with_perk(before, perk) != before for perk in perks)


@pytest.mark.parametrize(("rules", "id"), list(product(RULESETS, CLASSES)))
def test_each_class_at_the_top_level_beats_a_bandit_alone(rules, id):
    play = Play(f"party: {{mara: {{class: {id}, level: 5}}}}\nfoes: [bandit]", rules, reactions="auto")
    play.fight_it_out()
    assert play.world.outcome == "won"


def test_a_hero_is_made_by_a_command_or_by_a_question():
    play = open_context()
    play("hero Mara the rogue she", "hero old Tom")
    assert play.options == list(CLASSES)
    play("priest", "dismiss brea")
    made = [
        (hero.id, hero.called, hero.sheet.hero_class, hero.sheet.pronoun) for hero in play.world.party[1:]
    ]
    assert made == [("mara", "Mara", "rogue", "she"), ("old-tom", "Old Tom", "priest", "they")]


def test_a_party_is_one_to_four():
    play = open_context()
    play("dismiss wick")
    assert "whole party" in play.refused("dismiss brea")
    assert "already" in play.refused("hero Brea the mage")
    play("hero Al mage", "hero Bo bard", "hero Cy ranger")
    assert "at most 4" in play.refused("hero Di priest")


def test_the_party_is_fixed_once_a_written_story_is_under_way():
    play = Play(MANOR)
    play("hero Mara the rogue", "take lamp")
    assert "under way" in play.refused("dismiss mara")


def test_a_level_brings_hp_a_hit_die_and_a_choice_that_can_wait():
    play = Play(MANOR, d20=[15])
    play("ai wick", "east", "climb", "south")
    brea = play["brea"]
    assert (brea.sheet.level, brea.hp, brea.hit_dice) == (2, 23, 3)
    assert "pinning-shot" in play["wick"].stats.powers
    play("brea train bodyguard")
    assert "goad" in play["brea"].stats.powers
    play.refused("brea train heavy-blow")


def test_levels_stop_at_ten():
    play = open_context()
    play(*["gain level"] * 9)
    assert "highest" in play.refused("gain level")
    assert len(play.world.story.picks) == 18


def test_a_party_goes_on_with_its_levels_coins_and_gear_but_no_keys():
    first = Play(MANOR, d20=[15])
    first("buy rope", "x well", "take bucket", "east", "climb", "train bodyguard", "ai wick")
    second = Play(story.carry_party(first.world, first.session.content, load_content("open-table")))
    assert [(hero.sheet.level, hero.automatic) for hero in second.world.party] == [(2, False), (2, True)]
    assert (second.carried("rope"), second.carried("brass-key"), second.world.story.coins) == (1, 0, 26)
    assert "goad" in second["brea"].stats.powers
    assert "wick train hedge-lore" in second.options


def test_a_party_brings_its_own_definitions_into_a_lone_encounter():
    first = Play("items: {wand: {use: {heal: 3, target: ally}}}\nscenes: {a: {first: {give: wand}}}")
    second = Play(story.carry_party(first.world, first.session.content, load_text("foes: [goblin]")))
    assert "wand" in second["brea"].stats.items


def test_a_game_adopts_an_edited_file_unless_its_scene_is_gone():
    play = Play(MANOR)
    play("rest short", "east")
    edited = "flags: {new: 1}\nclocks: {dawn: 9, dusk: 2}\nscenes: {orchard: {}}"
    story.adopt(play.world, load_text(edited))
    assert {id: (c.filled, c.spec.size) for id, c in play.world.clocks.items()} == {
        "dawn": (1, 9),
        "dusk": (0, 2),
    }
    assert (list(play.world.story.places), play.world.story.previous, play.flags) == (
        ["orchard"],
        "",
        {"new": 1},
    )
    with pytest.raises(Refusal, match="'orchard', which is gone"):
        story.adopt(play.world, load_text("scenes: {lane: {}}"))
