"""The pens for rivers, borders and barriers. That for rivers also selects and names them."""

from collections.abc import Collection

from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.drawing.marks import mark_sides
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.tools.pen import Pen
from dampfross.engine.map import Point, Side
from dampfross.engine.map.chains import side_near
from dampfross.engine.map.kinds import lines, rivers
from dampfross.engine.messages import tr


class RiverPen(Pen):
    kind = ItemType.RIVER
    colour = "#1672c4"
    draw = staticmethod(rivers.draw_river)
    erase = staticmethod(rivers.erase_river)

    def step_names(self) -> tuple[str, str]:
        return tr("Draw river"), tr("Erase river")

    def existing(self) -> Collection[Side]:
        return self.map.river_sides

    def usable(self, sides: list[Side]) -> list[Side]:
        return rivers.sides_ashore(self.map, sides)

    def drawn(self, sides: list[Side]) -> None:
        self.choose(rivers.river_on(self.map, sides[len(sides) // 2]))

    def idle_hint(self) -> str:
        return tr(
            "Drag a river along the hex sides, or click from corner to corner. "
            "The right button erases. A double click names it."
        )

    def press(self, mouse: Mouse) -> None:
        if mouse.left and not self.has_sides:
            self.choose(self._river_near(mouse.point))
        super().press(mouse)

    def double_click(self, mouse: Mouse) -> None:
        if mouse.left and not self.has_sides and self.chosen is not None:
            self.rename(mouse.point)
        else:
            super().double_click(mouse)

    def rename(self, point: Point | None = None) -> None:
        self.drop()
        super().rename(point)

    def name_point(self, index: int) -> Point:
        sides = self.map.rivers[index].sides
        return self.map.layout.centre(sides[len(sides) // 2].a) if sides else (0, 0)

    def paint(self, painter: QPainter) -> None:
        if self.chosen is not None:
            mark_sides(painter, self.map.layout, self.map.rivers[self.chosen].sides, self.colour)
        super().paint(painter)

    def _river_near(self, point: Point) -> int | None:
        side = side_near(self.map.layout, point, self.existing())
        return rivers.river_on(self.map, side) if side else None


class BorderPen(Pen):
    colour = "#d1242f"
    draw = staticmethod(lines.BORDERS.draw)
    erase = staticmethod(lines.BORDERS.erase)

    def step_names(self) -> tuple[str, str]:
        return tr("Draw border"), tr("Erase border")

    def idle_hint(self) -> str:
        return tr(
            "Drag a border along the hex sides, or click from corner to corner. "
            "The right button erases."
        )

    def existing(self) -> Collection[Side]:
        return self.map.border_sides


class BarrierPen(Pen):
    colour = "#5c4630"
    draw = staticmethod(lines.BARRIERS.draw)
    erase = staticmethod(lines.BARRIERS.erase)

    def step_names(self) -> tuple[str, str]:
        return tr("Draw barrier"), tr("Erase barrier")

    def idle_hint(self) -> str:
        return tr(
            "Drag along the sides that track must never cross, such as a cliff. "
            "The right button erases."
        )

    def existing(self) -> Collection[Side]:
        return set(self.map.barriers)
