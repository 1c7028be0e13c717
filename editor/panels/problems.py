"""What the checks say of the map. The problems' hexes are marked on the board."""

from collections.abc import Sequence
from itertools import chain, islice

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QVBoxLayout

from dampfross.editor.document.selection import Kind, Selection
from dampfross.editor.drawing.marks import mark_hexes
from dampfross.editor.drawing.shapes import towards
from dampfross.editor.icons import icon
from dampfross.editor.map_page import MapPage
from dampfross.editor.panels.base import MarkingPanel, aside
from dampfross.editor.plain_text import shortened
from dampfross.editor.tools.base import POINTED, REFUSED, circle
from dampfross.engine.checks import Problem, Severity, errors
from dampfross.engine.map import Side
from dampfross.engine.messages import tr, trn

_COLOURS = {Severity.ERROR: REFUSED, Severity.WARNING: "#c98a00"}
_MOST_LISTED = 200
_MOST_MARKED = 400
"""Marks are drawn in every frame, so more hexes than this would slow the brush."""


def severity_icon(severity: Severity | None) -> QIcon:
    if severity is None:
        return icon("check-circle", "#2f9e44")
    return icon("close-circle" if severity is Severity.ERROR else "alert", _COLOURS[severity])


def problem_count(problems: Sequence[Problem]) -> str:
    bad = len(errors(problems))
    mild = len(problems) - bad
    counts = [
        trn("{n} error", "{n} errors", bad) if bad else "",
        trn("{n} warning", "{n} warnings", mild) if mild else "",
    ]
    return ", ".join(filter(None, counts)) or tr("No problems")


class ProblemsPanel(MarkingPanel):
    jumped = Signal(object)
    """The user went to this problem."""

    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self._problems: tuple[Problem, ...] = ()
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setSpacing(4)
        self.list.setIconSize(QSize(18, 18))
        self.list.setFrameShape(QFrame.Shape.NoFrame)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setMinimumHeight(50)
        self.list.itemClicked.connect(self._jump)
        self.list.itemActivated.connect(self._jump)
        self.list.itemSelectionChanged.connect(page.canvas.update)
        self.remark = aside()
        self.remark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.remark.setMargin(6)
        column = QVBoxLayout(self)
        column.setSpacing(0)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.list)
        column.addWidget(self.remark)
        self.document.reviewed.connect(self._refresh)
        self._refresh()

    @property
    def current(self) -> Problem | None:
        rows = [index.row() for index in self.list.selectedIndexes()]
        return self._problems[rows[0]] if rows else None

    def paint_board(self, painter: QPainter) -> None:
        layout = self.document.map.layout
        for severity in reversed(Severity):
            hexes = chain.from_iterable(
                it.hexes for it in self._problems if it.severity is severity
            )
            mark_hexes(painter, layout, islice(hexes, _MOST_MARKED), _COLOURS[severity], fill=False)
        if problem := self.current:
            mark_hexes(painter, layout, problem.hexes[:_MOST_MARKED], _COLOURS[problem.severity])
        for problem in self._problems:
            if isinstance(gap := problem.message.params.get("gap"), Side):
                circle(painter, towards(layout.centre(gap.a), layout.centre(gap.b), 0.5), POINTED)

    def _refresh(self) -> None:
        problems = self.document.problems[:_MOST_LISTED]
        if problems != self._problems:
            self._fill(problems)
        if more := len(self.document.problems) - len(problems):
            self.remark.setText(trn("… and {n} more.", "… and {n} more.", more))
        elif self.document.was_reviewed:
            self.remark.setText(tr("Nothing is wrong. Press F5 to play."))
        else:
            self.remark.setText(tr("Checking…"))
        self.list.setVisible(bool(problems))
        self.remark.setVisible(bool(more) or not problems)

    def _fill(self, problems: tuple[Problem, ...]) -> None:
        before, scrolled = self.current, self.list.verticalScrollBar().value()
        self.list.clear()
        self._problems = problems
        for problem in problems:
            words = shortened(str(problem.message), 600)
            item = QListWidgetItem(severity_icon(problem.severity), words, self.list)
            if before and (before.code, before.pointer) == (problem.code, problem.pointer):
                item.setSelected(True)
        self.list.verticalScrollBar().setValue(scrolled)
        self.page.canvas.update()

    def _jump(self, item: QListWidgetItem) -> None:
        problem = self._problems[self.list.row(item)]
        match problem.pointer:
            case (Kind.CITY | Kind.FERRY as kind, int(index), *_) if self.document.is_reviewed:
                self.page.reveal(Selection(Kind(kind), index), problem.hexes)
            case _:
                self.page.canvas.show_hexes(problem.hexes)
        self.page.canvas.setFocus()
        self.jumped.emit(problem)
