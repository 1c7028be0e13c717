"""The panel for tracing a picture. It shows the picture even while it is closed."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QFrame, QPushButton, QScrollArea, QVBoxLayout, QWidget

from dampfross.editor.dialogs.questions import show_error
from dampfross.editor.icons import icon
from dampfross.editor.map_page import MapPage
from dampfross.editor.panels.base import Panel, aside
from dampfross.editor.tracing.steps import Steps
from dampfross.editor.tracing.tracer import Tracer
from dampfross.engine.messages import DampfrossError, tr

_ENDINGS = " (*.jpg *.jpeg *.png *.tif *.tiff *.webp *.bmp *.gif)"


class TracingPanel(Panel):
    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self.tracer = Tracer(page, self)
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
        self.steps = Steps(page, self.tracer, content)
        column = QVBoxLayout(content)
        for part in (self._welcome, load, self.steps):
            column.addWidget(part)
        column.addStretch()
        scroller = QScrollArea(widgetResizable=True)
        scroller.setMinimumWidth(250)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(content)
        frame = QVBoxLayout(self)
        frame.setContentsMargins(0, 0, 0, 0)
        frame.addWidget(scroller)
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
        pictures = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        folder = str(self.document.path.parent) if self.document.path else pictures
        dialog = QFileDialog(self, tr("Load a picture"), folder)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilters([tr("Pictures") + _ENDINGS, tr("All files") + " (*)"])
        chosen = dialog.selectedFiles() if dialog.exec() else []
        dialog.deleteLater()
        try:
            if chosen:
                self.tracer.load(Path(chosen[0]))
        except DampfrossError as fault:
            show_error(self, tr("The picture was not loaded."), fault)
        self.page.canvas.setFocus()
