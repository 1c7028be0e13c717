"""Laying ferries and crossings between two ends, and adjusting their routes."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.drawing.marks import mark_hexes, mark_path, mark_point
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.tools.base import POINTED, REFUSED, SELECTED, EditTool
from dampfross.engine.map import Crossing, Ferry, Hex, Map, Point
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.kinds import crossings, ferries
from dampfross.engine.messages import tr


class _Grip(NamedTuple):
    """A hex of a route, as it was when the button went down."""

    map: Map
    span: int
    step: int


class _Words(NamedTuple):
    first_click: str
    second_click: str
    lay: str
    adjust: str


class SpanTool(EditTool):
    _start: Hex | None = None
    """The first end of a new one."""
    _offer: tuple[Hex, ...] | EditError = ()
    """The route from there to the mouse, or why there is none."""
    _grip: _Grip | None = None
    _moved = False

    def words(self) -> _Words:
        raise NotImplementedError

    def spans(self) -> Sequence[Ferry | Crossing]:
        raise NotImplementedError

    def check_end(self, at: Hex) -> None:
        """Raises `EditError` if none can end here."""
        raise NotImplementedError

    def find_route(self, start: Hex, end: Hex) -> tuple[Hex, ...]:
        raise NotImplementedError

    def add(self, map: Map, start: Hex, end: Hex) -> Map:
        raise NotImplementedError

    def dragged(self, grip: _Grip, to: Hex) -> Map:
        raise NotImplementedError

    def end_for(self, at: Hex) -> Hex:
        """The end that a click on this hex means."""
        return at

    def caption(self, route: tuple[Hex, ...]) -> str:
        return tr("Length {length}", length=len(route) - 1)

    def step_at(self, route: tuple[Hex, ...], at: Hex) -> int | None:
        """The hex of this route that a click there takes hold of."""
        return route.index(at) if at in route else None

    def hint(self) -> str:
        if self._start:
            return self.words().second_click
        if self._grip or (self.pointed and self._grip_at(self.pointed)):
            return tr("Drag to adjust the route, double-click to rename. Right-click for more.")
        return self.words().first_click

    def cursor(self) -> Qt.CursorShape:
        if self._grip:
            return Qt.CursorShape.ClosedHandCursor
        over_span = not self._start and self.pointed and self._grip_at(self.pointed)
        return Qt.CursorShape.OpenHandCursor if over_span else Qt.CursorShape.CrossCursor

    def hover(self, mouse: Mouse) -> None:
        if self._start and (not self.mouse or mouse.hex != self.mouse.hex):
            self._offer, end = (), self.end_for(mouse.hex)
            if end != self._start and self._can_end(end):
                try:
                    self._offer = self.find_route(self._start, end)
                except EditError as refusal:
                    self._offer = refusal
        super().hover(mouse)

    def press(self, mouse: Mouse) -> None:
        self.mouse, self._moved = mouse, False
        if self._start and mouse.left and self.end_for(mouse.hex) != self._start:
            self._lay(self._start, self.end_for(mouse.hex))
        elif not self.drop():
            self.document.settle()
            grip = self._grip_at(mouse.hex)
            self.choose(grip.span if grip else None)
            if mouse.left and grip:
                self._grip = grip
            elif mouse.left and mouse.hex in self.map.grid:
                self._begin(self.end_for(mouse.hex))
        self.changed.emit()

    def drag(self, mouse: Mouse) -> None:
        if self.mouse is None or mouse.hex != self.mouse.hex:
            self._moved = True
            if self._grip:
                with suppress(EditError):
                    self.document.draft(self.dragged(self._grip, mouse.hex))
        self.hover(mouse)

    def release(self, mouse: Mouse) -> None:
        self.drag(mouse)
        grip, self._grip, end = self._grip, None, self.end_for(mouse.hex)
        if grip and self._moved:
            self.document.commit(self.words().adjust)
        elif grip and self.begins_another(grip, mouse):
            self._begin(mouse.hex)
        elif self._start and self._moved and self._can_end(end):
            if end != self._start:
                self._lay(self._start, end)
        elif mouse.right and self.chosen is not None:
            self.menu_wanted.emit()
        self.changed.emit()

    def begins_another(self, grip: _Grip, mouse: Mouse) -> bool:
        """A click on an end, as against a drag, begins another from there."""
        return self._can_end(mouse.hex)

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
        route = self.spans()[index].route
        return self.map.layout.centre(route[len(route) // 2]) if route else (0, 0)

    def paint(self, painter: QPainter) -> None:
        layout, at = self.map.layout, self.pointed
        if self.chosen is not None:
            route = self.spans()[self.chosen].route
            mark_path(painter, layout, route, SELECTED, width=0.1)
            for stop in route:
                mark_point(painter, layout.centre(stop), SELECTED)
            self.canvas.raise_cities(painter, route)
        if self._start:
            mark_hexes(painter, layout, [self._start], POINTED)
        if at is None or self._grip:
            return
        if self._can_end(end := self.end_for(at)):
            mark_hexes(painter, layout, [end], POINTED, fill=False)
        if isinstance(self._offer, EditError):
            self.say(painter, at, str(self.map.names.worded(self._offer.message)), REFUSED)
        elif self._offer:
            mark_path(painter, layout, self._offer, POINTED, dashed=True)
            self.say(painter, at, self.caption(self._offer))

    def _can_end(self, at: Hex) -> bool:
        try:
            self.check_end(at)
        except EditError:
            return False
        return True

    def _begin(self, at: Hex) -> None:
        try:
            self.check_end(at)
        except EditError as refusal:
            self.document.refused.emit(str(refusal))
        else:
            self._start = at

    def _lay(self, start: Hex, end: Hex) -> None:
        laid = self.document.edit(
            self.words().lay,
            lambda map: self.add(map, start, end),
            lambda: self.choose(len(self.spans()) - 1),
        )
        self._start = None if laid else start

    def _grip_at(self, at: Hex) -> _Grip | None:
        """Where routes meet, the selected one comes first."""
        found = [
            _Grip(self.map, index, step)
            for index, span in enumerate(self.spans())
            if (step := self.step_at(span.route, at)) is not None
        ]
        return min(found, key=lambda grip: grip.span != self.chosen, default=None)


class FerryTool(SpanTool):
    kind = ItemType.FERRY

    def words(self) -> _Words:
        return _Words(
            tr("Click two shores to lay a ferry between them."),
            tr("Now click the other shore. Esc cancels."),
            tr("Lay ferry"),
            tr("Adjust ferry"),
        )

    def spans(self) -> Sequence[Ferry]:
        return self.map.ferries

    def check_end(self, at: Hex) -> None:
        ferries.check_shore(self.map, at)

    def find_route(self, start: Hex, end: Hex) -> tuple[Hex, ...]:
        return ferries.find_route(self.map, start, end)

    def add(self, map: Map, start: Hex, end: Hex) -> Map:
        return ferries.add_ferry(map, start, end)

    def dragged(self, grip: _Grip, to: Hex) -> Map:
        return ferries.drag_route(*grip, to)

    def end_for(self, at: Hex) -> Hex:
        """A city that lies one hex from the coast stands for the shore beside it."""
        map = self.map
        if not map.city_at(at) or ferries.is_shore(map, at):
            return at
        shores = [it for it in map.layout.neighbours(at) if ferries.is_shore(map, it)]
        return min(shores, key=lambda it: map.layout.distance(it, self._start or at), default=at)


class CrossingTool(SpanTool):
    kind = ItemType.CROSSING

    _was_chosen: int | None = None
    """Before the button went down."""

    def words(self) -> _Words:
        return _Words(
            tr("Click the two ends of a bridge, tunnel, causeway or line."),
            tr("Now click its other end. Esc cancels."),
            tr("Lay crossing"),
            tr("Adjust crossing"),
        )

    def spans(self) -> Sequence[Crossing]:
        return self.map.crossings

    def check_end(self, at: Hex) -> None:
        crossings.check_end(self.map, at)

    def find_route(self, start: Hex, end: Hex) -> tuple[Hex, ...]:
        return crossings.straight_route(self.map, start, end)

    def add(self, map: Map, start: Hex, end: Hex) -> Map:
        return crossings.add_crossing(map, start, end)

    def dragged(self, grip: _Grip, to: Hex) -> Map:
        return crossings.drag_crossing(*grip, to)

    def caption(self, route: tuple[Hex, ...]) -> str:
        title = crossings.structure_title(crossings.likely_structure(self.map, route))
        return f"{title} · {super().caption(route)}"

    def step_at(self, route: tuple[Hex, ...], at: Hex) -> int | None:
        return crossings.step_under(self.map, route, at)

    def press(self, mouse: Mouse) -> None:
        self._was_chosen = self.chosen
        super().press(mouse)

    def begins_another(self, grip: _Grip, mouse: Mouse) -> bool:
        """A short one has nothing but its ends, so the first click there only selects it."""
        return grip.span == self._was_chosen and mouse.hex in self.spans()[grip.span].ends
