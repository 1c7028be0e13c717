"""Beginning a map from a picture: read by itself, or else counted and pinned by hand."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QBoxLayout, QGraphicsScene, QGraphicsView, QProgressDialog, QWidget

from dampfross.editor.base.dialogs.questions import Reply, Role, ask
from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.base.widgets import hbox, vbox
from dampfross.editor.base.worker import Query, Worker
from dampfross.editor.editing.dialogs.new_map import NewMapDialog
from dampfross.editor.features.tracing.picture import Picture
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, tr
from dampfross.engine.tracing.reader import trace_with_remark


def traced(parent: QWidget, picture: Picture) -> tuple[Map, str] | Exception | None:
    """The map and a remark on it, or why there is none. None if the user gives up waiting."""
    dialog = QProgressDialog(
        tr("Reading the board. That takes about a quarter of a minute."), tr("Cancel"), 0, 0, parent
    )
    dialog.setWindowTitle(tr("New map from a picture"))
    answers: list[tuple[Map, str] | Exception] = []
    query = Query(worker := Worker(), dialog)
    for signal in query.answered, query.failed:
        signal.connect(answers.append)
        signal.connect(dialog.accept)
    query.ask(trace_with_remark, picture.path)
    dialog.exec()
    query.cancel()
    worker.stop()
    dialog.deleteLater()
    return answers[0] if answers else None


def counted(parent: QWidget, picture: Picture, fault: Exception) -> Map | None:
    """Say why it was not read, and offer a blank sheet to pin it on."""

    def count() -> Map | None:
        dialog = SheetDialog(parent, picture)
        return dialog.map() if dialog.ask() else None

    why = str(fault) if isinstance(fault, DampfrossError) else repr(fault)
    replies = [
        Reply(tr("Cancel"), Role.RejectRole, lambda: None),
        Reply(tr("Trace it by hand"), Role.ActionRole, count),
    ]
    map = ask(parent, [tr("The board was not read."), why], replies)
    return map if isinstance(map, Map) else None


class SheetDialog(NewMapDialog):
    def __init__(self, parent: QWidget, picture: Picture) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New map from a picture"))
        self.name.setText(Path(picture.path).stem)
        self.name.selectAll()
        words = tr(
            "Count the rows and columns of hexes on the printed board, and see how they are "
            "shifted. The wheel zooms the picture. “Resize” in the Map menu can still mend a "
            "wrong count."
        )
        self.picture = _PictureView(picture)
        column = self.layout()
        assert isinstance(column, QBoxLayout)
        column.takeAt(0)
        self.form.setParent(None)
        fields = vbox(plain_label(words, wrap=True), self.form, grow=self.form, spacing=16)
        column.insertLayout(0, hbox(self.picture, fields, grow=self.picture, spacing=16), 1)
        resize_within_screen(self, QSize(1040, 600))


class _PictureView(QGraphicsView):
    def __init__(self, picture: Picture) -> None:
        super().__init__()
        self.setScene(scene := QGraphicsScene(self))
        item = scene.addPixmap(QPixmap.fromImage(picture.image))
        item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setAccessibleName(tr("The picture"))
        self.viewport().setAccessibleName(tr("The picture"))
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
        self._is_zoomed = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self._is_zoomed:
            self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._is_zoomed, factor = True, 1.25 ** (event.angleDelta().y() / 120)
        if 200 < self.transform().m11() * factor * self.sceneRect().width() < 20_000:
            self.scale(factor, factor)
