"""The open pages, and closing them without losing work."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QUndoGroup
from PySide6.QtWidgets import QHBoxLayout, QTabBar, QTabWidget, QWidget

from dampfross.editor.base.dialogs.questions import may_close
from dampfross.editor.base.icons import icon
from dampfross.editor.base.page import Page
from dampfross.editor.base.plain_text import as_caption, as_tooltip, shortened
from dampfross.editor.base.widgets import icon_button
from dampfross.engine.messages import tr


class Tabs(QTabWidget):
    switched = Signal()
    """Another page is in front, or none."""
    changed = Signal()
    """The front page has another title, modified mark or hint."""
    added = Signal(object)
    closing = Signal(object)
    """This page is about to go."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, documentMode=True, movable=True)
        self.page: Page | None = None
        """The page in front."""
        self.history = QUndoGroup(self)
        """Follows the front page's undo stack."""
        self.holds_back_save: Callable[[Page], bool] = lambda page: False
        """Asked before a page is saved to the file that it has."""
        self.setCornerWidget(corner := QWidget(), Qt.Corner.TopLeftCorner)
        self._indent = QHBoxLayout(corner)
        self.indent(0)
        self.currentChanged.connect(self._switch)

    def pages(self) -> list[Page]:
        return [it for index in range(self.count()) if isinstance(it := self.widget(index), Page)]

    def add(self, page: Page, icon_name: str) -> None:
        """Add the page and bring it to the front."""
        page.changed.connect(self._relabel)
        if page.undo_stack:
            self.history.addStack(page.undo_stack)
        self.added.emit(page)
        index = self.addTab(page, icon(icon_name), "")
        close = icon_button("close", tr("Close"), flat=True)
        close.setParent(self.tabBar())  # Else an older PySide deletes it under the tab bar.
        close.setFixedSize(20, 20)
        close.clicked.connect(lambda: self.close_page(page))
        self.tabBar().setTabButton(index, QTabBar.ButtonPosition.RightSide, close)
        self.setCurrentIndex(index)
        self._relabel()

    def indent(self, pixels: int) -> None:
        """Keeps the tabs in their place under the mouse when a bar beside them goes."""
        self._indent.setContentsMargins(pixels, 0, 0, 0)

    def put_in_place_of(self, old: Page, new: Page) -> None:
        """Close the old page without asking."""
        self.tabBar().moveTab(self.indexOf(new), self.indexOf(old))
        self.remove(old)

    def save(self, page: Page) -> bool:
        return not self.holds_back_save(page) and page.save()

    def close_page(self, page: Page) -> None:
        """Close it, unless the user would rather keep its unsaved work."""
        if self._may_close(page):
            self.remove(page)

    def close_all(self) -> bool:
        """Close all pages, or none if the user changes their mind about one."""
        if not all(map(self._may_close, self.pages())):
            return False
        for page in self.pages():
            self.remove(page)
        return True

    def remove(self, page: Page) -> None:
        """Close it without asking."""
        self.removeTab(self.indexOf(page))
        self.closing.emit(page)
        # A lab shares the steps of its map.
        if page.undo_stack and all(it.undo_stack is not page.undo_stack for it in self.pages()):
            self.history.removeStack(page.undo_stack)
        page.shut_down()
        page.deleteLater()

    def minimumSizeHint(self) -> QSize:
        """A wide page behind a map would, with the map's docks, push the window off the screen."""
        front = (
            self.page.minimumSizeHint().expandedTo(self.page.minimumSize())
            if self.page
            else QSize(0, 0)
        )
        return front + QSize(0, self.tabBar().sizeHint().height())

    def _may_close(self, page: Page) -> bool:
        page.settle()
        page.finish_saving()
        if not page.is_modified():
            return True
        self.setCurrentWidget(page)
        return may_close(self, page.save_question(), lambda: self.save(page))

    def _switch(self) -> None:
        current = self.currentWidget()
        page = current if isinstance(current, Page) else None
        if page is self.page:
            return
        if self.page:
            self.page.settle()
        self.page = page
        self.updateGeometry()
        self.history.setActiveStack(page.undo_stack if page else None)  # type: ignore[arg-type]
        self.switched.emit()
        self.changed.emit()
        if page:
            page.canvas.setFocus()

    def _relabel(self) -> None:
        for index, page in enumerate(self.pages()):
            text = as_caption(shortened(page.title())) + (" •" if page.is_modified() else "")
            # A page changes with every move of the mouse, and a new text lays all tabs out again.
            if text != self.tabText(index):
                self.setTabText(index, text)
            self.setTabToolTip(index, as_tooltip(str(page.file() or page.title())))
        self.changed.emit()
