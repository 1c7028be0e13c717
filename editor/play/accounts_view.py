"""How the game stands, each player's cash, and who plays the seat."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QSizePolicy, QWidget

from dampfross.editor.icons import icon
from dampfross.editor.plain_text import plain_label
from dampfross.editor.play.colours import seat_colours, swatch
from dampfross.editor.play.game_document import GameDocument
from dampfross.engine.bots import BOTS
from dampfross.engine.game import Game, Phase
from dampfross.engine.messages import tr, trn


class SeatBox(QComboBox):
    """Chooses between a person and the bots. Its data is the bot's name, or None."""

    def __init__(self, bot: str | None) -> None:
        super().__init__()
        self.setAccessibleName(tr("Played by"))
        self.addItem(icon("account-outline"), tr("Person"))
        for name in BOTS:
            self.addItem(icon("robot-outline"), tr("Bot: {name}", name=name), name)
        self.show_bot(bot)

    def show_bot(self, bot: str | None) -> None:
        self.setCurrentIndex(max(self.findData(bot), 0) if bot else 0)


class AccountsView(QWidget):
    def __init__(self, document: GameDocument) -> None:
        super().__init__()
        self._document = document
        self.heading, self._standing = plain_label(wrap=True), plain_label(wrap=True)
        font = self.heading.font()
        font.setPointSizeF(font.pointSizeF() * 1.25)
        font.setWeight(QFont.Weight.Bold)
        self.heading.setFont(font)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self.heading, 0, 0, 1, 5)
        grid.addWidget(self._standing, 1, 0, 1, 5)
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
            self.seats[seat].setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.seats[seat].currentIndexChanged.connect(partial(self._reseat, seat))
            row = dot, self._names[seat], self._trains[seat], self.cash[seat], self.seats[seat]
            for column, widget in enumerate(row):
                grid.addWidget(widget, 3 + seat, column)

    def refresh(self) -> None:
        game = self._document.shown
        state = game.state
        self.heading.setText(_heading(game))
        self._standing.setText(_standing(game))
        trains = {seat: entry for entry in state.entries for seat in entry.team}
        for seat, name in enumerate(state.names):
            on_turn = bool(game.step and game.step.seat == seat)
            font, label = self.font(), self._names[seat]
            font.setBold(on_turn)
            label.setFont(font)
            words, cut = f"▸ {name}" if on_turn else name, Qt.TextElideMode.ElideRight
            label.setText(label.fontMetrics().elidedText(words, cut, label.width()))
            self.cash[seat].setText(str(state.cash[seat]))
            train = trains.get(seat)
            words = tr("{n} of {length}", n=train.points, length=train.length) if train else ""
            self._trains[seat].setText(words)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _reseat(self, seat: int, _: int) -> None:
        self._document.seat(seat, self.seats[seat].currentData())


def _heading(game: Game) -> str:
    state = game.state
    if game.phase is Phase.BUILD:
        return tr("Building, round {n}", n=state.round)
    if game.phase is Phase.OVER:
        return tr("The game is over")
    if not state.draw:
        return tr("Run {n}", n=state.run)
    start = game.board.place_name(state.draw.start)
    return tr("Run {n}: {start} → {end}", n=state.run, start=start, end=state.draw.destination)


def _standing(game: Game) -> str:
    end = game.rules.end
    if game.phase is Phase.BUILD:
        unlinked = len(game.state.track.unlinked)
        return trn("{n} city is still unlinked.", "{n} cities are still unlinked.", unlinked)
    if game.phase is Phase.OVER:
        runs = game.state.run - (not game.state.draw)
        return trn("It took {n} run.", "It took {n} runs.", runs)
    if end.runs:
        return tr("The game ends with run {n}.", n=end.runs)
    return tr("The game ends when someone has {n}.", n=end.target_for(len(game.players)))
