"""One rule in the dialog: what it means, its value, where that comes from, and a reset."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QGridLayout, QToolButton

from dampfross.editor.base.icons import WARNING, icon
from dampfross.editor.base.plain_text import as_tooltip, plain_label
from dampfross.editor.features.rules.fields import INVALID, field_for
from dampfross.editor.features.rules.keys import Rule, in_words
from dampfross.editor.features.rules.layers import Origin, RuleLayers
from dampfross.engine.messages import tr

_TINTS = {Origin.MAP: "#1f7a4d", Origin.FILE: "#2b62c9", Origin.DESIGNER: "#b4500c"}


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
        self.field.widget.setFixedWidth(title.fontMetrics().horizontalAdvance("0") * 17)
        self.source.setFixedWidth(title.fontMetrics().horizontalAdvance("0") * 11)
        line = grid.rowCount()
        for column, widget in enumerate([title, self.field.widget, self.source, self.reset]):
            grid.addWidget(widget, line, column)
        grid.addWidget(self._meaning, line + 1, 0, 1, 4)
        self.refresh()

    def refresh(self) -> None:
        self.is_valid = True
        self.field.widget.blockSignals(True)
        self.field.show(self._layers.value(self.rule.key))
        self.field.widget.blockSignals(False)
        self._show_source()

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
