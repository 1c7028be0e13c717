"""An input for each type of value that the schema uses."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from jsonschema import Draft202012Validator
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.features.rules.keys import in_words
from dampfross.engine.files.schemas import Schema, types_of
from dampfross.engine.messages import tr

INVALID = object()
"""What a field reports while its text is no value."""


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
        report(value if validator.is_valid(value) else INVALID)

    line.textEdited.connect(read)
    expected = ""
    if items := schema.get("items"):
        bounds = {"count": schema["maxItems"], "least": items["minimum"], "most": items["maximum"]}
        expected = tr("Type up to {count} numbers from {least} to {most}.", **bounds)
    if schema.get("format") == "dice":
        expected += " " + tr("Or name the dice, as in 2d6.")
    return Field(line, lambda value: line.setText(in_words(value)), expected)
