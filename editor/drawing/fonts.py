"""The typeface that ships with the program, so that boards look the same everywhere."""

from functools import cache
from importlib.resources import files

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QFont, QFontDatabase

_FACES = ("Regular", "Bold", "Italic")


def font_file(face: str) -> bytes:
    return (files("dampfross.editor.drawing") / "lato" / f"Lato-{face}.ttf").read_bytes()


@cache
def install_fonts() -> str:
    """Make the typeface known to Qt and return its family. Needs a `QGuiApplication`."""
    # Qt would complain of each font that it tries for a script. Printing names the texts instead.
    QLoggingCategory.setFilterRules("qt.text.font.db.warning=false\nqt.text.font.db.info=false")
    ids = [QFontDatabase.addApplicationFontFromData(font_file(it)) for it in _FACES]
    families = QFontDatabase.applicationFontFamilies(ids[0])
    return families[0] if families else QFont().family()


def board_font(pixels: int, *, bold: bool = False, italic: bool = False) -> QFont:
    """The board's font. It is not hinted, so text keeps its proportions at every scale."""
    font = QFont(install_fonts())
    font.setPixelSize(pixels)
    font.setBold(bold)
    font.setItalic(italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font
