"""The dialog that adds rows and columns on any side, or cuts them off."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from dampfross.editor.base.dialogs.form import FormDialog
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import plain_label, shortened
from dampfross.editor.base.screen import is_screen_low
from dampfross.editor.drawing.board import terrain_icon
from dampfross.editor.editing.tools.terrain import terrain_title
from dampfross.editor.features.reshaping.resize_preview import ResizePreview
from dampfross.engine.map import MAX_SIZE, VOID, Map, Terrain, Territory
from dampfross.engine.map.edits.painting import paintable_terrains
from dampfross.engine.map.edits.resizing import Margins, resizing_losses
from dampfross.engine.messages import tr, trn

_OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}


class ResizeDialog(FormDialog):
    def __init__(self, parent: QWidget, map: Map, territory: Territory, margins: Margins) -> None:
        super().__init__(parent, tr("Resize the map"), tr("Resize"))
        self._map, self._territory = map, territory
        self.margins = margins
        self.preview = ResizePreview(map, territory)
        self.preview.dragged.connect(self._show)
        titles = {
            "top": tr("Top:"),
            "bottom": tr("Bottom:"),
            "left": tr("Left:"),
            "right": tr("Right:"),
        }
        self.sides = {side: _Margin() for side in Margins._fields}
        fields = QGridLayout()
        fields.setHorizontalSpacing(12)
        for place, (side, box) in enumerate(self.sides.items()):
            box.setAccessibleName(titles[side])
            box.valueChanged.connect(lambda value, side=side: self._set(side, value))
            row, column = place % 2, place // 2 * 2
            fields.addWidget(QLabel(titles[side]), row, column)
            fields.addWidget(box, row, column + 1)
            fields.setColumnStretch(column + 1, 1)
        self._grounds = [None, *paintable_terrains(map), VOID]
        self.grounds = QComboBox()
        self.grounds.setAccessibleName(tr("New hexes:"))
        for kind in self._grounds:
            if kind is None:
                self.grounds.addItem(tr("Land or water, like the edge"))
            else:
                self.grounds.addItem(terrain_icon(kind, 32), shortened(terrain_title(kind)))
        fields.addWidget(QLabel(tr("New hexes:")), 2, 0)
        fields.addWidget(self.grounds, 2, 1, 1, 3)
        self.report = plain_label(wrap=True)
        self.report.setAlignment(Qt.AlignmentFlag.AlignTop)
        lines = 3 if is_screen_low(self) else 5
        self.report.setMinimumHeight(lines * self.fontMetrics().lineSpacing())
        advice = tr("Drag the frame, or type how many rows and columns to add. Below 0 cuts off.")
        heading = plain_label(advice, wrap=True)
        heading.setFocusProxy(self.sides["top"])
        self.form.addRow(heading)
        self.form.addRow(self.preview)
        self.form.addRow(fields)
        self.form.addRow(self.report)
        self._show(margins)
        self.sides["top"].selectAll()

    @property
    def ground(self) -> Terrain | None:
        return self._grounds[self.grounds.currentIndex()]

    def _set(self, side: str, value: int) -> None:
        if value != getattr(self.margins, side):
            self._show(self.margins._replace(**{side: value}))

    def _show(self, margins: Margins) -> None:
        self.margins, grid = margins, self._map.grid
        for side, box in self.sides.items():
            own = grid.rows if side in ("top", "bottom") else grid.columns
            rest = own + getattr(margins, _OPPOSITE[side])
            box.blockSignals(True)
            box.setRange(1 - rest, MAX_SIZE - rest)
            if box.value() != getattr(margins, side):
                box.setValue(getattr(margins, side))
            box.blockSignals(False)
        self.preview.show_margins(margins)
        rows, columns = margins.size(grid)
        size = tr(
            "The map will have {rows} and {columns}.",
            rows=trn("{n} row", "{n} rows", rows),
            columns=trn("{n} column", "{n} columns", columns),
        )
        if losses := resizing_losses(self._map, self._territory, margins):
            lost = tr("This removes {things}.", things=losses.phrases())
        else:
            lost = tr("Only terrain is cut off.") if min(margins) < 0 else ""
        self.report.setText(f"{size}\n{lost}")


class _Margin(NumberBox):
    def textFromValue(self, value: int) -> str:
        return f"{value:+}" if value else "0"
