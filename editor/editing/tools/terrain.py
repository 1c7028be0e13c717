"""The terrain brush, the eraser and the fill."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.drawing.board import terrain_colour
from dampfross.editor.drawing.marks import mark_hexes
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.tools.base import POINTED, EditTool
from dampfross.editor.editing.tools.brush import Brush
from dampfross.editor.editing.tools.choices import ToolChoices
from dampfross.editor.editing.tools.name_box import NameBox
from dampfross.engine.map import PLAIN, SEA, VOID, Hex, Map, Terrain, Territory
from dampfross.engine.map.edits.painting import flood_fill, paint_terrain
from dampfross.engine.map.kinds.countries import keep_countries
from dampfross.engine.map.kinds.terrains import terrain_title
from dampfross.engine.map.kinds.underlay import settle
from dampfross.engine.messages import tr


def _pick(tool: EditTool, at: Hex) -> None:
    terrain = tool.map.terrain_by_symbol.get(tool.map.symbol_at(at), VOID)
    if terrain is not VOID:
        tool.choices.choose_terrain(terrain)


class TerrainBrush(Brush):
    painted = Signal(object)
    """A stroke went over these hexes, whether or not it changed them."""

    _territory: Callable[[], Territory]

    def __init__(self, document: MapDocument, choices: ToolChoices, name_box: NameBox) -> None:
        super().__init__(document, choices, name_box)
        if set("".join(self.map.terrain)) == {SEA.symbol}:
            choices.prepare_for_islands()

    def terrain(self) -> Terrain:
        return self.choices.terrain_on(self.map)

    def step_name(self) -> str:
        return tr("Paint terrain")

    def hint(self) -> str:
        return tr(
            "{terrain}: drag to paint. Shift+click paints a line, right-click picks a terrain.",
            terrain=terrain_title(self.terrain()),
        )

    def tint(self) -> QColor:
        return terrain_colour(self.terrain())

    def pick(self, at: Hex) -> None:
        _pick(self, at)

    def begin(self) -> None:
        self._territory = self.document.exact_territory_later()

    def dab(self, hexes: list[Hex]) -> None:
        self.document.draft(paint_terrain(self.map, hexes, self.terrain().symbol))

    def end(self, hexes: list[Hex]) -> None:
        floods = not all(map(self.map.is_land, hexes))  # Only then is the wait worth it.
        territory = self._territory() if floods else {}
        meant = () if isinstance(self, Eraser) else hexes
        self.document.finish(
            self.step_name(), lambda map: settle(keep_countries(map, territory, hexes), meant)
        )
        self.painted.emit(hexes)


class Eraser(TerrainBrush):
    def terrain(self) -> Terrain:
        return PLAIN

    def step_name(self) -> str:
        return tr("Erase terrain")

    def hint(self) -> str:
        return tr("Drag to make hexes plain again. Cities, rivers and borders stay.")


class Fill(EditTool):
    def hint(self) -> str:
        if self.pointed in self.document.area:
            title = terrain_title(self.choices.terrain_on(self.map))
            return tr("{terrain}: click to fill the selection.", terrain=title)
        return tr(
            "{terrain}: click to fill an area of like terrain. Right-click picks a terrain.",
            terrain=terrain_title(self.choices.terrain_on(self.map)),
        )

    def press(self, mouse: Mouse) -> None:
        if mouse.right:
            _pick(self, mouse.hex)
            return

        def fill(map: Map) -> Map:
            if mouse.hex in self.document.area:
                area = [at for at in self.document.area if map.is_on_board(at)]
            else:
                area = flood_fill(map, mouse.hex)
            filled = paint_terrain(map, area, self.choices.terrain_on(map).symbol)
            return keep_countries(filled, self.document.exact_territory(), area)

        self.document.edit(tr("Fill terrain"), fill)

    def paint(self, painter: QPainter) -> None:
        if self.pointed:
            mark_hexes(painter, self.map.layout, [self.pointed], POINTED, fill=False)
