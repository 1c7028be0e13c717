"""The welcome page: ways to begin, recent files, and what comes with the program."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from dampfross.editor import PRODUCT
from dampfross.editor.base.command import Actions, key_of, title_of
from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import as_tooltip, bold_label, plain_label
from dampfross.editor.base.widgets import vbox
from dampfross.editor.base.worker import Worker
from dampfross.editor.shell.examples import example_maps, example_scenarios
from dampfross.editor.shell.opening import Opener
from dampfross.editor.shell.welcome.cards import MapCard, RowCard, StepsCard
from dampfross.editor.shell.welcome.thumbnails import Thumbnails
from dampfross.engine.messages import tr

_LEFT_WIDTH = 300
_MARGIN, _GAP = 32, 10
_MOST_COLUMNS = 6
_MOST_RECENT = 5


class WelcomePage(QScrollArea):
    """It is filled when it first shows, which it never does if the program starts with a file."""

    def __init__(self, actions: Actions, opener: Opener, worker: Worker) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self._actions, self._opener = actions, opener
        self.maps: dict[Path, MapCard] = {}
        self._grid, self._recent = QGridLayout(), QVBoxLayout()
        self._stacks: dict[Path, QBoxLayout] = {}
        """A map's card, and below it that of its balanced edition."""
        self._columns = 0
        self._thumbnails = Thumbnails(worker, self)
        self._thumbnails.ready.connect(lambda path, image: self.maps[path].show_picture(image))
        self._after_showing = QTimer(self, singleShot=True, interval=30)
        self._after_showing.timeout.connect(self._fetch_pictures)
        opener.recent.changed.connect(self._list_recent)

    def showEvent(self, event: QShowEvent) -> None:
        if not self.widget():
            self._fill()
        self._list_recent()
        self._arrange()
        self._after_showing.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._after_showing.stop()
        self._thumbnails.fetch([])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _fill(self) -> None:
        sheet, beginnings = QWidget(), QWidget()
        beginnings.setFixedWidth(_LEFT_WIDTH)
        left = QVBoxLayout(beginnings)
        left.setContentsMargins(0, 0, 0, 0)
        left.addWidget(_heading(PRODUCT, 1.9))
        left.addWidget(plain_label(tr("Design railway boards, and try them out."), wrap=True))
        left.addSpacing(_GAP)
        blank, *others = self._actions.section("new")
        for command in (*others, blank, *self._actions.section("open")):
            left.addWidget(_card_for(self._actions[command.name], command.summary))
        left.addLayout(self._recent)
        left.addStretch()
        row = QHBoxLayout(sheet)
        row.setContentsMargins(_MARGIN, _GAP, _MARGIN, _GAP)
        row.setSpacing(0)
        row.addStretch()
        row.addWidget(beginnings)
        row.addSpacing(_MARGIN)
        row.addLayout(self._examples())
        row.addStretch()
        self.setWidget(sheet)

    def _examples(self) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(6)
        column.addWidget(_heading(tr("Your own board in five minutes")))
        column.addWidget(self._first_steps())
        column.addWidget(_heading(tr("Maps to play and change")))
        self._grid.setSpacing(_GAP)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
        column.addLayout(self._grid)
        for example in example_maps():
            card: QAbstractButton
            if example.original:
                card = RowCard(icon("scale-balance"), tr("Balanced"))
                self._stacks[example.original].insertWidget(1, card)
            else:
                card = self.maps[example.path] = MapCard(example.title)
                self._stacks[example.path] = vbox(card, on=QWidget(self), margin=0, spacing=3)
                self._stacks[example.path].addStretch()
            card.setToolTip(as_tooltip(tr("Open a copy of “{name}”", name=example.title)))
            _on_click(card, partial(self._opener.open, example.path))
        column.addWidget(_heading(tr("Scenarios to learn from")))
        for path, title, notes in example_scenarios():
            row = RowCard(icon("flag-outline"), title, notes.partition("\n")[0])
            _on_click(row, partial(self._opener.open, path))
            column.addWidget(row)
        column.addStretch()
        return column

    def _first_steps(self) -> StepsCard:
        balance, printing = (key_of(self._actions[name]) for name in ("balance", "print"))
        drafting = tr("Click here and type its name. The atlas draws the board.")
        testing = tr("Press {key}. Bots play it, and offer mends.", key=balance)
        card = StepsCard(
            [
                (tr("Draft your country"), drafting),
                (tr("Make it fair"), testing),
                (tr("Print it"), tr("Press {key}, and glue the sheets together.", key=printing)),
            ]
        )
        _on_click(card, self._actions["new_region"].trigger)
        return card

    def _arrange(self) -> None:
        room = self.viewport().width() - _LEFT_WIDTH - 3 * _MARGIN + _GAP
        columns = max(1, min(room // (MapCard.SIDE + _GAP), _MOST_COLUMNS))
        if self.maps and columns != self._columns:
            self._columns = columns
            for column in range(_MOST_COLUMNS):
                self._grid.setColumnMinimumWidth(column, MapCard.SIDE if column < columns else 0)
            for index, card in enumerate(self.maps.values()):
                self._grid.addWidget(card.parentWidget() or card, *divmod(index, columns))

    def _list_recent(self) -> None:
        if not self.isVisible():
            return
        while item := self._recent.takeAt(0):
            if widget := item.widget():
                widget.hide()
                widget.deleteLater()
        if paths := self._opener.recent.paths()[:_MOST_RECENT]:
            self._recent.addWidget(_heading(tr("Recent files")))
        for path in paths:
            card = RowCard(icon("history"), path.name, path.parent.name)
            card.setToolTip(as_tooltip(str(path)))
            _on_click(card, partial(self._opener.open, path))
            self._recent.addWidget(card)

    def _fetch_pictures(self) -> None:
        self._thumbnails.fetch(path for path, card in self.maps.items() if card.picture.isNull())


def _heading(text: str, size: float = 1.3) -> QLabel:
    label = bold_label(text, size)
    label.setContentsMargins(0, 12, 0, 2)
    return label


def _card_for(action: QAction, detail: str) -> RowCard:
    card = RowCard(action.icon(), title_of(action), detail)
    card.setToolTip(action.toolTip())
    _on_click(card, action.trigger)
    return card


def _on_click(card: QAbstractButton, do: Callable[[], object]) -> None:
    card.clicked.connect(lambda: _SecondClickGuard(card.window()))
    card.clicked.connect(lambda: do())


class _SecondClickGuard(QObject):
    """Many people double-click a file, and the second click would paint on the map it opens."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease:
            watched.removeEventFilter(self)
            self.deleteLater()
        return event.type() == QEvent.Type.MouseButtonDblClick
