"""Bringing in GeoJSON, for a draft or into a map."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSettings, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from dampfross.editor.base.dialogs.files import ask_geojson_paths
from dampfross.editor.base.dialogs.form import FormDialog
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import as_caption, as_tooltip, plain_label, shortened
from dampfross.editor.base.widgets import hbox, icon_button
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine import geo
from dampfross.engine.geo.request import Geography
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, Message, tr


class GeographyForm(QWidget):
    """Each file that is brought in adds to the others."""

    changed = Signal()
    refused = Signal(str)

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        self.bring = QPushButton(icon("layers-plus"), "", autoDefault=False)
        self.drop = icon_button("delete-outline", tr("Do without your geography"))
        hbox(self.bring, self.drop, on=self, grow=self.bring, margin=0, spacing=4)
        self.bring.clicked.connect(self._ask)
        self.drop.clicked.connect(lambda: self._use([], Geography()))
        self._use([], Geography())

    def _ask(self) -> None:
        if not (new := ask_geojson_paths(self, self._settings)):
            return
        paths = list(dict.fromkeys([*self._paths, *new]))
        try:
            self._use(paths, _loaded(paths))
        except DampfrossError as fault:
            self.refused.emit(str(fault).replace(str(new[0]), new[0].name))

    def _use(self, paths: list[Path], geography: Geography) -> None:
        self._paths, self.geography = paths, geography
        names = shortened(", ".join(it.name for it in paths), 28)
        tip = tr("An outline, rivers, lakes or towns, from OpenStreetMap or QGIS")
        self.bring.setText(as_caption(names or tr("Bring in GeoJSON…")))
        self.bring.setToolTip(as_tooltip("\n".join(_parts(geography).values()) or tip))
        self.drop.setVisible(bool(paths))
        self.changed.emit()


class PartsDialog(FormDialog):
    def __init__(self, parent: QWidget, geography: Geography) -> None:
        super().__init__(parent, tr("Bring in your own geography"), tr("Add"))
        self._geography = geography
        words = tr("The map keeps what it has. Of rivers and towns, it gets the greatest twelve.")
        self.form.addRow(plain_label(words, wrap=True))
        self.boxes = {key: QCheckBox(it) for key, it in _parts(geography).items()}
        for key, box in self.boxes.items():
            box.setChecked(key != "outline" or len(self.boxes) == 1)
            self.form.addRow(box)

    @property
    def chosen(self) -> Geography:
        unwanted = (key for key, it in self.boxes.items() if not it.isChecked())
        return replace(self._geography, **{key: getattr(Geography(), key) for key in unwanted})


def add_to(page: MapPage, settings: QSettings) -> None:
    if not (paths := ask_geojson_paths(page, settings)):
        return
    try:
        dialog = PartsDialog(page, _loaded(paths))
    except DampfrossError as fault:
        show_error(page, tr("Nothing was brought in."), fault)
        return
    remarks: list[Message] = []

    def add(map: Map) -> Map:
        map, remarks[:] = geo.add_geography(map, dialog.chosen)
        return map

    if dialog.ask() and page.document.edit(tr("Bring in your own geography"), add):
        page.notice.say(" ".join(map(str, remarks)))


def _loaded(paths: list[Path]) -> Geography:
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        return geo.load_geography(*paths)
    finally:
        QGuiApplication.restoreOverrideCursor()


def _parts(geography: Geography) -> dict[str, str]:
    """By the fields that it has something in."""
    titles = {
        "outline": tr("An outline, beyond which the land is foreign"),
        "rivers": tr("Rivers: {count}", count=len(geography.rivers)),
        "lakes": tr("Lakes: {count}", count=len(geography.lakes)),
        "towns": tr("Towns: {count}", count=len(geography.towns)),
    }
    return {key: it for key, it in titles.items() if getattr(geography, key)}
