"""What the window expects of each of its tabs."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoStack
from PySide6.QtWidgets import QWidget

from dampfross.editor.base.plain_text import shortened
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from pathlib import Path

    from dampfross.editor.base.canvas.view import BoardCanvas
    from dampfross.editor.editing.document.map_document import MapDocument
    from dampfross.engine.map import Map


class Page(QWidget):
    """One tab. The window's saving, undo and view actions act on whichever is current."""

    changed = Signal()
    """The title, the modified mark or the hint is different now."""
    written = Signal()
    """The page has just been saved to its file."""

    canvas: "BoardCanvas"
    undo_stack: QUndoStack | None = None
    """Says whether and what the page can undo and redo."""
    document: "MapDocument | None" = None
    """The map that the page edits, or that its game came from."""

    def title(self) -> str:
        """Plain text for the tab and the title bar."""
        raise NotImplementedError

    def own_map(self) -> "Map":
        """The map to go back to, if it has no tab."""
        return self.canvas.map

    def file(self) -> "Path | None":
        """Where it was opened from or saved, for the recent files and so as to open it once."""
        return None

    def is_modified(self) -> bool:
        """Whether closing would lose something, so that the window asks first."""
        return False

    def save_question(self) -> str:
        """What the window asks before it closes a modified page."""
        return tr("Save the changes to “{title}”?", title=shortened(self.title(), 80))

    def finish_saving(self) -> None:
        """Wait for a file that is still being made: the page is about to be closed."""

    def save(self) -> bool:
        """Return whether it was saved. A failure has been shown to the user by then."""
        return self.save_as()

    def save_as(self) -> bool:
        """Like `save`, but ask where."""
        return False

    def undo(self) -> None:
        self.settle()
        if self.undo_stack:
            self.undo_stack.undo()

    def redo(self) -> None:
        self.settle()
        if self.undo_stack:
            self.undo_stack.redo()

    def hint(self) -> str:
        """What the user can do now, as plain text for the status bar."""
        return ""

    def settle(self) -> None:
        """End input that is half done: the user undoes, saves, closes or leaves the page."""

    def shut_down(self) -> None:
        """The page is being closed: stop its timers and errands."""
