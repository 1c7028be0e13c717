"""Asking for a new map's name, size and layout."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from dampfross.editor.base.dialogs.form import FormDialog
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.drawing.board import terrain_colour, terrain_icon
from dampfross.editor.drawing.shapes import pen, polygon
from dampfross.editor.drawing.style import Inks
from dampfross.engine.map import MAX_SIZE, PLAIN, SEA, Grid, Layout, Map
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.map.kinds.terrains import terrain_title
from dampfross.engine.messages import tr

_ROWS, _COLUMNS = 30, 36
_GROUNDS = (PLAIN, SEA)


def _sample(layout: Layout) -> QIcon:
    """Three rows of three hexes."""
    grid, picture = Grid(layout, 3, 3), QPixmap(120, 120)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(30, 30)
        painter.translate((4 - grid.extent[0]) / 2, (4 - grid.extent[1]) / 2)
        painter.setPen(pen(Inks().edge, 0.09))
        painter.setBrush(terrain_colour(PLAIN))
        for at in grid:
            painter.drawPolygon(polygon(layout.outline(at)))
    return QIcon(picture)


class NewMapDialog(FormDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("New map"), tr("Create"))
        self.name = QLineEdit(tr("New map"))
        self.name.selectAll()
        self.rows = NumberBox(minimum=2, maximum=MAX_SIZE, value=_ROWS)
        self.columns = NumberBox(minimum=2, maximum=MAX_SIZE, value=_COLUMNS)
        self.hexes = QComboBox(iconSize=QSize(44, 44))
        titles = {
            Layout.ODD_R: tr("Pointy top, rows B, D, F… shifted right"),
            Layout.EVEN_R: tr("Pointy top, rows A, C, E… shifted right"),
            Layout.ODD_Q: tr("Flat top, columns 2, 4, 6… shifted down"),
            Layout.EVEN_Q: tr("Flat top, columns 1, 3, 5… shifted down"),
        }
        for layout, title in titles.items():
            self.hexes.addItem(_sample(layout), title, layout.value)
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
            tidy_name(self.name.text()) or tr("New map"),
            self.rows.value(),
            self.columns.value(),
            Layout(self.hexes.currentData()),
            _GROUNDS[self.ground.currentIndex()],
        )

    def _count(self) -> None:
        count = self.rows.value() * self.columns.value()
        self._size.setText(tr("{count} hexes. Most boards have 600 to 1400 of land.", count=count))
