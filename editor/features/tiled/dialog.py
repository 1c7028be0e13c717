"""Asking which of a Tiled map's tiles is which terrain."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRect, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QIcon,
    QImage,
    QKeySequence,
    QPainter,
    QPen,
    QPixmap,
    QPolygonF,
    QShortcut,
)
from PySide6.QtWidgets import (
    QGridLayout,
    QHeaderView,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.command import with_key
from dampfross.editor.base.dialogs.form import FormDialog
from dampfross.editor.base.icons import icon
from dampfross.editor.base.image_files import ImageFile
from dampfross.editor.base.plain_text import as_caption, plain_label, shortened
from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.base.widgets import hbox, vbox
from dampfross.editor.drawing.board import terrain_icon
from dampfross.editor.editing.tools.base import MOST_OUTLINED, POINTED, mark_area
from dampfross.engine.map import STANDARD_TERRAINS, Terrain
from dampfross.engine.map.areas import Area
from dampfross.engine.map.kinds.terrains import terrain_title
from dampfross.engine.messages import tr
from dampfross.engine.tiled import Tile, TiledMap

_ICON = 32
_TILE, _HEXES, _TERRAIN = range(3)
_MOST_DECLARED = 5
"""So many of the map's own terrains get a button."""
_MOST_PIXELS = 40_000_000
"""Of all pictures together. Tiles beyond them go without."""


class TilesDialog(FormDialog):
    def __init__(self, parent: QWidget, tiled: TiledMap) -> None:
        super().__init__(parent, tr("Import from Tiled"), tr("Import"))
        self._tiled = tiled
        self.choices: dict[int, Terrain | None] = {}
        self._marked: Area = frozenset()
        self._dots = QPolygonF()
        self.list = self._make_list()
        self.list.setAccessibleName(tr("Tiles"))
        self.preview = BoardCanvas(self)
        self.preview.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.preview.add_overlay(self._paint_marks)
        both = hbox()
        both.addLayout(vbox(self.list, self._make_buttons()), 4)
        both.addWidget(self.preview, 5)
        question = tr(
            "Which tile is which terrain? These are guesses from the tiles' names. To change one, "
            "select the tile, or several, and click a terrain. Their hexes are marked on the board."
        )
        self.form.addRow(plain_label(question, wrap=True))
        self.form.addRow(both)
        if tiled.remarks:
            self.form.addRow(plain_label(" ".join(map(str, tiled.remarks)), wrap=True))
        self._show()
        if doubtful := [row for row, tile in enumerate(tiled.tiles) if not tile.is_recognised]:
            self.list.setCurrentIndex(self.list.model().index(doubtful[0], _TILE))
        resize_within_screen(self, QSize(1000, 620))
        QTimer.singleShot(0, self, self.preview.fit)

    def ask(self) -> bool:
        QTimer.singleShot(0, self, self.list.setFocus)
        return super().ask()

    def _make_list(self) -> QTreeWidget:
        view = QTreeWidget()
        view.setRootIsDecorated(False)
        view.setUniformRowHeights(True)
        view.setIconSize(QSize(_ICON, _ICON))
        view.setHeaderLabels([tr("Tile"), tr("Hexes"), tr("Terrain")])
        view.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        view.header().setStretchLastSection(False)
        view.header().setSectionResizeMode(_TILE, QHeaderView.ResizeMode.Stretch)
        view.setColumnWidth(_HEXES, 60)
        view.setColumnWidth(_TERRAIN, 190)
        tiles, missing = self._tiled.tiles, icon("hexagon-outline", "#a0a0a0")
        for tile, picture in zip(tiles, tile_icons(tiles, 2 * _ICON), strict=True):
            item = QTreeWidgetItem(view, [_title(tile), str(tile.hexes)])
            item.setIcon(_TILE, QIcon(picture) if picture else missing)
            item.setSizeHint(_HEXES, QSize(0, _ICON + 4))
        view.itemSelectionChanged.connect(self._mark)
        return view

    def _make_buttons(self) -> QGridLayout:
        offered = (*STANDARD_TERRAINS, *self._tiled.bare.terrains[:_MOST_DECLARED])
        self._buttons = []
        for number, terrain in enumerate((*offered, None), 1):
            button = QPushButton(_icon(terrain), as_caption(shortened(_words(terrain), 24)))
            button.clicked.connect(partial(self._choose, terrain))
            if terrain in STANDARD_TERRAINS:
                key = QKeySequence(str(number))
                QShortcut(key, self, button.click)
                button.setToolTip(with_key(_words(terrain), key))
            self._buttons.append(button)
        self._buttons[-1].setToolTip(tr("For an ornament. With no tile beneath, the hex is plain."))
        own = QPushButton(icon("plus"), tr("New terrain"))
        own.setToolTip(tr("Named after the tile. Set its colour and costs later, in the Map menu."))
        own.clicked.connect(self._choose_new)
        self._buttons.append(own)
        grid = QGridLayout()
        for place, button in enumerate(self._buttons):
            button.setAutoDefault(False)
            button.setEnabled(False)
            grid.addWidget(button, *divmod(place, 3))
        return grid

    def _selected(self) -> list[Tile]:
        rows = sorted(it.row() for it in self.list.selectionModel().selectedRows())
        return [self._tiled.tiles[row] for row in rows]

    def _choose(self, terrain: Terrain | None, _checked: bool = False) -> None:
        self.choices |= {it.number: terrain for it in self._selected()}
        self._show()
        self.list.setFocus()

    def _choose_new(self) -> None:
        first = self._selected()[0]
        self._choose(Terrain(first.name or _title(first), ""))

    def _show(self) -> None:
        map = self._tiled.map(self.choices)
        by_name = {it.name: it for it in map.terrain_by_symbol.values()}
        icons: dict[Terrain | None, QIcon] = {}
        for row, tile in enumerate(self._tiled.tiles):
            terrain = self.choices.get(tile.number, tile.terrain)
            terrain = terrain and by_name.get(terrain.name, terrain)
            if terrain not in icons:
                icons[terrain] = _icon(terrain)
            item, words = self.list.topLevelItem(row), _words(terrain)
            assert item
            is_known = tile.is_recognised or tile.number in self.choices
            item.setText(_TERRAIN, words if is_known else tr("{terrain}?", terrain=words))
            item.setIcon(_TERRAIN, icons[terrain])
        self.preview.set_map(map, {})

    def _mark(self) -> None:
        numbers = {it.number for it in self._selected()}
        self._marked = self._tiled.hexes_with(numbers)
        # Outlining very many scattered hexes would take seconds.
        dotted = self._marked if len(self._marked) > MOST_OUTLINED else ()
        self._dots = QPolygonF([QPointF(*self.preview.map.layout.centre(at)) for at in dotted])
        for button in self._buttons:
            button.setEnabled(bool(numbers))
        self.preview.update()

    def _paint_marks(self, painter: QPainter) -> None:
        if not self._dots.isEmpty():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setPen(QPen(QColor(POINTED), 0.7))
            painter.drawPoints(self._dots)
        elif self._marked:
            mark_area(painter, self.preview.map.layout, self._marked)


def _title(tile: Tile) -> str:
    return tile.name or tr("Tile {n}", n=tile.number)


def _words(terrain: Terrain | None) -> str:
    return terrain_title(terrain) or terrain.symbol if terrain else tr("As beneath")


def _icon(terrain: Terrain | None) -> QIcon:
    return QIcon(terrain_icon(terrain, 2 * _ICON)) if terrain else icon("layers-outline")


def tile_icons(tiles: Iterable[Tile], size: int) -> Iterator[QPixmap | None]:
    pixels_left = _MOST_PIXELS

    @cache
    def read(file: Path) -> QImage:
        nonlocal pixels_left
        reader = ImageFile(file)
        if not reader.may_be_read():
            return QImage()
        pixels = reader.size().width() * reader.size().height()
        if pixels > pixels_left:
            return QImage()
        pixels_left -= pixels
        return reader.read()

    for tile in tiles:
        image = read(file) if tile.picture and (file := tile.picture.file()) else QImage()
        if tile.picture and (box := tile.picture.box):
            left, top, width, height = box
            fits = left + width <= image.width() and top + height <= image.height()
            image = image.copy(QRect(*box)) if fits else QImage()
        yield None if image.isNull() else _scaled(image, size)


def _scaled(image: QImage, size: int) -> QPixmap:
    # Sampling first keeps a large picture quick, and pixel art crisp.
    keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return QPixmap.fromImage(
        image.scaled(4 * size, 4 * size, keep).scaled(size, size, keep, smooth)
    )
