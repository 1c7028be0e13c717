"""One rule in the dialog: what it means, its value, where that comes from, and a reset."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from jsonschema import Draft202012Validator
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QToolButton, QWidget

from dampfross.editor.base.icons import WARNING, icon
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import as_tooltip, plain_label
from dampfross.editor.features.rules.keys import Rule, in_words, matches
from dampfross.editor.features.rules.layers import Origin, RuleLayers
from dampfross.engine.files.schemas import Schema, types_of
from dampfross.engine.messages import tr

_TINTS = {Origin.MAP: "#1f7a4d", Origin.FILE: "#2b62c9", Origin.DESIGNER: "#b4500c"}
INVALID = object()
"""What a field reports while its text is no value."""


class RuleRow(QObject):
    changed = Signal()

    def __init__(self, rule: Rule, layers: RuleLayers, grid: QGridLayout) -> None:
        super().__init__(grid)
        self.rule, self._layers = rule, layers
        self.is_valid = True
        self.field = field_for(rule.schema, self._take)
        self.source = plain_label()
        self.source.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.reset = QToolButton(autoRaise=True)
        self.reset.setIcon(icon("restore"))
        self.reset.setText(tr("Reset"))
        self.reset.clicked.connect(self._reset)
        title, self._meaning = plain_label(rule.title), plain_label(wrap=True)
        title.setToolTip(as_tooltip(".".join(rule.key)))
        title.setStyleSheet("font-weight: bold")
        self._meaning.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self._meaning.setContentsMargins(0, 0, 0, 8)
        self.field.widget.setAccessibleName(rule.title)
        self.field.widget.setFixedWidth(title.fontMetrics().horizontalAdvance("0") * 22)
        self.source.setFixedWidth(title.fontMetrics().horizontalAdvance("0") * 11)
        line = grid.rowCount()
        for column, widget in enumerate([title, self.field.widget, self.source, self.reset]):
            grid.addWidget(widget, line, column)
        grid.addWidget(self._meaning, line + 1, 0, 1, 4)
        self._parts = title, self.field.widget, self.source, self.reset, self._meaning
        self.refresh()

    def refresh(self) -> None:
        self.is_valid = True
        self.field.widget.blockSignals(True)
        self.field.show(self._layers.value(self.rule.key))
        self.field.widget.blockSignals(False)
        self._show_source()

    def show_if(self, query: str, group: str) -> bool:
        rule = self.rule
        fits = matches(query, group, rule.title, rule.description, ".".join(rule.key))
        for part in self._parts:
            part.setVisible(fits)
        return fits

    def _show_source(self) -> None:
        source = self._layers.source(self.rule.key)
        words = tr("default"), tr("map"), tr("file"), tr("changed")
        self.source.setText(dict(zip(Origin, words, strict=True))[source])
        tint = _TINTS.get(source)
        style = f"background: {tint}; color: white; border-radius: 4px" if tint else "color: gray"
        self.source.setStyleSheet(style)
        beneath = in_words(self._layers.value_beneath(self.rule.key))
        self.reset.setToolTip(as_tooltip(tr("Set it back to {value}", value=beneath)))
        self.reset.setEnabled(source is not Origin.DEFAULT or not self.is_valid)
        self._meaning.setText(self.rule.description if self.is_valid else self.field.expected)
        self._meaning.setStyleSheet("" if self.is_valid else f"color: {WARNING}")

    def _take(self, value: object) -> None:
        self.is_valid = value is not INVALID
        if self.is_valid:
            self._layers.set(self.rule.key, value)
        self._show_source()
        self.changed.emit()

    def _reset(self) -> None:
        self._layers.reset(self.rule.key)
        self.refresh()
        self.changed.emit()


class Field(NamedTuple):
    widget: QWidget
    show: Callable[[Any], None]
    expected: str = ""
    """What may be typed, for when something else has been."""


def field_for(schema: Schema, report: Callable[[Any], None]) -> Field:
    """`report` is called with the new value whenever the widget changes."""
    types = types_of(schema)
    if "boolean" in types:
        box = QCheckBox()
        box.toggled.connect(report)
        return Field(box, box.setChecked)
    if "enum" in schema:
        combo = QComboBox()
        choices = schema["enum"]
        combo.addItems([in_words(it) for it in choices])
        combo.currentIndexChanged.connect(lambda place: report(choices[place]))
        return Field(combo, lambda it: combo.setCurrentIndex(choices.index(it)))
    if "object" in types:
        return _by_trains(schema, report)
    return _number(schema, report) if "integer" in types else _typed(schema, report)


def _number(schema: Schema, report: Callable[[Any], None]) -> Field:
    least = schema["minimum"]
    spin = NumberBox(minimum=least, maximum=schema["maximum"])
    if "null" in types_of(schema):
        spin.setMinimum(least - 1)
        spin.setSpecialValueText(in_words(None))

    def read() -> None:
        value = spin.value() if spin.value() >= least else None
        report(value if spin.hasAcceptableInput() else INVALID)

    spin.valueChanged.connect(read)
    spin.judged.connect(read)
    expected = tr("Type one number from {least} to {most}.", least=least, most=schema["maximum"])
    return Field(spin, lambda it: spin.setValue(least - 1 if it is None else it), expected)


def _typed(schema: Schema, report: Callable[[Any], None]) -> Field:
    """Text, or numbers with commas or blanks between them."""
    line, validator = QLineEdit(), Draft202012Validator(schema)

    def read(text: str) -> None:
        value: Any = text.strip()
        if "array" in types_of(schema) and re.fullmatch(r"([0-9]{1,9}([\s,;]+|$))+", value):
            value = [int(it) for it in re.findall("[0-9]+", value)]
        elif not value and "string" not in types_of(schema):
            value = None if "null" in types_of(schema) else []
        report(value if validator.is_valid(value) else INVALID)

    line.textEdited.connect(read)
    expected = ""
    if items := schema.get("items"):
        bounds = {"count": schema["maxItems"], "least": items["minimum"], "most": items["maximum"]}
        expected = tr("Type up to {count} numbers from {least} to {most}.", **bounds)
    if schema.get("format") == "dice":
        expected += " " + tr("Or name the dice, as in 2d6.")
    return _in_line(line, expected)


def _by_trains(schema: Schema, report: Callable[[Any], None]) -> Field:
    """Such as `1: 10; 2: 20, 10`."""
    line, validator = QLineEdit(), Draft202012Validator(schema)

    def read(text: str) -> None:
        stray, *parts = re.split(r"([0-9]{1,9})\s*:", text)
        lists = [[int(it) for it in re.findall("[0-9]{1,9}", part)] for part in parts[1::2]]
        table = dict(sorted(zip(parts[::2], lists, strict=True))) or None
        is_tidy = not (stray.strip() or re.search(r"[^0-9\s:,;]|[0-9]{10}", text))
        is_tidy = is_tidy and len(table or ()) == len(lists) == text.count(":")
        report(table if is_tidy and validator.is_valid(table) else INVALID)

    line.textEdited.connect(read)
    field = _in_line(line, tr("Type a number of trains, a colon and the prizes: 1: 10; 2: 20, 10"))
    line.setPlaceholderText(tr("such as {example}", example="1: 10; 2: 20, 10"))
    return field


def _in_line(line: QLineEdit, expected: str) -> Field:
    line.setPlaceholderText(in_words(None))
    return Field(line, lambda value: line.setText(in_words(value) if value else ""), expected)
