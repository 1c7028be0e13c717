"""Small parts of the lab's tab."""

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.features.rules.chooser import RulesChooser
from dampfross.editor.features.rules.dialog import RulesDialog
from dampfross.engine.messages import tr
from dampfross.engine.rules import HouseRules


def narrow(box: QComboBox, name: str) -> QComboBox:
    """However long its entries are, the box does not widen its column."""
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(5)
    return box


def heading(text: str) -> QLabel:
    label = plain_label(text)
    font = label.font()
    font.setBold(True)
    label.setFont(font)
    return label


def paragraph(text: str = "") -> QLabel:
    label = plain_label(text, wrap=True)
    label.setMinimumWidth(1)  # A long word is cut off, and does not widen the window.
    return label


class Note(QLabel):
    """Words of less weight."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setMinimumWidth(1)
        self.setForegroundRole(QPalette.ColorRole.PlaceholderText)


class Column(QScrollArea):
    """Widgets one below the other in `rows`, which scroll if they must."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows = QVBoxLayout()
        content = QWidget()
        outer = QVBoxLayout(content)
        outer.addLayout(self.rows)
        outer.addStretch()
        self.setWidget(content)

    def least_width(self) -> int:
        """With which nothing is cut off, since it does not scroll sideways."""
        content = self.widget()
        assert content
        return content.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width()


class RulesField(QWidget):
    """A choice of rules, and a button to change them for these games."""

    def __init__(self, document: MapDocument, settings: QSettings) -> None:
        super().__init__()
        self._document, self._settings = document, settings
        self.chooser = RulesChooser(settings, document.map)
        document.reviewed.connect(self._show_map)
        narrow(self.chooser, tr("Rules"))
        self.change = QToolButton()
        self.change.setIcon(icon("tune-variant"))
        self.change.setToolTip(tr("House rules"))
        self.change.setAccessibleName(tr("House rules"))
        self.change.clicked.connect(self._change)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        row.addWidget(self.chooser, 1)
        row.addWidget(self.change)

    @property
    def house(self) -> HouseRules:
        return self.chooser.house

    def _show_map(self) -> None:
        self.chooser.show_map(self._document.map)

    def _change(self) -> None:
        dialog = RulesDialog(self._document, self._settings, self, self.chooser.choice)
        if dialog.exec():
            self.chooser.choose(dialog.choice)
        dialog.deleteLater()
