"""The panel for tracing a picture."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from dampfross.editor.base.dialogs.files import ask_picture_path
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.icons import icon
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import Panel, aside
from dampfross.editor.features.tracing.picture import Picture
from dampfross.editor.features.tracing.steps import Steps
from dampfross.editor.features.tracing.tracer import Tracer
from dampfross.engine.files.pictures import chosen_path
from dampfross.engine.messages import DampfrossError, tr


class TracingPanel(Panel):
    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self.tracer = Tracer.of(page)
        self._welcome = aside(
            tr(
                "Lay a photo or scan of a printed board over the sheet, and trace it. "
                "First give the sheet as many rows and columns as that board has."
            )
        )
        load = QPushButton(icon("image-outline"), tr("Load a picture…"))
        load.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        load.clicked.connect(self._ask)
        content = QWidget()
        self.steps = Steps(page, content)
        self.scroll_column(content, self._welcome, load, self.steps).setMinimumWidth(250)
        self.document.changed.connect(self._refresh)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.tracer.show_marks(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.tracer.show_marks(False)
        if self.tracer.is_aligning:
            self.tracer.align(False)

    def _refresh(self) -> None:
        self._welcome.setVisible(self.document.map.underlay is None)

    def _ask(self) -> None:
        file = ask_picture_path(self, self.document.path and self.document.path.parent)
        if file and (picture := read_picture(self, file)):
            self.tracer.load(picture)
        self.page.canvas.setFocus()


def read_picture(parent: QWidget, file: Path) -> Picture | None:
    """If it cannot be read, say why."""
    try:
        return Picture(chosen_path(file))
    except DampfrossError as fault:
        show_error(parent, tr("The picture was not loaded."), fault)
        return None
