"""Asking which real city is to be added to a drafted map."""

from functools import partial

from PySide6.QtCore import QSettings, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QTreeWidgetItem, QWidget

from dampfross.editor.base.dialogs.form import FormDialog
from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.base.widgets import MatchList
from dampfross.editor.base.worker import Query
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.features.regions import jobs
from dampfross.editor.features.regions.controls import LanguageBox, MessageStrip
from dampfross.engine.map import City
from dampfross.engine.messages import tr


class RealCityDialog(FormDialog):
    def __init__(self, parent: QWidget, document: MapDocument, settings: QSettings) -> None:
        super().__init__(parent, tr("Add a real city"), tr("Add"))
        self._map, self._territory = document.map, document.exact_territory()
        self._answer = jobs.CityMatches([])
        self._is_wanted = False
        """Whether the first match is to be added as soon as it is found."""
        self.city: City | None = None
        """The chosen one, as it would stand on the map."""
        self.name = QLineEdit(maxLength=100, placeholderText=tr("Any town on this board"))
        self.names = LanguageBox(settings)
        self.list = MatchList()
        self.list.setAccessibleName(tr("Matches"))
        self.message = MessageStrip()
        self.form.addRow(tr("Town:"), self.name)
        self.form.addRow(tr("Names:"), self.names)
        self.form.addRow(self.list)
        self.form.addRow(self.message)
        resize_within_screen(self, QSize(420, 390))
        self._query = Query(document.workers.checks, self)
        self._query.answered.connect(self._list)
        self._query.failed.connect(self.message.refuse)
        self.name.textEdited.connect(self._search)
        self.names.currentIndexChanged.connect(self._search)
        self.list.currentItemChanged.connect(self._choose)
        self.list.itemDoubleClicked.connect(self.accept)
        # The first search reads the atlas, which is better done before anything is typed.
        document.workers.checks.submit(partial(jobs.real_cities, self._map, "a", "local"))

    @property
    def busy(self) -> bool:
        return self._query.busy

    def accept(self) -> None:
        self._is_wanted = self.busy
        if self.city and not self.busy:
            super().accept()

    def done(self, result: int) -> None:
        self._query.cancel()
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
            return
        row = self.list.currentIndex().row() + (1 if event.key() == Qt.Key.Key_Down else -1)
        if item := self.list.topLevelItem(row):
            self.list.setCurrentItem(item)

    def _search(self) -> None:
        self._is_wanted = False
        self._query.cancel()
        if typed := self.name.text().strip():
            self._query.ask(jobs.real_cities, self._map, typed, self.names.language)
        else:
            self._list(jobs.CityMatches([]))

    def _list(self, answer: jobs.CityMatches) -> None:
        self.list.clear()
        self._answer = answer
        rows = [QTreeWidgetItem([it.name, self._where(it.city)]) for it in answer.found]
        self.list.addTopLevelItems(rows)
        if rows and not answer.remark:
            self.list.setCurrentItem(rows[0])
        self._choose()
        if self._is_wanted:
            self.accept()

    def _where(self, city: City | None) -> str:
        if city is None:
            return ""
        name = self._map.names.of(city.at)
        return tr("{hex}, abroad", hex=name) if city.at in self._territory else name

    def _choose(self) -> None:
        item = self.list.currentItem()
        chosen = self._answer.found[self.list.indexOfTopLevelItem(item)] if item else None
        self.city = chosen.city if chosen else None
        self.message.refuse((chosen.refusal if chosen else self._answer.remark) or "")
