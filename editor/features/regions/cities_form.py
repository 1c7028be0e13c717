"""The part of the dialog in which cities are pinned, left out and brought in."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QModelIndex, QSettings, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from dampfross.editor.base.dialogs.files import ask_table_path
from dampfross.editor.base.icons import ACCENT, icon
from dampfross.editor.base.plain_text import as_caption, as_tooltip, shortened
from dampfross.editor.base.widgets import hbox, icon_button, vbox
from dampfross.editor.base.worker import Worker
from dampfross.editor.editing.tools.base import REFUSED
from dampfross.editor.features.regions.city_choices import CityChoices, Mark
from dampfross.editor.features.regions.columns_dialog import ColumnsDialog
from dampfross.editor.features.regions.jobs import DraftResult, Suggestions
from dampfross.editor.features.regions.name_field import NameField
from dampfross.engine.files.disk import ENCODING_NAMES
from dampfross.engine.geo.city_list import city_list_text, read_city_table
from dampfross.engine.geo.columns import Columns
from dampfross.engine.geo.request import ListedCity
from dampfross.engine.geo.spelling import folded
from dampfross.engine.messages import DampfrossError, Message, tr, trn

NAME, PIN, EXCLUDE = range(3)
_FAINT = "#a0888888"
_KEYS: dict[int, Mark] = {
    Qt.Key.Key_Space: Mark.PINNED,
    Qt.Key.Key_Delete: Mark.EXCLUDED,
    Qt.Key.Key_Backspace: Mark.EXCLUDED,
}


class CityList(QTreeWidget):
    pointed = Signal(str)
    """The name in the current row."""

    def __init__(self, choices: CityChoices) -> None:
        super().__init__(columnCount=3)
        self._choices = choices
        self.names: list[str] = []
        self.setAccessibleName(tr("Cities"))
        self.setRootIsDecorated(False)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setMinimumHeight(60)
        self.setStyleSheet(
            "QTreeWidget::item { padding: 2px }"
            "QTreeWidget::item:selected { background: #301f6feb; color: palette(text) }"
        )
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        for column in (PIN, EXCLUDE):
            header.resizeSection(column, 28)
        self.clicked.connect(self._click)
        self.currentItemChanged.connect(lambda it: self.pointed.emit(it.text(NAME) if it else ""))
        choices.changed.connect(self._show_marks)

    def show_names(self, names: Iterable[str]) -> None:
        """Rows keep their order, so that none jumps away from under the mouse."""
        current, scrolled = self._current(), self.verticalScrollBar().value()
        self.names = sorted(set(names), key=lambda it: (folded(it), it))
        self.clear()
        self.addTopLevelItems([QTreeWidgetItem([it]) for it in self.names])
        self._show_marks()
        self.go_to(current)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def go_to(self, name: str) -> None:
        if name in self.names:
            self.setCurrentIndex(self.model().index(self.names.index(name), NAME))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS and (name := self._current()):
            self._choices.toggle(name, _KEYS[event.key()])
        else:
            super().keyPressEvent(event)

    def _current(self) -> str:
        return item.text(NAME) if (item := self.currentItem()) else ""

    def _click(self, index: QModelIndex) -> None:
        if index.column() != NAME:
            mark = Mark.PINNED if index.column() == PIN else Mark.EXCLUDED
            self._choices.toggle(self.names[index.row()], mark)

    def _show_marks(self) -> None:
        pins = icon("pin-outline", _FAINT), icon("pin", ACCENT)
        crosses = icon("close", _FAINT), icon("close-circle", REFUSED)
        for row, name in enumerate(self.names):
            item, mark = self.topLevelItem(row), self._choices.of(name)
            assert item
            font = self.font()
            font.setBold(mark is Mark.PINNED)
            font.setStrikeOut(mark is Mark.EXCLUDED)
            item.setFont(NAME, font)
            item.setIcon(PIN, pins[mark is Mark.PINNED])
            item.setIcon(EXCLUDE, crosses[mark is Mark.EXCLUDED])
            item.setToolTip(PIN, tr("Keep this city on the board (Space)"))
            item.setToolTip(EXCLUDE, tr("Leave this city out (Del)"))


class CitiesForm(QWidget):
    refused = Signal(str)

    def __init__(
        self,
        dialog: QWidget,
        choices: CityChoices,
        worker: Worker,
        job: Callable[[str], Callable[[], Suggestions]],
        settings: QSettings,
    ) -> None:
        super().__init__(dialog)
        self._choices, self._settings = choices, settings
        self._meant = Mark.PINNED
        self._is_due = False
        """Whether the first suggestion is to be taken as soon as it comes."""
        self.field = NameField(dialog, worker, job)
        self.field.setPlaceholderText(tr("Name a town"))
        self.field.setAccessibleName(tr("Name a town"))
        self.pin = icon_button("pin-outline", tr("Put this town on the board (Enter)"))
        self.exclude = icon_button("close", tr("Leave this town out"))
        self.list = CityList(choices)
        self.bring = QPushButton(icon("table-arrow-left"), "", autoDefault=False)
        self.drop = icon_button("delete-outline", tr("Do without your list"))
        self.columns = icon_button("table-cog", tr("Which column is which?"))
        self._columns: Columns | None = None
        self.remark: Message | None = None
        """On the rows of the list."""
        self.encoding = QComboBox()
        self.encoding.setAccessibleName(tr("Encoding of your list"))
        self.encoding.setToolTip(tr("If letters in the names are wrong, choose another encoding"))
        for encoding, name in ENCODING_NAMES.items():
            self.encoding.addItem(tr("Read as {encoding}", encoding=name), encoding)
        naming = hbox(self.field, self.pin, self.exclude, grow=self.field, spacing=4)
        own = hbox(self.bring, self.columns, self.drop, grow=self.bring, spacing=4)
        vbox(naming, self.list, own, self.encoding, on=self, grow=self.list, margin=0)
        self.encoding.activated.connect(lambda: self._read(self._path, self._columns))
        self.columns.clicked.connect(lambda: self._read(self._path, self._columns, asks=True))
        self.field.taken.connect(self._mark)
        self.field.entered.connect(lambda: self._order(Mark.PINNED))
        self.field.offered.connect(self._carry_out)
        self.field.textEdited.connect(self._call_off)
        self.pin.clicked.connect(lambda: self._order(Mark.PINNED))
        self.exclude.clicked.connect(lambda: self._order(Mark.EXCLUDED))
        self.bring.clicked.connect(self.ask_file)
        self.drop.clicked.connect(lambda: self._use((), None))
        self._show_file(None)
        self.show_preview(None)

    def show_preview(self, preview: DraftResult | None) -> None:
        names = [*self._choices.own]
        if preview:
            names += [new for old, new in preview.names.items() if old not in self._choices.own]
            names += [it.name for it in preview.draft.map.cities]
        self.list.show_names(names)
        for widget in (self.field, self.pin, self.exclude):
            widget.setEnabled(preview is not None)

    def _order(self, mark: Mark) -> None:
        if self.field.text().strip():
            self._meant, self._is_due = mark, True
            self._carry_out()

    def _call_off(self) -> None:
        self._meant, self._is_due = Mark.PINNED, False

    def _carry_out(self) -> None:
        if not self._is_due or self.field.busy:
            return
        if self.field.choices:
            self.field.take(max(self.field.list.currentRow(), 0))
            return
        self._call_off()
        self.refused.emit(
            tr(
                "The atlas has no town called “{name}” in this region. "
                "Check the spelling, or bring it in with a list of your own cities.",
                name=shortened(self.field.text()),
            )
        )

    def _mark(self) -> None:
        name = self.field.text()
        self.field.clear()
        self._choices.mark(name, self._meant)
        self._call_off()
        self.list.show_names([*self.list.names, name])
        self.list.go_to(name)

    def ask_file(self) -> None:
        path = ask_table_path(self, self._settings, tr("Bring in your own cities"))
        self._read(path)

    def _read(self, path: Path | None, columns: Columns | None = None, asks: bool = False) -> None:
        """With `columns`, it is the present list again, in the chosen encoding."""
        if path is None:
            return
        try:
            text = city_list_text(path, self.encoding.currentData() if columns else None)
            table = read_city_table(text, str(path))
            columns = columns or table.columns
            if asks or not columns:
                columns = ColumnsDialog(self, table, columns).ask()
            if columns:
                cities, remark = table.cities(columns)
                self._use(cities, path, text.encoding)
                self._columns, self.remark = columns, remark
        except DampfrossError as fault:
            headline = tr("“{file}” cannot be brought in.", file=shortened(path.name))
            self.refused.emit(f"{headline}\n{str(fault).replace(str(path), path.name)}")

    def _use(self, cities: tuple[ListedCity, ...], path: Path | None, encoding: str = "") -> None:
        self.remark = None
        self._choices.bring_in(cities)
        self._show_file(path, encoding)

    def _show_file(self, path: Path | None, encoding: str = "") -> None:
        self._path = path
        self.encoding.setCurrentIndex(self.encoding.findData(encoding))
        self.encoding.setVisible(encoding in ENCODING_NAMES)
        title = tr("Bring in your own cities…")
        tip = tr("From a CSV file with names, latitudes and longitudes")
        if path:
            name, tip = shortened(path.name, 18), str(path)
            title = trn(
                "{n} city from {file}",
                "{n} cities from {file}",
                len(self._choices.listed),
                file=name,
            )
        self.bring.setText(as_caption(title))
        self.bring.setToolTip(as_tooltip(tip))
        self.drop.setVisible(path is not None)
        self.columns.setVisible(path is not None)
