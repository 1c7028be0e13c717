"""Tracing by hand: pins and examples."""

from collections import Counter
from collections.abc import Callable, Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from dampfross.editor.base.plain_text import bold_label, plain_label, shortened
from dampfross.editor.base.widgets import hbox, vbox
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import aside, choice_button
from dampfross.editor.features.tracing.tracer import Tracer
from dampfross.engine.map import PLAIN
from dampfross.engine.map.kinds.terrains import terrain_title
from dampfross.engine.messages import tr, trn
from dampfross.engine.tracing.pins import pinned_hex
from dampfross.engine.tracing.readings import is_bare


class Steps(QWidget):
    def __init__(self, page: MapPage) -> None:
        super().__init__()
        self._page = page
        self._tracer = tracer = Tracer.of(page)
        self.pins, self.counts, self.doubts = (plain_label(wrap=True) for _ in range(3))
        self._align = choice_button(tr("Move the pins"))
        self._align.clicked.connect(tracer.align)
        self._turn = action_button(tr("Turn"), tracer.turn)
        self._turn.setToolTip(tr("Give the picture a quarter turn, and begin aligning anew"))
        self._read = action_button(tr("Read the board"), tracer.read)
        self._paint = choice_button(tr("Brush examples"))
        self._paint.clicked.connect(tracer.paint_examples)
        self._paint.clicked.connect(self._refresh)
        self._forget = action_button(tr("Forget"), tracer.examples.forget)
        self._forget.setToolTip(tr("Forget the examples"))
        self._fill = action_button(tr("Fill from picture"), tracer.fill)
        self._lay_out()
        tracer.changed.connect(self._refresh)
        self._refresh()

    def _lay_out(self) -> None:
        column = vbox(on=self, margin=0)
        aligning = tr(
            "Drag the middle of a hex in the picture onto its hex of the board. "
            "Do so once near each corner."
        )
        reading = tr(
            "For a map without cities, rivers and borders. A blank sheet gets its terrain too."
        )
        painting = tr(
            "Brush about five hexes of each terrain, plain too, in light and dark parts. "
            "Keys 1 to 4 choose the terrain."
        )
        for row in (
            [heading(tr("1. Align"))],
            [aside(aligning)],
            [self._align, self._turn],
            [self.pins],
            [heading(tr("2. Read"))],
            [aside(reading)],
            [self._read],
            [heading(tr("3. If the terrain is wrong"))],
            [aside(painting)],
            [self._paint, self._forget],
            [self.counts],
            [self._fill],
            [self.doubts],
        ):
            grow = row[0] if row[0] in (self._align, self._paint) else None
            column.addLayout(hbox(*row, grow=grow))

    def _refresh(self) -> None:
        map, tracer = self._page.document.map, self._tracer
        if not map.underlay:
            return
        self._align.setChecked(tracer.is_aligning)
        self._align.setEnabled(tracer.is_shown)
        self._turn.setEnabled(tracer.picture is not None)
        self.pins.setText(self._about_pins())
        self._read.setEnabled(tracer.is_shown and is_bare(map) and not tracer.is_filling)
        self._paint.setChecked(tracer.is_painting)
        counts = Counter(tracer.examples.symbols.values())
        words = [
            tr("{terrain}: {count}", terrain=shortened(terrain_title(it), 20), count=counts[symbol])
            for symbol, it in map.terrain_by_symbol.items()
            if symbol in counts
        ]
        self.counts.setText(" · ".join(words) or tr("No examples yet."))
        self._forget.setEnabled(bool(counts))
        self._fill.setEnabled(tracer.is_shown and len(counts) > 1 and not tracer.is_filling)
        self.doubts.setText(progress := self._progress(counts.keys()))
        self.doubts.setVisible(bool(progress))

    def _about_pins(self) -> str:
        map = self._page.document.map
        assert map.underlay
        pinned = sum(pinned_hex(it, map.grid) is not None for it in map.underlay.pins)
        words = [tr("Pins on a hex: {count} of 4", count=pinned)]
        if wrong := [map.names.of(at) for at in self._tracer.miscounted]:
            words.append(
                trn(
                    "The pin on {hexes} does not fit the printed grid. Count again.",
                    "The pins on {hexes} do not fit the printed grid. Count again.",
                    len(wrong),
                    hexes=wrong,
                )
            )
        elif self._tracer.snaps:
            words.append(tr("Pins snap to the printed grid."))
        return "\n".join(words)

    def _progress(self, symbols: Collection[str]) -> str:
        if self._tracer.is_filling:
            return tr("Reading the picture…")
        if doubtful := len(self._tracer.doubtful):
            return trn(
                "{n} doubtful hex is outlined in pink. Brush it to correct or confirm it.",
                "{n} doubtful hexes are outlined in pink. Brush them to correct or confirm them.",
                doubtful,
            )
        if len(symbols) < 2:
            return tr("This needs examples of two terrains or more.")
        if PLAIN.symbol not in symbols:
            return tr("Plain has no examples, so no hex will be read as plain.")
        return ""


def action_button(text: str, act: Callable[[], None]) -> QPushButton:
    """It leaves the keyboard with the board."""
    button = QPushButton(text)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: act())
    return button


def heading(text: str) -> QLabel:
    label = bold_label(text)
    label.setContentsMargins(0, 4, 0, 0)
    return label
