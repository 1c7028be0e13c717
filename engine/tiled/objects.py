"""From a map's cities, rivers and the rest to Tiled's objects, in the shape of its JSON."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from dampfross.engine.checks.sides import corner_links
from dampfross.engine.map import Corner, Hex, Layout, Map, Point, Side
from dampfross.engine.tiled.geometry import Geometry
from dampfross.engine.tiled.shapes import ENTRY, Kind
from dampfross.engine.tiled.showing import is_shown, shown_text, side_is_shown

Data: TypeAlias = dict[str, Any]

_TYPES = {str: "string", int: "int", bool: "bool"}
_LETTER = 20
"""The size of a label's letters, in pixels."""


def properties(values: Mapping[str, str | int | bool]) -> list[Data]:
    return [
        {"name": name, "type": _TYPES[type(it)], "value": it} for name, it in sorted(values.items())
    ]


def objects_of(map: Map, geometry: Geometry) -> dict[Kind, list[Data]]:
    """Only cities are points, so that other programs do not take anything else for one."""
    objects: dict[Kind, list[Data]] = {kind: [] for kind in Kind}
    layout = map.layout

    def add(kind: Kind, name: str, shape: Data, entry: int = 0, **values: str | int | bool) -> None:
        own = properties(values | ({ENTRY: entry} if entry else {}))
        usual = {"name": shown_text(name), "type": kind.value, "width": 0, "height": 0}
        objects[kind].append(usual | shape | {"rotation": 0, "visible": True, "properties": own})

    def box(at: Hex, width: int = 0, height: int = 0) -> Data:
        x, y = geometry.to_pixels(layout.centre(at))
        return {"x": x - width / 2, "y": y - height / 2, "width": width, "height": height}

    def line(points: Iterable[Point]) -> Data:
        pixels = [geometry.to_pixels(it) for it in points]
        left, top = pixels[0]
        steps = [{"x": round(x - left, 2), "y": round(y - top, 2)} for x, y in pixels]
        return {"x": left, "y": top, "polyline": steps}

    def add_sides(kind: Kind, sides: Iterable[Side], name: str = "", entry: int = 0) -> None:
        for strand in _strands(layout, (it for it in sides if side_is_shown(it, map.grid))):
            add(kind, name, line(layout.corner_point(it) for it in strand), entry)

    add(Kind.ORIGIN, "", box(Hex(0, 0), 8, 8))
    for entry, river in enumerate(map.rivers, 1):
        add_sides(Kind.RIVER, river.sides, river.name, entry)
    add_sides(Kind.BORDER, map.borders)
    add_sides(Kind.BARRIER, map.barriers)
    for entry, ferry in enumerate(map.ferries, 1):
        if is_shown(ferry, map.grid):
            route = line(layout.centre(at) for at in ferry.route)
            add(Kind.FERRY, ferry.name, route, entry, length=ferry.length or 0)
    for entry, country in enumerate(map.countries, 1):
        for at in filter(map.grid.__contains__, country.at):
            add(Kind.COUNTRY, country.name, box(at, 28, 28) | {"ellipse": True}, entry)
    for entry, label in enumerate(map.labels, 1):
        if is_shown(label, map.grid):
            text = {"text": shown_text(label.text), "pixelsize": _LETTER, "italic": True}
            text |= {"halign": "center", "valign": "center"}
            frame = box(label.at, _LETTER * min(len(label.text) + 1, 50), 2 * _LETTER)
            add(Kind.LABEL, "", frame | {"text": text}, entry)
    for entry, city in enumerate(map.cities, 1):
        if is_shown(city, map.grid):
            point, numbers = box(city.at) | {"point": True}, " ".join(f"{n}" for n in city.numbers)
            add(Kind.CITY, city.name, point, entry, numbers=numbers, start=city.start)
    return objects


def _strands(layout: Layout, sides: Iterable[Side]) -> Iterator[list[Corner]]:
    """Few lines that run along every side once."""
    ways = corner_links(layout, sides)
    # A line that began in the middle would leave two for later.
    for start in sorted(ways, key=lambda it: (1, 3, 2).index(len(ways[it]))):
        while ways[start]:
            strand = [start]
            while ways[here := strand[-1]]:
                strand.append(ways[here].pop(0))
                ways[strand[-1]].remove(here)
            yield strand
