"""The balance's tab: what it may do, the board before and after, and the mends."""

import time
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSettings, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QPushButton, QTabBar, QWidget

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.icons import icon
from dampfross.editor.base.notice import Notice
from dampfross.editor.base.screen import room_for
from dampfross.editor.base.widgets import hbox, vbox
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.map_page import DocumentPage
from dampfross.editor.features.balance.boards import Locks
from dampfross.editor.features.balance.cards import MendsView
from dampfross.editor.features.balance.form import ScopeForm
from dampfross.editor.features.lab.runner import POLL_MS, SHOW_EVERY
from dampfross.editor.features.lab.widgets import paragraph
from dampfross.engine.balance import Balancer
from dampfross.engine.balance.report import changes, win_rates
from dampfross.engine.game import Board
from dampfross.engine.map import Hex, Map, find_territory
from dampfross.engine.messages import DampfrossError, Message, percent, tr
from dampfross.engine.rules import rules_for

_FORM_LETTERS, _MENDS_LETTERS = 30, 54
_STEPS = 1000
_AFTER = 1


class BalancePage(DocumentPage):
    document: MapDocument
    edited = Signal()
    """A mend has been applied."""

    def __init__(self, document: MapDocument, settings: QSettings) -> None:
        super().__init__()
        self.document, self.undo_stack = document, document.undo_stack
        self.balancer: Balancer | None = None
        self._shown, self._due, self._locked_on = 0, 0.0, document.map
        self.form, self.view = ScopeForm(document, settings), MendsView()
        self.canvas, self.sides = BoardCanvas(), QTabBar(expanding=False, drawBase=False)
        self.notice, self.locks = Notice(self.canvas), Locks(self.canvas)
        self.canvas.set_tool(self.locks)
        self.start, self.anew = QPushButton(), QPushButton(tr("Start anew"))
        self.progress, self.bar = paragraph(), QProgressBar(textVisible=False, maximum=_STEPS)
        self._timer = QTimer(self, interval=POLL_MS)
        self._side = QWidget()
        self._lay_out()

        self._timer.timeout.connect(self._advance)
        self.start.clicked.connect(self.start_or_stop)
        self.anew.clicked.connect(self._start)
        self.form.unlock.clicked.connect(lambda: self.locks.set_locked(frozenset()))
        self.locks.locks_changed.connect(self._refresh)
        for place, card in enumerate(self.view.cards):
            card.chosen.connect(partial(self._choose, place))
            card.use.clicked.connect(partial(self._use, place))
        self.sides.currentChanged.connect(self._refresh)
        document.changed.connect(self._refresh)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def title(self) -> str:
        return tr("Balance: {map}", map=self.document.map.name)

    def own_map(self) -> Map:
        return self.document.map

    def hint(self) -> str:
        if self.running:
            return tr("F7 stops the search, and keeps the best so far.")
        return tr("Click a city or drag over an area to lock it. F7 starts, F5 goes to the map.")

    def shut_down(self) -> None:
        self._stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._side.setFixedWidth(max(self._side.minimumWidth(), self.form.least_width()))
        self._refresh()

    def start_or_stop(self) -> None:
        if self.running:
            self._stop()
        elif self.balancer and self._can_go_on():
            self.balancer.go_on()
            self._timer.start()
        else:
            self._start()
        self._refresh()

    def _can_go_on(self) -> bool:
        """Not once the designer wants something else."""
        it = self.balancer
        is_same = it and (it.board.map, it.scope) == (
            self.document.map,
            self.form.scope(self.locks.locked),
        )
        return bool(it and is_same and it.can_go_on)

    def _start(self) -> None:
        self._stop()
        self.document.settle()
        form, map = self.form, self.document.map
        form.minutes.conclude()
        form.seed.conclude()
        try:
            if not (scope := form.scope(self.locks.locked)).players:
                raise DampfrossError(Message("bad-count", "Tick at least one number of players."))
            board = Board(map, rules_for(map, form.rules.house))
            seconds = 60 * form.minutes.value()
            self.balancer = Balancer(board, scope, seconds=seconds, seed=form.seed.value())
        except DampfrossError as fault:
            show_error(self, tr("This cannot be balanced."), fault)
            return
        self._shown = 0
        self.sides.setCurrentIndex(_AFTER)
        self._timer.start()
        self._refresh()

    def _stop(self) -> None:
        self._timer.stop()
        if self.balancer:
            self.balancer.cancel()

    def _advance(self) -> None:
        assert self.balancer
        try:
            self.balancer.advance()
        except DampfrossError as fault:
            self._stop()
            show_error(self, tr("This cannot be balanced."), fault)
        finally:
            if not self.balancer.running:
                self._timer.stop()
        if not self.running or time.monotonic() >= self._due:
            self._refresh()
            self._due = time.monotonic() + SHOW_EVERY

    def _choose(self, place: int) -> None:
        self._shown = place
        self.sides.setCurrentIndex(_AFTER)
        self._refresh()

    def _is_current(self) -> bool:
        """Whether the designer's map is the one that was searched, or one of its mends."""
        it = self.balancer
        return bool(it and self.document.map in [it.board.map, *(mend.map for mend in it.mends)])

    def _use(self, place: int, *_: bool) -> None:
        assert self.balancer
        self._stop()
        self._choose(place)
        if not self._is_current():
            self.notice.say(tr("The map has been edited since. Undo that, or start anew."))
            return
        mended = self.balancer.mends[place].map
        self.document.edit(tr("Balance the board"), lambda it: replace(mended, source=it.source))
        self.notice.say(tr("Your map now has this change."))
        self._refresh()
        self.edited.emit()

    def _refresh(self) -> None:
        """Not while it is hidden, so as not to slow down editing."""
        if not self.isVisible():
            return
        balancer, running, stopped = self.balancer, self.running, self._can_go_on()
        more = tr("Go on") if balancer and balancer.is_searching else tr("Test with more games")
        self.start.setText(tr("Stop") if running else more if stopped else tr("Start"))
        self.start.setIcon(icon("stop" if running else "play"))
        self.anew.setVisible(stopped)
        self.form.setEnabled(not running)
        self.form.unlock.setEnabled(bool(self.locks.locked))
        self.locks.enabled = not running
        self.bar.setVisible(running)
        self.progress.setText(str(balancer) if balancer and running else "")
        if balancer:
            share = balancer.progress
            self.bar.setMaximum(0 if share is None else _STEPS)
            self.bar.setValue(round(_STEPS * (share or 0)))
            self._shown = min(self._shown, max(len(balancer.mends) - 1, 0))
            self.view.show_search(balancer, self._shown, self.document.map)
        self._show_board()
        self.changed.emit()

    def _show_board(self) -> None:
        balancer, map = self.balancer, self.document.map
        if map.grid != self._locked_on.grid:
            self.locks.locked = frozenset()  # The hexes have other names now.
        self._locked_on = map
        marked, tags, has_mends = frozenset[Hex](), {}, False
        if balancer and (self.running or self._is_current()):
            map, variant, has_mends = balancer.board.map, 0, bool(balancer.mends)
            if has_mends:
                mended = balancer.mends[self._shown].map
                marked = frozenset(at for it in changes(map, mended) for at in it.hexes)
                if self.sides.currentIndex() == _AFTER:
                    map, variant = mended, self._shown + 1
            tags = self._tags(map, variant)
        self.sides.setVisible(has_mends)
        self.sides.setTabText(_AFTER, tr("With mend {n}", n=self._shown + 1))
        if self.canvas.map is not map:
            self.canvas.set_map(map, find_territory(map))
        self.locks.changes, self.locks.tags = marked, tags
        self.canvas.update()

    def _tags(self, map: Map, variant: int) -> dict[Hex, str]:
        """A start's win rates, for each number of players."""
        assert self.balancer
        rates = [win_rates(it, variant) for it in self.balancer.fresh.values()]
        tags = {
            city.at: " / ".join(percent(it[city.name].value) for it in rates if city.name in it)
            for city in map.start_cities
        }
        return {at: words for at, words in tags.items() if words}

    def _lay_out(self) -> None:
        self.bar.setAccessibleName(tr("Progress"))
        self.bar.setFixedHeight(10)
        self.start.setMinimumHeight(36)
        side, letter = self._side, self.fontMetrics().horizontalAdvance("0")
        starting = vbox(self.progress, self.bar, self.anew, self.start, margin=9)
        vbox(self.form, starting, on=side, grow=self.form, margin=0)
        side.setFixedWidth(_FORM_LETTERS * letter)
        self.view.setFixedWidth(min(_MENDS_LETTERS * letter, round(0.4 * room_for(self).width())))
        self.sides.setAccessibleName(tr("Before or after"))
        self.sides.addTab(tr("Before"))
        self.sides.addTab("")
        middle = vbox(self.sides, self.canvas, grow=self.canvas, spacing=0)
        hbox(side, middle, self.view, on=self, grow=middle, margin=0, spacing=0)
