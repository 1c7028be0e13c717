"""Reading pictures that come from users."""

from pathlib import Path

from PySide6.QtGui import QImageReader

ENDINGS = ".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".bmp", ".gif", ".heic"
"""A HEIC is not read, but whoever tries one is told how to get a JPEG."""
_FORMATS = {b"jpeg", b"png", b"tiff", b"webp", b"bmp", b"gif"}
"""Not SVG, which can name other files."""


class ImageFile(QImageReader):
    """It goes by what the file holds, whatever its name."""

    def __init__(self, file: Path) -> None:
        super().__init__(str(file))
        self.setDecideFormatFromContent(True)

    def may_be_read(self) -> bool:
        return self.format().data() in _FORMATS
