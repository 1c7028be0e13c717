"""The findings, each on a card that leads to its place and to a game."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QToolButton, QVBoxLayout

from dampfross.editor.base.icons import icon
from dampfross.editor.features.lab.colours import TOPIC_COLOURS
from dampfross.editor.features.lab.widgets import Column, Note, paragraph
from dampfross.engine.lab import Finding, Results
from dampfross.engine.lab.advice import advice_on
from dampfross.engine.lab.overview import overview
from dampfross.engine.messages import tr


class Card(QFrame):
    place_wanted = Signal(object)
    game_wanted = Signal(object)
    balance_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.finding: Finding | None = None
        self.words, self.advice = paragraph(), Note()
        self.place = _link(tr("Show the place"), "map-marker-outline")
        self.game = _link("", "train")
        self.balance = QPushButton(icon("scale-balance"), tr("Balance the board"))
        self.balance.clicked.connect(self.balance_wanted)
        self.place.clicked.connect(lambda: self.place_wanted.emit(self.finding))
        self.game.clicked.connect(lambda: self.game_wanted.emit(self.finding))
        links, column = QHBoxLayout(), QVBoxLayout(self)
        links.addWidget(self.place)
        links.addWidget(self.game)
        links.addStretch()
        column.setContentsMargins(10, 7, 8, 5)
        column.setSpacing(3)
        column.addWidget(self.words)
        column.addWidget(self.advice)
        column.addLayout(links)
        column.addWidget(self.balance, 0, Qt.AlignmentFlag.AlignLeft)

    def show_finding(self, finding: Finding, advice: str, results: Results) -> None:
        if not self.finding or self.finding.topic is not finding.topic:
            edge = f"border-left: 4px solid {TOPIC_COLOURS[finding.topic]}"
            self.setStyleSheet(f"Card {{ background: #1c888888; {edge} }}")
        self.finding = finding
        self.words.setText(finding.words(results))
        self.advice.setText(advice)
        self.advice.setVisible(bool(advice))
        self.place.setVisible(bool(finding.hexes))
        self.game.setVisible(finding.game is not None)
        self.game.setText(finding.game_caption)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.place_wanted.emit(self.finding)


class FindingsView(Column):
    place_wanted = Signal(object)
    game_wanted = Signal(object)
    balance_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[Card] = []
        self.words = paragraph(
            tr(
                "Bots play your map as it is now, saved or not, many times over. You see whether "
                "seats and start cities are fair, where track and trains go, and what a change "
                "would do.\n\nPress Start. The results fill in as they come, and you can go on "
                "editing meanwhile."
            )
        )
        self.rows.addWidget(self.words)

    def show_results(self, results: Results) -> None:
        """Cards are used again, so that a click is not lost when the results grow."""
        found = overview(results)
        self.words.hide()
        while len(self.cards) < len(found):
            self.cards.append(card := Card())
            card.place_wanted.connect(self.place_wanted)
            card.game_wanted.connect(self.game_wanted)
            card.balance_wanted.connect(self.balance_wanted)
            self.rows.addWidget(card)
        to_mend = _unfair_start(found, results)
        for card, finding, advice in zip(
            self.cards, found, advice_on(found, results), strict=False
        ):
            card.show_finding(finding, advice, results)
            card.balance.setVisible(finding is to_mend)
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(found))


def _unfair_start(found: list[Finding], results: Results) -> Finding | None:
    """The first in the last variant, which is the map as it is now."""
    last = len(results.pairings)
    tally = results.tallies[last]
    if tally.like_bots:
        return None
    return next(
        (it for it in found if (it.message.code, it.variant) == ("unfair-start", last)), None
    )


def _link(text: str, icon_name: str) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setText(text)
    button.setIcon(icon(icon_name))
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    return button
