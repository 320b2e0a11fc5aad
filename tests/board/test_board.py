import heapq
import random

import pytest

from solo.board import board_for, parse_square, square_name, squares_in
from solo.board.ground import ground_for
from solo.board.paths import DIRECTIONS, CountedPace
from solo.rules.facing.paces import PACES


def board(picture):
    return board_for(tuple(picture.split("|")), {})


def random_board(noise):
    return board("|".join("".join(noise.choices("......#,_", k=9)) for _ in range(7)))


def test_columns_run_to_z_and_then_aa():
    assert [square_name(column, 0) for column in (0, 25, 26, 199)] == ["a1", "z1", "aa1", "gr1"]
    assert all(parse_square(square_name(column, 7)) == (column, 7) for column in range(200))
    assert parse_square("a0") is parse_square("orc") is None


def test_with_no_exit_marked_every_open_edge_square_is_one():
    plain, marked = board("#..|...|_.#"), board("#..|..>|...")
    assert [plain.name(s) for s in squares_in(plain.exits)] == ["b1", "c1", "a2", "c2", "b3"]
    assert [marked.name(s) for s in squares_in(marked.exits)] == ["c2"]


@pytest.mark.parametrize(
    ("picture", "seen"),
    [(".#.", False), (".+.", False), ("./.", True), (".o.", True), (".#|#.", False), (".#|..", True)],
)
def test_walls_and_shut_doors_block_sight(picture, seen):
    room = board(picture)
    assert room.sees(0, room.square_at(room.width - 1, room.height - 1)) is seen


def test_sight_is_the_same_both_ways_and_in_a_mirror():
    noise = random.Random(2)
    for _ in range(10):
        room = random_board(noise)
        mirror = board("|".join(row[::-1] for row in room.rows))

        def flipped(square, room=room):
            column, row = room.position(square)
            return room.square_at(room.width - 1 - column, row)

        for _ in range(100):
            one, other = noise.sample(list(squares_in(room.everywhere & ~room.walls)), 2)
            assert room.sees(one, other) == room.sees(other, one) == mirror.sees(flipped(one), flipped(other))


def test_cover_counts_only_between_the_target_and_the_shot():
    room = board(".....|...o.|.....")
    assert room.covered(room.square("a2"), room.square("e2"))
    assert not room.covered(room.square("a2"), room.square("c2"))
    assert not room.covered(room.square("e1"), room.square("e2"))


def test_a_big_creature_needs_room_for_all_of_it():
    room = board("..#..|.....|..#..")
    assert [room.name(s) for s in squares_in(ground_for(room, 2).open)] == ["a1", "d1", "a2", "d2"]


def slow_costs(room, pace, start, budget):
    """Dijkstra over every square and state, straight from the rules."""
    best, frontier = {}, [(0, start, 0)]
    while frontier:
        cost, square, state = heapq.heappop(frontier)
        if cost > budget or (square, state) in best:
            continue
        best[square, state] = cost
        column, row = room.position(square)
        for across, down in DIRECTIONS:
            there = room.square_at(column + across, row + down)
            if there is None or room.tile(there).terrain in ("wall", "drop"):
                continue
            if "#" in (room.rows[row][column + across], room.rows[row + down][column]):
                continue
            price, after = pace.step(ground_for(room), state, there - square)
            heapq.heappush(
                frontier, (cost + price * (1 + (room.tile(there).terrain == "rough")), there, after)
            )
    return {square: cost for (square, _), cost in reversed(best.items())}


@pytest.mark.parametrize("name", PACES)
def test_a_flood_finds_the_cheapest_paths(name):
    noise, pace = random.Random(3), PACES[name]
    for _ in range(40):
        room = random_board(noise)
        ground = ground_for(room)
        start = noise.choice(list(squares_in(ground.open)))
        reach = pace.flood(ground, start, 0, 11, ground.open, ground.slow)
        expected = slow_costs(room, pace, start, 11)
        assert {square: reach.cost(square) for square in squares_in(reach.squares)} == expected
        for square, cost in expected.items():
            here, state, spent = start, 0, 0
            for step in reach.path(square):
                assert ground.spread(1 << here) & ground.open & 1 << step
                price, state = pace.step(ground, state, step - here)
                here, spent = step, spent + price * (1 + (ground.slow >> step & 1))
            assert (here, spent) == (square, cost)


def test_the_literal_flood_agrees_with_the_general_one_in_mid_turn():
    noise, pace = random.Random(5), PACES["literal"]
    for _ in range(150):
        ground = ground_for(random_board(noise))
        start, *others = noise.sample(list(squares_in(ground.open)), 7)
        passable, sticky = ground.open & ~(1 << others[0]), sum(1 << square for square in others[1:])
        state = 0
        for direction in noise.choices(DIRECTIONS, k=2):
            for _ in range(noise.randint(0, 3)):
                state = pace.price(state, *direction)[1]
        terms = (ground, start, state, noise.randint(0, 9), passable, ground.slow, 0, sticky)
        reach, expected = pace.flood(*terms), CountedPace.flood(pace, *terms)
        assert reach.squares == expected.squares
        for square in squares_in(reach.squares):
            here, stride, spent = start, state, 0
            for step in reach.path(square):
                assert ground.spread(1 << here & ~sticky) & passable & 1 << step
                price, stride = pace.step(ground, stride, step - here)
                here, spent = step, spent + price * (1 + (ground.slow >> step & 1))
            assert (here, spent, spent) == (square, reach.cost(square), expected.cost(square))


@pytest.mark.parametrize("name", PACES)
def test_a_remembered_flood_is_the_same_as_a_fresh_one(name):
    noise, pace = random.Random(7), PACES[name]
    ground = ground_for(random_board(noise))
    squares = list(squares_in(ground.open))
    for _ in range(400):
        start, budget = noise.choice(squares[:3]), noise.randint(0, 5)
        passable, sticky = ground.open & ~(1 << noise.choice(squares)), 1 << noise.choice(squares)
        known = pace.reach(ground, start, 0, budget, passable, ground.slow, sticky)
        fresh = pace.flood(ground, start, 0, budget, passable, ground.slow, 0, sticky)
        assert known.rings == fresh.rings
        assert all(known.path(square) == fresh.path(square) for square in squares_in(fresh.squares))
