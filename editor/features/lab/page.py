"""The lab's tab: what to play on the left, the board in the middle, the results on the right."""

from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.icons import icon
from dampfross.editor.base.notice import Notice
from dampfross.editor.base.plain_text import as_caption, shortened
from dampfross.editor.base.screen import room_for
from dampfross.editor.base.worker import Workers
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.map_page import DocumentPage
from dampfross.editor.features.lab.board_view import BoardView
from dampfross.editor.features.lab.exporter import Exporter
from dampfross.editor.features.lab.form import ExperimentForm
from dampfross.editor.features.lab.progress_view import ProgressView
from dampfross.editor.features.lab.results_view import ResultsView
from dampfross.editor.features.lab.runner import Runner
from dampfross.editor.features.lab.widgets import paragraph
from dampfross.engine.lab import Finding, Results, Variant, compare_results
from dampfross.engine.lab.overview import verdict_on
from dampfross.engine.lab.results import ComparedResults
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, tr

_FORM_LETTERS, _RESULTS_LETTERS = 33, 60


class LabPage(DocumentPage):
    document: MapDocument

    def __init__(self, document: MapDocument, workers: Workers, settings: QSettings) -> None:
        super().__init__()
        self.document, self.undo_stack = document, document.undo_stack
        self.results: Results | None = None
        """As they are shown, which may be beside saved ones."""
        self._opened: Results | None = None
        self._file: Path | None = None
        self._tested: Map | None = None
        self.runner = Runner(self)
        self.exporter = Exporter(self, workers.bots, settings)
        self.form = ExperimentForm(document, settings)
        self.board, self.view = BoardView(), ResultsView()
        self.canvas = self.board.canvas
        self.notice = Notice(self.canvas)
        self.start = QPushButton()
        self.anew = QPushButton(tr("Start anew"))
        self.progress = ProgressView(self.runner)
        self.keep = QPushButton(icon("content-save-outline"), tr("Save the results…"))
        self.keep.setToolTip(tr("To open them again, and to compare later ones with them"))
        self.report = QPushButton(icon("file-chart-outline"), tr("Save the report…"))
        self.table = QPushButton(icon("table"), tr("Save the table (CSV)…"))
        self.rules = QPushButton(icon("tune-variant"), "")
        self.rules.setAccessibleName(tr("Save the house rules"))
        self.rules.setToolTip(tr("Keep these house rules in a file, to play and print with"))
        self.compare = QPushButton(tr("Compare before and after"))
        self.banner = QFrame()
        self._lay_out()

        self.start.clicked.connect(self.start_or_stop)
        self.anew.clicked.connect(self._start)
        self.form.submitted.connect(self._start)
        self.compare.clicked.connect(self._compare)
        self.form.comparison.saved_changed.connect(self._follow_saved)
        self.keep.clicked.connect(self.save_as)
        self.report.clicked.connect(self._save_report)
        self.table.clicked.connect(self._save_table)
        self.rules.clicked.connect(self._save_rules)
        self.board.variant.currentIndexChanged.connect(self._show_buttons)
        self.runner.grown.connect(self._show_results)
        self.view.findings.place_wanted.connect(self.board.show_finding)
        self.view.findings.game_wanted.connect(self._open_game)
        self.exporter.rules_saved.connect(self.form.comparison.rules.chooser.note_saved)
        self.exporter.said.connect(self.notice.say)
        self.exporter.results_saved.connect(self.changed)
        self.exporter.results_saved.connect(self.written)
        document.changed.connect(self._follow_map)
        self.rules.hide()

    def show_saved(self, results: Results, path: Path) -> None:
        """They stay until games are started."""
        self._opened, self._file, self._tested = results, path, self.document.map
        self.form.adopt(results.experiment)
        self.exporter.note_saved(results)
        self.progress.words.setText(tr("Opened from {file}.", file=shortened(path.name, 60)))
        self._show_results()

    def file(self) -> Path | None:
        return self._file

    def mark_unsaved(self) -> None:
        self.exporter.note_saved(None)

    def leave_file(self) -> None:
        self._file = None

    def title(self) -> str:
        return tr("Lab: {map}", map=self.document.map.name)

    def own_map(self) -> Map:
        return self.document.map

    def verdict_on(self, map: Map) -> tuple[str, ...]:
        return verdict_on(map, self.results) if self.results else ()

    def hint(self) -> str:
        if self.runner.running:
            return tr("F6 stops the games, and keeps the results so far.")
        if self._can_go_on():
            return tr("F6 goes on with the games that were stopped.")
        if self.results:
            return tr("Point at the board for its figures. F6 starts anew, F5 goes to the map.")
        return tr("F6 starts the games.")

    def is_modified(self) -> bool:
        results = self._worth_saving()
        return bool(results and not self.exporter.has_saved(results))

    def save_question(self) -> str:
        return tr("Save the lab's results for “{map}”?", map=shortened(self.document.map.name, 80))

    def save(self) -> bool:
        """Unlike the button, this stops the games and waits, since the tab may be closed next."""
        if not self._worth_saving():
            return False
        self.runner.stop()
        self.save_as()
        self.finish_saving()
        return not self.is_modified()

    def save_as(self) -> bool:
        if self.results and self.keep.isEnabled():
            self.exporter.save_results(self.results)
        return False

    def finish_saving(self) -> None:
        self.exporter.finish_writing()

    def shut_down(self) -> None:
        self.runner.stop()
        self.exporter.close()

    def start_or_stop(self) -> None:
        if self.runner.running:
            self.runner.stop()
        elif self._can_go_on():
            self.finish_saving()  # A file must hold the games that it was asked for.
            self.runner.go_on()
        else:
            self._start()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_map()
        self._show_results()

    def _worth_saving(self) -> Results | None:
        results = self.results
        return results if results and results.games else None

    def _can_go_on(self) -> bool:
        """Not once the map is edited: then other games are wanted."""
        batch, same = self.runner.batch, self._tested == self.document.map
        return bool(batch and batch.can_go_on and batch.results.games and same)

    def _start(self) -> None:
        self.runner.stop()
        self.finish_saving()
        self.document.settle()
        try:
            self.runner.start(self.form.plan())
        except DampfrossError as fault:
            self._refuse(fault)
            return
        self._opened, self._file, self._tested = None, None, self.document.map
        self.form.comparison.note_tested(self._tested)
        self._follow_map()

    def _refuse(self, fault: Exception) -> None:
        show_error(self, tr("The lab cannot play this."), fault)

    def _compare(self) -> None:
        if self._tested:
            self.form.comparison.compare_with(self._tested)
            self._start()

    def _open_game(self, finding: Finding) -> None:
        if self.results:
            self.exporter.open_game(finding, self.results)

    def _follow_saved(self) -> None:
        if saved := self.form.comparison.saved:
            self.form.adopt(saved.results.experiment)
        self._show_results()

    def _gather_results(self) -> Results | None:
        batch, saved, shown = self.runner.batch, self.form.comparison.saved, self.results
        own = batch.results if batch else self._opened
        if not (own and saved):
            return own
        if isinstance(shown, ComparedResults) and (shown.earlier, shown.own) == (
            saved.results,
            own,
        ):
            return shown
        try:
            return compare_results(saved.results, own, saved.name)
        except DampfrossError as refusal:
            self.notice.say(str(refusal))
            return own

    def _save_report(self) -> None:
        if self.results:
            self.exporter.save_report(self.results)

    def _save_table(self) -> None:
        if self.results:
            self.exporter.save_table(self.results)

    def _rules_tried(self) -> Variant | None:
        """The variant on the board, if its rules are not the first's."""
        variants = self.results.experiment.variants if self.results else []
        shown = self.board.variant.currentIndex()
        is_other = (
            0 < shown < len(variants) and variants[shown].board.rules != variants[0].board.rules
        )
        return variants[shown] if is_other else None

    def _save_rules(self) -> None:
        if tried := self._rules_tried():
            self.exporter.save_rules(tried)

    def _follow_map(self) -> None:
        """Not while it is hidden, so as not to slow down editing."""
        if self.isVisible():
            self.banner.setVisible(self._tested not in (None, self.document.map))
            if not self.results:
                self.canvas.set_map(self.document.map, self.document.territory)
            self._show_buttons()
            self.changed.emit()

    def _show_buttons(self) -> None:
        running, stopped = self.runner.running, self._can_go_on()
        self.start.setText(tr("Stop") if running else tr("Go on") if stopped else tr("Start"))
        self.start.setIcon(icon("stop" if running else "play"))
        self.anew.setVisible(stopped)
        self.rules.setVisible(bool(tried := self._rules_tried()))
        if tried:
            words = tr("Save “{name}”…", name=shortened(tried.name, 44))
            self.rules.setText(as_caption(words))

    def _show_results(self) -> None:
        self.results = results = self._gather_results()
        running = self.runner.running
        self.form.setEnabled(not running)
        for button in self.keep, self.report, self.table:
            button.setEnabled(bool(self._worth_saving()) and not running)
        if results and results.from_file:
            self.table.setEnabled(False)  # The file has sums, and no rows.
        if results and self.isVisible():
            self.view.show_results(results)
            self.board.show_results(results)
        self._show_buttons()
        self.changed.emit()

    def _lay_out(self) -> None:
        self.banner.setObjectName("banner")
        self.banner.setStyleSheet("#banner { background: #ffe8a3 } QLabel { color: #3d2f00 }")
        banner = QHBoxLayout(self.banner)
        banner.setContentsMargins(10, 4, 6, 4)
        banner.addWidget(paragraph(tr("The map has been edited since these games.")), 1)
        banner.addWidget(self.compare)
        self.start.setMinimumHeight(36)

        starting, files, middle = QVBoxLayout(), QGridLayout(), QVBoxLayout()
        starting.setContentsMargins(9, 0, 9, 9)
        for widget in self.progress, self.anew, self.start:
            starting.addWidget(widget)
        files.addWidget(self.rules, 0, 0, 1, 2)
        files.addWidget(self.keep, 1, 0, 1, 2)
        files.addWidget(self.report, 2, 0)
        files.addWidget(self.table, 2, 1)
        middle.addWidget(self.banner)
        middle.addWidget(self.board, 1)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        letter = self.fontMetrics().horizontalAdvance("0")
        form_width = max(_FORM_LETTERS * letter, self.form.least_width())
        row.addWidget(self._side(self.form, starting, form_width, margin=0))
        row.addLayout(middle, 1)
        results_width = min(_RESULTS_LETTERS * letter, round(0.4 * room_for(self).width()))
        row.addWidget(self._side(self.view, files, results_width, margin=9))

    def _side(self, main: QWidget, foot: QLayout, width: int, margin: int) -> QWidget:
        side = QWidget()
        side.setFixedWidth(width)
        column = QVBoxLayout(side)
        column.setContentsMargins(margin, margin, margin, margin)
        column.addWidget(main, 1)
        column.addLayout(foot)
        return side
