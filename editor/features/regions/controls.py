"""The controls of the atlas's dialogs, and the strip for their messages."""

from dataclasses import replace

from PySide6.QtCore import QSettings, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QSlider, QWidget

from dampfross.editor.base.icons import CHOSEN_BUTTON_STYLE
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import first_lines, plain_label
from dampfross.editor.base.widgets import icon_button
from dampfross.engine.geo.request import (
    CITY_COUNTS,
    MOUNTAIN_SHARES,
    RIVER_COUNTS,
    SIZES,
    Draft,
    RegionRequest,
)
from dampfross.engine.messages import DampfrossError, tr

_LANGUAGE = "regions/language"
_SIZE_STEP = 50
_MOST_LINES = 4
_STYLE = "background: #28{0}; border: 1px solid #a0{0}; border-radius: 6px; padding: 6px 10px"
_REMARK, _REFUSAL = "e8890c", "d1242f"


class LanguageBox(QComboBox):
    """It remembers the last choice."""

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self.setAccessibleName(tr("Language of names"))
        titles = {"local": tr("As the locals say"), "en": tr("English"), "de": tr("German")}
        for language, title in titles.items():
            self.addItem(title, language)
        self.setCurrentIndex(max(self.findData(str(settings.value(_LANGUAGE))), 0))
        self.currentIndexChanged.connect(lambda: settings.setValue(_LANGUAGE, self.language))

    @property
    def language(self) -> str:
        return str(self.currentData())


class SliderBox(NumberBox):
    """A number with a slider, and a button to leave it to the landscape."""

    changed = Signal()

    def __init__(self, title: str, tip: str, allowed: range, value: int | None, step: int = 1):
        super().__init__(minimum=allowed[0], maximum=allowed[-1], singleStep=step)
        self.setValue(value or 0)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setSpecialValueText(tr("auto") if value is None else "")
        self.label = plain_label(title)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(allowed[0] // step, allowed[-1] // step)
        self.slider.setPageStep(4)
        self.slider.setValue(self.value() // step)
        self.slider.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.automatic = icon_button("auto-fix", tr("As many as suit the landscape"), flat=True)
        self.automatic.setCheckable(True)
        self.automatic.setChecked(value is None)
        self.automatic.setStyleSheet(CHOSEN_BUTTON_STYLE)
        for widget in (self, self.slider, self.label):
            widget.setToolTip(tip)
            widget.setAccessibleName(tip)
        self.slider.valueChanged.connect(lambda notch: self.setValue(notch * step))
        self.valueChanged.connect(self._turned)
        self.automatic.clicked.connect(self._switched)

    @property
    def wanted(self) -> int | None:
        return None if self.automatic.isChecked() else self.value()

    def show_outcome(self, value: int) -> None:
        """What came of leaving it to the landscape."""
        if self.wanted is None:
            with QSignalBlocker(self):
                self.setSpecialValueText("")
                self.setValue(value)
            self._move_slider()

    def _turned(self) -> None:
        self._move_slider()
        self.automatic.setChecked(False)
        self._switched()

    def _switched(self) -> None:
        if self.specialValueText():
            self.setSpecialValueText("")
        self.changed.emit()

    def _move_slider(self) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(self.value() // self.singleStep())


class Controls(QWidget):
    changed = Signal()

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        usual = RegionRequest()
        tip = tr("Hexes of home land. Most boards have 600 to 1400.")
        self.hexes = SliderBox(tr("Size"), tip, SIZES, usual.size, _SIZE_STEP)
        tip = tr("The share of the home land that is mountains")
        self.mountains = SliderBox(tr("Mountains"), tip, MOUNTAIN_SHARES, usual.mountains)
        self.mountains.setSuffix(tr("%"))
        tip = tr("How many rivers at most, the greatest first")
        self.rivers = SliderBox(tr("Rivers"), tip, RIVER_COUNTS, usual.rivers)
        tip = tr("How many cities share the 36 key numbers")
        self.cities = SliderBox(tr("Cities"), tip, CITY_COUNTS, usual.cities)
        self.names = LanguageBox(settings)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        boxes = self.hexes, self.mountains, self.rivers, self.cities
        for row, box in enumerate(boxes):
            parts = [box.label, box.slider, box]
            for column, part in enumerate(parts if box.wanted else [*parts, box.automatic]):
                grid.addWidget(part, row, column)
            box.changed.connect(self.changed)
        grid.addWidget(plain_label(tr("Names")), len(boxes), 0)
        grid.addWidget(self.names, len(boxes), 1, 1, 2)
        self.names.currentIndexChanged.connect(self.changed)

    def applied_to(self, request: RegionRequest) -> RegionRequest:
        return replace(
            request,
            size=self.hexes.value(),
            mountains=self.mountains.wanted,
            rivers=self.rivers.wanted,
            cities=self.cities.value(),
            language=self.names.language,
        )

    def show_outcome(self, draft: Draft) -> None:
        self.mountains.show_outcome(draft.mountains)
        self.rivers.show_outcome(len(draft.map.rivers))


class MessageStrip(QLabel):
    """It hides while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setMinimumWidth(1)
        self.hide()

    def remark(self, text: str = "") -> None:
        self._say(text, _REMARK)

    def refuse(self, reason: object) -> None:
        if isinstance(reason, Exception) and not isinstance(reason, DampfrossError):
            reason = tr("The atlas could not answer: {why}", why=repr(reason))
        self._say(str(reason), _REFUSAL)

    def _say(self, text: str, colour: str) -> None:
        self.setStyleSheet(_STYLE.format(colour))
        self.setText("\n".join(first_lines(text, _MOST_LINES, 300)))
        self.setVisible(bool(text))
