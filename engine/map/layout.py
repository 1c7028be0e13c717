"""Hex geometry in the four layouts, on an endless plane.

Positions are in board units: neighbouring centres are 1 apart, x runs right and y runs down.
Directions are 0 to 5, clockwise, and `(direction + 3) % 6` leads back.
"""

import math
from enum import StrEnum
from typing import TypeAlias

from dampfross.engine.map.hexes import Hex, Side

Point: TypeAlias = tuple[float, float]
Corner: TypeAlias = tuple[Hex, Hex, Hex]
"""A corner, as the three hexes that meet in it, sorted."""

RADIUS = 1 / math.sqrt(3)
"""From a hex's centre to its corners; also the length of a side."""
PITCH = math.sqrt(3) / 2
"""From one row of pointy hexes to the next, or one column of flat ones."""

AXIAL_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


class Layout(StrEnum):
    """Which way the hexes stand, and which rows or columns are shifted by half a hex."""

    ODD_R = "odd-r"
    EVEN_R = "even-r"
    ODD_Q = "odd-q"
    EVEN_Q = "even-q"

    def __init__(self, name: str) -> None:
        self.pointy = name.endswith("r")
        self._even = int(name.startswith("even"))
        first = 30 if self.pointy else 60
        angles = [math.radians(first + 60 * corner) for corner in range(6)]
        self._corner_offsets = [(RADIUS * math.cos(a), RADIUS * math.sin(a)) for a in angles]
        self._steps = [self._steps_from(Hex(odd, odd)) for odd in (0, 1)]

    def _steps_from(self, at: Hex) -> list[tuple[int, int]]:
        q, r = self.to_axial(at)
        around = (self.from_axial(q + dq, r + dr) for dq, dr in AXIAL_STEPS)
        return [(row - at.row, column - at.column) for row, column in around]

    def is_shifted(self, line: int) -> bool:
        """Whether this row (pointy hexes) or column (flat ones) is shifted by half a hex."""
        return line % 2 != self._even

    def to_axial(self, at: Hex) -> tuple[int, int]:
        """Coordinates in which a step in one direction is the same everywhere."""
        row, column = at
        if self.pointy:
            return column - (row + self._even) // 2, row
        return column, row - (column + self._even) // 2

    def from_axial(self, q: int, r: int) -> Hex:
        if self.pointy:
            return Hex(r, q + (r + self._even) // 2)
        return Hex(r + (q + self._even) // 2, q)

    def steps(self, at: Hex) -> list[tuple[int, int]]:
        """The rows and columns from `at` to each neighbour. Shared: do not change it."""
        return self._steps[at[0 if self.pointy else 1] % 2]

    def neighbours(self, at: Hex) -> list[Hex]:
        """The six hexes around `at` by direction, whether or not they are on the board."""
        row, column = at
        return [Hex(row + down, column + across) for down, across in self.steps(at)]

    def distance(self, one: Hex, other: Hex) -> int:
        (q1, r1), (q2, r2) = self.to_axial(one), self.to_axial(other)
        return max(abs(q1 - q2), abs(r1 - r2), abs(q1 + r1 - q2 - r2))

    def adjacent(self, one: Hex, other: Hex) -> bool:
        return self.distance(one, other) == 1

    def around(self, at: Hex, radius: int) -> list[Hex]:
        """`at` and every hex within `radius` steps of it."""
        q, r = self.to_axial(at)
        return [
            self.from_axial(q + dq, r + dr)
            for dq in range(-radius, radius + 1)
            for dr in range(max(-radius, -dq - radius), min(radius, radius - dq) + 1)
        ]

    def line(self, start: Hex, end: Hex) -> list[Hex]:
        """The straightest chain of neighbours from `start` to `end`, both included."""
        steps = self.distance(start, end)
        (x1, y1), (x2, y2) = self.centre(start), self.centre(end)
        # The nudge keeps a line that runs exactly along sides on one side of them.
        return [start] + [
            self.hex_at(x1 + (x2 - x1) * i / steps + 1e-6, y1 + (y2 - y1) * i / steps + 2e-6)
            for i in range(1, steps + 1)
        ]

    def centre(self, at: Hex) -> Point:
        """The board's top left bounding corner is (0, 0)."""
        row, column = at
        if self.pointy:
            return column + (1.0 if self.is_shifted(row) else 0.5), RADIUS + row * PITCH
        return RADIUS + column * PITCH, row + (1.0 if self.is_shifted(column) else 0.5)

    def hex_at(self, x: float, y: float) -> Hex:
        """The hex that contains this point."""
        along, across = (x, y) if self.pointy else (y, x)
        before = math.floor((across - RADIUS) / PITCH)
        candidates = []
        for line in (before, before + 1):
            place = math.floor(along - (0.5 if self.is_shifted(line) else 0.0))
            candidates.append(Hex(line, place) if self.pointy else Hex(place, line))
        return min(candidates, key=lambda at: math.dist(self.centre(at), (x, y)))

    def outline(self, at: Hex) -> list[Point]:
        """The six corner points. The side in direction `d` runs from point `d - 1` to `d`."""
        x, y = self.centre(at)
        return [(x + dx, y + dy) for dx, dy in self._corner_offsets]

    def corners(self, at: Hex) -> list[Corner]:
        """The six corners, in the order of `outline`."""
        around = self.neighbours(at)
        return [_corner(at, around[d], around[(d + 1) % 6]) for d in range(6)]

    def side_corners(self, side: Side) -> tuple[Corner, Corner]:
        """The two ends of a side. Its hexes must be neighbours."""
        around = self.neighbours(side.a)
        direction = around.index(side.b)
        return _corner(*side, around[direction - 1]), _corner(*side, around[(direction + 1) % 6])

    def corner_point(self, corner: Corner) -> Point:
        (x1, y1), (x2, y2), (x3, y3) = map(self.centre, corner)
        return (x1 + x2 + x3) / 3, (y1 + y2 + y3) / 3


def corner_sides(corner: Corner) -> tuple[Side, Side, Side]:
    """The three sides that meet in a corner."""
    a, b, c = corner
    return Side(a, b), Side(a, c), Side(b, c)


def _corner(*hexes: Hex) -> Corner:
    a, b, c = sorted(hexes)
    return a, b, c
