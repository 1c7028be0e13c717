"""A dialog of labelled fields with OK and Cancel."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from dampfross.editor.base.widgets import vbox
from dampfross.engine.messages import tr


class FormDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, accept: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.form = QFormLayout()
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.form.setVerticalSpacing(10)
        buttons = QDialogButtonBox(self)
        buttons.addButton(accept, QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        vbox(self.form, buttons, on=self, grow=self.form, spacing=16)

    def ask(self) -> bool:
        """Show it once, and return whether it was accepted. Read the fields straight after."""
        if first := self.form.itemAt(0, QFormLayout.ItemRole.FieldRole):
            (first.widget() or self).setFocus()
        accepted = bool(self.exec())
        self.deleteLater()
        return accepted
