"""Making the tab for a game or a scenario."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QWidget

from dampfross.editor.base.worker import Workers
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.features.play.banner import RestartBanner
from dampfross.editor.features.play.game_document import GameDocument
from dampfross.editor.features.play.game_page import GamePage
from dampfross.editor.features.play.seats_dialog import SeatsDialog
from dampfross.editor.features.play.table import USUAL_BOT, Table
from dampfross.engine.bots import advice
from dampfross.engine.game import Board, Game, GameRecord, IllegalMoveError, Player
from dampfross.engine.messages import tr
from dampfross.engine.rules import HouseRules, rules_for


class NewGame(NamedTuple):
    record: GameRecord
    house: HouseRules
    as_scenario: bool


def ask_new_game(document: MapDocument, settings: QSettings, parent: QWidget) -> NewGame | None:
    _rehearse(document)
    dialog = SeatsDialog(document, settings, parent)
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return None
    map, house = document.map, dialog.rules.house
    record = GameRecord(map, rules_for(map, house), tuple(dialog.players()))
    return NewGame(record, house, dialog.wants_scenario)


def _rehearse(document: MapDocument) -> None:
    """The bots' first move loads or even compiles their search, which can be done meanwhile."""
    bots = Player("A", USUAL_BOT), Player("B", USUAL_BOT)
    record = GameRecord(document.map, rules_for(document.map), bots)
    document.workers.bots.submit(partial(advice.play_bots, record, advice.Orders(0, 0)))


def game_page(
    record: GameRecord, path: Path | None, workers: Workers, settings: QSettings
) -> GamePage:
    """Raises `ProblemError` if the game cannot begin. It stops before an illegal move."""
    game, notice = Game(Board(record.map, record.rules), record.players, record.setup), ""
    try:
        for move in record.moves:
            game.play(move)
    except IllegalMoveError as refusal:
        words = {"n": len(game.moves) + 1, "move": str(record.moves[len(game.moves)])}
        notice = tr("The game stops before move {n}, “{move}”: {why}", why=refusal, **words)
    table = Table(GameDocument(game, record.name, record.notes), workers.bots)
    # Saving must neither use up a scenario nor cut off the moves that could not be made.
    page = GamePage(table, settings, path if record.moves and not notice else None)
    # A game that was left half way waits until its players have seen where it stands.
    table.set_paused(bool(record.moves) and not table.open_step and bool(game.step))
    table.tell(notice)
    return page


def follow_map(page: GamePage, source: MapDocument, house: HouseRules) -> None:
    """Offer a restart whenever the map that the game came from has been edited."""
    page.document = source
    page.middle.insertWidget(0, RestartBanner(page.play, source, house))
