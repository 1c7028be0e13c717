"""The bar under the board: stepping through the game, and the pace of the bots."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QCheckBox, QComboBox, QSlider, QToolBar

from dampfross.editor.base.command import with_key
from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import as_tooltip, plain_label
from dampfross.editor.features.play.table import Speed, Table
from dampfross.engine.messages import tr

_Key = Qt.Key


class Timeline(QToolBar):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self.keys: dict[int, QAction] = {}
        """Not shortcuts, which would also fire while a drop-down list is open."""
        document = table.document
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Move"))
        self.slider.setPageStep(20)
        self.slider.valueChanged.connect(document.look_at)
        self._count = plain_label()
        self._count.setMinimumWidth(self.fontMetrics().horizontalAdvance(_count(8888, 8888)))
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.speed = QComboBox()
        self.speed.setAccessibleName(tr("Speed"))
        self.speed.setToolTip(as_tooltip(tr("How fast the bots and the dice move")))
        words = tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")
        for name, speed in zip(words, Speed, strict=True):
            self.speed.addItem(icon("speedometer"), name, speed)
        self.speed.setCurrentIndex(self.speed.findData(table.speed))
        self.speed.currentIndexChanged.connect(lambda: table.set_speed(self.speed.currentData()))
        self.real_dice = QCheckBox(tr("Real dice"))
        self.real_dice.setToolTip(as_tooltip(tr("Roll dice of your own, and type what they show")))
        self.real_dice.toggled.connect(table.set_real_dice)

        self._back = [
            self._add(
                tr("To the beginning"), "page-first", _Key.Key_Home, lambda: document.look_at(0)
            ),
            self._add(tr("One move back"), "chevron-left", _Key.Key_PageUp, lambda: self._step(-1)),
        ]
        self.addWidget(self.slider)
        self._forth = [
            self._add(tr("One move on"), "chevron-right", _Key.Key_PageDown, lambda: self._step(1)),
            self._add(tr("To the present"), "page-last", _Key.Key_End, self._to_present),
        ]
        self.addWidget(self._count)
        self.addSeparator()
        self._pause = self._add(
            tr("Pause"), "pause", _Key.Key_P, lambda: table.set_paused(not table.paused)
        )
        self._pause.setCheckable(True)
        self.addWidget(self.speed)
        self.addSeparator()
        self.addWidget(self.real_dice)
        for widget in self.slider, self.speed, self.real_dice:
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def refresh(self) -> None:
        document = self._table.document
        shown, moves = len(document.shown.moves), len(document.game.moves)
        self.slider.blockSignals(True)
        self.slider.setMaximum(moves)
        self.slider.setValue(shown)
        self.slider.blockSignals(False)
        self._count.setText(_count(shown, moves))
        self._pause.setChecked(self._table.paused)
        for action in self._back:
            action.setEnabled(shown > 0)
        for action in self._forth:
            action.setEnabled(shown < moves)

    def _add(self, title: str, icon_name: str, key: Qt.Key, do: Callable[[], None]) -> QAction:
        action = self.addAction(icon(icon_name), title)
        action.setToolTip(with_key(title, QKeySequence(key)))
        action.triggered.connect(lambda: do())
        self.keys[key] = action
        return action

    def _step(self, moves: int) -> None:
        self._table.document.look_at(len(self._table.document.shown.moves) + moves)

    def _to_present(self) -> None:
        self._table.document.look_at(len(self._table.game.moves))


def _count(shown: int, moves: int) -> str:
    return tr("Move {n} of {moves}", n=shown, moves=moves)
