"""What the checks say of the map. The problems' hexes are marked on the board."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import shortened
from dampfross.editor.base.widgets import vbox
from dampfross.editor.base.worker import Query
from dampfross.editor.drawing.marks import mark_hexes
from dampfross.editor.drawing.shapes import towards
from dampfross.editor.editing.document.selection import ItemType, Selection
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import AMISS, FINE, MarkingPanel, aside
from dampfross.editor.editing.tools.base import POINTED, REFUSED, circle
from dampfross.engine.checks import Problem, Severity, errors
from dampfross.engine.map import Map, Side
from dampfross.engine.map.editing import EditError
from dampfross.engine.messages import Message, tr, trn

if TYPE_CHECKING:
    from dampfross.engine.aids.mends import Mend

_Row: TypeAlias = tuple[Problem, "Mend | None"]

_MEND = "#2f81f7"
"""A blue that reads well on light and on dark."""
_COLOURS = {Severity.ERROR: REFUSED, Severity.WARNING: AMISS}
_MOST_LISTED = 200
_MOST_MENDABLE = 30
"""Finding mends takes a little time, so problems further down wait for their turn."""
_MOST_MARKED = 400
"""Marks are drawn in every frame, so more hexes than this would slow the brush."""


def severity_icon(severity: Severity | None) -> QIcon:
    if severity is None:
        return icon("check-circle", FINE)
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
    _mending: tuple[Map, Problem, Message]

    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self._problems: tuple[Problem, ...] = ()
        self._rows: list[_Row] = []
        """Each problem is followed by its mends."""
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Problems"))
        self.list.setMouseTracking(True)
        self.list.setWordWrap(True)
        self.list.setSpacing(3)
        self.list.setIconSize(QSize(18, 18))
        self.list.setFrameShape(QFrame.Shape.NoFrame)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setMinimumHeight(50)
        self.list.itemClicked.connect(self._choose)
        self.list.itemEntered.connect(self._show_cursor)
        self.list.itemSelectionChanged.connect(page.canvas.update)
        self.remark = aside()
        self.remark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.remark.setMargin(6)
        vbox(self.list, self.remark, on=self, spacing=0, margin=0)
        self._query = Query(self.document.workers.checks, self)
        self._query.answered.connect(self._take_mended)
        self._query.failed.connect(self._take_refusal)
        self.follow(self._refresh, self.document.reviewed)

    @property
    def current(self) -> Problem | None:
        rows = [index.row() for index in self.list.selectedIndexes()]
        return self._rows[rows[0]][0] if rows else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.list.currentItem():
            self._choose(self.list.currentItem())
        else:
            super().keyPressEvent(event)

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
        rows = self._with_mends(problems)
        if _wording(rows) != _wording(self._rows):
            self._fill(rows)
        self._problems, self._rows = problems, rows
        self.page.canvas.update()
        if more := len(self.document.problems) - len(problems):
            self.remark.setText(trn("… and {n} more.", "… and {n} more.", more))
        elif self.document.was_reviewed:
            self.remark.setText(tr("Nothing is wrong. F5 plays, and F7 makes it fair."))
        else:
            self.remark.setText(tr("Checking…"))
        self.list.setVisible(bool(problems))
        self.remark.setVisible(bool(more) or not problems)

    def _mends(self, problem: Problem) -> list["Mend"]:
        from dampfross.engine.aids.mends import mends_for

        return mends_for(self.document.map, problem)

    def _with_mends(self, problems: Sequence[Problem]) -> list[_Row]:
        rows: list[_Row] = []
        for index, problem in enumerate(problems):
            rows.append((problem, None))
            if index < _MOST_MENDABLE and self.document.is_reviewed:
                rows += ((problem, mend) for mend in self._mends(problem))
        return rows

    def _fill(self, rows: list[_Row]) -> None:
        before, scrolled = self.current, self.list.verticalScrollBar().value()
        self.list.clear()
        for problem, mend in rows:
            if mend:
                self.list.addItem(_mend_item(self.document.map.names.worded(mend.title)))
                continue
            words = shortened(str(problem.printed), 600)
            item = QListWidgetItem(severity_icon(problem.severity), words, self.list)
            if before and (before.code, before.pointer) == (problem.code, problem.pointer):
                item.setSelected(True)
        self.list.verticalScrollBar().setValue(scrolled)

    def _show_cursor(self, item: QListWidgetItem) -> None:
        _, mend = self._rows[self.list.row(item)]
        self.list.setCursor(
            Qt.CursorShape.PointingHandCursor if mend else Qt.CursorShape.ArrowCursor
        )

    def _choose(self, item: QListWidgetItem) -> None:
        problem, mend = self._rows[self.list.row(item)]
        if mend:
            self._mend(problem, mend.title)
        else:
            self._jump(problem)

    def _mend(self, problem: Problem, title: Message) -> None:
        """Each attempt is checked, which on a large map would hold up the window."""
        from dampfross.engine.aids.mends import mended

        self.list.clearSelection()
        self.document.settle()
        self._mending = self.document.map, problem, title
        self._query.ask(mended, self.document.map, problem.message, title)
        self.page.canvas.setFocus()

    def _take_mended(self, mended: Map | None) -> None:
        before, problem, title = self._mending
        if before is not self.document.map:
            self.document.refused.emit(tr("The map has changed meanwhile. Choose the mend again."))
        elif mended:
            self.page.canvas.show_hexes(problem.hexes)
            self.document.edit(shortened(str(before.names.worded(title)), 60), lambda map: mended)

    def _take_refusal(self, error: Exception) -> None:
        if not isinstance(error, EditError):
            raise error
        self.document.refused.emit(str(self.document.map.names.worded(error.message)))

    def _jump(self, problem: Problem) -> None:
        match problem.pointer:
            case (ItemType.CITY | ItemType.FERRY | ItemType.CROSSING as kind, int(index), *_) if (
                self.document.is_reviewed
            ):
                self.page.reveal(Selection(ItemType(kind), index), problem.hexes)
            case _:
                self.page.canvas.show_hexes(problem.hexes)
        self.page.canvas.setFocus()
        self.page.problem_shown.emit(problem)


def _wording(rows: list[_Row]) -> list[object]:
    return [mend.title if mend else (problem.severity, problem.printed) for problem, mend in rows]


def _mend_item(title: Message) -> QListWidgetItem:
    item = QListWidgetItem(icon("auto-fix", _MEND), shortened(str(title), 120))
    item.setForeground(QColor(_MEND))
    item.setToolTip(tr("Click to mend the problem in this way. It can be undone."))
    font = item.font()
    font.setBold(True)
    item.setFont(font)
    return item
