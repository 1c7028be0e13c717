"""What can be chosen about a printout. Lengths are in millimetres, here and in all of printing."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import PurePath
from typing import NamedTuple

from dampfross.engine.messages import DampfrossError, Message


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)


PAPERS = {
    "a4": Size(210, 297),
    "a3": Size(297, 420),
    "a2": Size(420, 594),
    "a1": Size(594, 841),
    "a0": Size(841, 1189),
    "letter": Size(215.9, 279.4),
}
POSTER = "poster"
"""In place of a paper: one page, as large as the board needs."""

HEX_SIZES = 3, 100
MARGINS = 0, 30
RESOLUTIONS = 10, 2400


class Ink(StrEnum):
    COLOUR = "colour"
    BLACK_AND_WHITE = "bw"


class HexNames(StrEnum):
    MARGIN = "margin"
    HEXES = "hexes"
    NONE = "none"


class Tables(StrEnum):
    """Where the legend and the tables stand."""

    AUTO = "auto"
    """On the board as far as that takes no more sheets."""
    BOARD = "board"
    SHEET = "sheet"
    NONE = "none"


class Format(StrEnum):
    PDF = "pdf"
    SVG = "svg"
    PNG = "png"
    HTML = "html"

    @classmethod
    def of(cls, file: str | PurePath) -> "Format":
        try:
            return cls(PurePath(file).suffix[1:].lower())
        except ValueError:
            raise DampfrossError(
                Message(
                    "unknown-ending",
                    "The ending of “{file}” does not say what to write. Use .pdf, .svg, .png "
                    "or .html.",
                    file=str(file),
                )
            ) from None


@dataclass(frozen=True)
class Options:
    format: Format = Format.PDF
    """A printer gets what a PDF would hold. The others are one picture, whatever the paper."""
    paper: str = "a4"
    hex_mm: float = 15
    """Across the flats."""
    margin_mm: float = 6
    """The edge of the paper that is left blank."""
    ink: Ink = Ink.COLOUR
    hex_names: HexNames = HexNames.MARGIN
    tables: Tables = Tables.AUTO
    dpi: int | None = None
    """Of a PNG. None chooses one that suits the board."""
    trim: bool = True
    """Whether to leave out the sea and the foreign land that play does not need."""
