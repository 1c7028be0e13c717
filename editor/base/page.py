"""What the window expects of each of its tabs."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoStack
from PySide6.QtWidgets import QWidget

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.plain_text import shortened
from dampfross.engine.game import GameRecord
from dampfross.engine.map import Hex, Map
from dampfross.engine.messages import tr

Content: TypeAlias = Map | GameRecord


class Page(QWidget):
    """One tab. The window's saving, undo and view actions act on whichever is current."""

    changed = Signal()
    """The title, the modified mark or the hint is different now."""
    written = Signal()
    """The page has just been saved to its file."""
    recovered = Signal(object)
    """The page has come from a recovery file, with these marks."""

    kind = ""
    """Its key in `Window.page_types`, if it has content."""
    canvas: BoardCanvas
    undo_stack: QUndoStack | None = None
    """Says whether and what the page can undo and redo."""
    marks: Callable[[], dict[Hex, str]] = dict
    """What a feature has noted on hexes: no part of the content, but recovered with it."""
    layers_key = ""
    """The setting that holds the layers which such pages hide. Without one, they hide none."""

    def title(self) -> str:
        """Plain text for the tab and the title bar."""
        raise NotImplementedError

    def own_map(self) -> Map:
        """The map to go back to, if it has no tab."""
        return self.canvas.map

    def file(self) -> Path | None:
        """Where it was opened from or saved, for the recent files and so as to open it once."""
        return None

    def content(self) -> Content | None:
        """What saving would write. While it is modified, it has a recovery file."""
        return None

    def mark_unsaved(self) -> None:
        """No file holds what the page shows, however much is undone."""
        if self.undo_stack:
            self.undo_stack.resetClean()
        self.changed.emit()

    def leave_file(self) -> None:
        """Saving will ask where, rather than replace what the file holds."""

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
        """The page is being closed: stop its timers and queries."""
