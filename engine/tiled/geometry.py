"""Where Tiled draws its hexes, in pixels."""

import re
from dataclasses import dataclass
from functools import cached_property

from dampfross.engine.checks.wording import brief
from dampfross.engine.map import Hex, Layout, Point
from dampfross.engine.map.layout import PITCH
from dampfross.engine.messages import Message
from dampfross.engine.tiled.elements import Element

STAGGERS = {
    Layout.ODD_R: ("y", "odd"),
    Layout.EVEN_R: ("y", "even"),
    Layout.ODD_Q: ("x", "odd"),
    Layout.EVEN_Q: ("x", "even"),
}
"""Tiled's stagger axis and index. It too counts from 0, and shifts to the right or down."""
_LAYOUTS = {stagger: layout for layout, stagger in STAGGERS.items()}


@dataclass(frozen=True)
class Geometry:
    """Tiled's hexes may be squashed, so pixels and board units differ by a factor on each axis."""

    tiled_layout: Layout
    width: int
    height: int
    side: int
    first: Hex = Hex(0, 0)  # noqa: RUF009 (it is immutable)
    """The row and column in Tiled of our A1."""

    @classmethod
    def of(cls, map: Element) -> "Geometry":
        """Refuses a map that is not hexagonal."""
        orientation = map.text("orientation").strip().lower()
        if not orientation:
            raise map.file_error(
                Message("schema", "This is no Tiled map: it has no “orientation”.")
            )
        if orientation != "hexagonal":
            message = Message(
                "not-hexagonal",
                "This Tiled map is not hexagonal: its orientation is “{orientation}”. "
                "Only a hexagonal map can become a board.",
                orientation=brief(orientation),
            )
            raise map.file_error(message, "orientation")
        axis = map.word("staggeraxis", ("x", "y"), "y")
        layout = _LAYOUTS[axis, map.word("staggerindex", ("odd", "even"), "odd")]
        width, height = (map.integer(key, least=4) for key in ("tilewidth", "tileheight"))
        if _rounds_sizes(map.text("tiledversion")):
            width, height = width // 2 * 2, height // 2 * 2
        return cls(layout, width, height, map.integer("hexsidelength", 0))

    @property
    def layout(self) -> Layout:
        """Ours. Beginning at an odd row or column makes the others the shifted ones."""
        axis, _ = STAGGERS[self.tiled_layout]
        first = self.first.row if axis == "y" else self.first.column
        return _LAYOUTS[axis, "even" if self.tiled_layout.is_shifted(first) else "odd"]

    def to_pixels(self, point: Point) -> Point:
        """
        >>> Geometry(Layout.ODD_R, 56, 64, 32).to_pixels(Layout.ODD_R.centre(Hex(1, 0)))
        (56.0, 80.0)
        """
        (across, down), (left, top) = self._scale_and_shift
        return round(point[0] * across + left, 2), round(point[1] * down + top, 2)

    def to_board(self, pixel: Point) -> Point:
        (across, down), (left, top) = self._scale_and_shift
        return (pixel[0] - left) / across, (pixel[1] - top) / down

    def steps_for(self, offset: Point) -> tuple[Hex, Hex]:
        """By how many rows and columns pixels move a tile of an even line, and of an odd one."""
        layout, ((across, down), _) = self.tiled_layout, self._scale_and_shift
        (x, y), (odd_x, odd_y) = layout.centre(Hex(0, 0)), layout.centre(Hex(1, 1))
        even = layout.hex_at(x + offset[0] / across, y + offset[1] / down)
        # Rounded only once, so that no two tiles come to lie on one hex.
        to_x, to_y = layout.centre(even)
        odd = layout.hex_at(odd_x + to_x - x, odd_y + to_y - y)
        return even, Hex(odd.row - 1, odd.column - 1)

    @cached_property
    def _scale_and_shift(self) -> tuple[Point, Point]:
        pointy = self.tiled_layout.pointy
        along, across = (self.width, self.height) if pointy else (self.height, self.width)
        along -= along % 2  # Every Tiled steps by two whole halves.
        step = (across + self.side) // 2
        line, place = self.first if pointy else reversed(self.first)
        centre = (
            (place + (1 if self.tiled_layout.is_shifted(line) else 0.5)) * along,
            line * step + across / 2,
        )
        x, y = centre if pointy else reversed(centre)
        scale = (along, step / PITCH) if pointy else (step / PITCH, along)
        first_x, first_y = self.layout.centre(Hex(0, 0))
        return scale, (x - first_x * scale[0], y - first_y * scale[1])


def _rounds_sizes(version: str) -> bool:
    """Whether this Tiled rounded a tile's size down to even numbers.

    The oldest wrote no version, and the snapshots of those years wrote their date.

    >>> [_rounds_sizes(it) for it in ("", "1.9.2", "1.10.0", "2019.12.02", "1.10.1", "1.11")]
    [True, True, True, True, False, False]
    """
    numbers = [int(it) for it in re.findall("[0-9]{1,4}", version[:20])]
    return not [1, 10, 1] <= numbers < [2000]
