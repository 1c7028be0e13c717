"""The one board painter, for the screen, for pictures and for paper."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from dampfross.editor.drawing import borders, cities, coordinates, crossings, ferries
from dampfross.editor.drawing.bends import Bends
from dampfross.editor.drawing.coast import paint_coast
from dampfross.editor.drawing.coordinates import MARGIN, Crop
from dampfross.editor.drawing.grid import paint_grid, paint_rim
from dampfross.editor.drawing.ground import Ground, Owners
from dampfross.editor.drawing.lettering import paint_captions, paint_halos
from dampfross.editor.drawing.names import FULL_DETAIL, Names
from dampfross.editor.drawing.patterns import LATTICE, paint_dots, paint_impassable, paint_patterns
from dampfross.editor.drawing.relief import PEAKS, WAVES, paint_relief
from dampfross.editor.drawing.rivers import paint_rivers
from dampfross.editor.drawing.shapes import hexagon, pen, polygon, square
from dampfross.editor.drawing.style import Layer, Style
from dampfross.editor.drawing.surface import Backdrop, Look, Surface
from dampfross.editor.drawing.terrain import ground_colour, paint_terrain
from dampfross.editor.drawing.towns import paint_towns
from dampfross.editor.drawing.track import TrackPainter
from dampfross.engine.map import (
    MOUNTAIN,
    SEA,
    City,
    Grid,
    Hex,
    Label,
    Layout,
    Map,
    Point,
    River,
    Terrain,
    Territory,
    find_territory,
)

__all__ = ["BoardPainter", "Layer", "Style", "render_image", "terrain_colour", "terrain_icon"]

_STYLE = Style()
_MINIATURE = 10
"""The scale at which cities have no numbers, and borders no dashes."""
_Part = TypeVar("_Part")
_Item = TypeVar("_Item")


class BoardPainter:
    """Paints one map in one style, on any paint device.

    Given the painter from `before` an edit, it takes over what the edit left alone. If it is
    `dragging`, names stay where they were although lines or foreign land have changed. Names keep
    off the points that are `in_the_way` where they can. Beyond `crop` the map must be empty.
    """

    def __init__(
        self,
        map: Map,
        territory: Territory,
        style: Style = _STYLE,
        before: "BoardPainter | None" = None,
        *,
        dragging: bool = False,
        in_the_way: Sequence[Point] = (),
        crop: Crop | None = None,
    ) -> None:
        self.map, self.territory, self.style = map, territory, style
        self._parts: dict[str, tuple[object, Any]] = dict(before._parts) if before else {}
        grid, layout, part = map.grid, map.layout, self._part

        def shown(layer: Layer, items: tuple[_Item, ...]) -> tuple[_Item, ...]:
            return items if style.shows(layer) else ()

        self.crop = crop or Crop.whole(grid)
        self.bounds = part("bounds", _card, grid, self.crop, map.cities, map.labels)
        """The card that the board is printed on, in board units."""
        abroad = territory if style.shows(Layer.COUNTRIES) else {}
        owners = part("owners", Owners, grid, abroad, [it.name for it in map.countries])
        self._ground = Ground(map, owners)
        rivers = shown(Layer.RIVERS, map.rivers)
        self._rivers = part("rivers", _river_bends, layout, rivers)
        self._borders = part("borders", Bends, layout, shown(Layer.BORDERS, map.borders))
        self._barriers = part("barriers", Bends, layout, shown(Layer.BARRIERS, map.barriers))
        self._sites = part("sites", cities.sites_of, grid, shown(Layer.CITIES, map.cities))
        self._ferries = part(
            "ferries", ferries.curves_of, layout, shown(Layer.FERRIES, map.ferries)
        )
        spans = shown(Layer.CROSSINGS, map.crossings)
        self._crossings = part("crossings", crossings.curves_of, layout, spans)
        labels = [(it, map.is_water(it.at)) for it in shown(Layer.LABELS, map.labels)]
        setting = rivers, owners, (self._rivers, self._borders, self._barriers)
        self._beside_names: tuple[Any, ...] = (
            before._beside_names if dragging and before and before.map.grid == grid else setting
        )
        rivers, owners, lines = self._beside_names
        named = self._sites, labels, rivers, self._ferries, self._crossings, owners
        self.names = part("names", Names, grid, self.bounds, style, *named, lines, in_the_way)

    def paint(
        self,
        painter: QPainter,
        area: QRectF,
        scale: float,
        track: TrackPainter | None = None,
        backdrop: Backdrop | None = None,
    ) -> None:
        """Paint all that touches `area`. The painter must be set to board units.

        `scale` is the size of a hex in screen pixels. Below `FULL_DETAIL`, names and lines are
        magnified and small things left out; for paper, give more than that.
        """
        if not self.map.grid:
            return
        style, ground = self.style, self._ground
        surface = Surface(painter, area, scale, self.map.layout, style.inks)
        patch = ground.patch(area)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if style.shows(Layer.TERRAIN):
            painter.fillRect(self.bounds, QColor(style.inks.card))
            paint_terrain(surface, ground, patch)
            if style.patterns:
                paint_patterns(surface, ground, patch)
            paint_impassable(surface, ground, patch)
            paint_coast(surface, ground, patch)
            paint_relief(surface, ground, patch, only_peaks=style.patterns)
        if backdrop:
            backdrop(surface)
        if style.grid:
            paint_grid(surface, ground, patch, bold=backdrop is not None, solid=style.solid_grid)
        if style.dots:
            paint_dots(surface, ground, patch)
        paint_rim(surface, ground, patch)
        if style.shows(Layer.COORDINATES):
            coordinates.paint_coordinates(surface, self.map.names, self.crop)
        paint_towns(surface, self._sites)
        borders.paint_border_bands(surface, self._borders)
        paint_rivers(surface, self.map, self._rivers)
        borders.paint_borders(surface, self._borders)
        borders.paint_barriers(surface, self._barriers)
        if style.hex_names:
            coordinates.paint_hex_names(surface, self.map)
        ferries.paint_ferries(surface, self._ferries)
        crossings.paint_crossings(surface, self._crossings)
        names = self.names.touching(area, scale)
        paint_halos(surface, names)
        if track:
            # Where track runs through a name, both must stay legible.
            track.paint(painter, area, scale, patterns=style.patterns)
            paint_halos(surface, names, thin=True)
        ferries.paint_ferry_lengths(surface, self._ferries)
        crossings.paint_plates(surface, self._crossings)
        cities.paint_cities(surface, self._sites)
        paint_captions(surface, names)
        painter.restore()

    def paint_cities(self, painter: QPainter, hexes: Iterable[Hex], scale: float) -> None:
        """Paint the cities on these hexes once more, with their names, over what marks them."""
        centres = set(map(self.map.layout.centre, hexes))
        sites = {index: it for index, it in enumerate(self._sites) if it.centre in centres}
        if sites:
            surface = Surface(painter, self.bounds, scale, self.map.layout, self.style.inks)
            names = [it for it, index in self.names.city_names(scale).items() if index in sites]
            paint_halos(surface, names)
            cities.paint_cities(surface, list(sites.values()))
            paint_captions(surface, names)

    def paint_miniature(self, painter: QPainter) -> None:
        """Only what shows on a board of a few centimetres, which is far sooner drawn in curves."""
        inks = self.style.inks
        inks = replace(inks, sea=inks.river, lake=inks.river) if self.style.patterns else inks
        surface = Surface(painter, self.bounds, _MINIATURE, self.map.layout, inks)
        patch = self._ground.patch(self.bounds)
        paint_terrain(surface, self._ground, patch)
        paint_rim(surface, self._ground, patch)
        paint_rivers(surface, self.map, self._rivers)
        borders.paint_borders(surface, self._borders)
        cities.paint_cities(surface, self._sites)

    def changes(self, before: "BoardPainter", scale: float) -> list[QRectF] | None:
        """The areas that look different from `before` at this scale, or None for everything."""
        if self._setting != before._setting:
            return None
        areas = self._ground.changes(before._ground)
        if self.style.hex_names:
            # From afar a hex's name is larger than the hex.
            areas = [it.adjusted(-20 / scale, -8 / scale, 20 / scale, 8 / scale) for it in areas]
        areas += self._rivers.changes(before._rivers)
        areas += self._borders.changes(before._borders)
        areas += self._barriers.changes(before._barriers)
        areas += cities.city_changes(self._sites, before._sites)
        areas += ferries.ferry_changes(self._ferries, before._ferries)
        areas += crossings.crossing_changes(self._crossings, before._crossings)
        return areas + self.names.changes(before.names, scale)

    @property
    def _setting(self) -> tuple[object, ...]:
        return self.map.grid, self.bounds, self.style, self.map.terrains, self.map.naming

    def _part(self, name: str, make: Callable[..., _Part], *inputs: object) -> _Part:
        """`make(*inputs)`, or the part from before if that was made of the same."""
        kept = self._parts.get(name)
        part: _Part = kept[1] if kept and kept[0] == inputs else make(*inputs)
        self._parts[name] = inputs, part
        return part


def terrain_colour(terrain: Terrain) -> QColor:
    return ground_colour(terrain, _STYLE.inks)


def terrain_icon(terrain: Terrain, size: int) -> QPixmap:
    """A hex of this terrain, `size` pixels high."""
    icon = QPixmap(size, size)
    icon.fill(QColor(0, 0, 0, 0))
    scale = size / 1.24
    with QPainter(icon) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(size / 2, size / 2)
        painter.scale(scale, scale)
        painter.setPen(pen(_STYLE.inks.edge, 0.05))
        painter.setBrush(terrain_colour(terrain))
        painter.drawPolygon(polygon(hexagon(Layout.ODD_R)))
        if motif := LATTICE if terrain.impassable else {MOUNTAIN: PEAKS, SEA: WAVES}.get(terrain):
            motif.draw(painter, 0, Look(Layout.ODD_R, _STYLE.inks, scale, 0))
    return icon


def render_image(
    map: Map, width_px: int, territory: Territory | None = None, style: Style = _STYLE
) -> QImage:
    """A picture of the whole board. A small one is a true miniature, with nothing magnified."""
    board = BoardPainter(map, find_territory(map) if territory is None else territory, style)
    scale = width_px / board.bounds.width()
    height_px = max(round(board.bounds.height() * scale), 1)
    image = QImage(width_px, height_px, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-board.bounds.topLeft())
        board.paint(painter, board.bounds, max(scale, FULL_DETAIL))
    return image


def _card(grid: Grid, crop: Crop, places: Sequence[City], labels: Sequence[Label]) -> QRectF:
    """The hexes and a margin, and more where a city or a label lies off the edge."""
    card = crop.area(grid).adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)
    for at in [it.at for it in places] + [it.at for it in labels]:
        if at not in grid:
            card |= square(grid.layout.centre(cities.shown_at(grid, at)), 2)
    return card


def _river_bends(layout: Layout, rivers: Sequence[River]) -> Bends:
    return Bends(layout, (side for river in rivers for side in river.sides))
