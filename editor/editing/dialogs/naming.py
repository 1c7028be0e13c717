"""Naming the hexes as a printed board does: by its scheme, or from a few of its names."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QFormLayout, QPushButton, QWidget

from dampfross.editor.base.canvas.tool import CanvasTool, Mouse
from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.dialogs.form import FormDialog
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import bold_label, plain_label
from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.base.widgets import hbox
from dampfross.editor.drawing.marks import draw_badge, mark_hexes
from dampfross.editor.drawing.style import Layer, Style
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.tools.base import POINTED, SELECTED
from dampfross.editor.editing.tools.name_box import NameBox
from dampfross.engine.checks.names import check_naming
from dampfross.engine.map import Edge, Hex, HexNameError, Map, Naming
from dampfross.engine.map.hexes import letters_row, row_letters
from dampfross.engine.map.names import MAX_NUMBER, first_line, make_naming, naming_from
from dampfross.engine.messages import tr

_LETTERS = [row_letters(it) for it in range(26)]
_STANDARD = Naming(Edge.TOP, Edge.LEFT)


def _edge_titles() -> dict[Edge, str]:
    return {
        Edge.TOP: tr("the top"),
        Edge.BOTTOM: tr("the bottom"),
        Edge.LEFT: tr("the left"),
        Edge.RIGHT: tr("the right"),
    }


def _schemes() -> dict[Naming, str]:
    """The standard one, and those of published boards."""
    published = (
        Naming(Edge.BOTTOM, Edge.LEFT, "N", 40),
        Naming(Edge.BOTTOM, Edge.LEFT, "Z", 50),
        Naming(Edge.RIGHT, Edge.TOP, "Z", 50),
        Naming(Edge.LEFT, Edge.TOP, "Z", 44),
    )
    return {_STANDARD: tr("Standard: A1 is top left")} | {
        it: tr(
            "A to {last} from {edge}, then {add} more",
            last=it.restart_after,
            edge=_edge_titles()[it.letters],
            add=it.add,
        )
        for it in published
    }


class NamingDialog(FormDialog):
    def __init__(self, page: MapPage, map: Map) -> None:
        super().__init__(page, tr("Hex names"), tr("OK"))
        self._map, self._territory, self.naming = map, page.document.territory, map.naming
        self.examples: dict[Hex, str] = {}
        self.canvas = BoardCanvas(self)
        self.canvas.setAccessibleName(tr("Preview"))
        self.canvas.set_style(Style(hex_names=True, hidden=frozenset({Layer.NAMES, Layer.LABELS})))
        self.canvas.set_backdrop(page.canvas.backdrop)
        self.name_box = NameBox(self.canvas)
        self.canvas.set_tool(_Pointer(self))
        self.scheme, self.letters, self.numbers = QComboBox(), QComboBox(), QComboBox()
        self.scheme.addItems(list(_schemes().values()))
        self.scheme.setPlaceholderText(tr("Another"))
        for box in self.letters, self.numbers:
            box.addItems(list(_edge_titles().values()))
        self.restart, self.first_letter = QComboBox(), QComboBox()
        self.restart.addItems([tr("never"), *_LETTERS])
        self.first_letter.addItems(_LETTERS)
        self.add, self.first_number = NumberBox(maximum=MAX_NUMBER), NumberBox(maximum=MAX_NUMBER)
        self.verdict = plain_label(wrap=True)
        self.forget = QPushButton(tr("Forget the typed names"), autoDefault=False)
        self.form.addRow(hbox(self.canvas, self._fields(), grow=self.canvas))

        self.scheme.activated.connect(lambda it: self._choose(list(_schemes())[it]))
        for box in self.letters, self.numbers, self.restart, self.first_letter:
            box.activated.connect(self._read_fields)
        for number in self.add, self.first_number:
            number.valueChanged.connect(self._read_fields)
        self.forget.clicked.connect(lambda: self._choose(self.naming))
        self._show()
        resize_within_screen(self, QSize(1040, 640))

    def apply(self, map: Map) -> Map:
        return replace(map, naming=self.naming)

    def learn(self, at: Hex, name: str) -> bool:
        """Find the scheme by which this hex and those before it have the typed names."""
        examples = {**self.examples, at: name.strip().upper()}
        try:
            naming = naming_from(self._map.grid, examples)
        except HexNameError as fault:
            self.verdict.setText(str(fault))
            return False
        if naming is None:
            self.verdict.setText(
                tr("No scheme fits “{name}” together with the other names.", name=examples[at])
            )
            return False
        self.examples, self.naming = examples, None if naming == _STANDARD else naming
        self._show()
        return True

    def _fields(self) -> QWidget:
        holder = QWidget()
        holder.setFixedWidth(40 * self.fontMetrics().horizontalAdvance("0") + 60)
        form = QFormLayout(holder)
        form.addRow(bold_label(tr("Type a few printed names")))
        advice = tr(
            "Click a hex and type the name that your board prints on it. Two or three far apart "
            "will do."
        )
        form.addRow(plain_label(advice, wrap=True))
        form.addRow(self.verdict)
        form.addRow(self.forget)
        form.addRow(bold_label(tr("Or choose the scheme")))
        self.scheme.setAccessibleName(tr("Scheme"))
        form.addRow(self.scheme)
        form.addRow(tr("Letters from:"), self.letters)
        form.addRow(tr("Numbers from:"), self.numbers)
        form.addRow(tr("A again after:"), self.restart)
        form.addRow(tr("Then add:"), self.add)
        form.addRow(tr("First letter:"), self.first_letter)
        form.addRow(tr("First number:"), self.first_number)
        return holder

    def _choose(self, naming: Naming | None) -> None:
        self.examples, self.naming = {}, None if naming == _STANDARD else naming
        self._show()

    def _read_fields(self) -> None:
        letters, numbers = (list(Edge)[it.currentIndex()] for it in (self.letters, self.numbers))
        if letters.counts_rows == numbers.counts_rows:
            # Whichever was chosen last holds, and the other turns to run across it.
            across = Edge.LEFT if letters.counts_rows else Edge.TOP
            letters, numbers = (
                (letters, across) if self.sender() is self.letters else (across, numbers)
            )
        restart = self.restart.currentText() if self.restart.currentIndex() else None
        add, grid = self.add.value(), self._map.grid
        if self.sender() is self.restart and not add:
            add = -(-(grid.columns if letters.counts_rows else grid.rows) // 10) * 10
        first = letters_row(self.first_letter.currentText()), self.first_number.value()
        self._choose(make_naming(letters, numbers, restart, add, *first))

    def _show(self) -> None:
        naming, map = self.naming or _STANDARD, self.apply(self._map)
        naming = replace(naming, numbers=naming.numbers_edge)
        self.canvas.set_map(map, self._territory)
        self.canvas.update()
        self.scheme.setCurrentIndex(list(_schemes()).index(naming) if naming in _schemes() else -1)
        self.letters.setCurrentIndex(list(Edge).index(naming.letters))
        self.numbers.setCurrentIndex(list(Edge).index(naming.numbers_edge))
        self.restart.setCurrentIndex(max(self.restart.findText(naming.restart_after or ""), 0))
        if self.first_letter.findText(letter := row_letters(first_line(naming))) < 0:
            self.first_letter.addItem(letter)
        self.first_letter.setCurrentText(letter)
        number = 1 if naming.first_number is None else naming.first_number
        for box, value in (self.add, naming.add), (self.first_number, number):
            if box.value() != value:
                with QSignalBlocker(box):
                    box.setValue(value)
        self.add.setEnabled(naming.restart_after is not None)
        self.forget.setEnabled(bool(self.examples))
        rows, columns = map.grid.rows - 1, map.grid.columns - 1
        corners = [
            map.names.of(Hex(*it)) for it in ((0, 0), (0, columns), (rows, 0), (rows, columns))
        ]
        words = tr("The corners are {corners}.", corners=corners)
        self.verdict.setText(" ".join([words, *(str(it.message) for it in check_naming(map))]))


class _Pointer(CanvasTool):
    """Asks for the printed name of the hex that is clicked."""

    def __init__(self, dialog: NamingDialog) -> None:
        super().__init__(dialog)
        self._dialog = dialog
        self._pointed: Hex | None = None

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def hover(self, mouse: Mouse) -> None:
        self._pointed = mouse.hex if mouse.hex in self._dialog.canvas.map.grid else None
        self.changed.emit()

    def leave(self) -> None:
        self._pointed = None
        self.changed.emit()

    def press(self, mouse: Mouse) -> None:
        dialog, map, at = self._dialog, self._dialog.canvas.map, mouse.hex
        dialog.name_box.conclude()
        if mouse.left and at in map.grid:
            dialog.name_box.ask(
                map.layout.centre(at),
                dialog.examples.get(at, ""),
                tr("Its printed name"),
                lambda name: not name.strip() or dialog.learn(at, name),
            )

    def paint(self, painter: QPainter) -> None:
        map = self._dialog.canvas.map
        marked = dict.fromkeys(self._dialog.examples, SELECTED)
        for at, colour in ({self._pointed: POINTED} | marked if self._pointed else marked).items():
            mark_hexes(painter, map.layout, [at], colour)
            draw_badge(painter, map.layout.centre(at), map.names.of(at), colour)
