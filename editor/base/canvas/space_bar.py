"""Whether Space is held, even while a panel beside the board has the keyboard."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit, QWidget


class SpaceBar(QObject):
    changed = Signal()

    def __init__(self, canvas: QWidget) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.is_held = False
        self.is_pointing = False
        """Whether the mouse has moved on the board since the keyboard went where it is."""
        self._typed: tuple[QLineEdit, str, bool] | None = None
        """A field that Space is held in, with its text and its modified mark from before."""
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def hold(self, is_held: bool) -> None:
        self._typed = None
        if is_held != self.is_held:
            self.is_held = is_held
            self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space:
            if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
                assert isinstance(watched, QWidget)
                return self._press_in(watched)
            if event.type() == QEvent.Type.KeyRelease and not event.isAutoRepeat():
                self.hold(False)
        elif event.type() == QEvent.Type.FocusOut and self._typed and self._is_clicked():
            # The blanks were meant for the pan that now begins.
            field, text, is_modified = self._typed
            field.setText(text)
            field.setModified(is_modified)
        return False

    def _press_in(self, widget: QWidget) -> bool:
        """Return whether the board takes the key. A name may need it, and so may a button."""
        field = widget if isinstance(widget, QLineEdit) else widget.findChild(QLineEdit)
        takes_text = widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        is_typing = bool(field) or (takes_text and not isinstance(widget, QAbstractItemView))
        is_taken = self.is_pointing and not is_typing
        if is_taken:
            self._canvas.activateWindow()
            self._canvas.setFocus()
        self.hold(True)
        if field:
            self._typed = field, field.text(), field.isModified()
        return is_taken

    def _is_clicked(self) -> bool:
        return self._canvas.underMouse() and QApplication.mouseButtons() != Qt.MouseButton.NoButton

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        self.is_pointing = False
        if old:
            old.removeEventFilter(self)
        if new is not self._canvas:
            self.hold(False)  # The key will be released elsewhere.
            if new and self._canvas.isVisible():
                new.installEventFilter(self)
