"""Choosing what to compare the map with."""

from typing import NamedTuple

from PySide6.QtCore import QSettings, Qt, QTime, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QPushButton, QVBoxLayout, QWidget

from dampfross.editor.base.dialogs.files import ask_open_paths, ask_results_path
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.plain_text import as_tooltip, shortened
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.features.lab.widgets import Note, RulesField, narrow
from dampfross.editor.features.rules.keys import groups, own_title, values_of
from dampfross.engine.files import load_map
from dampfross.engine.files.yaml.writing import Writer
from dampfross.engine.game import Board
from dampfross.engine.lab import Results, Variant, load_results, sweep
from dampfross.engine.lab.experiment import variants_named
from dampfross.engine.lab.rule_effects import gallery_variants
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, Message, tr
from dampfross.engine.rules import HouseRules, rules_data, rules_for
from dampfross.engine.rules.gallery import Grievance
from dampfross.engine.rules.payments import payment_labels, payment_title

NOTHING, EDIT, RULES, SWEEP, GALLERY, SAVED = range(6)
_USUAL_KEY = "end.target"


class SavedResults(NamedTuple):
    name: str
    results: Results


class ComparisonForm(QWidget):
    submitted = Signal()
    saved_changed = Signal()

    def __init__(self, document: MapDocument, rules: RulesField, settings: QSettings) -> None:
        super().__init__()
        self._document, self._own_rules, self._settings = document, rules, settings
        self.kind = narrow(QComboBox(), tr("Compare"))
        self.kind.addItems(
            [
                tr("Nothing"),
                tr("Before and after an edit"),
                tr("Two sets of rules"),
                tr("Values of one rule"),
                tr("Try the gallery"),
                tr("With saved results"),
            ]
        )
        self._maps = [document.began_as]
        self.earlier = narrow(QComboBox(), tr("The map before"))
        self.earlier.addItems([tr("The map as it was opened"), tr("A map from a file…")])
        self.rules = RulesField(document, settings)
        self.key = narrow(QComboBox(), tr("Rule"))
        self._titles: dict[str, str] = {}
        self._list_rules()
        self.values = QLineEdit(placeholderText=tr("Values, with commas between"))
        self.values.setAccessibleName(tr("Values"))
        self.grievances = narrow(QComboBox(), tr("Grievance"))
        self.grievances.addItems([it.words for it in Grievance])
        self._saved: SavedResults | None = None
        self.file = QPushButton(tr("Choose the file…"))
        self._note = Note()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in self.kind, self._note, self.earlier, self.rules, self.key, self.values:
            column.addWidget(widget)
        column.addWidget(self.file)
        column.addWidget(self.grievances)
        rules.chooser.chosen.connect(self._list_payments)
        self.kind.currentIndexChanged.connect(self._list_payments)
        self.file.clicked.connect(self._choose_saved)
        self.kind.currentIndexChanged.connect(self.saved_changed)
        self.kind.currentIndexChanged.connect(self._show_fields)
        self.earlier.activated.connect(self._choose_earlier)
        self.key.currentIndexChanged.connect(self._suggest_values)
        self.values.returnPressed.connect(self.submitted)
        self._show_fields()
        self._suggest_values()

    @property
    def saved(self) -> SavedResults | None:
        """The earlier results to compare with."""
        return self._saved if self.kind.currentIndex() == SAVED else None

    @property
    def grievance(self) -> Grievance | None:
        is_chosen = self.kind.currentIndex() == GALLERY
        return list(Grievance)[self.grievances.currentIndex()] if is_chosen else None

    def variants(self) -> list[Variant]:
        """Raises `DampfrossError` if they cannot be played."""
        map, house = self._document.map, self._own_rules.house
        board, kind = Board(map, rules_for(map, house)), self.kind.currentIndex()
        if kind == GALLERY:
            return gallery_variants(map, house)
        if kind == SWEEP:
            key = self.key.currentData()
            title = self._titles[key]
            swept = sweep(map, house, key, self.values.text())
            return [it._replace(name=it.name.replace(f"{key} =", f"{title}:", 1)) for it in swept]
        if kind == RULES:
            boards = [board, Board(map, rules_for(map, self.rules.house))]
            if rules_data(boards[0].rules) == rules_data(boards[1].rules):
                raise DampfrossError(
                    Message(
                        "same-rules",
                        "Both sets of rules are the same. Choose others under “Compare”, or "
                        "change them with the button beside the box.",
                    )
                )
            return variants_named([it.rules.name for it in boards], boards)
        if kind == EDIT:
            before = Variant(tr("Earlier map"), self._board_before(house))
            return [before, Variant(tr("Edited map"), board)]
        if kind == SAVED and not self._saved:
            raise DampfrossError(
                Message("no-results", "Choose the file of saved results under “Compare” first.")
            )
        return [Variant(map.name, board)]

    def note_tested(self, map: Map) -> None:
        """Offer this map from now on as the one before an edit."""
        if map not in self._maps:
            time = QTime.currentTime().toString("HH:mm:ss")
            self._offer(map, tr("The map as tested at {time}", time=time))

    def compare_with(self, map: Map) -> None:
        self.note_tested(map)
        self.earlier.setCurrentIndex(self._maps.index(map))
        self.kind.setCurrentIndex(EDIT)

    def _board_before(self, house: HouseRules) -> Board:
        before = self._maps[self.earlier.currentIndex()]
        if before == self._document.map:
            raise DampfrossError(
                Message(
                    "same-map",
                    "The map is the same as the one chosen. Edit it first, or choose another.",
                )
            )
        try:
            return Board(before, rules_for(before, house))
        except DampfrossError as fault:
            message = Message("bad-before", "The earlier map has errors. {why}", why=str(fault))
            raise DampfrossError(message) from fault

    def _offer(self, map: Map, caption: str) -> None:
        self._maps.insert(0, map)
        self.earlier.insertItem(0, caption)
        if self.kind.currentIndex() != EDIT:
            self.earlier.setCurrentIndex(0)

    def _choose_earlier(self, place: int) -> None:
        if place < len(self._maps):
            return
        for path in ask_open_paths(self, self._settings, tr("Open the map to compare with"))[:1]:
            try:
                self._offer(load_map(path), shortened(path.name))
            except DampfrossError as fault:
                show_error(self, tr("“{file}” cannot be opened.", file=path.name), fault)
        self.earlier.setCurrentIndex(0)

    def _choose_saved(self) -> None:
        if not (path := ask_results_path(self, self._settings)):
            return
        try:
            self._saved = SavedResults(path.stem, load_results(path))
        except DampfrossError as fault:
            name = shortened(path.name, 80)
            show_error(self, tr("“{file}” cannot be opened.", file=name), fault)
            return
        self._show_fields()
        self.saved_changed.emit()

    def _list_rules(self) -> None:
        # One target stands for all numbers of players.
        rules = {".".join(rule.key[:2]): (it, rule) for it in groups() for rule in it.rules}
        for key, (group, rule) in rules.items():
            title = rule.title if len(rule.key) == 2 else rule.title.rpartition(",")[0]
            self.key.addItem(f"{group.title} – {title}", key)
            self._titles[key] = own_title(group, title)
            tip = as_tooltip(rule.description)
            self.key.setItemData(self.key.count() - 1, tip, Qt.ItemDataRole.ToolTipRole)
        self.key.view().setMinimumWidth(self.key.view().sizeHintForColumn(0) + 24)
        self.key.setCurrentIndex(self.key.findData(_USUAL_KEY))

    def _list_payments(self) -> None:
        """Those of the rules that are chosen now."""
        payments = rules_for(self._document.map, self._own_rules.house).payments
        labels = enumerate(payment_labels(payments), 1)
        titles = {f"payments.{n}.amount": str(payment_title(it)) for n, it in labels}
        known = {key: it for key, it in self._titles.items() if key.startswith("payments.")}
        for key in known if titles != known else ():
            self.key.removeItem(self.key.findData(key))
            del self._titles[key]
        for key, title in titles.items() if titles != known else ():
            self._titles[key] = title
            self.key.addItem(tr("Payments – {name}", name=shortened(title, 40)), key)

    def _suggest_values(self) -> None:
        """The present value, which the others are compared with, and one more where it can."""
        key = tuple(self.key.currentData().split("."))
        rules = rules_for(self._document.map, self._own_rules.house)
        values = values_of(rules)
        for n, payment in enumerate(rules.payments, 1):
            values["payments", str(n), "amount"] = payment.amount
        now = values[key] if key in values else values.get((*key, "4"))
        if isinstance(now, bool):
            self.values.setText(f"{now}, {not now}".lower())
        elif isinstance(now, int):
            self.values.setText(f"{now}, {now * 2 // 3 if now > 2 else now + 1}")
        else:
            self.values.setText(f"{Writer().inline(now)}, ")

    def _show_fields(self) -> None:
        fields = (self.earlier, EDIT), (self.rules, RULES), (self.key, SWEEP), (self.values, SWEEP)
        for field, kind in *fields, (self.file, SAVED), (self.grievances, GALLERY):
            field.setVisible(self.kind.currentIndex() == kind)
        notes = {
            EDIT: tr("The map as it is now, against:"),
            RULES: tr("The rules above, against:"),
            SWEEP: tr("The other values are held against the first."),
            GALLERY: tr("Each ready rule is added to the rules above, and ranked for:"),
            SAVED: tr("The results on the right, against “{name}”.", name=shortened(saved.name))
            if (saved := self._saved)
            else tr("The results on the right, against earlier ones."),
        }
        self._note.setText(notes.get(self.kind.currentIndex(), ""))
