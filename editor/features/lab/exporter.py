"""What the lab's tab opens or saves: games, results, the report, the table and rules."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEventLoop, QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from dampfross.editor.base.dialogs.files import ask_export_path, ask_save_path
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.worker import Query, Worker
from dampfross.editor.features.rules.chooser import RulesChoice, offer_file
from dampfross.editor.features.rules.keys import changes_to
from dampfross.engine.files import save_rules
from dampfross.engine.files.disk import write_text
from dampfross.engine.game import GameRecord
from dampfross.engine.lab import Finding, Results, Variant, findings
from dampfross.engine.lab.results import (
    GameRef,
    game_files,
    game_record,
    game_records,
    wanted_games,
)
from dampfross.engine.lab.results_writing import games_to_keep, results_text
from dampfross.engine.messages import DampfrossError, tr
from dampfross.engine.rules import HouseRules


class Exporter(QObject):
    """Games are played again in the worker, so they and their files come a moment later."""

    game_ready = Signal(object)
    said = Signal(str)
    results_saved = Signal()
    rules_saved = Signal(object)

    def __init__(self, page: QWidget, worker: Worker, settings: QSettings) -> None:
        super().__init__(page)
        self._page, self._settings = page, settings
        self._write: Callable[[Any], None] | None = None
        """Writes a file, given the games that it waits for."""
        self._saved: tuple[Results, int] | None = None
        """With the number of games that they had then."""
        self._game, self._games = Query(worker, self), Query(worker, self)
        self._game.answered.connect(self.game_ready)
        self._games.answered.connect(self._take_games)
        for query in self._game, self._games:
            query.failed.connect(self._fail)

    def open_game(self, finding: Finding, results: Results) -> None:
        if game := finding.game:
            self.said.emit(tr("Fetching game {n}…", n=game.number))
            self._game.ask(game_record, results.experiment, game, results.kept(game))

    def has_saved(self, results: Results) -> bool:
        """In any of the three ways."""
        return self._saved == (results.own, results.games)

    def note_saved(self, results: Results | None) -> None:
        """None says that no file holds them any more."""
        self._saved = (results.own, results.games) if results else None
        self.results_saved.emit()

    def save_results(self, results: Results) -> None:
        self.finish_writing()
        results, title = results.own, tr("Save the results")
        if path := ask_save_path(self._page, self._settings, title, _file_name(results)):
            self._write = partial(self._write_results, results, path)
            self.said.emit(tr("Saving the results…"))
            self._games.ask(game_records, results.experiment, games_to_keep(results))

    def save_report(self, results: Results) -> None:
        self.finish_writing()
        if path := self._ask_path(tr("Web pages"), "html", results):
            self._write = partial(self._write_report, results, path)
            self.said.emit(tr("Writing the report…"))
            games = wanted_games(results, (it.game for it in findings(results) if it.game))
            self._games.ask(game_files, results.experiment, games)

    def finish_writing(self) -> None:
        """Wait until a file is written or has failed. The window repaints, and input waits."""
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
        self.finish_writing()

    def _take_games(self, games: object) -> None:
        assert self._write
        self._write(games)

    def _write_results(
        self, results: Results, path: Path, games: dict[GameRef, GameRecord]
    ) -> None:
        self._save_results(results, lambda: write_text(path, results_text(results, games)), path)

    def _write_report(self, results: Results, path: Path, games: dict[GameRef, str]) -> None:
        from dampfross.editor.features.lab.report import report_html

        self._save_results(results, partial(write_text, path, report_html(results, games)), path)

    def _save_results(self, results: Results, save: Callable[[], None], path: Path) -> None:
        if self._save(save, path):
            self.note_saved(results)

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
        return ask_export_path(self._page, self._settings, _file_name(results), kind, ending)


def _file_name(results: Results) -> str:
    """The map's name is cut short, so that the offer is never that of the map's own file."""
    return f"{results.own.tallies[0].board.map.name[:40]} lab {results.experiment.seed}"
