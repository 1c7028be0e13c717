"""The draft's cities in a list, where they are pinned and left out."""

from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from dampfross.editor.base.icons import ACCENT, icon
from dampfross.editor.editing.tools.base import REFUSED
from dampfross.editor.features.regions.city_choices import CityChoices, Mark
from dampfross.engine.geo.spelling import folded
from dampfross.engine.messages import tr

NAME, PIN, EXCLUDE = range(3)
_FAINT = "#a0888888"
_KEYS: dict[int, Mark] = {
    Qt.Key.Key_Space: Mark.PINNED,
    Qt.Key.Key_Delete: Mark.EXCLUDED,
    Qt.Key.Key_Backspace: Mark.EXCLUDED,
}


class CityList(QTreeWidget):
    pointed = Signal(str)
    """The name in the current row."""

    def __init__(self, choices: CityChoices) -> None:
        super().__init__(columnCount=3)
        self._choices = choices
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
        choices.changed.connect(self._show_marks)

    def show_names(self, names: Iterable[str]) -> None:
        """Rows keep their order, so that none jumps away from under the mouse."""
        current, scrolled = self._current(), self.verticalScrollBar().value()
        self.names = sorted(set(names), key=lambda it: (folded(it), it))
        self.clear()
        self.addTopLevelItems([QTreeWidgetItem([it]) for it in self.names])
        self._show_marks()
        self.go_to(current)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def go_to(self, name: str) -> None:
        if name in self.names:
            self.setCurrentIndex(self.model().index(self.names.index(name), NAME))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS and (name := self._current()):
            self._choices.toggle(name, _KEYS[event.key()])
        else:
            super().keyPressEvent(event)

    def _current(self) -> str:
        return item.text(NAME) if (item := self.currentItem()) else ""

    def _click(self, index: QModelIndex) -> None:
        if index.column() != NAME:
            mark = Mark.PINNED if index.column() == PIN else Mark.EXCLUDED
            self._choices.toggle(self.names[index.row()], mark)

    def _show_marks(self) -> None:
        pins = icon("pin-outline", _FAINT), icon("pin", ACCENT)
        crosses = icon("close", _FAINT), icon("close-circle", REFUSED)
        for row, name in enumerate(self.names):
            item, mark = self.topLevelItem(row), self._choices.of(name)
            assert item
            font = self.font()
            font.setBold(mark is Mark.PINNED)
            font.setStrikeOut(mark is Mark.EXCLUDED)
            item.setFont(NAME, font)
            item.setIcon(PIN, pins[mark is Mark.PINNED])
            item.setIcon(EXCLUDE, crosses[mark is Mark.EXCLUDED])
            item.setToolTip(PIN, tr("Keep this city on the board (Space)"))
            item.setToolTip(EXCLUDE, tr("Leave this city out (Del)"))
