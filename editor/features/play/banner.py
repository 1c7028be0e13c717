"""A line above the board that offers to start again on a map that has been edited."""

from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton

from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.features.play.game_document import GameDocument
from dampfross.engine.checks import ProblemError
from dampfross.engine.game import Board
from dampfross.engine.messages import tr
from dampfross.engine.rules import HouseRules, rules_for


class RestartBanner(QFrame):
    def __init__(self, game: GameDocument, source: MapDocument, house: HouseRules) -> None:
        super().__init__()
        self.setObjectName("banner")
        self._game, self._source, self._house = game, source, house
        self.setStyleSheet("#banner { background: #ffe8a3 } QLabel { color: #3d2f00 }")
        self.words = plain_label(wrap=True)
        self.button = QPushButton(tr("Start again on the new map"))
        self.button.clicked.connect(self._restart)
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 4, 6, 4)
        row.addWidget(self.words, 1)
        row.addWidget(self.button)
        source.changed.connect(self._refresh)
        game.interrupted.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        self.words.setText(tr("The map has been edited. This game goes on as it began."))
        self.setVisible(self._source.map != self._game.game.board.map)

    def _restart(self) -> None:
        map = self._source.map
        try:
            self._game.restart(Board(map, rules_for(map, self._house)))
        except ProblemError as fault:
            self.words.setText(tr("The new map cannot be played: {why}", why=fault.message))
