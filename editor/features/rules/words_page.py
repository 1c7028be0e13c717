"""The rules as they will be printed, and the group's own notes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from dampfross.editor.base.plain_text import bold_label, plain_label
from dampfross.editor.features.rules.keys import NOTES, matches
from dampfross.editor.features.rules.layers import RuleLayers
from dampfross.editor.features.rules.pages import RulesPage
from dampfross.engine.files import schema_of
from dampfross.engine.messages import tr
from dampfross.engine.rules import Rules
from dampfross.engine.rules.sentences import house_rules


class WordsPage(RulesPage):
    def __init__(self, layers: RuleLayers) -> None:
        super().__init__(layers, tr("In words"), tr("What differs from the standard game:"))
        schema = schema_of("rules")["properties"]["notes"]
        self._about = tr(schema["title"]), tr(schema["description"])
        self.sentences = plain_label(wrap=True)
        self.sentences.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.notes = QPlainTextEdit(tabChangesFocus=True)
        self.notes.setAccessibleName(self._about[0])
        self.notes.setPlaceholderText(tr("Whoever spills a drink pays 5."))
        self.notes.textChanged.connect(self._take)
        self.column.addWidget(self.sentences)
        self.column.addSpacing(16)
        self.column.addWidget(bold_label(self._about[0], 1))
        self.column.addWidget(plain_label(self._about[1], wrap=True))
        self.column.addWidget(self.notes)

    def show_rules(self, rules: Rules) -> None:
        said = "\n".join(f"• {it}" for it in house_rules(rules))
        self.sentences.setText(said or tr("The standard rules apply."))

    def refresh(self) -> None:
        self.notes.blockSignals(True)
        self.notes.setPlainText(self.layers.value(NOTES))
        self.notes.blockSignals(False)

    def search(self, query: str) -> bool:
        return matches(query, "notes", *self._about, self.notes.toPlainText())

    def _take(self) -> None:
        self.layers.set_or_drop(NOTES, self.notes.toPlainText().strip())
        self.changed.emit()
