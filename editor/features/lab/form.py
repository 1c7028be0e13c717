"""Choosing what the lab is to play."""

import random
from collections.abc import Sequence

from PySide6.QtCore import QSettings, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QToolButton,
)

from dampfross.editor.base.icons import WARNING, icon
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import as_tooltip, plain_label
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.features.lab.comparison_form import ComparisonForm
from dampfross.editor.features.lab.widgets import Column, RulesField, heading, narrow
from dampfross.engine.bots import BOTS
from dampfross.engine.checks.starts import not_meant_for
from dampfross.engine.lab import Experiment
from dampfross.engine.lab.experiment import GALLERY_GAMES, MOST_GAMES, USUAL_BOT, usable_bots
from dampfross.engine.lab.results import compared_experiment
from dampfross.engine.map.kinds.starts import usual_players
from dampfross.engine.messages import tr
from dampfross.engine.rules import PLAYER_COUNTS

_GAMES, _BOTS = "lab/games", "lab/table"
_BOTS_OF_RELEASE_1 = "lab/bots"
_SEEDS = 1_000_000


class ExperimentForm(Column):
    """It begins with the games and the bots of the last time."""

    submitted = Signal()

    def __init__(self, document: MapDocument, settings: QSettings) -> None:
        super().__init__()
        self._settings, self._document = settings, document
        games = str(settings.value(_GAMES, ""))
        self.games = NumberBox(minimum=1, maximum=MOST_GAMES, singleStep=100)
        self.games.setValue(min(int(games), MOST_GAMES) if games.isdecimal() else Experiment.games)
        self.players = NumberBox(minimum=PLAYER_COUNTS[0], maximum=PLAYER_COUNTS[-1])
        self.unusual = plain_label(wrap=True)
        self.unusual.setStyleSheet(f"color: {WARNING}")
        self.bots = [narrow(QComboBox(), tr("Bot {n}", n=n + 1)) for n in range(PLAYER_COUNTS[-1])]
        for box in self.bots:
            box.addItems(list(BOTS))
            box.setToolTip(as_tooltip(_bots_in_words()))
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
        self._games_before_gallery = 0
        self.comparison.kind.currentIndexChanged.connect(self._suit_games)
        self.players.valueChanged.connect(self._show_bots)
        for number in self.games, self.players, self.seed:
            number.lineEdit().returnPressed.connect(self.submitted)
        self._seat(_last_bots(settings))
        self.players.setValue(usual_players(document.map, self.players.value()))
        document.changed.connect(self._show_bots)
        self._show_bots()

    def adopt(self, experiment: Experiment) -> None:
        """Take over the table of saved results, so that new games can be compared with them."""
        self._seat(usable_bots(experiment.bots))
        self.deal.setChecked(experiment.deal_starts)

    def plan(self) -> Experiment:
        """Raises `DampfrossError` if it cannot be played."""
        for box in self.games, self.players, self.seed:
            box.conclude()
        bots = [it.currentText() for it in self.bots[: self.players.value()]]
        if not self.comparison.grievance:
            self._settings.setValue(_GAMES, self.games.value())
        self._settings.setValue(_BOTS, " ".join(bots))
        variants = self.comparison.variants()
        table = bots, self.games.value(), self.seed.value(), self.deal.isChecked()
        experiment = Experiment(variants, *table, grievance=self.comparison.grievance)
        if saved := self.comparison.saved:
            compared_experiment(saved.results, saved.name, experiment)
        return experiment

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
        form.addRow(self.unusual)
        form.addRow(tr("Bots"), bots)
        form.addRow(tr("Rules"), self.rules)
        form.addRow(tr("Seed"), seed)
        form.addRow(self.deal)
        self.rows.addWidget(heading(tr("Play")))
        self.rows.addLayout(form)
        self.rows.addSpacing(12)
        self.rows.addWidget(heading(tr("Compare")))
        self.rows.addWidget(self.comparison)

    def _suit_games(self) -> None:
        """The gallery plays the number of games thirteen times over."""
        if self.comparison.grievance:
            self._games_before_gallery = self.games.value()
            self.games.setValue(min(self.games.value(), GALLERY_GAMES))
        elif self._games_before_gallery:
            self.games.setValue(self._games_before_gallery)
            self._games_before_gallery = 0

    def _seat(self, bots: Sequence[str]) -> None:
        self.players.setValue(len(bots))
        for place, box in enumerate(self.bots):
            box.setCurrentText(bots[min(place, len(bots) - 1)])

    def _show_bots(self) -> None:
        for place, box in enumerate(self.bots):
            box.setVisible(place < self.players.value())
        self.unusual.setText(str(not_meant_for(self._document.map, self.players.value()) or ""))
        self.unusual.setVisible(bool(self.unusual.text()))


def _last_bots(settings: QSettings) -> Sequence[str]:
    bots = str(settings.value(_BOTS, settings.value(_BOTS_OF_RELEASE_1, ""))).split()
    if len(bots) not in PLAYER_COUNTS or not BOTS.keys() >= set(bots):
        return Experiment.bots
    # Greedy was the default then, so nobody chose it.
    was_default = not settings.contains(_BOTS) and set(bots) == {"greedy"}
    return [USUAL_BOT] * len(bots) if was_default else bots


def _bots_in_words() -> str:
    return tr(
        "club plays well, in another style in each game, and is the one to judge a map by. The "
        "others always play alike: master is the strongest and slowest, planner looks ahead, "
        "greedy is quick, and random makes any legal move."
    )
