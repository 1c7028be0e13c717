"""The choices that tools offer: terrain, brush size, drawing or erasing, land and selection."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeySequence
from PySide6.QtWidgets import QButtonGroup, QComboBox, QGridLayout, QSizePolicy, QToolButton

from dampfross.editor.base.command import Actions, with_key
from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import shortened
from dampfross.editor.base.widgets import hbox, icon_button, vbox
from dampfross.editor.drawing.board import terrain_icon
from dampfross.editor.editing.document.selection import ItemType, Selection
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import Panel, aside, choice_button
from dampfross.editor.editing.tools.choices import BRUSH_RADII, Picking
from dampfross.engine.map import Hex, Layout, Terrain
from dampfross.engine.map.areas import corners
from dampfross.engine.map.edits.painting import paintable_terrains
from dampfross.engine.map.kinds.terrains import terrain_title
from dampfross.engine.messages import tr, trn

TERRAIN_KEYS = range(1, 10)
"""The digits that choose from the palette."""
_ACROSS = 4


class Option(Panel):
    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self.choices = page.choices
        self.buttons = QButtonGroup(self)
        self.build()
        for signal in (self.choices.changed, self.document.changed, self.document.selected):
            signal.connect(self.refresh)
        self.refresh()

    def build(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        raise NotImplementedError

    def add_row(self, *choices: tuple[str, str, str]) -> None:
        """Buttons side by side, each from its text, icon and tooltip. Their ids count from 0."""
        row = hbox(on=self, spacing=4, margin=0)
        for index, (text, icon_name, tooltip) in enumerate(choices):
            button = choice_button(text, tooltip)
            button.setIcon(icon(icon_name))
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            self.buttons.addButton(button, index)
            row.addWidget(button)


class Palette(Option):
    def build(self) -> None:
        self._terrains: list[Terrain] = []
        self._grid = QGridLayout(self)
        self._grid.setSpacing(4)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.buttons.idClicked.connect(lambda it: self.choices.choose_terrain(self._terrains[it]))

    def refresh(self) -> None:
        terrains = paintable_terrains(self.document.map)
        if terrains != self._terrains:
            self._terrains = terrains
            for button in self.buttons.buttons():
                self.buttons.removeButton(button)
                button.hide()
                button.deleteLater()
            for index, terrain in enumerate(terrains):
                self._add(index, terrain)
        chosen = self.choices.terrain_on(self.document.map)
        self.buttons.button(terrains.index(chosen)).setChecked(True)

    def _add(self, index: int, terrain: Terrain) -> None:
        title = terrain_title(terrain)
        key = QKeySequence(str(index + 1) if index + 1 in TERRAIN_KEYS else "")
        button = choice_button(title, with_key(title, key))
        button.setIcon(QIcon(terrain_icon(terrain, 72)))
        button.setIconSize(QSize(36, 36))
        button.setAutoRaise(True)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.buttons.addButton(button, index)
        self._grid.addWidget(button, *divmod(index, _ACROSS))


class BrushSize(Option):
    def build(self) -> None:
        counts = [len(Layout.ODD_R.around(Hex(0, 0), radius)) for radius in BRUSH_RADII]
        icons = ("circle-small", "circle-medium", "circle")
        tooltip = tr("The size of the brush. The keys J and K change it.")
        titles = (trn("{n} hex", "{n} hexes", count) for count in counts)
        self.add_row(*((title, it, tooltip) for title, it in zip(titles, icons, strict=True)))
        self.buttons.idClicked.connect(lambda it: self.choices.choose_radius(BRUSH_RADII[it]))

    def refresh(self) -> None:
        self.buttons.button(BRUSH_RADII.index(self.choices.radius)).setChecked(True)


class PenMode(Option):
    def build(self) -> None:
        self.add_row(*self.modes())
        self.buttons.idClicked.connect(lambda it: self.choices.choose_erasing(bool(it)))

    def refresh(self) -> None:
        self.buttons.button(int(self.choices.erasing)).setChecked(True)

    def modes(self) -> list[tuple[str, str, str]]:
        return [
            (tr("Draw"), "pencil-outline", ""),
            (tr("Erase"), "eraser", tr("The right mouse button always erases.")),
        ]


class Shaping(PenMode):
    def modes(self) -> list[tuple[str, str, str]]:
        return [
            (tr("Take off"), "minus", ""),
            (tr("Put back"), "plus", tr("The right mouse button always puts hexes back.")),
        ]


class Owner(Option):
    """Whose land the country brush paints."""

    _NEW, _HOME, _FIRST_COUNTRY = range(3)

    def build(self) -> None:
        self._names: list[str] | None = None
        self.box = QComboBox(maxVisibleItems=20)
        self.box.setAccessibleName(tr("Whose land to paint"))
        self.box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.box.activated.connect(self._choose)
        hbox(self.box, on=self, margin=0)

    def refresh(self) -> None:
        names = [country.name for country in self.document.map.countries]
        if names != self._names:
            self._names = names
            self.box.clear()
            self.box.addItem(icon("plus"), tr("A new country"))
            self.box.addItem(icon("home-outline"), tr("Home land"))
            for name in names:
                self.box.addItem(icon("flag-outline"), shortened(name))
        chosen = self.document.chosen(ItemType.COUNTRY)
        row = self._NEW if chosen is None else self._FIRST_COUNTRY + chosen
        self.box.setCurrentIndex(self._HOME if self.choices.erasing else row)

    def _choose(self, row: int) -> None:
        self.document.settle()
        index = row - self._FIRST_COUNTRY
        self.document.select(Selection(ItemType.COUNTRY, index) if index >= 0 else None)
        self.choices.choose_erasing(row == self._HOME)


class _Pickings(Option):
    def build(self) -> None:
        self.add_row(
            (tr("Rectangle"), "select-drag", tr("Select a rectangle (R)")),
            (tr("Lasso"), "lasso", tr("Draw around the hexes to select (L)")),
            (tr("Terrain"), "auto-fix", tr("Select like terrain (W)")),
        )
        self.buttons.idClicked.connect(lambda it: self.choices.choose_picking(list(Picking)[it]))

    def refresh(self) -> None:
        self.buttons.button(list(Picking).index(self.choices.picking)).setChecked(True)


class SelectionOptions(Panel):
    def __init__(self, page: MapPage, actions: Actions) -> None:
        super().__init__(page)
        self.buttons: dict[str, QToolButton] = {}
        for command in actions.section("selection_panel"):
            action = actions[command.name]
            button = icon_button(command.icon, command.title, action.toolTip())
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(action.trigger)
            self.buttons[command.name] = button
        self.extent = aside()
        row = hbox(*self.buttons.values(), spacing=4)
        vbox(_Pickings(page), row, self.extent, on=self, margin=0)
        self.document.area_selected.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        area = self.document.area
        for button in self.buttons.values():
            button.setEnabled(bool(area))
        words = tr("Nothing is selected.")
        if area:
            first, last = corners(area)
            words = trn(
                "{n} hex, {first}",
                "{n} hexes, within {first} to {last}",
                len(area),
                first=self.document.map.names.of(first),
                last=self.document.map.names.of(last),
            )
        self.extent.setText(words)
