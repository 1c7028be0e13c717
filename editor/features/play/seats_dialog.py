"""Who plays, and under which rules."""

import contextlib
import json
from collections import Counter
from collections.abc import Iterator
from random import Random

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from dampfross.editor.base.icons import WARNING
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import plain_label, shortened
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.features.play.colours import seat_colours, swatch
from dampfross.editor.features.play.seat_box import SeatBox
from dampfross.editor.features.play.table import USUAL_BOT
from dampfross.editor.features.rules.chooser import RulesChooser
from dampfross.editor.features.rules.dialog import RulesDialog, trouble_with
from dampfross.engine.bots import player_names
from dampfross.engine.checks import errors
from dampfross.engine.checks.starts import not_meant_for
from dampfross.engine.game import Player
from dampfross.engine.game.setting_up import why_not_name
from dampfross.engine.map.kinds.starts import usual_players
from dampfross.engine.messages import Message, tr
from dampfross.engine.rules import PLAYER_COUNTS, rules_for
from dampfross.engine.rules.sentences import house_rules
from dampfross.engine.rules.survey import Survey

_SEATS = "play/seats"


class SeatRow(QWidget):
    def __init__(self, player: Player, starts: list[str]) -> None:
        super().__init__()
        self.dot = QLabel()
        self.name = QLineEdit(player.name, maxLength=20)
        self.name.setAccessibleName(tr("Name"))
        self.seat = SeatBox(player.bot)
        self.start = QComboBox()
        self.start.setAccessibleName(tr("Start city"))
        self.start.addItem(tr("Any start city"))
        for city in starts:
            self.start.addItem(shortened(city, 24), city)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in self.dot, self.name, self.seat, self.start:
            row.addWidget(widget)

    def player(self) -> Player:
        return Player(self.name.text().strip(), self.seat.currentData(), self.start.currentData())


class SeatsDialog(QDialog):
    """It begins with the seats and the rules of the last game."""

    def __init__(self, document: MapDocument, settings: QSettings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Play this map"))
        self._document, self._settings = document, settings
        self.wants_scenario = False
        last = _last_seats(settings)
        spare = [Player(it, USUAL_BOT) for it in player_names() if it not in (p.name for p in last)]
        starts = [city.name for city in document.map.start_cities]
        self.rows = [SeatRow(it, starts) for it in (last + spare)[: PLAYER_COUNTS[-1]]]
        self.count = NumberBox(minimum=PLAYER_COUNTS[0], maximum=PLAYER_COUNTS[-1])
        self.count.setValue(usual_players(document.map, len(last)))
        self.count.setAccessibleName(tr("Players"))
        self.by_lot = QCheckBox(tr("Draw the seat order by lot"))
        self.by_lot.setChecked(True)
        self.rules = RulesChooser(settings, document.map)
        self.change = QPushButton(tr("House rules…"), autoDefault=False)
        self._summary, self.trouble = plain_label(wrap=True), plain_label(wrap=True)
        self.trouble.setStyleSheet(f"color: {WARNING}")
        buttons = QDialogButtonBox()
        self.play = buttons.addButton(tr("Play"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.set_up = buttons.addButton(
            tr("Set up a scenario"), QDialogButtonBox.ButtonRole.ResetRole
        )
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self._lay_out(buttons)
        self.play.setDefault(True)

        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.set_up.clicked.connect(self._set_up)
        self.change.clicked.connect(self._change_rules)
        self.rules.chosen.connect(self._check_rules)
        self.count.valueChanged.connect(self._check)
        for row in self.rows:
            row.name.textChanged.connect(self._check)
            row.start.currentIndexChanged.connect(self._check)
        self._check_rules()

    def players(self) -> list[Player]:
        """In seat order."""
        players = self._listed()
        if self.by_lot.isChecked() and not self.wants_scenario:
            Random().shuffle(players)
        return players

    def accept(self) -> None:
        self._settings.setValue(_SEATS, json.dumps([[it.name, it.bot] for it in self._listed()]))
        self.rules.remember()
        super().accept()

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        form, rules, count = QFormLayout(), QHBoxLayout(), QHBoxLayout()
        count.addWidget(self.count)
        count.addStretch()
        count.addWidget(self.by_lot)
        form.addRow(tr("Players"), count)
        seats = QVBoxLayout()
        for row in self.rows:
            seats.addWidget(row)
        form.addRow("", seats)
        rules.addWidget(self.rules, 1)
        rules.addWidget(self.change)
        form.addRow(tr("Rules"), rules)
        form.addRow("", self._summary)
        form.setVerticalSpacing(10)
        column = QVBoxLayout(self)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        column.addLayout(form)
        column.addWidget(self.trouble)
        column.addSpacing(8)
        column.addWidget(buttons)

    def _listed(self) -> list[Player]:
        return [row.player() for row in self.rows[: self.count.value()]]

    def _check_rules(self) -> None:
        map = self._document.map
        self.rules.show_map(map)
        rules = rules_for(map, self.rules.house)
        survey = Survey(map, rules)
        self._stuck = [it.name for it in map.start_cities if not survey.can_begin_in(it)]
        self._problems = trouble_with(map, rules)
        self._summary.setText(shortened(" ".join(house_rules(rules)), 300))
        self._summary.setVisible(bool(self._summary.text()))
        self._check()

    def _check(self) -> None:
        names = [player.name for player in self._listed()]
        faults = [why for n, name in enumerate(names) if (why := why_not_name(name, names[:n]))]
        faults += [
            Message("no-way-out", "Nobody can begin in {city}.", city=it.start)
            for it in self._listed()
            if it.start in self._stuck
        ]
        for seat, row in enumerate(self.rows):
            row.setVisible(seat < len(names))
        for row, colour in zip(self.rows, seat_colours(names), strict=False):
            row.dot.setPixmap(swatch(colour).pixmap(16))
        lines = [*faults[:1], *self._warnings(), *(it.printed for it in self._problems[:3])]
        self.trouble.setText("\n".join(map(str, lines)))
        self.trouble.setVisible(bool(lines))
        for button in self.play, self.set_up:
            button.setEnabled(not faults and not errors(self._problems))

    def _warnings(self) -> Iterator[Message]:
        """What the engine allows, though the board does not intend it."""
        map, players = self._document.map, self._listed()
        if warning := not_meant_for(map, len(players)):
            yield warning
        if places := map.starts.get(len(players)):
            for city in Counter(it.start for it in players if it.start) - Counter(places):
                yield Message(
                    "too-many-start",
                    "More players begin in {city} than the board has places for.",
                    city=city,
                )

    def _change_rules(self) -> None:
        dialog = RulesDialog(self._document, self._settings, self, self.rules.choice)
        if dialog.exec():
            self.rules.choose(dialog.choice)
        dialog.deleteLater()

    def _set_up(self) -> None:
        self.wants_scenario = True
        self.accept()


def _last_seats(settings: QSettings) -> list[Player]:
    with contextlib.suppress(ValueError, TypeError):
        seats = [Player(str(name), bot) for name, bot in json.loads(str(settings.value(_SEATS)))]
        if len(seats) in PLAYER_COUNTS:
            return seats
    person, *bots = player_names()[:3]
    return [Player(person), *(Player(name, USUAL_BOT) for name in bots)]
