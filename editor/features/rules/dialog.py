"""The house-rules dialog."""

from dataclasses import replace

from PySide6.QtCore import QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QTabWidget,
    QWidget,
)

from dampfross.editor.base.dialogs.files import ask_save_path
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.icons import WARNING
from dampfross.editor.base.plain_text import as_caption, plain_label
from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.base.widgets import add_magnifier, hbox, vbox
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.features.rules.chooser import RulesChoice, RulesChooser, standard_choice
from dampfross.editor.features.rules.gallery_page import GalleryPage
from dampfross.editor.features.rules.keys import groups, name_for
from dampfross.editor.features.rules.layers import RuleLayers
from dampfross.editor.features.rules.pages import GroupPage, RulesPage
from dampfross.editor.features.rules.payments_page import PaymentsPage
from dampfross.editor.features.rules.words_page import WordsPage
from dampfross.engine.checks import Problem, Severity, check_map, errors
from dampfross.engine.checks.rules import check_rules
from dampfross.engine.files import save_rules
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, tr
from dampfross.engine.rules import HouseRules, Rules, merge_changes, rules_for

_CHECK_AFTER_MS = 200


def edit_house_rules(document: MapDocument, settings: QSettings, parent: QWidget) -> None:
    dialog = RulesDialog(document, settings, parent)
    dialog.exec()
    dialog.deleteLater()


def trouble_with(map: Map, rules: Rules) -> list[Problem]:
    """The map's errors under these rules, idle settings, and warnings that are new under them."""
    problems = check_map(map, rules)
    known = problems if rules == rules_for(map) else check_map(map)
    new = [it for it in problems if it.severity is Severity.ERROR or it not in known]
    return errors(new) + check_rules(rules, map) + [it for it in new if it not in errors(new)]


class RulesDialog(QDialog):
    """With `playing`, the rules of a game about to begin, they can be used without saving."""

    def __init__(
        self,
        document: MapDocument,
        settings: QSettings,
        parent: QWidget,
        playing: RulesChoice | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("House rules"))
        self._document, self._settings = document, settings
        self._layers = RuleLayers(document.map.rules)
        self.chooser = RulesChooser(settings, document.map)
        self.name = QLineEdit()
        self.name.setAccessibleName(tr("Name"))
        self.search = QLineEdit(placeholderText=tr("Search the rules"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the rules"))
        add_magnifier(self.search)
        self.search.textChanged.connect(self._search)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        grouped = [GroupPage(self._layers, it) for it in groups()]
        self.rows = [row for page in grouped for row in page.rows]
        self.gallery, self.payments = GalleryPage(self._layers), PaymentsPage(self._layers)
        self.words = WordsPage(self._layers)
        self._pages: list[RulesPage] = [self.gallery, *grouped, self.payments, self.words]
        self.tabs = QTabWidget()
        for page in self._pages:
            self.tabs.addTab(page, "")
            page.changed.connect(self._edited)
        self.gallery.changed.connect(self._refresh)
        self.trouble = plain_label(wrap=True)
        self.trouble.setStyleSheet(f"color: {WARNING}")
        self._checking = QTimer(self, singleShot=True, interval=_CHECK_AFTER_MS)
        self._checking.timeout.connect(self._check)

        buttons, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self.to_file = buttons.addButton(tr("Save as a file…"), role.ActionRole)
        self.to_map = buttons.addButton(tr("Save into the map"), role.ActionRole)
        self.use = buttons.addButton(tr("Use without saving"), role.AcceptRole)
        buttons.addButton(tr("Cancel"), role.RejectRole)
        self.to_file.clicked.connect(self._save_to_file)
        self.to_map.clicked.connect(self._save_into_map)
        buttons.accepted.connect(self._use)
        buttons.rejected.connect(self.reject)

        top = hbox(plain_label(tr("Begin with")), self.chooser, grow=self.chooser)
        top.addSpacing(12)
        top.addWidget(plain_label(tr("Name")))
        top.addWidget(self.name, 1)
        top.addSpacing(12)
        top.addWidget(self.search, 1)
        vbox(top, self.tabs, self.trouble, buttons, on=self, grow=self.tabs)
        self.use.setVisible(playing is not None)
        (self.use if playing else self.to_map).setDefault(True)
        resize_within_screen(self, QSize(940, 660))
        self.chooser.chosen.connect(self._use_file)
        self.chooser.choose(playing or standard_choice())

    @property
    def choice(self) -> RulesChoice:
        """Once accepted: the rules to play with, on top of the map's."""
        return self.chooser.choice

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter after a search must not save.
        if not (self.search.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)

    def _search(self, query: str) -> None:
        found = [page.search(query) for page in self._pages]
        for place, fits in enumerate(found):
            self.tabs.setTabVisible(place, fits or not any(found))
        if any(found) and not found[self.tabs.currentIndex()]:
            self.tabs.setCurrentIndex(found.index(True))
        self.search.setStyleSheet("" if any(found) else f"color: {WARNING}")

    def _house(self) -> HouseRules:
        return HouseRules(
            self.name.text().strip() or self.name.placeholderText(), self._layers.for_file()
        )

    def _use_file(self) -> None:
        self._layers.use_file(self.choice.house.changes)
        if not self.name.isModified():
            is_preset = self.choice.path and not self.choice.own_file
            own = self._document.map.rules_name if self.choice == standard_choice() else ""
            self.name.setText(own if is_preset else self.choice.house.name)
        self._refresh()

    def _refresh(self) -> None:
        for page in self._pages:
            page.refresh()
        self._edited()

    def _edited(self) -> None:
        for place, page in enumerate(self._pages):
            count = page.count()
            self.tabs.setTabText(place, as_caption(page.title) + (f" ({count})" if count else ""))
        map = self._document.map
        self.gallery.refresh()
        self.name.setPlaceholderText(name_for(map, self._layers.for_file()))
        self.words.show_rules(rules_for(map, self._house()))
        for button in self.to_file, self.to_map, self.use:
            button.setEnabled(all(page.is_valid() for page in self._pages))
        self._checking.start()

    def _check(self) -> None:
        map = self._document.map
        problems = trouble_with(map, rules_for(map, self._house()))
        self.trouble.setText("\n".join(str(problem.printed) for problem in problems[:3]))

    def _use(self) -> None:
        house = self._house()
        if merge_changes(house.changes) != merge_changes(self.choice.house.changes):
            self.chooser.choose(RulesChoice(house))
        self.accept()

    def _save_to_file(self) -> None:
        house = self._house()
        offer = self.choice.own_file or house.name
        if not (path := ask_save_path(self, self._settings, tr("Save the house rules"), offer)):
            return
        try:
            save_rules(house, path)
        except DampfrossError as fault:
            show_error(self, tr("The house rules were not saved."), fault)
            return
        self.chooser.choose(RulesChoice(house, path))
        self.chooser.remember()
        self.accept()

    def _save_into_map(self) -> None:
        changes = self._layers.for_map()
        name = self.name.text().strip() if changes else ""
        self._document.edit(
            tr("Change the map's rules"), lambda map: replace(map, rules=changes, rules_name=name)
        )
        self.chooser.choose(standard_choice())
        self.accept()
