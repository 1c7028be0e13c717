"""Resizing the sheet, and cropping it to the selection."""

from functools import partial

from dampfross.editor.editing.document.areas import reshape
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.map import Terrain
from dampfross.engine.map.edits.resizing import Margins, resize, resizing_losses
from dampfross.engine.messages import tr


def ask_resize(page: MapPage) -> None:
    page.settle()
    _ask(page, tr("Resize map"), Margins())


def crop(page: MapPage) -> None:
    """If anything but terrain would fall off, the dialog shows what."""
    page.settle()
    document, step = page.document, tr("Crop map")
    if document.area:
        margins = Margins.around(document.map.grid, document.area)
        if resizing_losses(document.map, document.exact_territory(), margins):
            _ask(page, step, margins)
        else:
            _resize(page, step, margins, None)


def _ask(page: MapPage, step: str, margins: Margins) -> None:
    from dampfross.editor.features.reshaping.resize_dialog import ResizeDialog

    dialog = ResizeDialog(page, page.document.map, page.document.exact_territory(), margins)
    if dialog.ask():
        _resize(page, step, dialog.margins, dialog.ground)


def _resize(page: MapPage, step: str, margins: Margins, ground: Terrain | None) -> None:
    if any(margins):
        reshape(page.document, step, partial(resize, margins=margins, ground=ground))
        page.canvas.fit()
