"""Laying ferries and adjusting their routes."""

from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.drawing.marks import mark_hexes, mark_path, mark_point
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.tools.base import POINTED, REFUSED, SELECTED, EditTool
from dampfross.engine.map import Hex, Map, Point
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.kinds import ferries
from dampfross.engine.messages import tr


class _Grip(NamedTuple):
    """A hex of a ferry's route, as it was when the button went down."""

    map: Map
    ferry: int
    step: int


class FerryTool(EditTool):
    kind = ItemType.FERRY

    _start: Hex | None = None
    """The first shore of a new ferry."""
    _offer: tuple[Hex, ...] | EditError = ()
    """The route from there to the mouse, or why there is none."""
    _grip: _Grip | None = None
    _moved = False

    def hint(self) -> str:
        if self._start:
            return tr("Now click the other shore. Esc cancels.")
        if self._grip or (self.pointed and self._grip_at(self.pointed)):
            return tr("Drag to adjust the route, double-click to rename. Right-click for more.")
        return tr("Click two shores to lay a ferry between them.")

    def cursor(self) -> Qt.CursorShape:
        if self._grip:
            return Qt.CursorShape.ClosedHandCursor
        over_ferry = not self._start and self.pointed and self._grip_at(self.pointed)
        return Qt.CursorShape.OpenHandCursor if over_ferry else Qt.CursorShape.CrossCursor

    def hover(self, mouse: Mouse) -> None:
        if self._start and (not self.mouse or mouse.hex != self.mouse.hex):
            self._offer, port = (), self._port(mouse.hex)
            if port != self._start and ferries.is_shore(self.map, port):
                try:
                    self._offer = ferries.find_route(self.map, self._start, port)
                except EditError as refusal:
                    self._offer = refusal
        super().hover(mouse)

    def press(self, mouse: Mouse) -> None:
        self.mouse, self._moved = mouse, False
        if self._start and mouse.left and self._port(mouse.hex) != self._start:
            self._lay(self._start, self._port(mouse.hex))
        elif not self.drop():
            self.document.settle()
            grip = self._grip_at(mouse.hex)
            self.choose(grip.ferry if grip else None)
            if mouse.left and grip:
                self._grip = grip
            elif mouse.left and mouse.hex in self.map.grid:
                self._begin(self._port(mouse.hex))
        self.changed.emit()

    def drag(self, mouse: Mouse) -> None:
        if self.mouse is None or mouse.hex != self.mouse.hex:
            self._moved = True
            if self._grip:
                with suppress(EditError):
                    self.document.draft(ferries.drag_route(*self._grip, mouse.hex))
        self.hover(mouse)

    def release(self, mouse: Mouse) -> None:
        self.drag(mouse)
        grip, self._grip, port = self._grip, None, self._port(mouse.hex)
        if grip and self._moved:
            self.document.commit(tr("Adjust ferry"))
        elif grip and ferries.is_shore(self.map, mouse.hex):
            # A click on a port, as against a drag, begins another ferry from there.
            self._begin(mouse.hex)
        elif self._start and self._moved and ferries.is_shore(self.map, port):
            if port != self._start:
                self._lay(self._start, port)
        elif mouse.right and self.chosen is not None:
            self.menu_wanted.emit()
        self.changed.emit()

    def double_click(self, mouse: Mouse) -> None:
        if mouse.left and self.chosen is not None and self._grip_at(mouse.hex):
            self.drop()
            self.rename(mouse.point)
        else:
            self.press(mouse)

    def drop(self) -> bool:
        busy = bool(self._start or self._grip)
        if self._grip:
            self.document.discard()
        self._start, self._grip, self._offer = None, None, ()
        return busy

    def name_point(self, index: int) -> Point:
        route = self.map.ferries[index].route
        return self.map.layout.centre(route[len(route) // 2]) if route else (0, 0)

    def paint(self, painter: QPainter) -> None:
        layout, at = self.map.layout, self.pointed
        if self.chosen is not None:
            route = self.map.ferries[self.chosen].route
            mark_path(painter, layout, route, SELECTED, width=0.1)
            for stop in route:
                mark_point(painter, layout.centre(stop), SELECTED)
            self.canvas.raise_cities(painter, route)
        if self._start:
            mark_hexes(painter, layout, [self._start], POINTED)
        if at is None or self._grip:
            return
        if ferries.is_shore(self.map, port := self._port(at)):
            mark_hexes(painter, layout, [port], POINTED, fill=False)
        if isinstance(self._offer, EditError):
            self.say(painter, at, str(self._offer), REFUSED)
        elif self._offer:
            mark_path(painter, layout, self._offer, POINTED, dashed=True)
            self.say(painter, at, tr("Length {length}", length=len(self._offer) - 1))

    def _port(self, at: Hex) -> Hex:
        """A city that lies one hex from the coast stands for the shore beside it."""
        map = self.map
        if not map.city_at(at) or ferries.is_shore(map, at):
            return at
        shores = [it for it in map.layout.neighbours(at) if ferries.is_shore(map, it)]
        return min(shores, key=lambda it: map.layout.distance(it, self._start or at), default=at)

    def _begin(self, at: Hex) -> None:
        try:
            ferries.check_shore(self.map, at)
        except EditError as refusal:
            self.document.refused.emit(str(refusal))
        else:
            self._start = at

    def _lay(self, start: Hex, end: Hex) -> None:
        laid = self.document.edit(
            tr("Lay ferry"),
            lambda map: ferries.add_ferry(map, start, end),
            lambda: self.choose(len(self.map.ferries) - 1),
        )
        self._start = None if laid else start

    def _grip_at(self, at: Hex) -> _Grip | None:
        """Where routes meet, the selected ferry comes first."""
        found = [
            _Grip(self.map, index, ferry.route.index(at))
            for index, ferry in enumerate(self.map.ferries)
            if at in ferry.route
        ]
        return min(found, key=lambda grip: grip.ferry != self.chosen, default=None)
