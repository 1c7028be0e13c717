"""Keys that Qt's shortcuts miss on keyboards other than the American one.

French and Czech keyboards have letters in the row of digits, and most have `[` and `]` on AltGr.
"""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

_Modifier = Qt.KeyboardModifier
_BRACKETS = ("[", "]")
DIGIT_ROW = (
    (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)
    if sys.platform == "darwin"
    else tuple(range(2, 12) if sys.platform == "win32" else range(10, 20))
)
"""The system's codes for the places of the keys 1 to 9 and 0."""


class OtherKeyboards(QObject):
    """Gives the window's actions the keys that no field and no shortcut has taken."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and isinstance(watched, QWidget)):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            # Qt would take a German AltGr+8 for the 8.
            if event.text() in _BRACKETS and event.modifiers():
                event.accept()
                return True
        elif event.type() == QEvent.Type.KeyPress and (action := _action_for(watched, event)):
            action.trigger()
            return True
        return False


def _action_for(window: QWidget, event: QKeyEvent) -> QAction | None:
    place = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    prefix = {_Modifier.NoModifier: "", _Modifier.ControlModifier: "Ctrl+"}.get(event.modifiers())
    if event.text() in _BRACKETS:
        key = QKeySequence(event.text())
    elif place in DIGIT_ROW and prefix is not None:
        key = QKeySequence(prefix + "1234567890"[DIGIT_ROW.index(place)])
    else:
        return None
    return next((it for it in window.actions() if it.isEnabled() and key in it.shortcuts()), None)
