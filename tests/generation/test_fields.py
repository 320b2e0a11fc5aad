import pytest
from msgspec.structs import replace

from solo.authoring import ContentError, load_text, stock_catalog
from solo.authoring.placing import bad_footing, footprint
from solo.board import board_for
from solo.board.ground import ground_for
from solo.generation import LAYOUTS, find_ground, make_field, pick_ground
from solo.model.content import Catalog
from solo.model.sheet import Recruit
from solo.model.terms import SPANS
from solo.rules import RULESETS
from solo.tools.sim.runs import Runner, Trial

CATALOG = stock_catalog()
GROUNDS = list(CATALOG.grounds)
CASTS = (
    ("bandit", "bandit", "bandit-archer"),
    ("ogre", "goblin", "troll"),
    ("old-worm", "hill-giant", "imp"),
    ("goblin",) * 14,
)


def recruits(*kinds, side="foes"):
    return [Recruit(f"{kind}-{number}", CATALOG.creatures[kind], side) for number, kind in enumerate(kinds)]


def assert_playable(field):
    fight = field.encounter
    board = board_for(fight.map, fight.legend)
    home = 1 << board.square(fight.starts[0])
    walking = ground_for(board)
    assert all(walking.nearest(home, 1 << board.square(name)) for name in (*field[1:], *fight.starts))
    assert board.exits >> board.square(field.entrance) & board.exits >> board.square(field.far_exit) & 1
    filled = sum(1 << board.square(name) for name in set(fight.starts))
    for one in (*fight.foes, *fight.allies):
        span = SPANS[one.sheet.size]
        assert not bad_footing(one, board)
        assert not filled & footprint(one, board)
        filled |= footprint(one, board)
        beside_hero = board.around(board.square(fight.starts[0]), 1, 1, span)
        assert ground_for(board, span).nearest(1 << board.square(one.at), beside_hero)


@pytest.mark.parametrize("kind", GROUNDS)
def test_everyone_stands_legally_and_can_get_at_the_heroes(kind):
    for number, layout in enumerate(LAYOUTS * 2):
        foes = recruits(*CASTS[number % len(CASTS)])
        allies = recruits("guard", side="heroes")
        assert_playable(make_field(CATALOG.grounds[kind], foes, str(number), layout, allies, "the spot"))


@pytest.mark.parametrize("kind", GROUNDS)
def test_a_map_is_small_never_blank_and_new_with_each_seed(kind):
    fights = [
        make_field(CATALOG.grounds[kind], recruits(*CASTS[0]), str(seed)).encounter for seed in range(6)
    ]
    assert len({fight.map for fight in fights}) == len(fights)
    assert fights[0] == make_field(CATALOG.grounds[kind], recruits(*CASTS[0]), "0").encounter
    assert any(fight.stunts for fight in fights)
    for fight in fights:
        board = board_for(fight.map, fight.legend)
        assert board.width <= 18
        assert board.height <= 9
        assert board.cover
        assert any(tile.tags for tile in fight.legend.values())


def columns(field, names):
    board = board_for(field.encounter.map, field.encounter.legend)
    return [board.position(board.square(name))[0] for name in names]


def test_each_layout_puts_people_where_its_goal_needs_them():
    def laid_out(layout):
        field = make_field(CATALOG.grounds["ruin"], recruits(*CASTS[0]), "1", layout, recruits("guard"))
        return (
            field,
            columns(field, field.encounter.starts),
            columns(field, [f.at for f in field.encounter.foes]),
        )

    field, heroes, foes = laid_out("ambushed")
    assert min(foes) < min(heroes)
    assert max(heroes) < max(foes)
    assert field.encounter.surprised == ("heroes",)
    field, heroes, foes = laid_out("escort")
    assert field.spot == field.far_exit
    assert columns(field, [field.encounter.allies[0].at])[0] < min(foes)
    field, heroes, foes = laid_out("reach")
    assert field.encounter.allies[0].at == field.spot
    assert columns(field, [field.spot])[0] > min(foes)
    field, heroes, foes = laid_out("hold")
    assert abs(columns(field, [field.spot])[0] - heroes[0]) <= 2


def test_a_crowd_gets_a_larger_map():
    assert_playable(make_field(CATALOG.grounds["cave"], recruits(*["ogre", "goblin"] * 40), "1"))


@pytest.mark.parametrize(("number", "kind"), list(enumerate(GROUNDS)))
def test_a_fight_there_is_fought_to_an_end(number, kind):
    fight = make_field(CATALOG.grounds[kind], recruits(*CASTS[0]), "2").encounter
    party = tuple(recruits("brea", "wick", side="heroes"))
    trial = Trial(replace(fight, party=party), CATALOG, list(RULESETS)[number % 3])
    assert Runner(trial).play(1).world.outcome in ("won", "lost")


@pytest.mark.parametrize(
    ("words", "kind"),
    [("an Inn", "tavern"), ("the dark woods", "forest"), ("a forest camp", "camp"), ("marshes", "marsh"),
     ("the common room", "tavern"), ("dinner", None), ("", None)],
)  # fmt: skip
def test_a_ground_is_found_by_its_words(words, kind):
    assert find_ground(CATALOG, words) is CATALOG.grounds.get(kind)


def test_a_ground_is_picked_to_suit_the_foes():
    picked = {pick_ground(CATALOG, str(seed), ["crocodile"]).id for seed in range(20)}
    assert picked == {"marsh", "ford", "sewer"}
    assert pick_ground(Catalog(), "1") is None


def own_ground(layers):
    text = f"foes: [goblin]\ngrounds:\n  maze:\n    legend: {{'%': wall}}\n    layers: {layers}\n"
    return load_text(text).catalog.grounds["maze"]


@pytest.mark.parametrize(
    "layers",
    ["[{shape: border, of: '%', size: 40}]", "[{shape: across, of: _, size: 40}]", "[]",
     "[{shape: along, of: '%', size: 30, gaps: 40, gap_size: 0, wanders: true, where: centre}]",
     f"[{{pictures: ['{'%' * 40}'], count: 9, where: [east, side]}}]", "[{of: +, count: 40}]"],
)  # fmt: skip
def test_any_ground_that_loads_makes_a_playable_map(layers):
    assert_playable(make_field(own_ground(layers), recruits(*CASTS[1]), "1"))


@pytest.mark.parametrize(
    ("layers", "message"),
    [("[{of: Q}]", "'Q' is an unknown symbol"), ("[{pictures: [oZ]}]", "'Z' is an unknown symbol"),
     ("[{shape: patch}]", "draws nothing"), ("[{of: o, count: 9d9}]", "the limit is 40")],
)  # fmt: skip
def test_a_fault_in_a_ground_is_explained(layers, message):
    with pytest.raises(ContentError, match=message):
        own_ground(layers)
