"""The pens for lines that track does not cross."""

from collections.abc import Collection

from dampfross.editor.editing.tools.pen import Pen
from dampfross.engine.map import Side
from dampfross.engine.map.kinds import lines
from dampfross.engine.messages import tr


class BorderPen(Pen):
    colour = "#d1242f"
    draw = staticmethod(lines.draw_border)
    erase = staticmethod(lines.erase_border)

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
    draw = staticmethod(lines.draw_barrier)
    erase = staticmethod(lines.erase_barrier)

    def step_names(self) -> tuple[str, str]:
        return tr("Draw barrier"), tr("Erase barrier")

    def idle_hint(self) -> str:
        return tr(
            "Drag along the sides that track must never cross, such as a cliff. "
            "The right button erases."
        )

    def existing(self) -> Collection[Side]:
        return set(self.map.barriers)
