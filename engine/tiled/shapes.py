"""A map's objects: what each stands for, and on which hexes or sides it lies."""

import math
import re
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from dampfross.engine.checks.terrain import too_many_cities
from dampfross.engine.map import MAX_CITIES, Grid, Hex, Point, Side
from dampfross.engine.map.chains import Chain, nearest_corner
from dampfross.engine.map.kinds import PLACED_KINDS
from dampfross.engine.map.kinds.base import Form, ItemKind
from dampfross.engine.map.kinds.cities import CITIES
from dampfross.engine.messages import Message
from dampfross.engine.tiled.elements import Element, over_budget
from dampfross.engine.tiled.geometry import Geometry
from dampfross.engine.tiled.layers import Layer, tile_number
from dampfross.engine.tiled.sources import Sources
from dampfross.engine.tiled.tiles import Tilesets

ENTRY = "dampfross-entry"
"""The property that ties an object to an entry of the map that was written, counted from 1."""
ALSO = "also"
"""The property of an object that is a further hex of the city with its name."""
MAX_POINTS = 50_000
_MOST_FREEHAND = 3000
"""In hexes. Following a line that does not run from corner to corner is slow."""

ORIGIN = "origin"
"""The class of the object that marks A1."""
OBJECT_KINDS = {kind.noun: kind for kind in sorted(PLACED_KINDS, key=lambda kind: kind.form)}
"""By their class in Tiled, from the lowest layer up. A layer is named after its kind's key."""
_CLASSES = {name: it.noun for it in PLACED_KINDS for name in (it.noun, it.key)} | {ORIGIN: ORIGIN}
_FORM_OF = {kind.noun: kind.form for kind in PLACED_KINDS}
_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
    "unspecified": (0, 1),
}
"""Where a tile object's x and y lie, as shares of its width and height."""
_OUTLINE_KEYS = ("point", "ellipse", "polyline", "polygon", "text")


def shown_text(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


def side_is_shown(side: Side, grid: Grid) -> bool:
    return side.a in grid and side.b in grid and grid.layout.adjacent(*side)


def is_shown(kind: ItemKind[Any], item: Any, grid: Grid) -> bool:
    """Whether it gets at least one object. Writing and reading must agree on faulty ones."""
    if kind.form is Form.SIDES:
        return any(side_is_shown(it, grid) for it in getattr(item, kind.place_field))
    within = [at in grid for at in kind.hexes_of(item)]
    if kind.form is Form.ROUTE:
        return len(within) > 1 and all(within)
    return within[0] if kind.form is Form.POINT else any(within)


class Shape(NamedTuple):
    kind: str
    """Its class; empty if it means nothing on a board."""
    name: str
    pixels: list[Point]
    """A line's points, or the middle of anything else."""
    properties: Mapping[str, Element]
    entry: int | None = None
    """Counted from 0."""
    id: float = 0
    """Tiled's, which is higher for a later object."""

    @property
    def is_further_hex(self) -> bool:
        return ALSO in self.properties and self.properties[ALSO].flag("value")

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
                start, end = layout.corner_point(one), layout.corner_point(other)
                yield from Chain.begin(layout, start).reach(end).sides


class ResolvedObject(NamedTuple):
    element: Element
    class_name: str
    properties: Mapping[str, Element]
    middle: Point
    """From its x and y, before it is turned."""
    is_tile: bool


class Inheritance:
    """As in Tiled, an object's own values come first, then its template's, then its tile's."""

    def __init__(self, sources: Sources, tilesets: Tilesets) -> None:
        self._sources, self._tilesets = sources, tilesets
        self._of_templates: dict[int, Tilesets] = {}
        self._of_tiles: dict[int, dict[str, Element]] = {}

    def resolve(self, own: Element) -> ResolvedObject:
        template = own.text("template") and self._sources.referenced(own, "template")
        template = template or own.with_values({})
        model = template.child("object") or template.child("objects")
        element = _merged(own, model) if model else own
        class_name = own.class_name() or model.class_name()
        properties = ChainMap(own.properties(), model.properties())
        if number := tile_number(own):
            tileset, tile, _ = self._tilesets.lookup(number)
        elif number := tile_number(model):
            tileset, tile, _ = self._tilesets_of(template).lookup(number)
        else:
            middle = element.number("width", 0) / 2, element.number("height", 0) / 2
            return ResolvedObject(element, class_name, properties, middle, is_tile=False)
        if id(tile) not in self._of_tiles:
            self._of_tiles[id(tile)] = tile.properties()
        properties.maps.append(self._of_tiles[id(tile)])
        middle, class_name = _tile_middle(element, tileset, tile), class_name or tile.class_name()
        return ResolvedObject(element, class_name, properties, middle, is_tile=True)

    def _tilesets_of(self, template: Element) -> Tilesets:
        """A template numbers its tile by a tileset of its own."""
        if id(template) not in self._of_templates:
            self._of_templates[id(template)] = Tilesets(template, self._sources, ())
        return self._of_templates[id(template)]


def shapes_in(layers: Iterable[Layer], inheritance: Inheritance, geometry: Geometry) -> list[Shape]:
    """Those of hidden layers too, since hiding one only clears the view."""
    shapes = []
    cities, points, freehand = 0, 0, 0.0
    for layer in layers:
        usual = _kind_named(layer.element.text("class")) or _kind_named(layer.element.text("name"))
        for element in layer.element.children("objects"):
            shape = _shape(inheritance.resolve(element), layer.offset, usual, MAX_POINTS - points)
            shapes.append(shape)
            cities += shape.kind == CITIES.noun and not shape.is_further_hex
            points += len(shape.pixels)
            legs = (math.dist(*it) for it in pairwise(map(geometry.to_board, shape.pixels)))
            # Only a route goes from centre to centre.
            step = 1.1 if _FORM_OF.get(shape.kind) is Form.ROUTE else 0.7
            freehand += sum(it for it in legs if it > step)
            if cities > MAX_CITIES:
                raise element.file_error(too_many_cities())
            if points > MAX_POINTS:
                raise element.file_error(over_budget())
            if freehand > _MOST_FREEHAND:
                message = Message(
                    "too-large",
                    "The rivers, borders and ferries up to here are more than {limit} hexes long.",
                    limit=_MOST_FREEHAND,
                )
                raise element.file_error(message)
    return shapes


def _kind_named(name: str) -> str:
    return _CLASSES.get(name[:50].strip().lower(), "")


def _shape(resolved: ResolvedObject, offset: Point, usual: str, most_points: int) -> Shape:
    element, properties = resolved.element, resolved.properties
    name = element.text("name")
    width, height = element.number("width", 0), element.number("height", 0)
    line = next((key for key in ("polyline", "polygon") if key in element), None)
    kind = _kind_named(resolved.class_name) or usual
    is_line = _FORM_OF.get(kind) in (Form.SIDES, Form.ROUTE)
    if not kind or is_line != bool(line) or (kind == ORIGIN and name):
        # Before Tiled had points, objects without a size did for them.
        is_point = element.flag("point") or not (width or height or line or resolved.is_tile)
        kind = CITIES.noun if is_point else ""
    if _FORM_OF.get(kind) is Form.TEXT and (texts := element.children("text")):
        name = texts[0].text("text")
    entry = properties[ENTRY].integer("value") - 1 if ENTRY in properties else None
    is_nameless = not name.strip() and entry is None
    if not kind or (is_nameless and not line and kind != ORIGIN):
        return Shape("", name, [], {})
    points = _points(element, line, most_points) if line else [resolved.middle]
    # Left out, it is 0. Left empty, it was lost.
    x, y = (element.number(key, None if key in element else 0) for key in "xy")
    x, y = x + offset[0], y + offset[1]
    angle = math.radians(element.number("rotation", 0))
    cos, sin = math.cos(angle), math.sin(angle)
    pixels = [(x + dx * cos - dy * sin, y + dx * sin + dy * cos) for dx, dy in points]
    return Shape(kind if pixels else "", name, pixels, properties, entry, element.number("id", 0))


def _points(element: Element, key: str, most: int) -> list[Point]:
    if isinstance(element[key], str):
        numbers = re.split(r"[\s,]+", element.text(key).strip(), maxsplit=2 * most)
        if len(numbers) > 2 * most:
            raise element.file_error(over_budget())
        values = [element.as_number(it, key) for it in numbers if it]
        points = list(zip(values[::2], values[1::2], strict=False))
    else:
        points = [(it.number("x"), it.number("y")) for it in element.children(key)]
    return points + points[:1] if key == "polygon" else points


def _merged(own: Element, model: Element) -> Element:
    has_form = any(own.get(it) for it in _OUTLINE_KEYS)
    inherited = {key: it for key, it in model.items() if not (has_form and key in _OUTLINE_KEYS)}
    # To Tiled, an empty name or size is one that is not given.
    blank = [key for key in ("width", "height") if not own.number(key, 0)]
    blank += [] if own.text("name") else ["name"]
    return own.with_values(inherited | {key: it for key, it in own.items() if key not in blank})


def _tile_middle(element: Element, tileset: Element, tile: Element) -> Point:
    anchor = _ANCHORS[tileset.word("objectalignment", _ANCHORS, "unspecified")]
    shift = tileset.child("tileoffset")

    def along(axis: str, extent: str, share: float) -> float:
        natural = tile.number(extent, 0) or tile.number(f"image{extent}", 0)
        natural = natural or tileset.number(f"tile{extent}", 0)
        size = element.number(extent, 0) or natural
        scale = size / natural if natural >= 1 else 1
        return (0.5 - share) * size + shift.number(axis, 0) * scale

    return along("x", "width", anchor[0]), along("y", "height", anchor[1])
