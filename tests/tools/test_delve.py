import pytest

from solo.authoring import load_text, stock_catalog
from solo.authoring.loading import read_source
from solo.authoring.review import review
from solo.rules import RULESETS
from solo.session import Session, Settings
from solo.story import sheets, with_party
from solo.story.context import StoryContext
from solo.tools.delve import write_delve
from solo.tools.delve.layout import lay_out
from solo.tools.delve.stocking import Delve, id_of
from solo.tools.delve.tables import tables
from solo.tools.playtest.chart import Chart
from solo.tools.playtest.pilot import Pilot
from solo.tools.playtest.walker import Temper, Walker
from solo.tools.seeded import SeededChoices


def can_be_finished(content, rules):
    """Whether a thorough player, in one of a few games, carries the prize out."""
    chart = Chart(content, content.adventure)
    for seed in range(10):
        pilot = Pilot.start(content, Settings(seed, rules))
        walker = Walker(chart, pilot, SeededChoices(str(seed)), Temper())
        # Neither giving up nor changing sides.
        walker.tried |= {key for key, one in chart.points.items() if one.final and key[1].target != "deliver"}
        while pilot.session.mode != "ended" and (move := walker.next_move(pilot.session.options(), bool)):
            pilot.play(move)
        if pilot.session.world.ending == "delivered":
            return True
    return False


@pytest.mark.parametrize("seed", range(24))
def test_a_delve_passes_check(seed):
    assert review(read_source(write_delve(seed), "delve.yaml")) == []


@pytest.mark.parametrize(("seed", "rules"), list(enumerate([*RULESETS] * 2)))
def test_a_delve_can_be_finished(seed, rules):
    assert can_be_finished(load_text(write_delve(seed)), rules)


def walk(scenes, start):
    """The scenes that can be reached by picking up keys, with no door forced."""
    seen, size = {start}, 0
    while len(seen) > size:
        size = len(seen)
        held = {thing for id in seen for thing in scenes[id]["things"]}
        exits = [exit for id in seen for exit in scenes[id]["exits"].values()]
        seen |= {exit for exit in exits if isinstance(exit, str)}
        seen |= {exit["to"] for exit in exits if isinstance(exit, dict) and exit["key"] in held}
    return seen


def test_two_hundred_delves_have_every_part_within_reach():
    for seed in range(200):
        scenes = Delve(seed).all_scenes()
        exits = [exit for scene in scenes.values() for exit in scene["exits"].values()]
        assert walk(scenes, next(iter(scenes))) == set(scenes), seed
        assert len(exits) // 2 - (len(scenes) - 1) == 2, "two loops"
        assert sum(isinstance(exit, dict) for exit in exits) == 2, "two locks"
        assert [sum(key in scene for scene in scenes.values()) for key in ("safe", "people", "fight")] == [
            1,
            1,
            4,
        ]


def test_the_locks_cannot_be_walked_round():
    for seed in range(50):
        layout = lay_out(SeededChoices(str(seed)))
        ward = {cell: number for number, cells in enumerate(layout.wards) for cell in cells}
        assert sorted(link for link in layout.links if ward[link[0]] != ward[link[1]]) == sorted(layout.doors)


def test_a_seed_names_one_delve_and_others_read_differently():
    assert write_delve(7) == write_delve(7)
    rooms = [set(Delve(seed).all_scenes()) for seed in range(20)]
    shared = [len(one & other) / len(one) for one in rooms for other in rooms if one is not other]
    assert sum(shared) / len(shared) < 0.25


def test_a_bigger_party_meets_more_foes():
    content = load_text(write_delve(1))

    def foes(*classes):
        party = [sheets.make_hero(content.catalog, one, one.title()) for one in classes]
        played = with_party(content, party, content.catalog)
        session = Session.start(played, Settings())
        session.begin()
        return sum(
            len(StoryContext(session.context, played).foes_at(scene))
            for scene in played.adventure.scenes.values()
        )

    assert foes("fighter") < foes("fighter", "mage") < foes("fighter", "mage", "rogue")


def test_the_tables_name_only_what_exists():
    stock, catalog = tables(), stock_catalog()
    assert {id for one in stock.factions for id in (*one.troops, one.chief[0])} <= set(catalog.creatures)
    assert {*stock.finds, *stock.treasures} <= set(catalog.items)
    for site in stock.sites:
        ids = [id_of(room.title) for room in (site.gate, site.haven, site.lair, *site.rooms, *stock.rooms)]
        assert len(set(ids)) == len(ids)
