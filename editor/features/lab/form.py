"""Choosing what the lab is to play."""

import random

from PySide6.QtCore import QSettings, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QToolButton,
)

from dampfross.editor.base.icons import icon
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import as_tooltip
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.features.lab.comparison_form import STARTS, ComparisonForm
from dampfross.editor.features.lab.widgets import Column, RulesField, heading, narrow
from dampfross.engine.bots import BOTS
from dampfross.engine.lab import Experiment
from dampfross.engine.lab.experiment import MOST_GAMES
from dampfross.engine.lab.starts import Search, fairer_starts
from dampfross.engine.messages import tr
from dampfross.engine.rules import PLAYER_COUNTS

_GAMES, _BOTS = "lab/games", "lab/bots"
_SEEDS = 1_000_000


class ExperimentForm(Column):
    """It begins with the games and the bots of the last time."""

    submitted = Signal()

    def __init__(self, document: MapDocument, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        games, bots = str(settings.value(_GAMES, "")), str(settings.value(_BOTS, "")).split()
        if len(bots) not in PLAYER_COUNTS or not BOTS.keys() >= set(bots):
            bots = list(Experiment.bots)
        self.games = NumberBox(minimum=1, maximum=MOST_GAMES, singleStep=100)
        self.games.setValue(min(int(games), MOST_GAMES) if games.isdecimal() else Experiment.games)
        self.players = NumberBox(
            minimum=PLAYER_COUNTS[0], maximum=PLAYER_COUNTS[-1], value=len(bots)
        )
        self.bots = [narrow(QComboBox(), tr("Bot {n}", n=n + 1)) for n in range(PLAYER_COUNTS[-1])]
        for place, box in enumerate(self.bots):
            box.addItems(list(BOTS))
            box.setToolTip(as_tooltip(_bots_in_words()))
            box.setCurrentText(bots[min(place, len(bots) - 1)])
        self.rules = RulesField(document, settings)
        self.seed = NumberBox(maximum=2**31 - 1, value=random.randrange(_SEEDS))
        self.seed.setAccessibleName(tr("Seed"))
        self.seed.setToolTip(tr("The same seed gives the same games."))
        self.deal = QCheckBox(tr("Deal start cities by lot"))
        self.deal.setToolTip(tr("Otherwise the bots choose, and no start can be judged."))
        self.deal.setChecked(True)
        self.comparison = ComparisonForm(document, self.rules, settings)
        self._lay_out()
        self.comparison.submitted.connect(self.submitted)
        self.players.valueChanged.connect(self._show_bots)
        for number in self.games, self.players, self.seed:
            number.lineEdit().returnPressed.connect(self.submitted)
        self._show_bots()

    def plan(self) -> Experiment | Search:
        """Raises `DampfrossError` if it cannot be played."""
        for box in self.games, self.players, self.seed:
            box.conclude()
        bots = [it.currentText() for it in self.bots[: self.players.value()]]
        self._settings.setValue(_GAMES, self.games.value())
        self._settings.setValue(_BOTS, " ".join(bots))
        variants = self.comparison.variants()
        experiment = Experiment(
            variants, bots, self.games.value(), self.seed.value(), self.deal.isChecked()
        )
        is_search = self.comparison.kind.currentIndex() == STARTS
        return fairer_starts(experiment) if is_search else experiment

    def _lay_out(self) -> None:
        bots, seed, form = QGridLayout(), QHBoxLayout(), QFormLayout()
        bots.setSpacing(4)
        for place, box in enumerate(self.bots):
            bots.addWidget(box, *divmod(place, 2))
        another = QToolButton()
        another.setIcon(icon("dice-5-outline"))
        another.setToolTip(tr("Draw another seed"))
        another.setAccessibleName(another.toolTip())
        another.clicked.connect(lambda: self.seed.setValue(random.randrange(_SEEDS)))
        seed.setSpacing(4)
        seed.addWidget(self.seed, 1)
        seed.addWidget(another)
        form.setVerticalSpacing(8)
        form.addRow(tr("Games"), self.games)
        form.addRow(tr("Players"), self.players)
        form.addRow(tr("Bots"), bots)
        form.addRow(tr("Rules"), self.rules)
        form.addRow(tr("Seed"), seed)
        form.addRow(self.deal)
        self.rows.addWidget(heading(tr("Play")))
        self.rows.addLayout(form)
        self.rows.addSpacing(12)
        self.rows.addWidget(heading(tr("Compare")))
        self.rows.addWidget(self.comparison)

    def _show_bots(self) -> None:
        for place, box in enumerate(self.bots):
            box.setVisible(place < self.players.value())


def _bots_in_words() -> str:
    return tr(
        "greedy builds to the nearest city, and is quick. planner looks ahead and plays better, "
        "but takes four times as long. random makes any legal move."
    )
