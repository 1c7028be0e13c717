"""The findings, each on a card that leads to its place and to a game."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QToolButton, QVBoxLayout

from dampfross.editor.base.icons import icon
from dampfross.editor.features.lab.colours import TOPIC_COLOURS
from dampfross.editor.features.lab.widgets import Column, Note, paragraph
from dampfross.engine.lab import Finding, Kind, Measure, Results
from dampfross.engine.lab.advice import advice_on
from dampfross.engine.lab.comparison import looks_fairer
from dampfross.engine.lab.overview import overview
from dampfross.engine.lab.starts import can_search
from dampfross.engine.messages import tr


class Card(QFrame):
    place_wanted = Signal(object)
    game_wanted = Signal(object)
    search_wanted = Signal()
    starts_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.finding: Finding | None = None
        self.words, self.advice = paragraph(), Note()
        self.place = _link(tr("Show the place"), "map-marker-outline")
        self.game = _link("", "train")
        self.search = _button(tr("Find fairer starts"), "scale-balance")
        self.use = _button(tr("Use this"), "check")
        self.search.clicked.connect(self.search_wanted)
        self.use.clicked.connect(lambda: self.starts_wanted.emit(self.finding))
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
        for button in self.search, self.use:
            column.addWidget(button, 0, Qt.AlignmentFlag.AlignLeft)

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
    search_wanted = Signal()
    starts_wanted = Signal(object)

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

    def say(self, words: str) -> None:
        """In place of the findings."""
        self.words.setText(words)
        self.words.show()
        for card in self.cards:
            card.hide()

    def show_results(self, results: Results, of_search: bool) -> None:
        """Cards are used again, so that a click is not lost when the results grow."""
        found = overview(results)
        self.words.hide()
        while len(self.cards) < len(found):
            self.cards.append(card := Card())
            card.place_wanted.connect(self.place_wanted)
            card.game_wanted.connect(self.game_wanted)
            card.search_wanted.connect(self.search_wanted)
            card.starts_wanted.connect(self.starts_wanted)
            self.rows.addWidget(card)
        to_mend = None if of_search else _unfair_start(found, results)
        for card, finding, advice in zip(
            self.cards, found, advice_on(found, results), strict=False
        ):
            card.show_finding(finding, advice, results)
            card.search.setVisible(finding is to_mend)
            is_offer = of_search and finding.measure == Measure(Kind.START)
            card.use.setVisible(is_offer and looks_fairer(results, finding.variant))
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(found))


def _unfair_start(found: list[Finding], results: Results) -> Finding | None:
    """The first in the last variant, which is the map as it is now."""
    last = len(results.pairings)
    tally = results.tallies[last]
    if tally.like_bots or not can_search(tally.board.map):
        return None
    return next(
        (it for it in found if (it.message.code, it.variant) == ("unfair-start", last)), None
    )


def _button(text: str, icon_name: str) -> QPushButton:
    return QPushButton(icon(icon_name), text)


def _link(text: str, icon_name: str) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setText(text)
    button.setIcon(icon(icon_name))
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    return button
