"""Shifting, turning and flipping hexes so that neighbours stay neighbours."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeAlias

from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.layout import PITCH, Layout, Point

_Axial: TypeAlias = tuple[int, int]


class Turn(Enum):
    RIGHT = auto()
    """By 60 degrees, clockwise."""
    LEFT = auto()
    LEFT_TO_RIGHT = auto()
    """A flip."""
    TOP_TO_BOTTOM = auto()


@dataclass(frozen=True)
class Motion:
    """Takes each hex of one layout to a hex of another, or of the same.

    Between pointy and flat hexes it turns by 30 degrees, as it must.

    >>> down = Motion(Layout.ODD_R, Layout.ODD_R).sending(Hex.parse("A1"), Hex.parse("B1"))
    >>> str(down(Hex.parse("B1")))
    'C2'
    """

    source: Layout
    target: Layout
    q_step: _Axial = (1, 0)
    """What becomes of a step along the first axis."""
    r_step: _Axial = (0, 1)
    shift: _Axial = (0, 0)

    def __call__(self, at: Hex) -> Hex:
        q, r = self.source.to_axial(at)
        (qq, qr), (rq, rr), (dq, dr) = self.q_step, self.r_step, self.shift
        return self.target.from_axial(q * qq + r * rq + dq, q * qr + r * rr + dr)

    def sending(self, at: Hex, to: Hex) -> "Motion":
        """The same turn, shifted so that `at` comes to `to`."""
        (q, r), (now_q, now_r) = self.target.to_axial(to), self.target.to_axial(self(at))
        return replace(self, shift=(self.shift[0] + q - now_q, self.shift[1] + r - now_r))

    def shifted(self, dx: float, dy: float) -> "Motion":
        """The same turn, further on by the whole hexes that come nearest to this distance."""
        at = Hex(0, 0)
        x, y = self.target.centre(self(at))
        # The nudge settles a tie the same way wherever on the board it arises.
        return self.sending(at, self.target.hex_at(x + dx + 1e-6, y + dy + 2e-6))

    def turned(self, turn: Turn) -> "Motion":
        """This motion and then a turn, which leaves open where the hexes end up."""
        pointy = self.target.pointy

        def step(q: int, r: int) -> _Axial:
            mirrored = (-q - r, r) if pointy else (-q, q + r)
            return {
                Turn.RIGHT: (-r, q + r),
                Turn.LEFT: (q + r, -q),
                Turn.LEFT_TO_RIGHT: mirrored,
                Turn.TOP_TO_BOTTOM: (-mirrored[0], -mirrored[1]),
            }[turn]

        return replace(self, q_step=step(*self.q_step), r_step=step(*self.r_step))

    def offset(self, dx: float, dy: float) -> Point:
        """What becomes of the way from one point to another."""
        if self.source.pointy:
            q, r = dx - dy / PITCH / 2, dy / PITCH
        else:
            q, r = dx / PITCH, dy - dx / PITCH / 2
        q, r = (q * self.q_step[axis] + r * self.r_step[axis] for axis in (0, 1))
        return (q + r / 2, r * PITCH) if self.target.pointy else (q * PITCH, r + q / 2)

    def point(self, point: Point) -> Point:
        """Where a point in board units goes."""
        at = Hex(0, 0)
        (x, y), (to_x, to_y) = self.source.centre(at), self.target.centre(self(at))
        dx, dy = self.offset(point[0] - x, point[1] - y)
        return to_x + dx, to_y + dy

    def middle(self, hexes: Collection[Hex]) -> Point:
        """The middle of the rectangle around where these hexes go."""
        xs, ys = zip(*(self.target.centre(self(at)) for at in hexes), strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
