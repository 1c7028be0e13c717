import math
import random
from collections import Counter

import pytest

from dampfross.engine.map import Hex, Layout, Side
from dampfross.engine.map.chains import Chain, connected_groups, corners_of, side_near, sides_erased

every_layout = pytest.mark.parametrize("layout", list(Layout))
MIDDLE = Hex(10, 10)


def drawn(layout, points):
    chain = Chain.begin(layout, points[0])
    for point in points[1:]:
        chain = chain.follow(point)
    return chain


def meetings(layout, sides):
    """How many corners have one side, two sides, three sides."""
    return Counter(Counter(corners_of(layout, sides)).values())


def circle(centre, radius, turns):
    angles = [2 * math.pi * step / 60 for step in range(round(60 * turns) + 1)]
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


@every_layout
def test_a_wobbling_hand_draws_one_line_without_spurs_or_loops(layout):
    for seed in range(15):
        hand = random.Random(seed)
        angle = hand.uniform(0, 2 * math.pi)
        points = [
            (
                20 + step / 4 * math.cos(angle) + hand.uniform(-0.6, 0.6),
                20 + step / 4 * math.sin(angle) + hand.uniform(-0.6, 0.6),
            )
            for step in range(40)
        ]
        sides = drawn(layout, points).sides
        assert len(connected_groups(layout, sides)) == 1
        assert meetings(layout, sides) == {1: 2, 2: len(sides) - 1}
        assert len(sides) > 14


@every_layout
def test_a_fast_drag_is_as_unbroken_as_a_slow_one(layout):
    slow = drawn(layout, [(2 + step / 10, 3 + step / 20) for step in range(101)])
    fast = drawn(layout, [(2, 3), (12, 8)])
    assert len(fast.sides) == len(slow.sides)
    assert len(connected_groups(layout, fast.sides)) == 1


@every_layout
def test_tracing_sides_gives_those_sides(layout):
    around = layout.neighbours(MIDDLE)
    sides = drawn(layout, layout.outline(MIDDLE)[:4]).sides
    assert sides == [Side.between(MIDDLE, around[direction]) for direction in (1, 2, 3)]


@every_layout
def test_backing_up_takes_sides_back(layout):
    whole = drawn(layout, [(2, 3), (12, 8)])
    back = whole.follow((7, 5.5))
    assert back.sides[:-1] == whole.sides[: len(back.sides) - 1]
    assert abs(len(back.sides) - len(whole.sides) / 2) <= 1.5
    assert back.follow((2, 3)).sides == []
    beside = whole.follow((11.7, 8.2)).follow((2, 3.35)).follow((2, 3))
    assert beside.sides == []


@every_layout
@pytest.mark.parametrize("turns", [1.0, 1.15, 1.4])
@pytest.mark.parametrize("radius", [0.58, 1.4, 4])
def test_a_ring_closes_even_if_the_hand_overshoots(layout, radius, turns):
    sides = drawn(layout, circle(layout.centre(MIDDLE), radius, turns + 0.08)).sides
    assert meetings(layout, sides) == {2: len(sides)}
    assert len(sides) >= 6


@every_layout
def test_a_click_leads_exactly_to_its_corner(layout):
    for target in layout.corners(Hex(14, 6)):
        chain = Chain.begin(layout, (10.2, 9.1)).reach(layout.corner_point(target))
        assert chain.walk[-1] == target


def test_the_rubber_spares_the_other_sides_at_a_junction():
    layout = Layout.ODD_R
    stem, left, right = map(Side.parse, ["C3-C4", "C3-D3", "C4-D3"])
    x, y = layout.centre(Hex.parse("C3"))
    assert sides_erased(layout, (x + 0.3, y - 0.4), (x + 0.5, y + 0.29), {stem, left, right}) == {
        stem
    }
    assert side_near(layout, (x + 0.3, y), {stem, left}) == stem
    assert side_near(layout, (x - 0.3, y), {stem}) is None
