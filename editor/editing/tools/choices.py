"""What the user has chosen to paint with. It holds for all of a window's maps."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from dampfross.engine.map import MOUNTAIN, PLAIN, Map, Terrain

BRUSH_RADII = (0, 1, 2)


class Picking(Enum):
    """How the selection tool picks hexes."""

    RECTANGLE = auto()
    LASSO = auto()
    TERRAIN = auto()


class ToolChoices(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tool = "brush"
        """The name of the current tool in the catalogue."""
        self.radius = BRUSH_RADII[0]
        self.erasing = False
        """Whether the pens erase, the country brush paints home land, and hexes are put back."""
        self.picking = Picking.RECTANGLE
        self.growing = False
        """Whether a click with the city tool adds a hex to the selected city, or takes one away."""
        self._symbol = MOUNTAIN.symbol

    def terrain_on(self, map: Map) -> Terrain:
        """The chosen terrain, or plain if it is one that only another map declares."""
        return map.terrain_by_symbol.get(self._symbol, PLAIN)

    def choose_tool(self, name: str) -> None:
        if name != self.tool:
            self.tool, self.erasing, self.growing = name, False, False
        self.changed.emit()

    def choose_terrain(self, terrain: Terrain) -> None:
        """Also takes up the brush, unless the tool at hand paints terrain."""
        self._symbol = terrain.symbol
        self.choose_tool("fill" if self.tool == "fill" else "brush")

    def prepare_for_islands(self) -> None:
        """On a sheet of nothing but sea, the first thing to paint is a lot of land."""
        self.radius, self.tool = BRUSH_RADII[-1], "brush"
        self.choose_terrain(PLAIN)

    def choose_picking(self, picking: Picking) -> None:
        """Also takes up the selection tool."""
        self.picking = picking
        self.choose_tool("select")

    def choose_radius(self, radius: int) -> None:
        if radius in BRUSH_RADII:
            self.radius = radius
            self.changed.emit()

    def choose_erasing(self, erasing: bool) -> None:
        self.erasing = erasing
        self.changed.emit()

    def choose_growing(self, growing: bool) -> None:
        self.growing = growing
        self.changed.emit()
