"""The dice, what is asked now, and the buttons that answer it."""

import time
from collections.abc import Sequence
from itertools import takewhile

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
)

from dampfross.editor.base.icons import WARNING
from dampfross.editor.base.plain_text import as_caption, as_tooltip, plain_label, shortened
from dampfross.editor.features.play.adviser import Adviser
from dampfross.editor.features.play.colours import seat_colours
from dampfross.editor.features.play.dice_view import DiceView
from dampfross.editor.features.play.hint_view import HintView
from dampfross.editor.features.play.offers_view import OffersView
from dampfross.editor.features.play.prompts import Prompt, prompt_of
from dampfross.editor.features.play.route_choice import RouteChoice
from dampfross.editor.features.play.table import Table
from dampfross.engine.game import DiceStep, NotationError, describe, parse_move
from dampfross.engine.game.events import Event, Placed, Rolled, RunDrawn
from dampfross.engine.messages import tr, trn

_HALF_WIDE = 22
"""The most letters on a button that shares its row."""
_WHOLE_WIDE = 50
_HASTE = 0.6
"""An Enter within so many seconds of the last was meant for the last question."""


class _AnswerButton(QPushButton):
    """Ignores the second click of a double click on the button that stood here before."""

    _was_pressed = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._was_pressed = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._was_pressed:
            super().mouseDoubleClickEvent(event)


class _RollBox(QLineEdit):
    """Leaves Undo and Redo to the game, since it has the keyboard whenever a roll is due."""

    def event(self, event: QEvent) -> bool:
        keys = QKeySequence.StandardKey
        if isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo)):
            event.ignore()
            return False
        return super().event(event)


class TurnPanel(QFrame):
    def __init__(self, table: Table, adviser: Adviser) -> None:
        super().__init__(frameShape=QFrame.Shape.StyledPanel)
        self._table = table
        self._choice: RouteChoice | None = None
        self._asked = Prompt("")
        self._entered_at = -_HASTE
        self.buttons: list[QPushButton] = []
        self.offers: OffersView | None = None
        self.dice, self.hint = DiceView(), HintView(adviser)
        self.news = plain_label(wrap=True)
        """The last roll, or the places of a race that has just ended."""
        self.prompt = plain_label(wrap=True)
        self.prompt.setStyleSheet("font-weight: bold")
        self.notice = plain_label(wrap=True)
        self.notice.setStyleSheet(f"color: {WARNING}")
        self.typed_roll = _RollBox()
        self.typed_roll.setAccessibleName(tr("What the dice show"))
        self._grid = QGridLayout()

        words = QVBoxLayout()
        words.setSpacing(2)
        words.addWidget(self.news)
        words.addWidget(self.prompt)
        top = QHBoxLayout()
        top.addWidget(self.dice, 0, Qt.AlignmentFlag.AlignTop)
        top.addLayout(words, 1)
        top.addWidget(self.hint.button, 0, Qt.AlignmentFlag.AlignTop)
        self._column = QVBoxLayout(self)
        self._column.addLayout(top)
        self._column.addWidget(self.hint)
        self._column.addWidget(self.notice)
        self._column.addWidget(self.typed_roll)
        self._column.addLayout(self._grid)

    def set_choice(self, choice: RouteChoice | None) -> None:
        if self.offers:
            self.offers.hide()
            self.offers.deleteLater()
        self._choice, self.offers = choice, OffersView(choice) if choice else None
        if choice and self.offers:
            self._column.insertWidget(2, self.offers)
            choice.changed.connect(self.refresh)

    def refresh(self) -> None:
        table, game = self._table, self._table.document.shown
        latest = next((it for it in reversed(game.events) if isinstance(it, Rolled | Placed)), None)
        roll = latest if isinstance(latest, Rolled) else None
        colours = dict(zip(game.state.names, seat_colours(game.state.names), strict=True))
        self.dice.show_roll(roll, colours[roll.player] if roll and roll.player else None)
        self.news.setText(str(describe(roll)) if roll else _places_in_words(game.events))
        self.news.setVisible(bool(latest))
        prompt = prompt_of(table, self._choice, self._roll)
        self.prompt.setText(prompt.words)
        self.notice.setText(table.notice)
        self.notice.setVisible(bool(table.notice))
        if self.offers:
            self.offers.setVisible(not table.proposal)
        self._show_answers(prompt)
        self._show_typing()

    def give_usual_answer(self) -> None:
        before, self._entered_at = self._entered_at, time.monotonic()
        if not self._asked.is_costly or self._entered_at - before > _HASTE:
            self._give(self._asked.usual)

    def _give(self, place: int) -> None:
        answers = self._asked.answers
        if place < len(answers) and answers[place].enabled:
            answers[place].give()

    def _show_answers(self, prompt: Prompt) -> None:
        before, answers, self._asked = self._asked.answers, prompt.answers, prompt
        if [it.words for it in before] != [it.words for it in answers]:
            for button in self.buttons:
                self._grid.removeWidget(button)
                button.hide()
                button.deleteLater()
            self.buttons = [self._button(place, it.words) for place, it in enumerate(answers)]
            self._lay_out_buttons()
        for place, (answer, button) in enumerate(zip(answers, self.buttons, strict=True)):
            words, is_usual = answer.words, place == prompt.usual
            button.setEnabled(answer.enabled)
            button.setDefault(is_usual)
            button.setToolTip(
                as_tooltip(tr("{answer} (Enter)", answer=words) if is_usual else words)
            )

    def _lay_out_buttons(self) -> None:
        """Two short ones share a row."""
        rows: list[list[QPushButton]] = []
        for button in self.buttons:
            pair = [*rows[-1], button] if rows else []
            if len(pair) == 2 and all(len(it.text()) <= _HALF_WIDE for it in pair):
                rows[-1] = pair
            else:
                rows.append([button])
        for row, buttons in enumerate(rows):
            for column, button in enumerate(buttons):
                self._grid.addWidget(button, row, column, 1, 2 // len(buttons))

    def _button(self, place: int, words: str) -> QPushButton:
        button = _AnswerButton(as_caption(shortened(words, _WHOLE_WIDE)))
        # The keys stay with the board, as these buttons come and go.
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.clicked.connect(lambda: self._give(place))
        return button

    def _show_typing(self) -> None:
        step = self._table.open_step
        if not (self._table.real_dice and isinstance(step, DiceStep)):
            self.typed_roll.hide()
            return
        self.typed_roll.setPlaceholderText(
            trn(
                "Type what the die shows", "Type what the {n} dice show, red first", step.dice.count
            )
        )
        self.typed_roll.show()
        self.typed_roll.setFocus()

    def _roll(self) -> None:
        step, text = self._table.open_step, self.typed_roll.text().replace(",", " ").strip()
        if not (self._table.real_dice and isinstance(step, DiceStep)):
            self._table.roll()
            return
        # 65 is a six and a five, if two dice are due.
        pips = " ".join(text) if len(text) == step.dice.count else text
        self.typed_roll.clear()
        try:
            self._table.decide(parse_move(f"roll {pips}"))
        except NotationError:
            self._table.tell(tr("Type one number for each die, such as 4, or 6 5."))


def _places_in_words(events: Sequence[Event]) -> str:
    """Of the latest race."""
    since = takewhile(lambda it: not isinstance(it, RunDrawn), reversed(events))
    placed = [it for it in since if isinstance(it, Placed)][::-1]
    return " ".join(tr("Place {n}: {players}.", n=it.place, players=[*it.players]) for it in placed)
