import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dampfross.engine.map import NO_HEX, Grid, Hex, Layout, Side
from dampfross.engine.map.layout import corner_sides

layouts = st.sampled_from(Layout)
hexes = st.builds(Hex, st.integers(-20, 60), st.integers(-20, 60))


@pytest.mark.parametrize(
    ("layout", "at", "expected"),
    [
        ("odd-r", "B2", "A2 A3 B1 B3 C2 C3"),
        ("odd-r", "C2", "B1 B2 C1 C3 D1 D2"),
        ("even-r", "B2", "A1 A2 B1 B3 C1 C2"),
        ("even-r", "C2", "B2 B3 C1 C3 D2 D3"),
        ("odd-q", "B2", "A2 B1 B3 C1 C2 C3"),
        ("odd-q", "B3", "A2 A3 A4 B2 B4 C3"),
        ("even-q", "B2", "A1 A2 A3 B1 B3 C2"),
        ("even-q", "B3", "A3 B2 B4 C2 C3 C4"),
    ],
)
def test_neighbours_follow_the_shifted_lines(layout, at, expected):
    assert " ".join(map(str, sorted(Layout(layout).neighbours(Hex.parse(at))))) == expected


@given(layouts, hexes)
def test_neighbours_lie_clockwise_at_one_unit_and_lead_back(layout, at):
    x, y = layout.centre(at)
    for direction, other in enumerate(layout.neighbours(at)):
        angle = math.radians(60 * direction + (0 if layout.pointy else 30))
        assert layout.centre(other) == pytest.approx((x + math.cos(angle), y + math.sin(angle)))
        assert layout.neighbours(other)[(direction + 3) % 6] == at


@given(layouts, hexes)
def test_a_point_just_inside_a_corner_picks_the_hex_and_just_outside_does_not(layout, at):
    x, y = layout.centre(at)
    for cx, cy in layout.outline(at):
        assert layout.hex_at(x + 0.99 * (cx - x), y + 0.99 * (cy - y)) == at
        assert layout.adjacent(at, layout.hex_at(x + 1.01 * (cx - x), y + 1.01 * (cy - y)))


@given(layouts, hexes, hexes)
def test_a_line_is_a_shortest_chain_of_neighbours(layout, start, end):
    line = layout.line(start, end)
    assert (line[0], line[-1], len(line)) == (start, end, layout.distance(start, end) + 1)
    assert all(there in layout.neighbours(here) for here, there in pairwise(line))


@given(layouts, hexes)
def test_distance_counts_steps(layout, at):
    reached = {at}
    for steps in (1, 2, 3):
        ring = {other for here in reached for other in layout.neighbours(here)} - reached
        reached |= ring
        assert {layout.distance(at, other) for other in ring} == {steps}
        assert sorted(layout.around(at, steps)) == sorted(reached)


@given(layouts, hexes)
def test_corners_and_sides_agree_with_the_outline(layout, at):
    corners = layout.corners(at)
    for direction, other in enumerate(layout.neighbours(at)):
        side = Side.between(at, other)
        assert set(layout.side_corners(side)) == {corners[direction - 1], corners[direction]}
        assert side in corner_sides(corners[direction])
        assert layout.corner_point(corners[direction]) == pytest.approx(
            layout.outline(at)[direction]
        )


@pytest.mark.parametrize("layout", Layout)
def test_the_hexes_just_fill_the_extent(layout):
    grid = Grid(layout, 4, 5)
    xs, ys = zip(*(point for at in grid for point in layout.outline(at)), strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx((0, 0, *grid.extent), abs=1e-9)


@pytest.mark.parametrize("layout", Layout)
def test_neighbour_ids_name_the_same_hexes(layout):
    grid = Grid(layout, 4, 5)
    assert grid.neighbour_ids.tolist() == [
        [grid.id_of(other) if other in grid else NO_HEX for other in layout.neighbours(at)]
        for at in grid
    ]
