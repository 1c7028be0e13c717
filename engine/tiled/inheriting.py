"""What an object takes from its template and from its tile."""

from collections import ChainMap
from collections.abc import Mapping
from typing import NamedTuple

from dampfross.engine.map import Point
from dampfross.engine.tiled.layers import tile_number
from dampfross.engine.tiled.parts import Part
from dampfross.engine.tiled.sources import Sources
from dampfross.engine.tiled.tiles import Tilesets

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
_FORMS = ("point", "ellipse", "polyline", "polygon", "text")


class WholeObject(NamedTuple):
    part: Part
    class_name: str
    properties: Mapping[str, Part]
    middle: Point
    """From its x and y, before it is turned."""
    is_tile: bool


class Inheritance:
    """As in Tiled, an object's own values come first, then its template's, then its tile's."""

    def __init__(self, sources: Sources, tilesets: Tilesets) -> None:
        self._sources, self._tilesets = sources, tilesets
        self._of_templates: dict[int, Tilesets] = {}
        self._of_tiles: dict[int, dict[str, Part]] = {}

    def complete(self, own: Part) -> WholeObject:
        template = own.text("template") and self._sources.named_by(own, "template")
        template = template or own.alike({})
        model = next(iter(template.parts("object") or template.parts("objects")), own.alike({}))
        part = _merged(own, model) if model else own
        class_name = own.class_name() or model.class_name()
        properties = ChainMap(own.properties(), model.properties())
        if number := tile_number(own):
            tileset, tile = self._tilesets.described(number)
        elif number := tile_number(model):
            tileset, tile = self._tilesets_of(template).described(number)
        else:
            middle = part.number("width", 0) / 2, part.number("height", 0) / 2
            return WholeObject(part, class_name, properties, middle, is_tile=False)
        if id(tile) not in self._of_tiles:
            self._of_tiles[id(tile)] = tile.properties()
        properties.maps.append(self._of_tiles[id(tile)])
        middle = _tile_middle(part, tileset, tile)
        return WholeObject(part, class_name or tile.class_name(), properties, middle, is_tile=True)

    def _tilesets_of(self, template: Part) -> Tilesets:
        """A template numbers its tile by a tileset of its own."""
        if id(template) not in self._of_templates:
            self._of_templates[id(template)] = Tilesets(template, self._sources, ())
        return self._of_templates[id(template)]


def _merged(own: Part, model: Part) -> Part:
    has_form = any(own.get(it) for it in _FORMS)
    inherited = {key: it for key, it in model.items() if not (has_form and key in _FORMS)}
    # To Tiled, an empty name or size is one that is not given.
    blank = [key for key in ("width", "height") if not own.number(key, 0)]
    blank += [] if own.text("name") else ["name"]
    return own.alike(inherited | {key: it for key, it in own.items() if key not in blank})


def _tile_middle(part: Part, tileset: Part, tile: Part) -> Point:
    anchor = _ANCHORS[tileset.word("objectalignment", _ANCHORS, "unspecified")]
    shift = next(iter(tileset.parts("tileoffset")), tileset.alike({}))

    def along(axis: str, extent: str, share: float) -> float:
        natural = tile.number(extent, 0) or tile.number(f"image{extent}", 0)
        natural = natural or tileset.number(f"tile{extent}", 0)
        size = part.number(extent, 0) or natural
        return (0.5 - share) * size + shift.number(axis, 0) * (
            size / natural if natural >= 1 else 1
        )

    return along("x", "width", anchor[0]), along("y", "height", anchor[1])
