"""The tab in which a game is played."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QPushButton, QSizePolicy, QTabWidget

from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import as_tooltip
from dampfross.editor.features.play.accounts_view import AccountsView
from dampfross.editor.features.play.adviser import Adviser
from dampfross.editor.features.play.build_tool import BuildTool
from dampfross.editor.features.play.chart import AccountsChart
from dampfross.editor.features.play.hint_view import HINT_KEY
from dampfross.editor.features.play.log_view import LogView
from dampfross.editor.features.play.numbers_view import NumbersView
from dampfross.editor.features.play.record_page import RecordPage
from dampfross.editor.features.play.result_card import ResultCard
from dampfross.editor.features.play.route_choice import RouteChoice
from dampfross.editor.features.play.route_tool import RouteTool, paint_route
from dampfross.editor.features.play.table import Speed, Table
from dampfross.editor.features.play.timeline import Timeline
from dampfross.editor.features.play.turn_panel import TurnPanel
from dampfross.engine.bots.hints import Hint
from dampfross.engine.game import BuildTurn, EntryTurn, Game, GameRecord, Phase
from dampfross.engine.game.draw import number_allowance
from dampfross.engine.game.positions import scenario_from
from dampfross.engine.messages import tr
from dampfross.engine.rules import Rules
from dampfross.engine.rules.sentences import house_rules

_SPEED = "play/speed"
_LEAST_LINES = 5


class GamePage(RecordPage):
    def __init__(self, table: Table, settings: QSettings, path: Path | None = None) -> None:
        super().__init__(settings, path)
        self.table, self.play = table, table.document
        self.play.setParent(self)
        self.undo_stack = self.play.undo_stack
        self.saved = self.record()
        self.choice: RouteChoice | None = None
        self.result: ResultCard | None = None
        self._served: object = None
        self._ended: Game | None = None
        self._rules: Rules | None = None
        table.speed = Speed.__members__.get(str(settings.value(_SPEED)), table.speed)

        self.adviser = Adviser(table)
        self.accounts, self.turn = AccountsView(self.play), TurnPanel(table, self.adviser)
        self.log, self.chart, self.numbers = LogView(), AccountsChart(self.play), NumbersView()
        self.log.setAccessibleName(tr("Log"))
        self.numbers.setAccessibleName(tr("Used numbers"))
        self.notes = QPlainTextEdit(readOnly=True)
        self.notes.setAccessibleName(tr("About"))
        self.views = QTabWidget(documentMode=True)
        # The log gives way to the turn, or the whole side would scroll its latest lines away.
        self.views.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.views.setMinimumHeight(_LEAST_LINES * self.fontMetrics().height())
        self.views.addTab(self.log, tr("Log"))
        self.views.addTab(self.chart, tr("Chart"))
        self.views.addTab(self.numbers, tr("Used numbers"))
        self.views.addTab(self.notes, tr("About"))
        if self.play.notes and not table.game.moves:
            self.views.setCurrentWidget(self.notes)
        self.side.addWidget(self.accounts)
        self.side.addWidget(self.turn)
        self.side.addWidget(self.views, 1)
        self.side.addLayout(self._buttons())
        self.timeline = Timeline(table)
        self.timeline.speed.currentIndexChanged.connect(self._remember_speed)
        self.middle.addWidget(self.timeline)

        self.canvas.add_overlay(self._paint_proposal)
        self.canvas.add_overlay(partial(self.adviser.paint, canvas=self.canvas))
        self.adviser.changed.connect(self.canvas.update)
        self.adviser.answered.connect(self._show_hint)
        self.canvas.view_changed.connect(self._place_result)
        self.play.forked.connect(self.leave_file)
        table.changed.connect(self._refresh)
        self._refresh()

    def record(self) -> GameRecord:
        return self.play.record()

    def title(self) -> str:
        return self.play.name.strip() or tr("Game on {map}", map=self.table.game.board.map.name)

    def hint(self) -> str:
        if self.play.looking_back:
            return tr("This is an earlier position. The game waits until you return or play on.")
        if self.table.open_step and not self.canvas.tool:
            return tr("Roll with the button beside the board, or with Enter.")
        return super().hint()

    def shut_down(self) -> None:
        self.table.shut_down()
        self.use_tool(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.turn.give_usual_answer()
        elif event.key() == HINT_KEY:
            self.adviser.toggle()
        elif action := self.timeline.keys.get(event.key()):
            action.trigger()
        else:
            event.ignore()

    def _buttons(self) -> QHBoxLayout:
        self.hurry = QPushButton(icon("fast-forward"), tr("Let the bots build"))
        self.hurry.setToolTip(as_tooltip(tr("Bots build for everyone, up to the first run")))
        self.hurry.clicked.connect(self.table.hurry)
        self.make_scenario = QPushButton(icon("flag-outline"), tr("Make a scenario"))
        self.make_scenario.setToolTip(
            as_tooltip(tr("Take the position on show, to change it and play it again and again"))
        )
        self.make_scenario.clicked.connect(self._make_scenario)
        row = QHBoxLayout()
        for button in self.hurry, self.make_scenario:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(button)
        return row

    def _refresh(self) -> None:
        game = self.play.shown
        self._serve_step()
        self.position.show(game, self.table.speed.value)
        self.accounts.refresh()
        self.turn.refresh()
        self.log.show_game(game)
        self.chart.refresh()
        self.timeline.refresh()
        if number_allowance(game.state):
            self.numbers.show_game(game)
        if game.rules is not self._rules:
            self._show_rules(game.rules)
        building = game.phase is Phase.BUILD and not self.play.looking_back
        self.hurry.setEnabled(building and not self.table.hurrying)
        self._show_result(game if game.outcome else None)
        self.changed.emit()

    def _serve_step(self) -> None:
        """Give a person's step the tool that it needs, anew after each move."""
        step = self.table.open_step
        # The choice of a route outlasts asking a partner, who may decline.
        if self.choice and self.table.proposal:
            step = self.choice.turn
        served = step, len(self.table.game.moves)
        if served == self._served:
            return
        self._served = served
        self.use_tool(None)
        if self.choice:
            self.choice.deleteLater()
        self.choice = RouteChoice(self.table, step) if isinstance(step, EntryTurn) else None
        self.turn.set_choice(self.choice)
        if self.choice:
            self.use_tool(RouteTool(self.choice, self.canvas))
        elif isinstance(step, BuildTurn):
            self.use_tool(BuildTool(self.table, step, self.canvas))

    def _show_rules(self, rules: Rules) -> None:
        self._rules = rules
        changed = "\n".join(house_rules(rules))
        played = tr("These rules differ from the standard game:") + "\n" + changed
        words = [self.play.notes.strip(), played if changed else tr("The standard rules apply.")]
        self.notes.setPlainText("\n\n".join(filter(None, words)))
        self.views.setTabVisible(
            self.views.indexOf(self.numbers), bool(rules.end.runs or rules.runs.deck)
        )

    def _show_result(self, game: Game | None) -> None:
        if game is self._ended:
            return
        if self.result:
            self.result.hide()
            self.result.deleteLater()
        self._ended, self.result = game, None
        if game:
            answers = {
                tr("Play again"): lambda: self.play.restart(game.board),
                tr("Back to the map"): self.map_wanted.emit,
            }
            self.result = ResultCard(game, answers, self)
            self.result.show()
            self._place_result()

    def _place_result(self) -> None:
        if self.result:
            self.result.adjustSize()
            self.result.move(self.canvas.geometry().center() - self.result.rect().center())

    def _show_hint(self, hint: Hint) -> None:
        if self.choice and hint.offer:
            self.choice.take_hint(hint.offer)
        self.canvas.show_hexes(at for path in hint.track for at in path)

    def _paint_proposal(self, painter: QPainter) -> None:
        if self.table.proposal and (offer := self.table.proposed_offer):
            paint_route(painter, self.canvas, self.table.game.state, offer.entry)

    def _make_scenario(self) -> None:
        scenario = scenario_from(self.play.shown, self.play.players)
        self.scenario_wanted.emit(replace(scenario, name=self.play.name, notes=self.play.notes))

    def _remember_speed(self) -> None:
        self.settings.setValue(_SPEED, self.table.speed.name)
