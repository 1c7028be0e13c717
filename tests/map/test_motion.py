import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dampfross.engine.map import Grid, Hex, Layout
from dampfross.engine.map.areas import lasso, rectangle
from dampfross.engine.map.motion import Motion, Turn
from tests.map.worlds import H

HEXES = st.builds(Hex, st.integers(-9, 30), st.integers(-9, 30))


@pytest.mark.parametrize("source", Layout)
@settings(max_examples=40)
@given(st.sampled_from(Layout), st.lists(st.sampled_from(Turn), max_size=4), HEXES, HEXES, HEXES)
def test_a_motion_keeps_all_distances(source, target, turns, one, other, to):
    motion = Motion(source, target)
    for turn in turns:
        motion = motion.turned(turn)
    motion = motion.sending(one, to)
    assert motion(one) == to
    assert {motion(it) for it in source.neighbours(other)} == set(target.neighbours(motion(other)))
    assert target.distance(to, motion(other)) == source.distance(one, other)
    assert motion.point(source.centre(other)) == pytest.approx(target.centre(motion(other)))


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize(
    ("turn", "degrees"),
    [(Turn.RIGHT, 80), (Turn.LEFT, -40), (Turn.LEFT_TO_RIGHT, 160), (Turn.TOP_TO_BOTTOM, -20)],
)
def test_turns_go_the_way_that_they_say(layout, turn, degrees):
    def heading(angle):
        return math.cos(math.radians(angle)), math.sin(math.radians(angle))

    turned = Motion(layout, layout).turned(turn)
    assert turned.offset(*heading(20)) == pytest.approx(heading(degrees))


def test_a_rectangle_ends_at_the_edge_of_the_sheet():
    picked = rectangle(Grid(Layout.ODD_R, 3, 3), H("B2"), Hex(-4, 9))
    assert sorted(map(str, picked)) == ["A2", "A3", "B2", "B3"]


@pytest.mark.parametrize("layout", Layout)
def test_a_lasso_takes_what_it_touches_and_encloses(layout):
    q, r = layout.to_axial(H("E5"))
    ring = [(2, 0), (0, 2), (-2, 2), (-2, 0), (0, -2), (2, -2), (2, 0)]
    loop = [layout.centre(layout.from_axial(q + dq, r + dr)) for dq, dr in ring]
    assert lasso(Grid(layout, 9, 9), loop) == set(layout.around(H("E5"), 2))
