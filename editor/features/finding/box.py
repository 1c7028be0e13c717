"""The find box: type a few letters to go to a place or to give a command."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPalette
from PySide6.QtWidgets import QFrame, QLineEdit, QTreeWidgetItem, QVBoxLayout

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.command import key_of, title_of
from dampfross.editor.base.icons import ACCENT, icon
from dampfross.editor.base.page import Page
from dampfross.editor.base.plain_text import plain_label, shortened
from dampfross.editor.base.widgets import MatchList, add_magnifier
from dampfross.editor.base.window import Window
from dampfross.editor.drawing.marks import mark_hexes, pixel_size
from dampfross.editor.drawing.shapes import faded, pen
from dampfross.editor.editing.document.selection import Selection
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.features.finding.matches import Hit, matching, named_hex, places
from dampfross.engine.map import Hex
from dampfross.engine.messages import tr

_Key = Qt.Key
_WIDTH = 520
_ROWS_SHOWN = 14
_DROP = 24
_MOST_ROWS = 100
_READABLE_SCALE = 18
_MS = 1400
_WIDEST_PIXELS = 140


class FindBox(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # The click that closes it must not also paint a hex.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self._page = page = window.page
        self._entries = list(places(page.canvas.map, partial(_visit, page))) if page else []
        self._entries += _commands(window)
        self.found: list[Hit] = []
        self.field = QLineEdit(placeholderText=tr("Find a city, a key number, a hex or a command"))
        self.field.setAccessibleName(tr("Search"))
        add_magnifier(self.field)
        self.field.setFixedWidth(_WIDTH)
        self.field.setTextMargins(0, 4, 0, 4)
        self.list = MatchList()
        self.list.setAccessibleName(tr("Matches"))
        self._nothing = plain_label(tr("Nothing has that name."))
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column = QVBoxLayout(self)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        column.addWidget(self.field)
        column.addWidget(self.list, 1)
        column.addWidget(self._nothing, 1)
        self.field.textChanged.connect(self._search)
        self.list.itemClicked.connect(self._go)
        self._search()
        top = 2 * window.menuBar().height() + _DROP
        self.move(window.mapToGlobal(QPoint((window.width() - _WIDTH) // 2, top)))
        self.field.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self._go()
        elif event.key() in (_Key.Key_Up, _Key.Key_Down, _Key.Key_PageUp, _Key.Key_PageDown):
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _search(self) -> None:
        typed, page = self.field.text(), self._page
        self.found = matching(self._entries, typed)[:_MOST_ROWS]
        if page:
            self.found += named_hex(page.canvas.map, typed, partial(_visit, page))
        faint = QColor(self.palette().color(QPalette.ColorRole.Text))
        faint.setAlpha(160)
        height = self.fontMetrics().height() + 8
        self.list.setFixedHeight(height * min(len(self.found), _ROWS_SHOWN) + 4)
        self.list.clear()
        for entry in self.found:
            row = QTreeWidgetItem(self.list, [shortened(entry.title, 80), shortened(entry.detail)])
            row.setIcon(0, icon(entry.icon or "chevron-right"))
            row.setSizeHint(0, QSize(0, height))
            row.setForeground(1, faint)
            row.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self.list.setVisible(bool(self.found))
        self._nothing.setVisible(not self.found)

    def _go(self) -> None:
        if self.found:
            entry = self.found[self.list.currentIndex().row()]
            self.close()
            entry.go()


def _commands(window: Window) -> Iterator[Hit]:
    for command in window.commands.records:
        action = window.commands[command.name]
        if action.isEnabled() and command.name != "find":
            tick = "checkbox-marked-outline" if action.isChecked() else "checkbox-blank-outline"
            picture = command.icon or (tick if action.isCheckable() else "")
            yield Hit(title_of(action), key_of(action), picture, action.trigger)
    for action in window.closed_panels():
        yield Hit(action.text(), tr("Panel"), "dock-right", action.trigger)


def _visit(page: Page, selection: Selection | None, hexes: list[Hex]) -> None:
    canvas = page.canvas
    page.settle()
    if len(hexes) == 1 and canvas.scale < _READABLE_SCALE / 2:
        canvas.zoom_by(_READABLE_SCALE / canvas.scale)
    if selection and isinstance(page, MapPage):
        page.reveal(selection, hexes)
    else:
        canvas.show_hexes(hexes)
    canvas.setFocus()
    if hexes:
        Spotlight(canvas, hexes)


class Spotlight(QVariantAnimation):
    """It starts at once, and removes itself."""

    def __init__(self, canvas: BoardCanvas, hexes: Sequence[Hex]) -> None:
        super().__init__(canvas)
        self._canvas, self._hexes = canvas, hexes
        self.setStartValue(1.0)
        self.setEndValue(0.0)
        self.setDuration(_MS)
        self.setEasingCurve(QEasingCurve.Type.OutQuint)
        self.valueChanged.connect(lambda: canvas.update())
        self.finished.connect(lambda: canvas.remove_overlay(self._paint))
        canvas.add_overlay(self._paint)
        self.start(QVariantAnimation.DeletionPolicy.DeleteWhenStopped)

    def _paint(self, painter: QPainter) -> None:
        layout, pixel = self._canvas.map.layout, pixel_size(painter)
        mark_hexes(painter, layout, self._hexes, ACCENT, fill=False)
        if len(self._hexes) == 1:
            radius = 0.9 + _WIDEST_PIXELS * pixel * self.currentValue()
            painter.setPen(pen(faded(ACCENT, 0.8), 4 * pixel))
            painter.drawEllipse(QPointF(*layout.centre(self._hexes[0])), radius, radius)
