"""Who won, and where each player's cash came from."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from dampfross.editor.base.plain_text import bold_label, plain_label, shortened
from dampfross.editor.features.play.colours import seat_colours, swatch
from dampfross.editor.features.play.takings import sources, takings
from dampfross.engine.game import Game
from dampfross.engine.game.accounts import cash_history
from dampfross.engine.game.log import who_won, why_over
from dampfross.engine.messages import number, tr, trc


class ResultCard(QFrame):
    """Lies on the board. `answers` are its buttons, besides one that puts it away."""

    def __init__(
        self, game: Game, answers: Mapping[str, Callable[[], None]], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setObjectName("result")
        self.setCursor(Qt.CursorShape.ArrowCursor)
        assert game.outcome
        self.setStyleSheet(
            "#result { background: palette(window); border: 1px solid palette(mid);"
            " border-radius: 10px }"
        )
        self.headline = bold_label(str(who_won(game.winners)), 1.9)
        self.headline.setWordWrap(True)
        buttons = QHBoxLayout()
        for words, give in {**answers, tr("Look at the board"): self.hide}.items():
            button = QPushButton(words)
            button.clicked.connect(lambda _=False, give=give: give())
            buttons.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(24, 20, 24, 20)
        column.addWidget(self.headline)
        column.addWidget(plain_label(str(why_over(game.outcome.why))))
        column.addSpacing(8)
        column.addLayout(_standings(game))
        column.addSpacing(12)
        column.addLayout(buttons)


def _standings(game: Game) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(16)
    right = Qt.AlignmentFlag.AlignRight
    for column, heading in enumerate([tr("Cash"), trc("cash", "Start"), *sources(game)], 2):
        grid.addWidget(plain_label(heading), 0, column, right)
    sums, cash, at_start = takings(game), game.cash, cash_history(game)[0]
    colours = dict(zip(cash, seat_colours(game.state.names), strict=True))
    for row, name in enumerate(sorted(cash, key=lambda it: -cash[it]), 1):
        grid.addWidget(QLabel(pixmap=swatch(colours[name]).pixmap(16)), row, 0)
        for column, words in enumerate([shortened(name, 20), number(cash[name], 0)], 1):
            label = bold_label(words)
            grid.addWidget(label, row, column, right if column > 1 else Qt.AlignmentFlag.AlignLeft)
        changes = (number(amount, 0, signed=True) for amount in sums[name].values())
        for column, words in enumerate([number(at_start[name], 0), *changes], 3):
            grid.addWidget(plain_label(words), row, column, right)
    return grid
