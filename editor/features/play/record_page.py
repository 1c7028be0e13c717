"""What a game's tab and a scenario's have in common: both are saved as a game file."""

from pathlib import Path

from PySide6.QtCore import QSettings, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from dampfross.editor.base.canvas.tool import CanvasTool
from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.dialogs.files import ask_save_path
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.screen import Scroller
from dampfross.editor.editing.map_page import DocumentPage
from dampfross.editor.features.play.position_view import PositionView
from dampfross.engine.files import save_game
from dampfross.engine.game import GameRecord
from dampfross.engine.messages import DampfrossError, tr

_SIDE_LETTERS = 50


class RecordPage(DocumentPage):
    """A board in the column `middle`, and beside it the column `side`."""

    game_wanted = Signal(object)
    """The user wants to play this record in a tab of its own."""
    scenario_wanted = Signal(object)
    """The user wants to work on this record as a scenario."""
    map_wanted = Signal()

    kind = "game"
    layers_key = "play/hidden"

    def __init__(self, settings: QSettings, path: Path | None = None) -> None:
        super().__init__()
        self.settings, self.path = settings, path
        self.saved: GameRecord | None = None
        self.canvas = BoardCanvas(self)
        self.position = PositionView(self.canvas)
        self.middle = QVBoxLayout()
        self.middle.addWidget(self.canvas, 1)
        panel = QWidget()
        self.side = QVBoxLayout(panel)
        scroller = Scroller(panel)
        scroller.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * _SIDE_LETTERS)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A long name must not make the panel wider than its place.
        panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addLayout(self.middle, 1)
        row.addWidget(scroller)
        self.side.setSpacing(8)

    def record(self) -> GameRecord:
        raise NotImplementedError

    def content(self) -> GameRecord:
        return self.record()

    def mark_unsaved(self) -> None:
        self.saved = None
        super().mark_unsaved()

    def file(self) -> Path | None:
        return self.path

    def is_modified(self) -> bool:
        """Without a file, only what a person did is worth asking about."""
        worked_on = self.path or (self.undo_stack and not self.undo_stack.isClean())
        return bool(worked_on) and self.record() != self.saved

    def hint(self) -> str:
        return self.canvas.tool.hint() if self.canvas.tool else ""

    def save(self) -> bool:
        return self._save_to(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        path = ask_save_path(self, self.settings, tr("Save"), self.path or self.title())
        return path is not None and self._save_to(path)

    def leave_file(self) -> None:
        self.path = None

    def use_tool(self, tool: CanvasTool | None) -> None:
        before = self.canvas.tool
        self.canvas.set_tool(tool)
        if before:
            before.deleteLater()
        if tool:
            tool.setParent(self)
            tool.changed.connect(self.changed)

    def _save_to(self, path: Path) -> bool:
        record = self.record()
        try:
            save_game(record, path)
        except DampfrossError as fault:
            show_error(self, tr("It was not saved. It is still open here."), fault)
            return False
        self.path, self.saved = path, record
        self.written.emit()
        self.changed.emit()
        return True
