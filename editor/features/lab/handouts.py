"""What the lab's tab hands out: games, the report, the table and the rules that were tried."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dampfross.editor.base.dialogs.files import ask_export_path, ask_save_path
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.worker import Query, Worker
from dampfross.editor.features.rules.chooser import RulesChoice, offer_file
from dampfross.editor.features.rules.keys import changes_to
from dampfross.engine.files import save_rules
from dampfross.engine.files.disk import write_text
from dampfross.engine.lab import Finding, Results, Variant, findings
from dampfross.engine.lab.results import GameRef, game_files, game_record, wanted_games
from dampfross.engine.messages import DampfrossError, tr
from dampfross.engine.rules import HouseRules


class Handouts(QObject):
    """Games are played again in the worker, so they and the report come a moment later."""

    game_ready = Signal(object)
    said = Signal(str)
    results_saved = Signal()
    rules_saved = Signal(object)

    def __init__(self, page: QWidget, worker: Worker, settings: QSettings) -> None:
        super().__init__(page)
        self._page, self._settings = page, settings
        self._report: tuple[Results, Path] | None = None
        self._saved: tuple[Results, int] | None = None
        """With the number of games that they had then."""
        self._game, self._games = Query(worker, self), Query(worker, self)
        self._game.answered.connect(self.game_ready)
        self._games.answered.connect(self._write_report)
        for query in self._game, self._games:
            query.failed.connect(self._fail)

    def open_game(self, finding: Finding, results: Results) -> None:
        if game := finding.game:
            self.said.emit(tr("Fetching game {n}…", n=game.number))
            self._game.ask(game_record, results.experiment, game, results.kept(game))

    def has_saved(self, results: Results) -> bool:
        """As a report or as a table."""
        return self._saved == (results, results.games)

    def save_report(self, results: Results) -> None:
        self.finish_report()
        if path := self._ask_path(tr("Web pages"), "html", results):
            self._report = results, path
            self.said.emit(tr("Writing the report…"))
            games = wanted_games(results, (it.game for it in findings(results) if it.game))
            self._games.ask(game_files, results.experiment, games)

    def finish_report(self) -> None:
        """Wait until it is written or has failed. The window repaints, and input waits."""
        if not self._games.busy:
            return
        flags = QEventLoop.ProcessEventsFlag
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            while self._games.busy:
                QApplication.processEvents(flags.ExcludeUserInputEvents | flags.WaitForMoreEvents)
        finally:
            QApplication.restoreOverrideCursor()

    def save_table(self, results: Results) -> None:
        if path := self._ask_path(tr("Tables"), "csv", results):
            self._save_results(results, partial(results.table.save, path), path)

    def save_rules(self, variant: Variant) -> None:
        house = HouseRules(variant.name, changes_to(variant.board.map, variant.board.rules))
        path = ask_save_path(self._page, self._settings, tr("Save the house rules"), house.name)
        if path and self._save(partial(save_rules, house, path), path):
            offer_file(self._settings, path)
            self.rules_saved.emit(RulesChoice(house, path))

    def close(self) -> None:
        self._game.cancel()
        self.finish_report()

    def _write_report(self, games: dict[GameRef, str]) -> None:
        from dampfross.editor.features.lab.report import report_html

        assert self._report
        results, path = self._report
        self._save_results(results, partial(write_text, path, report_html(results, games)), path)

    def _save_results(self, results: Results, save: Callable[[], None], path: Path) -> None:
        if self._save(save, path):
            self._saved = results, results.games
            self.results_saved.emit()

    def _save(self, save: Callable[[], None], path: Path) -> bool:
        try:
            save()
        except DampfrossError as fault:
            show_error(self._page, tr("It was not saved. The results are still here."), fault)
            return False
        self.said.emit(tr("Saved as {file}.", file=path.name))
        return True

    def _fail(self, fault: Exception) -> None:
        show_error(self._page, tr("The game could not be played again."), repr(fault))

    def _ask_path(self, kind: str, ending: str, results: Results) -> Path | None:
        name = f"{results.tallies[0].board.map.name} lab {results.experiment.seed}"
        return ask_export_path(self._page, self._settings, name, kind, ending)
