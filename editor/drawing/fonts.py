"""The typeface that ships with the program, so that boards look the same everywhere."""

from functools import cache
from importlib.resources import files

from PySide6.QtGui import QFont, QFontDatabase

_FILES = ("Lato-Regular.ttf", "Lato-Bold.ttf", "Lato-Italic.ttf")


@cache
def install_fonts() -> str:
    """Make the typeface known to Qt and return its family. Needs a `QGuiApplication`."""
    folder = files("dampfross.editor.drawing") / "lato"
    ids = [QFontDatabase.addApplicationFontFromData((folder / it).read_bytes()) for it in _FILES]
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
