"""Dragging a key number onto another one, or onto a city on the board."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from dampfross.editor.base.plain_text import plain_label, shortened
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.tools.base import POINTED
from dampfross.engine.map import Map
from dampfross.engine.map.edits import numbering
from dampfross.engine.map.kinds import cities
from dampfross.engine.messages import tr

_BESIDE_POINTER = QPoint(14, 16)


class _Drop(NamedTuple):
    words: str
    step: str
    change: Callable[[Map], Map]


class NumberDrag(QObject):
    """While it lasts, it has the mouse and the keys. A tag at the pointer says what a drop does."""

    def __init__(self, page: MapPage, cells: Mapping[int, QWidget]) -> None:
        super().__init__(page)
        self._page, self._cells = page, cells
        self._number = 0
        self.tag: QLabel | None = None

    def begin(self, number: int, pointer: QPoint) -> None:
        self._page.settle()
        self._number = number
        self.tag = plain_label()
        self.tag.setParent(self._page.window())
        self.tag.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.tag.setStyleSheet(
            f"background: {POINTED}; color: white; border-radius: 6px; padding: 4px 8px"
        )
        self._show_tag(pointer, self._drop_at(pointer, shift=False))
        self._application().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QMouseEvent) and watched is self._cells[self._number]:
            pointer = event.globalPosition().toPoint()
            drop = self._drop_at(
                pointer, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            )
            if kind == QEvent.Type.MouseMove:
                self._show_tag(pointer, drop)
                return False
            self._end()
            if drop and event.button() == Qt.MouseButton.LeftButton:
                self._page.document.edit(drop.step, drop.change)
        elif isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyPress:
            if event.key() == Qt.Key.Key_Escape:
                self._end()
            return True
        elif kind in (QEvent.Type.Shortcut, QEvent.Type.ApplicationDeactivate):
            self._end()
        return False

    def _drop_at(self, pointer: QPoint, shift: bool) -> _Drop | None:
        canvas, map, number = self._page.canvas, self._page.document.map, self._number
        for other, cell in self._cells.items():
            if other != number and cell.rect().contains(cell.mapFromGlobal(pointer)):
                holders = numbering.number_holders(map)[other]
                return self._give(holders[0]) if shift and holders else self._swap(other)
        if canvas.rect().contains(position := canvas.mapFromGlobal(pointer)):
            city = cities.city_on(map, map.layout.hex_at(*canvas.to_board(position.toPointF())))
            return None if city is None else self._give(city)
        return None

    def _swap(self, other: int) -> _Drop:
        number = self._number
        return _Drop(
            tr("Swap {one} and {other}", one=number, other=other),
            tr("Swap numbers"),
            lambda map: numbering.swap_numbers(map, number, other),
        )

    def _give(self, index: int) -> _Drop:
        number, name = self._number, shortened(self._page.document.map.cities[index].name)
        return _Drop(
            tr("Give {number} to {city}", number=number, city=name),
            tr("Number city"),
            lambda map: numbering.give_number(map, index, number),
        )

    def _show_tag(self, pointer: QPoint, drop: _Drop | None) -> None:
        if self.tag:
            window = self._page.window()
            self.tag.setText(drop.words if drop else str(self._number))
            self.tag.adjustSize()
            place = window.mapFromGlobal(pointer) + _BESIDE_POINTER
            self.tag.move(min(place.x(), window.width() - self.tag.width()), place.y())
            self.tag.show()
            self.tag.raise_()

    def _end(self) -> None:
        self._application().removeEventFilter(self)
        if self.tag:
            self.tag.hide()
            self.tag.deleteLater()
            self.tag = None

    @staticmethod
    def _application() -> QObject:
        application = QApplication.instance()
        assert application
        return application
