"""F1, in the window and in every dialog."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from dampfross.editor.base.command import ALWAYS, Command
from dampfross.editor.base.window import Window
from dampfross.editor.features.help.topics import topic_for
from dampfross.engine.messages import tr

_KEY, _NAME = "F1", "manual"


def install(window: Window) -> None:
    helper = _Helper(window)
    window.commands.add(
        Command(
            _NAME,
            tr("Manual"),
            ALWAYS,
            lambda _: helper.show(window),
            "help",
            "help-circle-outline",
            _KEY,
        )
    )


class _Helper(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._equip)

    def show(self, owner: QWidget) -> None:
        """A modal dialog shuts out every window but its own, so it gets a manual of its own."""
        from dampfross.editor.features.help.viewer import ManualWindow

        topic = topic_for(owner.focusWidget() or owner, self._window.tabs.page)
        own = Qt.FindChildOption.FindDirectChildrenOnly
        manual = owner.findChild(ManualWindow, options=own) or ManualWindow(owner)
        manual.show()
        manual.activateWindow()
        manual.go_to(topic)

    def _equip(self, _: QWidget | None, focus: QWidget | None) -> None:
        dialog = focus.window() if focus else None
        if isinstance(dialog, QDialog) and dialog.isModal() and not dialog.property(_NAME):
            dialog.setProperty(_NAME, True)
            QShortcut(QKeySequence(_KEY), dialog).activated.connect(lambda: self.show(dialog))
