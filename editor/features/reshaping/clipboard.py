"""The system's clipboard. A piece lies there as the text of a small map file."""

from PySide6.QtGui import QGuiApplication

from dampfross.editor.editing.document.areas import clear_area
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.files import map_text, read_map
from dampfross.engine.files.comments import with_remarks
from dampfross.engine.map.edits import pieces
from dampfross.engine.messages import DampfrossError, tr


def copy(page: MapPage) -> bool:
    """Return whether the selection is on the clipboard now."""
    page.settle()
    document = page.document
    piece = pieces.copy(document.map, document.exact_territory(), document.area)
    if not piece.area:
        page.notice.say(tr("No hex of the board is selected."))
        return False
    try:
        text = map_text(with_remarks(piece.cropped(), document.map.source))
        QGuiApplication.clipboard().setText(text)
    except DampfrossError as fault:
        page.notice.say(tr("The selection cannot be copied. {why}", why=fault.message))
        return False
    return True


def cut(page: MapPage) -> None:
    if copy(page):
        clear_area(page.document, tr("Cut"))


def paste(page: MapPage) -> None:
    text = QGuiApplication.clipboard().text()
    try:
        map = read_map(text) if "dampfross-map/" in text else None
        piece = pieces.Piece.of(with_remarks(map, map.source)) if map else None
    except DampfrossError as fault:
        page.notice.say(tr("The map on the clipboard cannot be read. {why}", why=fault))
        return
    if piece and piece.area:
        page.choices.choose_tool("select")
        page.canvas.setFocus()
        page.selector.paste(piece)
    else:
        page.notice.say(tr("There is no piece of a map to paste. Select some hexes and copy them."))
