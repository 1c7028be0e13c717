"""The map as it is and each mend, on a card with its changes and its figures."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QPushButton

from dampfross.editor.base.icons import icon
from dampfross.editor.base.widgets import hbox, vbox
from dampfross.editor.features.lab.widgets import Column, heading, paragraph
from dampfross.engine.balance import Balancer
from dampfross.engine.balance.report import changes, figures, headline, verdict_on
from dampfross.engine.balance.search import Means
from dampfross.engine.map import Map
from dampfross.engine.messages import tr


class MendCard(QFrame):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title, self.changes, self.figures = heading(""), paragraph(), paragraph()
        self.title.setWordWrap(True)
        self.figures.setStyleSheet("font-style: italic")
        self.use = QPushButton(icon("check"), tr("Use this"))
        self.show_it = QPushButton(icon("eye-outline"), tr("Show it"))
        self.show_it.clicked.connect(self.chosen)
        buttons = hbox(self.use, self.show_it)
        buttons.addStretch()
        vbox(self.title, self.changes, self.figures, buttons, on=self, spacing=4, margin=8)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit()

    def mark(self, is_shown: bool) -> None:
        edge = f"border-left: 4px solid {'#d81b8c' if is_shown else '#8a949c'}"
        if (style := f"MendCard {{ background: #1c888888; {edge} }}") != self.styleSheet():
            self.setStyleSheet(style)


class MendsView(Column):
    def __init__(self) -> None:
        super().__init__()
        self.words = paragraph(
            tr(
                "Good bots play your map, and try small changes until every start wins about "
                "equally often. You get up to three mends, each tested in fresh games. Your map "
                "is not changed until you choose one.\n\nPress Start."
            )
        )
        self.present, self.cards = MendCard(), [MendCard() for _ in Means]
        for part in self.present.changes, self.present.use, self.present.show_it:
            part.hide()
        self.rows.addWidget(self.words)
        for card in self.present, *self.cards:
            self.rows.addWidget(card)
            card.mark(False)
            card.hide()

    def show_search(self, balancer: Balancer, shown: int, present: Map) -> None:
        """`shown` is the mend on the board, and `present` the designer's map as it is now."""
        self.words.setText(headline(balancer))
        for variant, card in enumerate([self.present, *self.cards[: len(balancer.mends)]]):
            lines = *figures(balancer, variant), " ".join(verdict_on(balancer, variant))
            card.figures.setText("\n".join(lines))
        is_changed = present != balancer.board.map
        self.present.title.setText(tr("Your map as it was") if is_changed else tr("Your map"))
        self.present.setVisible(not balancer.is_searching)
        for place, (card, mend) in enumerate(zip(self.cards, balancer.mends, strict=False)):
            card.title.setText(f"{place + 1}. {mend.means.words}")
            card.changes.setText(
                "\n".join(f"• {it.words}" for it in changes(balancer.board.map, mend.map))
            )
            card.use.setEnabled(mend.map != present)
            card.use.setText(tr("In use") if mend.map == present else tr("Use this"))
            card.mark(place == shown)
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(balancer.mends))
