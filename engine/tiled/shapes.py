"""A map's objects: what each stands for, and on which hexes or sides it lies."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from dampfross.engine.checks.terrain import too_many_cities
from dampfross.engine.map import MAX_CITIES, Hex, Layout, Point, Side
from dampfross.engine.map.chains import Chain, nearest_corner
from dampfross.engine.messages import Message
from dampfross.engine.tiled.geometry import Geometry
from dampfross.engine.tiled.inheriting import Inheritance, WholeObject
from dampfross.engine.tiled.layers import Layer
from dampfross.engine.tiled.parts import Part, too_much

ENTRY = "dampfross-entry"
"""The property that ties an object to an entry of the map that was written, counted from 1."""
MAX_POINTS = 50_000
_MOST_FREEHAND = 3000
"""In hexes. Following a line that does not run from corner to corner is slow."""


class Kind(StrEnum):
    """An object's class in Tiled."""

    ORIGIN = "origin"
    RIVER = "river"
    BORDER = "border"
    BARRIER = "barrier"
    FERRY = "ferry"
    COUNTRY = "country"
    LABEL = "label"
    CITY = "city"


LAYER_NAMES = {
    Kind.ORIGIN: "Origin",
    Kind.RIVER: "Rivers",
    Kind.BORDER: "Borders",
    Kind.BARRIER: "Barriers",
    Kind.FERRY: "Ferries",
    Kind.COUNTRY: "Countries",
    Kind.LABEL: "Labels",
    Kind.CITY: "Cities",
}
_KINDS = {name.lower(): kind for kind in Kind for name in (kind.value, LAYER_NAMES[kind])}
_LINES = (Kind.RIVER, Kind.BORDER, Kind.BARRIER, Kind.FERRY)


class Shape(NamedTuple):
    kind: Kind | None
    """None if it means nothing on a board."""
    name: str
    pixels: list[Point]
    """A line's points, or the middle of anything else."""
    properties: Mapping[str, Part]
    entry: int | None = None
    """Counted from 0."""
    id: float = 0
    """Tiled's, which is higher for a later object."""

    def hexes(self, geometry: Geometry) -> list[Hex]:
        return [geometry.layout.hex_at(*geometry.to_board(it)) for it in self.pixels]

    def route(self, geometry: Geometry) -> list[Hex]:
        stops, layout = self.hexes(geometry), geometry.layout
        return [stops[0], *(at for leg in pairwise(stops) for at in layout.line(*leg)[1:])]

    def sides(self, geometry: Geometry) -> Iterator[Side]:
        layout = geometry.layout
        corners = (nearest_corner(layout, geometry.to_board(it)) for it in self.pixels)
        for one, other in pairwise(corners):
            shared = [at for at in one if at in other]
            if len(shared) == 2:
                yield Side(*shared)
            elif one != other:
                yield from _straight(layout, *map(layout.corner_point, (one, other)))


def _straight(layout: Layout, start: Point, end: Point) -> list[Side]:
    return Chain.begin(layout, start).reach(end).sides


def shapes_in(layers: Iterable[Layer], inheritance: Inheritance, geometry: Geometry) -> list[Shape]:
    """Those of hidden layers too, since hiding one only clears the view."""
    shapes = []
    cities, points, freehand = 0, 0, 0.0
    for layer in layers:
        usual = _kind_named(layer.part.text("class")) or _kind_named(layer.part.text("name"))
        for part in layer.part.parts("objects"):
            shape = _shape(inheritance.complete(part), layer.offset, usual, MAX_POINTS - points)
            shapes.append(shape)
            cities += shape.kind is Kind.CITY
            points += len(shape.pixels)
            legs = (math.dist(*it) for it in pairwise(map(geometry.to_board, shape.pixels)))
            # Only a ferry goes from centre to centre.
            freehand += sum(it for it in legs if it > (1.1 if shape.kind is Kind.FERRY else 0.7))
            if cities > MAX_CITIES:
                raise part.refusal(too_many_cities())
            if points > MAX_POINTS:
                raise part.refusal(too_much())
            if freehand > _MOST_FREEHAND:
                message = Message(
                    "too-large",
                    "The rivers, borders and ferries up to here are more than {limit} hexes long.",
                    limit=_MOST_FREEHAND,
                )
                raise part.refusal(message)
    return shapes


def _kind_named(name: str) -> Kind | None:
    return _KINDS.get(name[:50].strip().lower())


def _shape(whole: WholeObject, offset: Point, usual: Kind | None, most_points: int) -> Shape:
    part, properties = whole.part, whole.properties
    name = part.text("name")
    width, height = part.number("width", 0), part.number("height", 0)
    line = next((key for key in ("polyline", "polygon") if key in part), None)
    kind = _kind_named(whole.class_name) or usual
    if kind is None or (kind in _LINES) != bool(line) or (kind is Kind.ORIGIN and name):
        # Before Tiled had points, objects without a size did for them.
        is_point = part.flag("point") or not (width or height or line or whole.is_tile)
        kind = Kind.CITY if is_point else None
    if kind is Kind.LABEL and (texts := part.parts("text")):
        name = texts[0].text("text")
    entry = properties[ENTRY].whole("value") - 1 if ENTRY in properties else None
    is_nameless = not name.strip() and entry is None
    if kind is None or (is_nameless and kind in (Kind.CITY, Kind.COUNTRY, Kind.LABEL)):
        return Shape(None, name, [], {})
    points = _points(part, line, most_points) if line else [whole.middle]
    # Left out, it is 0. Left empty, it was lost.
    x, y = (part.number(key, None if key in part else 0) for key in "xy")
    x, y = x + offset[0], y + offset[1]
    angle = math.radians(part.number("rotation", 0))
    cos, sin = math.cos(angle), math.sin(angle)
    pixels = [(x + dx * cos - dy * sin, y + dx * sin + dy * cos) for dx, dy in points]
    return Shape(kind if pixels else None, name, pixels, properties, entry, part.number("id", 0))


def _points(part: Part, key: str, most: int) -> list[Point]:
    if isinstance(part[key], str):
        numbers = re.split(r"[\s,]+", part.text(key).strip(), maxsplit=2 * most)
        if len(numbers) > 2 * most:
            raise part.refusal(too_much())
        values = [part.as_number(it, key) for it in numbers if it]
        points = list(zip(values[::2], values[1::2], strict=False))
    else:
        points = [(it.number("x"), it.number("y")) for it in part.parts(key)]
    return points + points[:1] if key == "polygon" else points
