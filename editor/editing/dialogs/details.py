"""The map's name, author and notes."""

from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from dampfross.editor.base.dialogs.form import FormDialog
from dampfross.editor.base.screen import resize_within_screen
from dampfross.engine.map import Map
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.messages import tr


class DetailsDialog(FormDialog):
    def __init__(self, parent: QWidget, map: Map) -> None:
        super().__init__(parent, tr("Name, author and notes"), tr("OK"))
        self.name, self.author = QLineEdit(map.name), QLineEdit(map.author)
        self.name.setPlaceholderText(map.name)
        self.notes = QPlainTextEdit(map.notes, tabChangesFocus=True)
        self.notes.setPlaceholderText(tr("Sources, advice for players, or anything else."))
        self._shown = self._texts()
        self.form.addRow(tr("Name:"), self.name)
        self.form.addRow(tr("Author:"), self.author)
        self.form.addRow(tr("Notes:"), self.notes)
        resize_within_screen(self, QSize(520, 320))

    def apply(self, map: Map) -> Map:
        """Only what was typed in is changed: a field alters odd blanks just by showing them."""
        name, author, notes = self._texts()
        return replace(
            map,
            name=map.name if name == self._shown[0] else tidy_name(name) or map.name,
            author=map.author if author == self._shown[1] else tidy_name(author),
            notes=map.notes if notes == self._shown[2] else notes.strip(),
        )

    def _texts(self) -> tuple[str, str, str]:
        return self.name.text(), self.author.text(), self.notes.toPlainText()
