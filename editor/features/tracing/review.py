"""Stepping through what is doubtful, each beside its piece of the picture."""

from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from dampfross.editor.base.plain_text import as_caption, plain_label, shortened
from dampfross.editor.base.widgets import hbox, vbox
from dampfross.editor.drawing.marks import pixel_size
from dampfross.editor.drawing.shapes import pen
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import aside
from dampfross.editor.features.tracing.backdrop import DOUBT_INK
from dampfross.editor.features.tracing.steps import action_button, heading
from dampfross.editor.features.tracing.tracer import Tracer
from dampfross.engine.messages import tr
from dampfross.engine.tracing.readings import reading_of, what_was_read
from dampfross.engine.tracing.review import Question, TerrainQuestion, accept_all, questions


class Review(QWidget):
    def __init__(self, page: MapPage) -> None:
        super().__init__()
        self._page, self._tracer = page, Tracer.of(page)
        self.questions: list[Question] = []
        self._place, self._index = 0, page.document.undo_stack.index()
        self.title, self.words, self.summary = heading(""), plain_label(wrap=True), aside()
        self.piece = _Piece(self._tracer)
        self.answer = _AnswerField()
        self.answer.returnPressed.connect(lambda: self._answer(self.answer.text()))
        self._choices = QGridLayout()
        self._choices.setSpacing(3)
        self._titles: dict[str, str] = {}
        self._asking = QWidget()
        skip = action_button(tr("Later"), self._skip)
        rest = action_button(tr("Accept them all"), self._accept_all)
        hint = aside(tr("Enter accepts. Type to correct."))
        parts = self.piece, self.words, self.answer, hint, self._choices, hbox(skip, rest)
        vbox(*parts, on=self._asking, margin=0, spacing=4)
        vbox(self.title, self._asking, self.summary, on=self, margin=0)
        page.document.undo_stack.indexChanged.connect(self._follow_history)

    @property
    def question(self) -> Question | None:
        return self.questions[self._place] if self.questions else None

    def take_keyboard(self) -> None:
        (self.answer if self.question else self._page.canvas).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._page.canvas.remove_overlay(self._paint_board)
        self._page.canvas.add_overlay(self._paint_board)
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._page.canvas.remove_overlay(self._paint_board)

    def _answer(self, text: str) -> None:
        document = self._page.document
        document.settle()
        self._refresh()
        if not (question := self.question):
            return
        name = tr("Accept reading") if text == question.reading else tr("Correct reading")
        if document.edit(name, lambda _: question.answered(document.exact_territory(), text)):
            self._page.notice.hide()
            self._go_there()

    def _skip(self) -> None:
        self._place = (self._place + 1) % max(len(self.questions), 1)
        self.answer.setModified(False)
        self._refresh()
        self._go_there()

    def _accept_all(self) -> None:
        self._page.document.edit(tr("Accept reading"), accept_all)
        self.take_keyboard()

    def _go_there(self) -> None:
        if self.question:
            self._page.canvas.show_hexes(self.question.at)
        self.take_keyboard()

    def _follow_history(self, index: int) -> None:
        """A question whose answer is undone is asked again at once."""
        before = {(it.at, it.topics) for it in self.questions}
        is_undone, self._index = index < self._index, index
        self._refresh()
        back = [n for n, it in enumerate(self.questions) if (it.at, it.topics) not in before]
        ours = tr("Accept reading"), tr("Correct reading")
        if back and is_undone and self._page.document.undo_stack.text(index) in ours:
            self._place = back[0]
            self._refresh()
            self._go_there()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        map, before = self._page.document.map, self.question
        abroad = self._page.document.territory
        self.questions = questions(map, abroad)
        self._place = self._place if self._place < len(self.questions) else 0
        self.piece.question = question = self.question
        self._asking.setVisible(question is not None)
        self.summary.setVisible(question is None)
        if question:
            self.title.setText(tr("Doubtful: {count}", count=len(self.questions)))
            place = "-".join(map.names.of(at) for at in question.at)
            words = f"{place}: {question.words}"
            if all(isinstance(it, TerrainQuestion) and it.at[0] in abroad for it in self.questions):
                words += " " + tr("All that are left lie abroad and hardly matter.")
            self.words.setText(words)
            is_same = before and (before.at, before.reading) == (question.at, question.reading)
            if not (is_same and self.answer.isModified()):
                self.answer.offer(question.reading)
            self._offer(question.choices)
        elif reading_of(map).hexes or map.cities:
            self.title.setText(tr("Nothing is doubtful"))
            then = tr(
                "Compare the board with the picture, its borders and countries too, and correct "
                "it with the usual tools. Start cities, special runs, ferries and bridges are not "
                "read: set them as the board's rules say."
            )
            self.summary.setText(f"{what_was_read(map)}\n\n{then}")
        else:
            self.title.setText(tr("Nothing has been read yet"))
            self.summary.clear()
        self.piece.update()
        self._page.canvas.update()

    def _offer(self, choices: dict[str, str]) -> None:
        if choices == self._titles:
            return
        self._titles = choices
        while (item := self._choices.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        for n, (title, text) in enumerate(choices.items()):
            button = action_button(as_caption(shortened(title, 18)), partial(self._answer, text))
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._choices.addWidget(button, *divmod(n, 2))
            button.show()

    def _paint_board(self, painter: QPainter) -> None:
        if self.question:
            _mark(painter, self.question, 4)


class _AnswerField(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Answer"))
        self._offered = ""

    def offer(self, text: str) -> None:
        self._offered = text
        self.setText(text)
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.offer(self._offered)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        # Until something is typed, Undo goes back to the last question.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
            if not self.isModified() and any(map(event.matches, keys)):
                return False
        return super().event(event)


class _Piece(QWidget):
    question: Question | None = None

    def __init__(self, tracer: Tracer) -> None:
        super().__init__()
        self._tracer = tracer
        self.setFixedHeight(150)

    def paintEvent(self, event: QPaintEvent) -> None:
        question, picture = self.question, self._tracer.picture
        if not (question and picture and question.map.underlay and self._tracer.is_shown):
            return
        x, y = np.mean([question.map.layout.centre(at) for at in question.at], axis=0).tolist()
        with QPainter(self) as painter:
            pins, scale = question.map.underlay.pins, self.width() / question.span
            picture.paint_around(painter, pins, QRectF(self.rect()), (x, y), scale)
            painter.setOpacity(0.5)  # A name may begin beneath the ring.
            _mark(painter, question, 2)


def _mark(painter: QPainter, question: Question, pixels: float) -> None:
    """Around it and not on it, so that it hides nothing that is to be judged."""
    layout = question.map.layout
    centre = np.mean([layout.centre(at) for at in question.at], axis=0).tolist()
    radius = (0.6 if len(question.at) == 1 else 0.33) + pixels * pixel_size(painter)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, more in ("#ffffff", 2), (DOUBT_INK, 0):
        painter.setPen(pen(ink, (pixels + more) * pixel_size(painter)))
        painter.drawEllipse(QPointF(*centre), radius, radius)
