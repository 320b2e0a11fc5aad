import pytest
from msgspec.structs import replace

from solo.authoring import ContentError, load_content, load_text, stock_catalog
from solo.dice.choices import SeededChoices
from solo.errors import Refusal
from solo.generation import pick_loot
from solo.generation.delves import plans
from solo.model.base import from_data, to_data
from solo.model.commands import Command
from solo.model.powers import Item
from solo.model.traits import Traits
from solo.model.world import World
from solo.session import Session, Settings
from solo.story.context import StoryContext
from solo.story.transfer import adopt

CATALOG = stock_catalog()
PLANS = [rows for shape in CATALOG.delves["stock"].shapes.values() for rows in shape.plans]


@pytest.mark.parametrize("rows", PLANS)
def test_however_a_plan_is_turned_every_way_has_a_way_back(rows):
    opposite = {"north": "south", "east": "west", "up": "down"}
    opposite |= {back: way for way, back in opposite.items()}
    for seed in range(4):
        plan = plans.vary(rows, SeededChoices(str(seed)))
        assert plan.find(plans.LAIR)[0] in plan.walk(forcing=False)
        for cell in plan.rooms:
            for way in plan.ways_from(cell):
                assert (opposite[way.direction], cell) in [back[:2] for back in plan.ways_from(way.to)]


@pytest.mark.parametrize(
    ("plan", "message"),
    [("G-.", "has 0 of L"), ("GaL-1", "cannot always be reached"), ("G-?-L", "cannot always be reached"),
     ("G!L", "cannot always be reached"), ("GaL", "go together"), ("GL", "where a way goes"),
     ("C-G-L", "Draw a D"), (".vGvL", "two stairs")],
)  # fmt: skip
def test_a_plan_that_would_not_play_is_a_fault(plan, message):
    with pytest.raises(ContentError, match=message):
        load_text(f"foes: [goblin]\ndelves:\n  own:\n    shapes:\n      odd: {{plans: ['{plan}']}}\n")


def test_loot_follows_the_level_and_takes_in_new_items():
    def drawn(catalog, level, kind):
        lots = SeededChoices("1")
        return [catalog.items[pick_loot(catalog, level, lots, kind)] for _ in range(300)]

    def price(level, kind):
        return sum(item.price for item in drawn(CATALOG, level, kind))

    assert price(1, "supplies") < price(1, "gear") < price(1, "treasure") < price(5, "treasure")
    assert all(item.use and item.consumed for item in drawn(CATALOG, 1, "supplies"))
    hat = Item("hat", price=40, worn=Traits("hat"))
    assert hat in drawn(replace(CATALOG, items=CATALOG.items | {"hat": hat}), 1, "gear")


def at_the_table(words):
    session = Session.start(load_content("open-table"), Settings(4))
    session.begin()
    before = session.world.copy()
    session.perform(Command("delve", target=words))
    return session, before


def test_a_delve_that_is_given_up_leaves_the_story_as_it_was():
    session, before = at_the_table("a small abbey with goblins")
    tale = StoryContext(session.context, session.content)
    assert tale.scene.title == "West Porch"
    assert "delve-alarm" in session.world.clocks
    assert any("goblin" in foe.id for s in tale.adventure.scenes.values() if s.fight for foe in s.fight.foes)
    with pytest.raises(Refusal, match="already"):
        session.perform(Command("delve"))
    session.perform(Command("choose", target="abandon"))
    state = session.world.story
    assert (state.scene, state.annex, list(state.places)) == (
        before.story.scene,
        None,
        list(before.story.places),
    )
    assert session.world.clocks == before.clocks
    assert session.mode == "scene"


def test_the_prize_is_paid_for_and_the_keys_are_left_behind():
    session, before = at_the_table("locks")
    hero = session.world.party[0]
    hero.items = hero.items | dict.fromkeys(session.world.story.annex.items, 1)
    session.perform(Command("choose", target="deliver"))
    assert session.world.story.coins == before.story.coins + 40
    assert session.world.party[0].items == before.party[0].items


def test_a_delve_is_saved_with_the_game_and_outlives_an_edit_of_its_file():
    session, _ = at_the_table("")
    world = from_data(to_data(session.world), World)
    adopt(world, session.content)
    assert world.story == session.world.story
    assert "delve-alarm" in world.clocks
