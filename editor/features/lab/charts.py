"""A section's figures as a chart, for the editor and for the report."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

import pyqtgraph
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dampfross.editor.base.plain_text import shortened
from dampfross.editor.drawing.shapes import faded
from dampfross.editor.features.lab.colours import VARIANT_COLOURS
from dampfross.engine.lab import Results
from dampfross.engine.lab.measures import MEANS
from dampfross.engine.lab.sections import FigureGroup
from dampfross.engine.messages import number, percent

_AXIS = 24
_SPREAD_HEIGHT = 104
_MOST_BARS = 40


class Chart(QWidget):
    """Bars with their intervals, and for a length or margin how often each value came up."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[FigureGroup, Results] | None = None
        self._plot: Any = pyqtgraph.PlotWidget(enableMenu=False, background=None)
        self._plot.hideButtons()
        self._plot.setStyleSheet("background: transparent")
        # The wheel scrolls the page.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._plot.viewport().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._plot)

    def show_section(self, section: FigureGroup, results: Results) -> None:
        self._shown = section, results
        self._plot.clear()
        self._ink = self.palette().color(QPalette.ColorRole.WindowText)
        for side in "left", "right", "bottom":
            self._plot.showAxis(side, side == "bottom" or not section.spread)
            axis = self._plot.getAxis(side)
            axis.setTextPen(faded(self._ink, 0.65) if side == "bottom" else self._ink)
            axis.setTickPen(faded(self._ink, 0))
            axis.setPen(faded(self._ink, 0.3 if side == "bottom" else 0))
            axis.setStyle(
                tickFont=QFont(self.font()), tickLength=0, tickAlpha=0, hideOverlappingLabels=False
            )
        self._plot.getAxis("bottom").setHeight(_AXIS)
        if section.spread:
            self._draw_spread(section, results)
        else:
            self._draw_bars(section)
        words = (f"{line.label}: {cell.text}" for line in section.lines for cell in line.cells)
        self.setAccessibleName(section.title)
        self.setAccessibleDescription("; ".join(words))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange and self._shown:
            self.show_section(*self._shown)

    def _draw_bars(self, section: FigureGroup) -> None:
        labels, texts, cells, y = [], [], [], 0.0
        for line in section.lines:
            labels.append((y - (len(line.cells) - 1) / 2, shortened(line.label, 26)))
            for cell in line.cells:
                texts.append((y, cell.text))
                cells.append((y, cell))
                y -= 1
            y -= 0.4 if len(line.cells) > 1 else 0.15
        ys, values = [it for it, _ in cells], [cell.estimate.value for _, cell in cells]
        brushes = [VARIANT_COLOURS[cell.variant] for _, cell in cells]
        bars = {"x0": [min(it, 0) for it in values], "x1": [max(it, 0) for it in values]}
        no_line = pyqtgraph.mkPen(None)
        self._plot.addItem(
            pyqtgraph.BarGraphItem(**bars, y=ys, height=0.7, brushes=brushes, pen=no_line)
        )
        ends = [0.0, section.mark or 0, section.reach, *values]
        xs_of_whiskers, ys_of_whiskers = [], []
        for at, (_, estimate, *_) in cells:
            low, high = estimate.low, estimate.high
            if low < high:
                ends += [low, high]
                xs_of_whiskers += [low, high, low, low, high, high]
                ys_of_whiskers += [at, at, at - 0.17, at + 0.17, at - 0.17, at + 0.17]
        ink = pyqtgraph.mkPen(self._ink, width=1.4)
        self._plot.plot(xs_of_whiskers, ys_of_whiskers, connect="pairs", pen=ink, antialias=True)
        if section.mark:
            dashes = pyqtgraph.mkPen(faded(self._ink, 0.8), width=1.4, style=Qt.PenStyle.DashLine)
            self._plot.plot([section.mark] * 2, [ys[-1] - 0.65, 0.65], pen=dashes)
        metrics = self.fontMetrics()
        for side, ticks, least in ("left", labels, "0" * 9), ("right", texts, "0" * 13):
            axis = self._plot.getAxis(side)
            axis.setTicks([ticks])
            axis.setWidth(max(map(metrics.horizontalAdvance, [least, *dict(ticks).values()])) + 14)
        self._scale(ends, shares=section.lines[0].measure.kind not in MEANS)
        self._plot.setYRange(ys[-1] - 0.65, 0.65, padding=0)
        self.setFixedHeight(round((1.3 - ys[-1]) * (metrics.height() + 3)) + _AXIS + 2)

    def _draw_spread(self, section: FigureGroup, results: Results) -> None:
        kind = section.lines[0].measure.kind
        histograms = {
            it.variant: results.tallies[it.variant].histograms[kind]
            for it in section.lines[0].cells
        }
        low, high = min(map(min, histograms.values())), max(map(max, histograms.values()))
        step = math.ceil((high - low + 1) / _MOST_BARS)
        for variant, spread in histograms.items():
            bins, total = Counter[int](), spread.total()
            for value, games in spread.items():
                bins[(value - low) // step] += games
            places = range((high - low) // step + 1)
            colour = VARIANT_COLOURS[variant]
            self._plot.plot(
                [low - 0.5 + step * it for it in range(len(places) + 1)],
                [bins[it] / total for it in places],
                stepMode="center",
                fillLevel=0,
                fillOutline=True,
                brush=faded(colour, 0.8 if len(histograms) == 1 else 0.3),
                pen=pyqtgraph.mkPen(colour, width=1.4),
            )
        self._scale([low - 1, high + step + 1], shares=False, ticks=8)
        self._plot.enableAutoRange(y=True)
        self.setFixedHeight(_SPREAD_HEIGHT)

    def _scale(self, ends: Sequence[float], shares: bool, ticks: int = 4) -> None:
        low, high = min(ends), max(*ends, min(ends) + (0.05 if shares else 1))
        power = 10 ** math.floor(math.log10((high - low) / ticks))
        step = next(it * power for it in (1, 2, 5, 10) if it * power * ticks >= (high - low) * 0.99)
        marks = [step * it for it in range(math.ceil(low / step), math.floor(high / step) + 1)]
        words = [percent(it) if shares else number(it, int(step < 1)) for it in marks]
        self._plot.getAxis("bottom").setTicks([list(zip(marks, words, strict=True))])
        self._plot.setXRange(low, high, padding=0.03)
