"""The findings, each on a card that leads to its place and to a game."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton, QVBoxLayout

from dampfross.editor.icons import icon
from dampfross.editor.lab.colours import TOPIC_COLOURS
from dampfross.editor.lab.widgets import Column, paragraph
from dampfross.engine.lab import Finding, Results
from dampfross.engine.lab.judging import overview
from dampfross.engine.messages import tr


class Card(QFrame):
    place_wanted = Signal(object)
    game_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.finding: Finding | None = None
        self.words = paragraph()
        self.place = _link(tr("Show the place"), "map-marker-outline")
        self.game = _link("", "train")
        self.place.clicked.connect(lambda: self.place_wanted.emit(self.finding))
        self.game.clicked.connect(lambda: self.game_wanted.emit(self.finding))
        links, column = QHBoxLayout(), QVBoxLayout(self)
        links.addWidget(self.place)
        links.addWidget(self.game)
        links.addStretch()
        column.setContentsMargins(10, 7, 8, 5)
        column.setSpacing(3)
        column.addWidget(self.words)
        column.addLayout(links)

    def show_finding(self, finding: Finding, results: Results) -> None:
        if not self.finding or self.finding.topic is not finding.topic:
            edge = f"border-left: 4px solid {TOPIC_COLOURS[finding.topic]}"
            self.setStyleSheet(f"Card {{ background: #1c888888; {edge} }}")
        self.finding = finding
        self.words.setText(finding.words(results))
        self.place.setVisible(bool(finding.hexes))
        self.game.setVisible(finding.game is not None)
        self.game.setText(finding.game_caption)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.place_wanted.emit(self.finding)


class FindingsView(Column):
    place_wanted = Signal(object)
    game_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[Card] = []
        self._welcome = paragraph(
            tr(
                "Bots play your map as it is now, saved or not, many times over. You see whether "
                "seats and start cities are fair, where track and trains go, and what a change "
                "would do.\n\nPress Start. The results fill in as they come, and you can go on "
                "editing meanwhile."
            )
        )
        self.rows.addWidget(self._welcome)

    def show_results(self, results: Results) -> None:
        """Cards are used again, so that a click is not lost when the results grow."""
        found = overview(results)
        self._welcome.hide()
        while len(self.cards) < len(found):
            self.cards.append(card := Card())
            card.place_wanted.connect(self.place_wanted)
            card.game_wanted.connect(self.game_wanted)
            self.rows.addWidget(card)
        for place, card in enumerate(self.cards):
            if place < len(found):
                card.show_finding(found[place], results)
            card.setVisible(place < len(found))


def _link(text: str, icon_name: str) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setText(text)
    button.setIcon(icon(icon_name))
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    return button
