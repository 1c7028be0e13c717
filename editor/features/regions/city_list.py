"""The draft's cities in a list, where they are pinned and left out."""

from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from dampfross.editor.base.icons import ACCENT, icon
from dampfross.editor.editing.tools.base import REFUSED
from dampfross.editor.features.regions.wishes import Wish, Wishes
from dampfross.engine.geo.spelling import folded
from dampfross.engine.messages import tr

NAME, PIN, EXCLUDE = range(3)
_FAINT = "#a0888888"
_KEYS: dict[int, Wish] = {
    Qt.Key.Key_Space: Wish.PINNED,
    Qt.Key.Key_Delete: Wish.EXCLUDED,
    Qt.Key.Key_Backspace: Wish.EXCLUDED,
}


class CityList(QTreeWidget):
    pointed = Signal(str)
    """The name in the current row."""

    def __init__(self, wishes: Wishes) -> None:
        super().__init__(columnCount=3)
        self._wishes = wishes
        self.names: list[str] = []
        self.setAccessibleName(tr("Cities"))
        self.setRootIsDecorated(False)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setMinimumHeight(60)
        self.setStyleSheet(
            "QTreeWidget::item { padding: 2px }"
            "QTreeWidget::item:selected { background: #301f6feb; color: palette(text) }"
        )
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        for column in (PIN, EXCLUDE):
            header.resizeSection(column, 28)
        self.clicked.connect(self._click)
        self.currentItemChanged.connect(lambda it: self.pointed.emit(it.text(NAME) if it else ""))
        wishes.changed.connect(self._show_wishes)

    def show_names(self, names: Iterable[str]) -> None:
        """Rows keep their order, so that none jumps away from under the mouse."""
        current, scrolled = self._current(), self.verticalScrollBar().value()
        self.names = sorted(set(names), key=lambda it: (folded(it), it))
        self.clear()
        self.addTopLevelItems([QTreeWidgetItem([it]) for it in self.names])
        self._show_wishes()
        self.go_to(current)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def go_to(self, name: str) -> None:
        if name in self.names:
            self.setCurrentIndex(self.model().index(self.names.index(name), NAME))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS and (name := self._current()):
            self._wishes.toggle(name, _KEYS[event.key()])
        else:
            super().keyPressEvent(event)

    def _current(self) -> str:
        return item.text(NAME) if (item := self.currentItem()) else ""

    def _click(self, index: QModelIndex) -> None:
        if index.column() != NAME:
            wish = Wish.PINNED if index.column() == PIN else Wish.EXCLUDED
            self._wishes.toggle(self.names[index.row()], wish)

    def _show_wishes(self) -> None:
        pins = icon("pin-outline", _FAINT), icon("pin", ACCENT)
        crosses = icon("close", _FAINT), icon("close-circle", REFUSED)
        for row, name in enumerate(self.names):
            item, wish = self.topLevelItem(row), self._wishes.of(name)
            assert item
            font = self.font()
            font.setBold(wish is Wish.PINNED)
            font.setStrikeOut(wish is Wish.EXCLUDED)
            item.setFont(NAME, font)
            item.setIcon(PIN, pins[wish is Wish.PINNED])
            item.setIcon(EXCLUDE, crosses[wish is Wish.EXCLUDED])
            item.setToolTip(PIN, tr("Keep this city on the board (Space)"))
            item.setToolTip(EXCLUDE, tr("Leave this city out (Del)"))
