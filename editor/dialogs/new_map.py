"""Asking for a new map's name, size and layout."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from dampfross.editor.dialogs.form import FormDialog
from dampfross.editor.drawing.board import render_image, terrain_icon
from dampfross.editor.plain_text import plain_label
from dampfross.editor.tools.terrain import terrain_title
from dampfross.engine.map import MAX_SIZE, PLAIN, SEA, Layout, Map
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.messages import tr

_ROWS, _COLUMNS = 30, 36
_GROUNDS = (PLAIN, SEA)


def blank_sheet() -> Map:
    """The map that the dialog offers."""
    return Map.blank(tr("New map"), _ROWS, _COLUMNS)


class NewMapDialog(FormDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("New map"), tr("Create"))
        self.name = QLineEdit(blank_sheet().name)
        self.name.selectAll()
        self.rows = QSpinBox(minimum=2, maximum=MAX_SIZE, value=_ROWS)
        self.columns = QSpinBox(minimum=2, maximum=MAX_SIZE, value=_COLUMNS)
        self.hexes = QComboBox(iconSize=QSize(44, 44))
        titles = {
            Layout.ODD_R: tr("Pointy top, rows B, D, F… shifted right"),
            Layout.EVEN_R: tr("Pointy top, rows A, C, E… shifted right"),
            Layout.ODD_Q: tr("Flat top, columns 2, 4, 6… shifted down"),
            Layout.EVEN_Q: tr("Flat top, columns 1, 3, 5… shifted down"),
        }
        for layout, title in titles.items():
            sample = render_image(Map.blank("", 3, 3, layout), 88)
            self.hexes.addItem(QIcon(QPixmap.fromImage(sample)), title, layout.value)
        self.ground = QComboBox()
        for ground in _GROUNDS:
            self.ground.addItem(QIcon(terrain_icon(ground, 32)), terrain_title(ground))
        self._size = plain_label()
        self.form.addRow(tr("Name:"), self.name)
        self.form.addRow(tr("Rows:"), self.rows)
        self.form.addRow(tr("Columns:"), self.columns)
        self.form.addRow("", self._size)
        self.form.addRow(tr("Hexes:"), self.hexes)
        self.form.addRow(tr("Fill with:"), self.ground)
        self.rows.valueChanged.connect(self._count)
        self.columns.valueChanged.connect(self._count)
        self._count()

    def map(self) -> Map:
        return Map.blank(
            tidy_name(self.name.text()) or blank_sheet().name,
            self.rows.value(),
            self.columns.value(),
            Layout(self.hexes.currentData()),
            _GROUNDS[self.ground.currentIndex()],
        )

    def _count(self) -> None:
        count = self.rows.value() * self.columns.value()
        self._size.setText(tr("{count} hexes. Most boards have 600 to 1400 of land.", count=count))
