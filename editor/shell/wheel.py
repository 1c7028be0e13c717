"""The wheel scrolls past a field that does not have the keyboard, wherever that field is."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QProxyStyle,
    QSlider,
    QWidget,
)


class _WheelGuard(QProxyStyle):
    """The style meets each widget once. A filter on the application would slow every event."""

    def polish(self, subject: Any) -> Any:
        if isinstance(subject, QAbstractSpinBox | QComboBox | QSlider):
            if subject.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                subject.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            subject.installEventFilter(self)
        return super().polish(subject)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_wheel = event.type() == QEvent.Type.Wheel
        if is_wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()  # So it goes on to the panel around the field.
            return True
        return False


def guard_fields_from_the_wheel() -> None:
    """For all widgets of the application from now on. The style looks as before."""
    application = QApplication.instance()
    assert application
    if not application.findChild(_WheelGuard):
        QApplication.setStyle(_WheelGuard(QApplication.style().name()))
