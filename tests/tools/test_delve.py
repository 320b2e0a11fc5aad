import pytest
from msgspec.structs import replace

from solo.authoring import load_text, stock_catalog
from solo.authoring.loading import read_source
from solo.authoring.review import review
from solo.rules import RULESETS
from solo.session import Session, Settings
from solo.story import sheets, with_party
from solo.story.context import StoryContext
from solo.tools.delve import standalone_delve, write_delve
from solo.tools.playtest.chart import Chart
from solo.tools.playtest.explorer import Explorer

SHAPES = list(stock_catalog().delves["stock"].shapes)


def plays_through(content, rules):
    """Whether `playtest` finds nowhere to get stuck, and carries the prize out."""
    explorer = Explorer(Chart(content, content.adventure), Settings(0, rules), lambda share: None)
    explorer.explore(2)
    return not explorer.stuck_points and "delivered" in explorer.endings


@pytest.mark.parametrize(("seed", "shape"), list(enumerate(SHAPES * 2)))
def test_the_file_passes_check_and_says_what_was_generated(seed, shape):
    text = write_delve(seed, words=shape)
    assert review(read_source(text, "delve.yaml")) == []
    made, loaded = standalone_delve(seed, words=shape).annex, load_text(text).adventure
    assert (loaded.clocks, loaded.defeat) == (made.clocks, made.defeat)
    for id, scene in made.scenes.items():
        read = loaded.scenes[id]
        assert replace(read, fight=None, standoff={}) == replace(scene, fight=None, standoff={})
        if scene.fight:
            assert replace(read.fight, starts=(), map=()) == replace(scene.fight, starts=(), map=())
            # An @ stands for floor, whatever was under it.
            pairs = zip("".join(read.fight.map), "".join(scene.fight.map), strict=True)
            assert sum(one != other for one, other in pairs) <= len(scene.fight.starts)
            assert set(read.fight.starts) == set(scene.fight.starts)


@pytest.mark.parametrize(("rules", "shape"), list(zip(RULESETS, ["burrow"] * 3, strict=False)))
def test_a_delve_can_be_finished(rules, shape):
    assert plays_through(load_text(write_delve(1, words=shape)), rules)


def test_a_seed_names_one_delve_and_others_read_differently():
    assert write_delve(7) == write_delve(7)
    rooms = [set(standalone_delve(seed).annex.scenes) for seed in range(12)]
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
