"""The 36 key numbers in six rows, and which city has each."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QGridLayout, QLabel, QWidget

from dampfross.editor.base.command import control_key
from dampfross.editor.base.plain_text import as_tooltip, plain_label, shortened
from dampfross.editor.drawing.fonts import board_font
from dampfross.editor.drawing.shapes import faded
from dampfross.editor.editing.document.selection import ItemType, Selection
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import Panel
from dampfross.editor.editing.tools.base import POINTED, REFUSED, SELECTED
from dampfross.engine.map import KEY_NUMBERS, Map
from dampfross.engine.map.edits import numbering
from dampfross.engine.map.kinds import cities
from dampfross.engine.messages import tr

_LEFT = Qt.MouseButton.LeftButton
_BESIDE_POINTER = QPoint(14, 16)


class NumberCell(QWidget):
    clicked = Signal(bool, bool)
    """With whether Shift was held, and whether Ctrl was."""
    pulled = Signal(QPoint)
    """The mouse has begun to drag the number away, and is at this place on the screen."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number
        self.names: list[str] = []
        self._chosen = self._shared = False
        self._pressed: QPoint | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMinimumSize(36, 28)

    def show_holders(self, names: list[str], chosen: bool, shared: bool) -> None:
        self.names, self._chosen, self._shared = names, chosen, shared
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(50, 33)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint() if event.button() == _LEFT else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None:
            moved = (event.position().toPoint() - self._pressed).manhattanLength()
            if moved >= QApplication.startDragDistance():
                self._pressed = None
                self.pulled.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is not None:
            keys, held = Qt.KeyboardModifier, event.modifiers()
            self.clicked.emit(bool(held & keys.ShiftModifier), bool(held & keys.ControlModifier))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would take away the number of the city that the first selected."""

    def paintEvent(self, event: QPaintEvent) -> None:
        text, box = self.palette().text().color(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        tint = (
            REFUSED
            if len(self.names) > 1 and not self._shared
            else SELECTED
            if self._chosen
            else POINTED
        )
        edge = QColor(tint) if self._chosen or self.underMouse() else faded(text, 0.14)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(edge, 1.5 if self._chosen else 1))
            if self.names:
                painter.setBrush(faded(tint, 0.14 if tint == POINTED else 0.3))
            painter.drawRoundedRect(box, 4, 4)
            painter.setPen(text if self.names else faded(text, 0.5))
            painter.setFont(board_font(13, bold=bool(self.names)))
            upper = box.adjusted(0, 0, 0, -11) if self.names else box
            painter.drawText(upper, Qt.AlignmentFlag.AlignCenter, str(self.number))
            painter.setFont(board_font(10))
            name = painter.fontMetrics().elidedText(
                ", ".join(self.names), Qt.TextElideMode.ElideRight, int(box.width()) - 2
            )
            lower = box.adjusted(0, box.height() / 2 - 2, 0, 0)
            painter.drawText(lower, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, name)


class NumbersPanel(Panel):
    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self.cells = {number: NumberCell(number) for number in KEY_NUMBERS}
        self._shown: object = None
        self.drag = NumberDrag(page, self.cells)
        grid = QGridLayout(self)
        grid.setSpacing(1)
        grid.setContentsMargins(6, 2, 6, 2)
        for number, cell in self.cells.items():
            cell.clicked.connect(partial(self._click, number))
            cell.pulled.connect(partial(self.drag.begin, number))
            grid.addWidget(cell, number // 10 - 1, number % 10 - 1)
        self.follow(self._refresh, self.document.changed, self.document.selected)

    def _refresh(self) -> None:
        map = self.document.map
        shown = map.cities, self.document.chosen(ItemType.CITY), map.shared_numbers
        cities, chosen, shared = shown
        if shown == self._shown:
            return
        self._shown = shown
        for number, holders in numbering.number_holders(self.document.map).items():
            names = [cities[index].name for index in holders]
            self.cells[number].show_holders(names, chosen in holders, number in shared)
            lines = [tr("{number}: {cities}", number=number, cities=names or tr("free"))]
            if chosen is None:
                lines.append(tr("Click to select it.") if holders else _select_first())
            elif chosen in holders:
                lines.append(tr("Click to take the number away."))
            elif holders:
                words = tr(
                    "Click to select it, Shift+click to give the number to {city}.",
                    city=cities[chosen].name,
                )
                lines += [words, tr("{ctrl}+click lets them share it.", ctrl=control_key())]
            else:
                lines.append(tr("Click to give it to {city}.", city=cities[chosen].name))
            lines.append(tr("Drag it onto another number to swap them, or onto a city."))
            self.cells[number].setToolTip(as_tooltip("\n".join(lines)))

    def _click(self, number: int, shift: bool, control: bool) -> None:
        self.document.settle()
        map, chosen = self.document.map, self.document.chosen(ItemType.CITY)
        holders = numbering.number_holders(map)[number]
        if chosen is not None and control:
            self.document.edit(
                tr("Share numbers"), lambda map: numbering.share_number(map, chosen, number)
            )
        elif chosen is not None and (shift or not holders or chosen in holders):
            self.document.edit(
                tr("Number city"), lambda map: numbering.toggle_number(map, chosen, number)
            )
        elif holders:
            self.page.reveal(Selection(ItemType.CITY, holders[0]), [map.cities[holders[0]].at])
        else:
            self.page.notice.say(_select_first())


def _select_first() -> str:
    return tr("Select a city first, then click a number to give it.")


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
