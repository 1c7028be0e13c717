"""What marks a field as one to search with."""

from PySide6.QtWidgets import QLineEdit, QToolButton

from dampfross.editor.base.icons import icon
from dampfross.engine.messages import tr


def name_clear_button(field: QLineEdit) -> None:
    """Qt leaves a field's own buttons mute to a screen reader."""
    for button in field.findChildren(QToolButton):
        button.setAccessibleName(tr("Clear the field"))


def add_magnifier(field: QLineEdit) -> None:
    name_clear_button(field)
    field.addAction(icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
    field.findChildren(QToolButton)[-1].setAccessibleName(tr("Search"))
