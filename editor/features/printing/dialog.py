"""The dialog for printing and exporting, with its preview."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings, QSize, Qt, QTimer
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QProgressDialog, QWidget

from dampfross.editor.base.dialogs.files import ask_export_path
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.image_files import ENDINGS
from dampfross.editor.base.plain_text import as_tooltip, plain_label
from dampfross.editor.base.screen import Scroller, resize_within_screen
from dampfross.editor.base.widgets import hbox, icon_button, vbox
from dampfross.editor.features.printing import printers
from dampfross.editor.features.printing.form import OptionsForm
from dampfross.editor.features.printing.options import Format
from dampfross.editor.features.printing.output import Progress, export
from dampfross.editor.features.printing.preview import PagePreview
from dampfross.editor.features.printing.printout import Printout, largest_hexes
from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.printing.wording import paper_saving, summary_of, warnings_about
from dampfross.engine.messages import DampfrossError, tr

_SIZE = QSize(1080, 700)
_PAUSE_MS = 120
"""Typing “25” should not lay out hexes of 2 mm first."""


class _StoppedError(Exception):
    """The user has cancelled."""


class PrintDialog(QDialog):
    def __init__(
        self, parent: QWidget, settings: QSettings, subject: Subject, moves: int, *, to_print: bool
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Print") if to_print else tr("Export"))
        self._settings = settings
        self.outcome = ""
        """What was done, in words, once the dialog is accepted."""
        names = printers.printer_names() if to_print else []
        self.form = OptionsForm(subject, moves, names, settings)
        self.preview = PagePreview()
        self.summary, self.caption = plain_label(wrap=True), plain_label()
        self.summary.setStyleSheet("font-weight: bold")
        self.remark = plain_label(wrap=True)
        self._no_printer = to_print and not names
        if self._no_printer:
            self.form.target.setCurrentIndex(0)  # A PDF, whatever was exported last.
        self._warnings = warnings_about(subject)
        buttons = QDialogButtonBox()
        role = QDialogButtonBox.ButtonRole
        self.go = buttons.addButton("", role.AcceptRole)
        self.more = buttons.addButton(tr("Printer settings…"), role.ActionRole)
        buttons.addButton(tr("Cancel"), role.RejectRole)
        buttons.accepted.connect(lambda: self._go(ask=False))
        self.more.clicked.connect(lambda: self._go(ask=True))
        buttons.rejected.connect(self.reject)
        self._lay_out(buttons)
        self.go.setDefault(True)  # The dialog only notices once the button is in it.
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._refresh)
        self.form.changed.connect(self._timer.start)
        self.preview.turned.connect(self._name_page)
        self._refresh()
        resize_within_screen(self, _SIZE)
        self.go.setFocus()

    def _lay_out(self, buttons: QWidget) -> None:
        turning = QHBoxLayout()
        for step, name, words in (
            (-1, "chevron-left", tr("Previous page")),
            (1, "chevron-right", tr("Next page")),
        ):
            button = icon_button(name, words, as_tooltip(words), flat=True)
            button.clicked.connect(lambda _=False, step=step: self.preview.turn(step))
            turning.addWidget(button)
        turning.addWidget(self.caption, 1)
        turning.addWidget(buttons)
        choices = QWidget()
        vbox(self.form, self.summary, self.remark, on=choices, spacing=14, margin=0).addStretch()
        middle = hbox(self.preview, Scroller(choices), grow=self.preview, spacing=14)
        vbox(middle, turning, on=self, grow=middle)

    def _refresh(self) -> None:
        self._timer.stop()
        printing = self.form.printer is not None
        try:
            printout = Printout(self.form.subject(), self.form.options())
            self.summary.setText(summary_of(printout))
        except DampfrossError as fault:
            printout = None
            self.summary.setText(str(fault))
        self.preview.show_printout(printout)
        if printout:
            self.form.offer_sheets(largest_hexes(printout))
        self.go.setText(tr("Print") if printing else tr("Save…"))
        self.more.setVisible(printing)
        for button in self.go, self.more:
            button.setEnabled(printout is not None)
        remarks = [*self._warnings, paper_saving(printout) if printout else ""]
        if self._no_printer:
            remarks.append(tr("No printer was found. Save a PDF and print it elsewhere, at 100%."))
        self.remark.setText("\n\n".join(filter(None, remarks)))

    def _name_page(self) -> None:
        printout, index = self.preview.printout, self.preview.enlarged
        if not printout or len(printout.pages) == 1:
            self.caption.clear()
        elif index is None:
            self.caption.setText(tr("Click a page to enlarge it."))
        else:
            page = {"n": index + 1, "all": len(printout.pages), "name": printout.pages[index].name}
            self.caption.setText(tr("Page {n} of {all}: {name}. Click it to see all.", **page))

    def _go(self, *, ask: bool) -> None:
        if self._timer.isActive():
            self._refresh()
        if not (printout := self.preview.printout):
            return
        if (name := self.form.printer) is not None:
            printer = printers.open_printer(name)
            printers.prepare(printer, printout)
            if ask and not printers.ask_settings(self, printer, printout):
                return
            self.outcome = tr("The pages have gone to the printer.")
            self._work(tr("Nothing was printed."), lambda it: printers.send(printer, printout, it))
        elif path := self._ask_path(printout):
            self.outcome = tr("{file} is saved.", file=path.name)
            self._work(tr("Nothing was exported."), partial(_export, printout, path))

    def _ask_path(self, printout: Printout) -> Path | None:
        ending, kind = str(printout.options.format), self.form.target.currentText()
        # Whoever types “.jpg” wants no “.jpg.pdf”, but to hear that we cannot write it.
        others = [*Format, *(it.lstrip(".") for it in ENDINGS)]
        return ask_export_path(self, self._settings, printout.subject.title, kind, ending, *others)

    def _work(self, failure: str, job: Callable[[Progress], None]) -> None:
        """Close when it is done. After a failure the choices are still there, to try again."""
        assert self.preview.printout
        pages = len(self.preview.printout.pages)
        bar = QProgressDialog(tr("Drawing the pages…"), tr("Cancel"), 0, pages + 1, self)
        bar.setWindowTitle(self.windowTitle())
        bar.setWindowModality(Qt.WindowModality.WindowModal)
        bar.setMinimumDuration(2500)
        bar.setValue(0)

        def progress(done: int) -> None:
            bar.setValue(done)
            if bar.wasCanceled():
                raise _StoppedError

        trouble = None
        self.setCursor(Qt.CursorShape.BusyCursor)
        try:
            job(progress)
        except _StoppedError:
            return
        except DampfrossError as fault:
            trouble = fault
        finally:
            self.unsetCursor()
            bar.reset()
            bar.deleteLater()
        if trouble:
            show_error(self, failure, trouble)
        else:
            self.form.remember()
            self.accept()


def _export(printout: Printout, path: Path, progress: Progress) -> None:
    """The ending that was typed decides, so that no file is other than it says."""
    if (format := Format.of(path.name)) is not printout.options.format:
        printout = Printout(printout.subject, replace(printout.options, format=format))
    export(printout, path, progress)
