"""The printers that the system knows."""

from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from dampfross.editor.features.printing.options import Size
from dampfross.editor.features.printing.output import Progress, page_layout, paint_pages
from dampfross.editor.features.printing.printout import Printout
from dampfross.engine.messages import DampfrossError, Message

_SLACK = 2
"""Millimetres by which a printer's idea of a paper may differ from ours."""


def printer_names() -> list[str]:
    """The usual one first."""
    usual = QPrinterInfo.defaultPrinterName()
    return sorted(QPrinterInfo.availablePrinterNames(), key=lambda it: it != usual)


def open_printer(name: str) -> QPrinter:
    return QPrinter(QPrinterInfo.printerInfo(name), QPrinter.PrinterMode.HighResolution)


def prepare(printer: QPrinter, printout: Printout) -> None:
    printer.setDocName(printout.subject.title)
    printer.setFullPage(True)
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    printer.setPageLayout(page_layout(Size(*sorted(printout.pages[0].size))))


def ask_settings(parent: QWidget, printer: QPrinter, printout: Printout) -> bool:
    """The system's own dialog, for copies, some pages only, and what else the printer can do."""
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(printout.pages))
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted


def send(printer: QPrinter, printout: Printout, progress: Progress) -> None:
    """Raises `DampfrossError`, rather than print at a wrong size or with a part missing."""
    ranges = printer.pageRanges()
    numbered = enumerate(printout.pages, 1)
    pages = [page for n, page in numbered if ranges.isEmpty() or ranges.contains(n)]
    if not pages:
        raise DampfrossError(
            Message("no-pages", "Choose pages from 1 to {last}.", last=len(printout.pages))
        )
    layout = printer.pageLayout()
    paper = layout.pageSize().size(QPageSize.Unit.Millimeter)
    for page in pages:
        short, long = sorted(page.size)
        if short > paper.width() + _SLACK or long > paper.height() + _SLACK:
            raise DampfrossError(
                Message(
                    "paper-too-small",
                    "The printer's paper is {paper}, which is too small for these pages. "
                    "Choose that paper here, or export a PDF for a copy shop.",
                    paper=layout.pageSize().name(),
                )
            )
    printer.setFullPage(True)
    printer.setPageOrientation(layout.Orientation.Portrait)
    # The pages are chosen already, and the print system must not choose among them again.
    printer.setPrintRange(QPrinter.PrintRange.AllPages)
    printer.setFromTo(0, 0)

    def report(done: int) -> None:
        try:
            progress(done)
        except BaseException:
            printer.abort()
            raise

    if not paint_pages(printer, pages, report, upright=True):
        raise DampfrossError(
            Message(
                "not-printed",
                "The printer did not take the pages. Check that it is on and connected, "
                "or export a PDF and print that.",
            )
        )
