"""The tab in which a scenario is set up."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QRadioButton,
    QSizePolicy,
)

from dampfross.editor.base.icons import WARNING, icon
from dampfross.editor.base.notice import Notice
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.base.widgets import hbox
from dampfross.editor.features.play.colours import seat_colours, swatch
from dampfross.editor.features.play.record_page import RecordPage
from dampfross.editor.features.play.seat_box import SeatBox
from dampfross.editor.features.scenario.document import ScenarioDocument
from dampfross.editor.features.scenario.track_pen import TrackPen
from dampfross.engine.game import GameRecord, Phase
from dampfross.engine.messages import tr

_MOST_CASH = 1_000_000


class ScenarioPage(RecordPage):
    kind = "scenario"

    def __init__(self, record: GameRecord, settings: QSettings) -> None:
        super().__init__(settings)
        self.scenario = ScenarioDocument(record, self)
        self.undo_stack = self.scenario.undo_stack
        self.pen = TrackPen(self.scenario)
        self.use_tool(self.pen)
        self.notice = Notice(self.canvas)
        self.name = QLineEdit()
        self.notes = QPlainTextEdit(undoRedoEnabled=False, tabChangesFocus=True)
        self.notes.setAccessibleName(tr("Notes"))
        self.notes.setPlaceholderText(tr("What the players should know or try"))
        self.phase = QComboBox()
        self.phase.addItem(tr("Building"), Phase.BUILD.value)
        self.phase.addItem(tr("The first run"), Phase.RUN.value)
        self.trouble = plain_label(tr("No run can be drawn on this track."), wrap=True)
        self.trouble.setStyleSheet(f"color: {WARNING}")
        self.pens: list[QRadioButton] = []
        self.cash: list[NumberBox] = []
        self.seats: list[SeatBox] = []
        self.play = QPushButton(icon("play"), tr("Play it"))
        keep = QPushButton(icon("content-save-outline"), tr("Save"))

        form = QFormLayout()
        form.addRow(tr("Name"), self.name)
        form.addRow(tr("Begins with"), self.phase)
        self.side.addLayout(form)
        self.side.addWidget(plain_label(tr("Whose track to draw, and their cash:")))
        for seat in range(len(record.players)):
            self.side.addLayout(self._row_for(seat))
        self.side.addWidget(self.notes, 1)
        self.side.addWidget(self.trouble)
        self.side.addLayout(hbox(keep, self.play))
        self.pens[0].setChecked(True)
        self._refresh()

        self.name.textEdited.connect(self._rename)
        self.notes.textChanged.connect(self._take_notes)
        self.phase.currentIndexChanged.connect(self._take_phase)
        keep.clicked.connect(self.save)
        self.play.clicked.connect(lambda: self.game_wanted.emit(self.record()))
        self.scenario.changed.connect(self._refresh)
        self.scenario.refused.connect(self.notice.say)

    def record(self) -> GameRecord:
        return self.scenario.record

    def title(self) -> str:
        record = self.record()
        return tr("Scenario: {name}", name=record.name.strip() or record.map.name)

    def _row_for(self, seat: int) -> QBoxLayout:
        player, names = self.record().players[seat], self.scenario.game.state.names
        pen = QRadioButton(player.name)
        pen.setIcon(swatch(seat_colours(names)[seat]))
        pen.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        cash = NumberBox(minimum=-_MOST_CASH, maximum=_MOST_CASH)
        cash.setAccessibleName(tr("Cash"))
        cash.setValue(self.scenario.game.state.cash[seat])
        box = SeatBox(player.bot)
        pen.clicked.connect(partial(self._take_pen, player.name))
        cash.valueChanged.connect(partial(self._take_cash, player.name))
        box.currentIndexChanged.connect(partial(self._reseat, seat))
        self.pens.append(pen)
        self.cash.append(cash)
        self.seats.append(box)
        return hbox(pen, cash, box, grow=pen)

    def _refresh(self) -> None:
        """Fields that show the record's values already change nothing when they are set."""
        record, game = self.record(), self.scenario.game
        self.position.show(game)
        if self.name.text() != record.name:
            self.name.setText(record.name)
        if self.notes.toPlainText() != record.notes:
            self.notes.setPlainText(record.notes)
        self.phase.setCurrentIndex(self.phase.findData(record.setup.phase.value))
        for seat, player in enumerate(record.players):
            self.cash[seat].setValue(game.state.cash[seat])
            self.seats[seat].show_bot(player.bot)
        self.trouble.setVisible(game.phase is Phase.OVER)
        self.changed.emit()

    def _take_pen(self, player: str, *_: bool) -> None:
        self.pen.player = player
        self.changed.emit()

    def _rename(self, name: str) -> None:
        self.scenario.edit(tr("Name the scenario"), replace(self.record(), name=name), typing=True)

    def _take_notes(self) -> None:
        noted = replace(self.record(), notes=self.notes.toPlainText())
        self.scenario.edit(tr("Change the notes"), noted, typing=True)

    def _take_phase(self) -> None:
        setup = replace(self.record().setup, phase=Phase(self.phase.currentData()))
        self.scenario.set_up(tr("Change the phase"), setup)

    def _take_cash(self, player: str, cash: int) -> None:
        if cash != self.scenario.game.cash[player]:
            setup = self.record().setup
            setup = replace(setup, cash={**setup.cash, player: cash})
            self.scenario.set_up(tr("Change {player}'s cash", player=player), setup, typing=True)

    def _reseat(self, seat: int, _: int) -> None:
        players = list(self.record().players)
        players[seat] = replace(players[seat], bot=self.seats[seat].currentData())
        self.scenario.edit(tr("Change a seat"), replace(self.record(), players=tuple(players)))
