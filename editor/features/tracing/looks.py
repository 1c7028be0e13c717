"""The looks that were found in the picture, and the terrain that each stands for."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QToolButton, QWidget

from dampfross.editor.base.icons import CHOSEN_BUTTON_STYLE
from dampfross.editor.base.plain_text import as_tooltip, plain_label
from dampfross.editor.base.widgets import vbox
from dampfross.editor.drawing.board import terrain_icon
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import aside
from dampfross.editor.features.tracing.steps import heading
from dampfross.editor.features.tracing.tracer import Tracer
from dampfross.engine.map import Hex, Terrain
from dampfross.engine.map.edits.painting import paintable_terrains
from dampfross.engine.map.kinds.terrains import terrain_title
from dampfross.engine.messages import tr
from dampfross.engine.tracing.readings import hexes_by_look, name_look, reading_of

_SWATCH = 30
_SAMPLES = 2
_IN_A_ROW = 5


class Looks(QWidget):
    def __init__(self, page: MapPage) -> None:
        super().__init__()
        self._page, self._tracer = page, Tracer.of(page)
        self.buttons: dict[tuple[int, str], QToolButton] = {}
        """By look and terrain symbol."""
        self._counts: dict[int, QLabel] = {}
        self._basis: object = None
        self._table = QWidget()
        self._column = vbox(self._table, on=self, margin=0)
        page.document.undo_stack.indexChanged.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        map = self._page.document.map
        if not self.isVisible():
            return
        looks, terrains = hexes_by_look(map), paintable_terrains(map)
        # Rows keep their places while hexes are corrected.
        basis = looks.keys(), terrains, self._tracer.picture, map.underlay and map.underlay.pins
        if basis != self._basis:
            self._basis = basis
            self._build(looks, terrains)
        for look, label in self._counts.items():
            label.setText(str(len(looks[look])))
        for (look, symbol), button in self.buttons.items():
            button.setChecked(reading_of(map).looks[look] == symbol)

    def _build(self, looks: dict[int, list[Hex]], terrains: list[Terrain]) -> None:
        self._table.hide()
        self._table.deleteLater()
        self._table, self.buttons, self._counts = QWidget(), {}, {}
        self._column.addWidget(self._table)
        if not looks:
            return
        table = QGridLayout()
        table.setSpacing(2)
        table.setColumnStretch(1, 1)
        lines = -(-len(terrains) // _IN_A_ROW)
        for n, (look, hexes) in enumerate(looks.items()):
            self._counts[look] = plain_label()
            table.addWidget(self._swatch(hexes), n * lines, 0)
            table.addWidget(self._counts[look], n * lines, 1, Qt.AlignmentFlag.AlignCenter)
            for place, terrain in enumerate(terrains):
                line, column = divmod(place, _IN_A_ROW)
                table.addWidget(self._button(look, terrain), n * lines + line, 2 + column)
        hint = aside(tr("These hexes look alike. Click their terrain."))
        vbox(heading(tr("Terrains")), hint, table, on=self._table, margin=0, spacing=4)

    def _swatch(self, hexes: list[Hex]) -> QLabel:
        map, picture = self._page.document.map, self._tracer.picture
        label, ratio = plain_label(), self.devicePixelRatio()
        if picture and map.underlay and self._tracer.is_shown:
            pixmap = QPixmap(QSize(_SAMPLES * (_SWATCH + 1), _SWATCH) * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            for n in range(_SAMPLES):
                # The doubtful ones are last.
                centre = map.layout.centre(hexes[len(hexes) * (n + 1) // (2 * _SAMPLES + 1)])
                area = QRectF(n * (_SWATCH + 1), 0, _SWATCH, _SWATCH)
                with QPainter(pixmap) as painter:
                    picture.paint_around(painter, map.underlay.pins, area, centre, _SWATCH)
            label.setPixmap(pixmap)
        return label

    def _button(self, look: int, terrain: Terrain) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setCheckable(True)
        button.setIcon(QIcon(terrain_icon(terrain, 44)))
        button.setIconSize(QSize(22, 22))
        button.setStyleSheet(CHOSEN_BUTTON_STYLE)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAccessibleName(terrain_title(terrain))
        button.setToolTip(as_tooltip(terrain_title(terrain)))
        button.clicked.connect(partial(self._name, look, terrain.symbol))
        self.buttons[look, terrain.symbol] = button
        return button

    def _name(self, look: int, symbol: str, _: bool = False) -> None:
        document = self._page.document
        document.edit(
            tr("Choose terrain"),
            lambda map: name_look(map, document.exact_territory(), look, symbol),
        )
        self._refresh()
