"""How the game stands, each player's cash, and who plays the seat."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from dampfross.editor.base.plain_text import as_tooltip, bold_label, plain_label, shortened
from dampfross.editor.features.play.colours import seat_colours, swatch
from dampfross.editor.features.play.game_document import GameDocument
from dampfross.editor.features.play.seat_box import SeatBox
from dampfross.engine.game import Game, Phase
from dampfross.engine.game.routes import Entry
from dampfross.engine.messages import number, tr, trn

_MOST_NAMED = 3


class AccountsView(QWidget):
    def __init__(self, document: GameDocument) -> None:
        super().__init__()
        self._document = document
        self.heading, self.standing = bold_label(size=1.25), plain_label(wrap=True)
        self.heading.setWordWrap(True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self.heading, 0, 0, 1, 5)
        grid.addWidget(self.standing, 1, 0, 1, 5)
        grid.setRowMinimumHeight(2, 2)
        names = document.game.state.names
        self._names = [plain_label() for _ in names]
        self._trains = [plain_label() for _ in names]
        self.cash = [plain_label() for _ in names]
        self.seats = [SeatBox(player.bot) for player in document.players]
        for seat, colour in enumerate(seat_colours(names)):
            dot = QLabel(pixmap=swatch(colour).pixmap(16))
            self._names[seat].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.cash[seat].setAlignment(
                Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            )
            self.cash[seat].setStyleSheet("font-weight: bold; min-width: 2em")
            self.cash[seat].setToolTip(as_tooltip(tr("Cash")))
            self._trains[seat].setToolTip(
                as_tooltip(tr("How much of its route the train has covered"))
            )
            self.seats[seat].setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.seats[seat].currentIndexChanged.connect(partial(self._reseat, seat))
            row = dot, self._names[seat], self._trains[seat], self.cash[seat], self.seats[seat]
            for column, widget in enumerate(row):
                grid.addWidget(widget, 3 + seat, column)

    def refresh(self) -> None:
        game = self._document.shown
        state = game.state
        self.heading.setText(_heading(game))
        self.standing.setText(_standing(game))
        trains = {seat: entry for entry in state.entries for seat in entry.team}
        for seat, name in enumerate(state.names):
            on_turn = bool(game.step and game.step.seat == seat)
            font, label = self.font(), self._names[seat]
            font.setBold(on_turn)
            label.setFont(font)
            words, cut = f"▸ {name}" if on_turn else name, Qt.TextElideMode.ElideRight
            label.setText(label.fontMetrics().elidedText(words, cut, label.width()))
            self.cash[seat].setText(number(state.cash[seat], 0))
            self._trains[seat].setText(_progress(trains[seat]) if seat in trains else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _reseat(self, seat: int, _: int) -> None:
        self._document.seat(seat, self.seats[seat].currentData())


def _progress(train: Entry) -> str:
    return tr("{n} of {length}", n=min(train.points, train.length), length=train.length)


def _heading(game: Game) -> str:
    state = game.state
    if game.phase is Phase.BUILD:
        return tr("Building, round {n}", n=state.round)
    if game.phase is Phase.OVER:
        return tr("The game is over")
    if not state.draw:
        return tr("Run {n}", n=state.run)
    start = game.board.places_name(state.draw.starts)
    return tr("Run {n}: {start} → {end}", n=state.run, start=start, end=state.draw.destination)


def _standing(game: Game) -> str:
    end = game.rules.end
    if game.phase is Phase.BUILD:
        return _unlinked(game)
    if game.phase is Phase.OVER:
        runs = game.state.run - (not game.state.draw)
        return trn("It took {n} run.", "It took {n} runs.", runs)
    if end.runs:
        return tr("The game ends with run {n}.", n=end.runs)
    return tr("The game ends when someone has {n}.", n=end.target_for(len(game.players)))


def _unlinked(game: Game) -> str:
    cities = sorted(shortened(game.board.place_name(at)) for at in game.state.track.unlinked)
    if len(cities) > _MOST_NAMED:
        return trn("{n} city is still unlinked.", "{n} cities are still unlinked.", len(cities))
    return (
        tr("Still unlinked: {cities}.", cities=cities) if cities else tr("All cities are linked.")
    )
