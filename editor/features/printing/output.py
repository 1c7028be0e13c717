"""Painting a printout into a file or on a printer."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias
from xml.etree.ElementTree import tostring

from PySide6.QtCore import QBuffer, QMarginsF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from dampfross.editor import PRODUCT
from dampfross.editor.features.printing.options import RESOLUTIONS, Format, Size
from dampfross.editor.features.printing.printout import Printout
from dampfross.editor.features.printing.sheets import PaperPage
from dampfross.editor.features.printing.svg import SvgDrawing
from dampfross.editor.features.printing.web_page import web_page
from dampfross.engine.files.disk import StrPath, write_bytes
from dampfross.engine.messages import DampfrossError, Message

INCH = 25.4
USUAL_DPI = 150
MOST_PIXELS = 200_000_000
_USUAL_PIXELS = 40_000_000
_LONGEST_SIDE = 32_000
"""Qt cannot paint beyond 32,767 pixels."""

Progress: TypeAlias = Callable[[int], None]
"""Is told how many pages are done. It may raise, to stop."""


def export(printout: Printout, path: StrPath, progress: Progress = lambda done: None) -> None:
    """Write it in its format. A failure raises `DampfrossError` and leaves an old file whole."""
    makers = {
        Format.PDF: partial(_pdf, progress=progress),
        Format.SVG: _svg,
        Format.PNG: _png,
        Format.HTML: _html,
    }
    write_bytes(path, makers[printout.options.format](printout))  # type: ignore[operator]


def page_layout(size: Size) -> QPageLayout:
    upright = QSizeF(*sorted(size))
    paper = QPageSize(upright, QPageSize.Unit.Millimeter, "", QPageSize.SizeMatchPolicy.ExactMatch)
    ways = QPageLayout.Orientation
    way = ways.Landscape if size.width > size.height else ways.Portrait
    return QPageLayout(paper, way, QMarginsF())


def paint_pages(
    device: QPagedPaintDevice,
    pages: Sequence[PaperPage],
    progress: Progress,
    *,
    upright: bool = False,
) -> bool:
    """Returns whether the device took them. Not every printer can turn its paper within a job,
    so for those the pages are turned `upright` instead.
    """
    painter = QPainter()
    try:
        for index, page in enumerate(pages):
            turn = upright and page.size.width > page.size.height
            layout = page_layout(page.size.turned() if turn else page.size)
            if not upright:
                device.setPageLayout(layout)
            if not (device.newPage() if index else painter.begin(device)):
                return False
            painter.save()
            painter.scale(device.logicalDpiX() / INCH, device.logicalDpiY() / INCH)
            if turn:
                painter.translate(page.size.height, 0)
                painter.rotate(90)
            page.draw(painter)
            painter.restore()
            progress(index + 1)
        return painter.end()
    finally:
        if painter.isActive():
            painter.end()


def page_image(page: PaperPage, pixels_per_mm: float) -> QImage:
    """Null if there is not enough memory."""
    image = QImage(_pixels(page.size, pixels_per_mm), QImage.Format.Format_RGB32)
    if not image.isNull():
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(pixels_per_mm, pixels_per_mm)
            page.draw(painter)
    return image


def png_size(printout: Printout) -> tuple[int, QSize]:
    """The resolution and the pixels of its PNG. Raises `DampfrossError` if they are too many."""
    size = printout.pages[0].size

    def finest(pixels: int) -> int:
        return int(INCH * min(math.sqrt(pixels / math.prod(size)), _LONGEST_SIDE / max(size)))

    dpi = printout.options.dpi or max(min(USUAL_DPI, finest(_USUAL_PIXELS)), RESOLUTIONS[0])
    pixels = _pixels(size, dpi / INCH)
    if dpi > finest(MOST_PIXELS):
        raise DampfrossError(
            Message(
                "picture-too-large",
                "At {dpi} dpi the picture would be {width} by {height} pixels, which is too "
                "large. Choose at most {most} dpi or smaller hexes, or write a PDF or an SVG.",
                dpi=dpi,
                width=pixels.width(),
                height=pixels.height(),
                most=finest(MOST_PIXELS),
            )
        )
    return dpi, pixels


def _pixels(size: Size, pixels_per_mm: float) -> QSize:
    return QSize(*(max(round(it * pixels_per_mm), 1) for it in size))


def _pdf(printout: Printout, progress: Progress) -> bytes:
    buffer = _buffer()
    writer = QPdfWriter(buffer)
    writer.setTitle(printout.subject.title)
    writer.setCreator(PRODUCT)
    if not paint_pages(writer, printout.pages, progress):
        raise _no_memory()
    return bytes(buffer.data().data())


def _png(printout: Printout) -> bytes:
    dpi, _ = png_size(printout)
    image, buffer = page_image(printout.pages[0], dpi / INCH), _buffer()
    image.setDotsPerMeterX(round(1000 * dpi / INCH))
    image.setDotsPerMeterY(round(1000 * dpi / INCH))
    # Packing it harder takes twice as long, for a tenth less.
    if image.isNull() or not image.save(buffer, "PNG", 75):  # type: ignore[call-overload]
        raise _no_memory()
    return bytes(buffer.data().data())


def _svg(printout: Printout) -> bytes:
    page = printout.pages[0]
    drawing = SvgDrawing(page.size, printout.subject.title)
    drawing.add(page.draw, ground=True)
    return bytes(tostring(drawing.finished(), "utf-8", xml_declaration=True))


def _html(printout: Printout) -> bytes:
    return web_page(printout).encode()


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def _no_memory() -> DampfrossError:
    return DampfrossError(
        Message("out-of-memory", "There is not enough memory. Choose smaller hexes or fewer dpi.")
    )
