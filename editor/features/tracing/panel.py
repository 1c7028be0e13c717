"""The panel for tracing a picture."""

from collections import Counter
from collections.abc import Callable, Collection
from pathlib import Path, PurePath

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSlider, QWidget

from dampfross.editor.base.dialogs.files import ask_picture_path
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import bold_label, plain_label, shortened
from dampfross.editor.base.widgets import hbox, vbox
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import Panel, aside, choice_button
from dampfross.editor.editing.tools.terrain import terrain_title
from dampfross.editor.features.tracing.picture import Picture
from dampfross.editor.features.tracing.tracer import Tracer
from dampfross.engine.files.pictures import chosen_path
from dampfross.engine.map import PLAIN
from dampfross.engine.messages import DampfrossError, tr, trn
from dampfross.engine.tracing.pins import pinned_hex


class TracingPanel(Panel):
    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self.tracer = Tracer.of(page)
        self._welcome = aside(
            tr(
                "Lay a photo or scan of a printed board over the sheet, and trace it. "
                "First give the sheet as many rows and columns as that board has."
            )
        )
        load = QPushButton(icon("image-outline"), tr("Load a picture…"))
        load.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        load.clicked.connect(self._ask)
        content = QWidget()
        self.steps = Steps(page, content)
        self.scroll_column(content, self._welcome, load, self.steps).setMinimumWidth(250)
        self.document.changed.connect(self._refresh)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.tracer.show_marks(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.tracer.show_marks(False)
        if self.tracer.is_aligning:
            self.tracer.align(False)

    def _refresh(self) -> None:
        self._welcome.setVisible(self.document.map.underlay is None)

    def _ask(self) -> None:
        file = ask_picture_path(self, self.document.path and self.document.path.parent)
        if file and (picture := read_picture(self, file)):
            self.tracer.load(picture)
        self.page.canvas.setFocus()


def read_picture(parent: QWidget, file: Path) -> Picture | None:
    """If it cannot be read, say why."""
    try:
        return Picture(chosen_path(file))
    except DampfrossError as fault:
        show_error(parent, tr("The picture was not loaded."), fault)
        return None


class Steps(QWidget):
    def __init__(self, page: MapPage, parent: QWidget) -> None:
        super().__init__(parent)
        self._page = page
        self._tracer = tracer = Tracer.of(page)
        self._name = plain_label()
        self.fault, self.pins, self.counts, self.doubts = (plain_label(wrap=True) for _ in range(4))
        self.opacity = QSlider(Qt.Orientation.Horizontal)
        self.opacity.setMaximum(100)
        self.opacity.setSingleStep(5)
        self.opacity.setAccessibleName(tr("Opacity"))
        self.opacity.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.opacity.sliderPressed.connect(page.settle)
        self.opacity.valueChanged.connect(self._fade)
        self.opacity.sliderReleased.connect(tracer.keep_opacity)
        self._align = choice_button(tr("Move the pins"))
        self._align.clicked.connect(tracer.align)
        self._turn = _button(tr("Turn"), tracer.turn)
        self._turn.setToolTip(tr("Give the picture a quarter turn, and begin aligning anew"))
        self._paint = choice_button(tr("Brush examples"))
        self._paint.clicked.connect(tracer.paint_examples)
        self._paint.clicked.connect(self._refresh)
        self._forget = _button(tr("Forget"), tracer.examples.forget)
        self._forget.setToolTip(tr("Forget the examples"))
        self._accept = _button(tr("Accept them all"), tracer.examples.accept_doubtful)
        self._fill = _button(tr("Fill from picture"), tracer.fill)
        self._lay_out()
        tracer.changed.connect(self._refresh)
        self._refresh()

    def _lay_out(self) -> None:
        column = vbox(on=self, margin=0)
        remove = _button(tr("Remove"), self._tracer.remove)
        aligning = tr(
            "Drag the middle of a hex in the picture onto its hex of the board. "
            "Do so once near each corner."
        )
        painting = tr(
            "Brush about five hexes of each terrain, plain too, in light and dark parts. "
            "Keys 1 to 4 choose the terrain."
        )
        drawing = tr(
            "Cities, rivers and borders are not read: draw them over the picture. "
            "Lower the opacity to see your map alone."
        )
        for row in (
            [self._name, remove],
            [self.fault],
            [plain_label(tr("Opacity")), self.opacity],
            [_heading(tr("1. Align"))],
            [aside(aligning)],
            [self._align, self._turn],
            [self.pins],
            [_heading(tr("2. Paint examples"))],
            [aside(painting)],
            [self._paint, self._forget],
            [self.counts],
            [_heading(tr("3. Fill in the rest"))],
            [self._fill],
            [self.doubts],
            [self._accept],
            [aside(drawing)],
        ):
            grow = row[0] if row[0] in (self._align, self._paint) else None
            column.addLayout(hbox(*row, grow=grow))

    def _fade(self, opacity: int) -> None:
        underlay, dragged = self._page.document.map.underlay, self.opacity.isSliderDown()
        if underlay and underlay.opacity != opacity:
            if not dragged:
                self._page.settle()
            self._tracer.fade(opacity)
            if not dragged:
                self._tracer.keep_opacity()

    def _refresh(self) -> None:
        map, tracer = self._page.document.map, self._tracer
        self.setVisible(map.underlay is not None)
        if not map.underlay:
            return
        self._name.setText(shortened(PurePath(map.underlay.image).name, 20))
        unpinned = tr("The picture's pins cross over. Press Turn to begin anew.")
        # A long path has no blank at which a line could end.
        self.fault.setText((tracer.fault or unpinned).replace("/", "/\u200b"))
        self.fault.setVisible(not tracer.is_shown)
        self.opacity.setValue(map.underlay.opacity)
        self._align.setChecked(tracer.is_aligning)
        self._align.setEnabled(tracer.is_shown)
        self._turn.setEnabled(tracer.picture is not None)
        pinned = sum(pinned_hex(it, map.grid) is not None for it in map.underlay.pins)
        self.pins.setText(tr("Pins on a hex: {count} of 4", count=pinned))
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
        self._accept.setVisible(bool(tracer.examples.doubtful))

    def _progress(self, symbols: Collection[str]) -> str:
        if self._tracer.is_filling:
            return tr("Reading the picture…")
        if doubtful := len(self._tracer.examples.doubtful):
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


def _button(text: str, act: Callable[[], None]) -> QPushButton:
    """It leaves the keyboard with the board."""
    button = QPushButton(text)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: act())
    return button


def _heading(text: str) -> QLabel:
    label = bold_label(text)
    label.setContentsMargins(0, 4, 0, 0)
    return label
