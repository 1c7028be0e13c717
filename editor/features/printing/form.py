"""The choices beside the preview. They are kept for next time."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QSettings, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from dampfross.editor.base.icons import icon
from dampfross.editor.base.number_box import DecimalBox, NumberBox
from dampfross.editor.base.plain_text import as_tooltip, shortened
from dampfross.editor.features.printing.options import (
    HEX_SIZES,
    MARGINS,
    PAPERS,
    POSTER,
    RESOLUTIONS,
    Format,
    HexNames,
    Ink,
    Options,
    Tables,
)
from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.rules.chooser import RulesChooser
from dampfross.engine.messages import decimal, tr, trn
from dampfross.engine.rules import rules_for

_PRINTER = "printer:"
_USUAL = Options()
_PLAYABLE = 6, 30
"""Hexes of so many millimetres are worth offering: a pen fits in, and the board on a table."""


class OptionsForm(QWidget):
    changed = Signal()

    def __init__(
        self, subject: Subject, moves: int, printers: Sequence[str], settings: QSettings
    ) -> None:
        """A game is offered at any of its moves, beginning with so many."""
        super().__init__()
        self._subject, self._settings = subject, settings
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(8)
        self._kept: dict[str, QComboBox | DecimalBox] = {}
        files = {
            Format.PDF: tr("PDF file"),
            Format.SVG: tr("SVG drawing"),
            Format.PNG: tr("PNG picture"),
            Format.HTML: tr("Web page to send"),
        }
        self._target_key = "printer" if printers else "format"
        targets = [(_PRINTER + it, shortened(it, 30)) for it in printers]
        self.target = self._choice(self._target_key, tr("To"), [*targets, *files.items()])
        for place in range(self.target.count()):
            name = "printer-outline" if place < len(printers) else "file-outline"
            self.target.setItemIcon(place, icon(name))
        papers = [(it, it.capitalize()) for it in PAPERS]
        self.paper = self._choice("paper", tr("Paper"), [*papers, (POSTER, tr("One poster page"))])
        self.hex_mm = self._length("hex_mm", tr("Hex size"), HEX_SIZES, _USUAL.hex_mm)
        self.hex_mm.setToolTip(as_tooltip(tr("Across the flats")))
        self.sheets = QComboBox(placeholderText=tr("Choose a number of sheets…"))
        self.sheets.activated.connect(lambda: self.hex_mm.setValue(self.sheets.currentData()))
        self._form.addRow(tr("Or fit on"), self.sheets)
        self.margin = self._length("margin", tr("Blank edge"), MARGINS, _USUAL.margin_mm)
        self.margin.setToolTip(as_tooltip(tr("Widen it if your printer cuts something off")))
        self.dpi = NumberBox(minimum=0, maximum=RESOLUTIONS[1], singleStep=50)
        self.dpi.setSpecialValueText(tr("As suits the board"))
        self.dpi.setSuffix(" " + tr("dpi"))
        self._form.addRow(tr("Resolution"), self.dpi)
        inks = [(Ink.COLOUR, tr("Colour")), (Ink.BLACK_AND_WHITE, tr("Black and white"))]
        self.ink = self._choice("ink", tr("Style"), inks)
        names = [
            (HexNames.MARGIN, tr("In the margin")),
            (HexNames.HEXES, tr("In the hexes too")),
            (HexNames.NONE, tr("Left out")),
        ]
        self.hex_names = self._choice("hex_names", tr("Hex names"), names)
        places = [
            (Tables.AUTO, tr("Where there is room")),
            (Tables.BOARD, tr("On the board")),
            (Tables.SHEET, tr("On a sheet of their own")),
            (Tables.NONE, tr("Left out")),
        ]
        self.tables = self._choice("tables", tr("Legend and tables"), places)
        extents = [("trim", tr("What play needs")), ("whole", tr("The whole map"))]
        self.extent = self._choice("extent", tr("Extent"), extents)
        self.rules: RulesChooser | None = None
        self.moves = NumberBox(maximum=len(subject.game.moves) if subject.game else 0, value=moves)
        if subject.game:
            self._form.addRow(tr("After move"), self.moves)
        else:
            self.rules = RulesChooser(settings, subject.map)
            self.rules.chosen.connect(self.changed)
            self._form.addRow(tr("Rules"), self.rules)
        for box in self.dpi, self.moves:
            box.valueChanged.connect(self.changed)
        self.changed.connect(self._show_what_applies)
        self._show_what_applies()

    @property
    def printer(self) -> str | None:
        target = str(self.target.currentData())
        return target.removeprefix(_PRINTER) if target.startswith(_PRINTER) else None

    def options(self) -> Options:
        return Options(
            Format.PDF if self.printer is not None else Format(self.target.currentData()),
            self.paper.currentData(),
            self.hex_mm.value(),
            self.margin.value(),
            Ink(self.ink.currentData()),
            HexNames(self.hex_names.currentData()),
            Tables(self.tables.currentData()),
            max(self.dpi.value(), RESOLUTIONS[0]) if self.dpi.value() else None,
            self.extent.currentData() == "trim",
        )

    def subject(self) -> Subject:
        if self.rules:
            return self._subject._replace(rules=rules_for(self._subject.map, self.rules.house))
        return self._subject.at_move(self.moves.value())

    def offer_sheets(self, largest_hexes: Mapping[int, float]) -> None:
        self.sheets.clear()
        for sheets, size in largest_hexes.items():
            if _PLAYABLE[0] <= size <= _PLAYABLE[1]:
                words = trn(
                    "{n} sheet ({size} mm)", "{n} sheets ({size} mm)", sheets, size=decimal(size)
                )
                self.sheets.addItem(words, size)
        self.sheets.setCurrentIndex(self.sheets.findData(self.hex_mm.value()))
        self._form.setRowVisible(self.sheets, self.sheets.count() > 0)

    def remember(self) -> None:
        for key, box in self._kept.items():
            value = box.currentData() if isinstance(box, QComboBox) else box.value()
            # Whoever asks to print next time wants a printer, not the file chosen once.
            if key != "printer" or self.printer:
                self._settings.setValue(f"printing/{key}", value)

    def _choice(self, key: str, label: str, items: Iterable[tuple[str, str]]) -> QComboBox:
        box = QComboBox()
        for value, words in items:
            box.addItem(words, str(value))
        box.setCurrentIndex(max(box.findData(str(self._settings.value(f"printing/{key}"))), 0))
        box.currentIndexChanged.connect(self.changed)
        self._kept[key] = box
        self._form.addRow(label, box)
        return box

    def _length(self, key: str, label: str, limits: tuple[int, int], usual: float) -> DecimalBox:
        box = DecimalBox(minimum=limits[0], maximum=limits[1])
        box.setSuffix(" " + tr("mm"))
        try:
            kept = float(str(self._settings.value(f"printing/{key}")))
        except ValueError:
            kept = usual
        box.setValue(kept if limits[0] <= kept <= limits[1] else usual)  # type: ignore[arg-type]
        box.valueChanged.connect(self.changed)
        self._kept[key] = box
        self._form.addRow(label, box)
        return box

    def _show_what_applies(self) -> None:
        format = self.options().format
        for box in self.paper, self.margin:
            self._form.setRowVisible(box, format is Format.PDF)
        self._form.setRowVisible(self.dpi, format is Format.PNG)
        for other in self.hex_mm, self.tables:
            self._form.setRowVisible(other, format is not Format.HTML)
