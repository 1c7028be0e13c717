"""The panel for tracing a picture."""

from pathlib import Path, PurePath

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSlider, QTabBar, QWidget

from dampfross.editor.base.dialogs.files import ask_picture_path
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import plain_label, shortened
from dampfross.editor.base.widgets import hbox, vbox
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import Panel, aside
from dampfross.editor.features.tracing.looks import Looks
from dampfross.editor.features.tracing.picture import Picture
from dampfross.editor.features.tracing.review import Review
from dampfross.editor.features.tracing.steps import Steps, action_button
from dampfross.editor.features.tracing.tracer import Tracer
from dampfross.engine.files.pictures import chosen_path
from dampfross.engine.messages import DampfrossError, tr
from dampfross.engine.tracing.readings import reading_of

_REVIEW, _BY_HAND = range(2)


class TracingPanel(Panel):
    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self.tracer = tracer = Tracer.of(page)
        self._welcome = aside(
            tr(
                "Lay a photo or scan of a printed board over this map, and trace it. "
                "For a new map, “New map from a picture” in the File menu is quicker."
            )
        )
        self._load = action_button(tr("Load a picture…"), self._ask)
        self._load.setIcon(icon("image-outline"))
        self._name, self.fault = plain_label(), plain_label(wrap=True)
        self.opacity = QSlider(Qt.Orientation.Horizontal)
        self.opacity.setMaximum(100)
        self.opacity.setSingleStep(5)
        self.opacity.setAccessibleName(tr("Opacity"))
        self.opacity.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.opacity.sliderPressed.connect(page.settle)
        self.opacity.valueChanged.connect(self._fade)
        self.opacity.sliderReleased.connect(tracer.keep_opacity)
        self.review, self.looks, self.steps = Review(page), Looks(page), Steps(page)
        self.tabs = QTabBar(expanding=True, usesScrollButtons=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for title in tr("Review"), tr("By hand"):
            self.tabs.addTab(title)
        self._lay_out()
        self.tabs.setCurrentIndex(_REVIEW if reading_of(self.document.map).hexes else _BY_HAND)
        self.tabs.currentChanged.connect(self._switch)
        tracer.changed.connect(self._refresh)
        tracer.read_anew.connect(self.begin_review)
        self._refresh()

    def begin_review(self) -> None:
        self.tabs.setCurrentIndex(_REVIEW)
        self.review.take_keyboard()

    def _lay_out(self) -> None:
        self._work, self._file = QWidget(), QWidget()
        fading = hbox(plain_label(tr("Opacity")), self.opacity)
        parts = self.tabs, fading, self.fault, self.review, self.looks, self.steps
        vbox(*parts, on=self._work, margin=0)
        remove = action_button(tr("Remove"), self.tracer.remove)
        hbox(self._name, remove, on=self._file, margin=0)
        scroller = self.scroll_column(QWidget(), self._welcome, self._work, self._load, self._file)
        scroller.setMinimumWidth(280)

    def showEvent(self, event: QShowEvent) -> None:
        self.tracer.show_marks(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.tracer.show_marks(False)
        if self.tracer.is_aligning:
            self.tracer.align(False)

    def _switch(self) -> None:
        if self.tracer.is_aligning:
            self.tracer.align(False)
        self._refresh()

    def _fade(self, opacity: int) -> None:
        underlay, dragged = self.document.map.underlay, self.opacity.isSliderDown()
        if underlay and underlay.opacity != opacity:
            if not dragged:
                self.page.settle()
            self.tracer.fade(opacity)
            if not dragged:
                self.tracer.keep_opacity()

    def _refresh(self) -> None:
        underlay, tracer = self.document.map.underlay, self.tracer
        by_hand = self.tabs.currentIndex() == _BY_HAND
        shown = {
            self._welcome: not underlay,
            self._work: underlay,
            self._load: by_hand or not tracer.picture,
            self._file: underlay and (by_hand or not tracer.picture),
            self.fault: not tracer.is_shown,
            self.review: not by_hand,
            self.looks: not by_hand,
            self.steps: by_hand,
        }
        for widget, is_shown in shown.items():
            widget.setVisible(bool(is_shown))
        if underlay:
            self._name.setText(shortened(PurePath(underlay.image).name, 20))
            unpinned = tr("The picture's pins cross over. Press Turn to begin anew.")
            # A long path has no blank at which a line could end.
            self.fault.setText((tracer.fault or unpinned).replace("/", "/\u200b"))
            self.opacity.setValue(underlay.opacity)

    def _ask(self) -> None:
        file = ask_picture_path(self, self.document.path and self.document.path.parent)
        if file and (picture := read_picture(self, file)):
            self.tabs.setCurrentIndex(_BY_HAND)
            self.tracer.load(picture)
        self.page.canvas.setFocus()


def read_picture(parent: QWidget, file: Path) -> Picture | None:
    """If it cannot be read, say why."""
    try:
        return Picture(chosen_path(file))
    except DampfrossError as fault:
        show_error(parent, tr("The picture was not loaded."), fault)
        return None
