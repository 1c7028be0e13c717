"""Reading a photo or a scan from its file."""

import warnings
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError

from dampfross.engine.files.pictures import picture_file
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.tracing.warp import Bend, resampled

_FORMATS = "JPEG", "PNG", "TIFF", "WEBP", "BMP", "GIF"
_MOST_PIXELS = 12_500_000
"""A picture with more is kept at half its width, or a quarter."""


class Photo(NamedTuple):
    image: Image.Image
    """Upright, in RGB, and perhaps smaller than in the file."""
    size: tuple[int, int]
    """In the file's own pixels, upright. Pins count in these."""

    @property
    def scale(self) -> float:
        return self.image.width / self.size[0]

    def resized(self, scale: float) -> "Photo":
        """With so many pixels for each of the file's."""
        width, height = (max(round(it * scale), 1) for it in self.size)
        image = self.image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=2)
        return Photo(image, self.size)

    def flattened(self, bend: tuple[tuple[int, ...], ...]) -> Image.Image:
        """By an underlay's `bend`."""
        if not bend:
            return self.image
        bent, tile = Bend.of(bend, self.size).bent, max(self.image.size) // 50 + 1
        return resampled(
            self.image, self.image.size, lambda it: bent(it / self.scale) * self.scale, tile
        )


def load_photo(path: str) -> Photo:
    """Raises `DampfrossError` if the file cannot be read."""
    file = picture_file(path)
    try:
        # Pillow warns of odd tags, and of a size that it still reads.
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as image:
            return _decoded(image)
    except UnidentifiedImageError as fault:
        raise DampfrossError(_unknown(file)) from fault
    except (OSError, ValueError, SyntaxError, MemoryError, Image.DecompressionBombError) as fault:
        raise DampfrossError(_unreadable(file, fault)) from fault


def _decoded(image: Image.Image) -> Photo:
    (width, height), factor = image.size, 1
    while width * height > _MOST_PIXELS * factor**2:
        factor *= 2
    wanted = max(width, height) / factor
    image.draft("RGB", (max(width // factor, 1), max(height // factor, 1)))
    ImageOps.exif_transpose(image, in_place=True)
    if (image.width > image.height) != (width > height):
        width, height = height, width
    if image.mode.startswith("I"):
        image = image.point(lambda it: it / 257)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    image = image.reduce(max(round(max(image.size) / wanted), 1))
    if mode == "RGBA":
        image = Image.alpha_composite(Image.new(mode, image.size, "white"), image).convert("RGB")
    return Photo(image, (width, height))


def _unknown(file: Path) -> Message:
    with file.open("rb") as stream:
        is_heic = stream.read(12)[4:] in (b"ftypheic", b"ftypheix", b"ftypmif1")
    if is_heic:
        return Message(
            "unreadable-picture",
            "“{name}” is a HEIC picture, which cannot be read. To get a JPEG, open it in Photos "
            "or Preview and export it as JPEG. Or on the iPhone, choose Settings ▸ Camera ▸ "
            "Formats ▸ Most Compatible, and take the photo again.",
            name=file.name,
        )
    return Message(
        "unreadable-picture",
        "“{name}” is damaged, or not a JPEG, PNG, TIFF, WebP, BMP or GIF picture.",
        name=file.name,
    )


def _unreadable(file: Path, fault: Exception) -> Message:
    if isinstance(fault, OSError) and fault.strerror:
        return Message(
            "unreadable-picture",
            "“{name}” cannot be read: {reason}.",
            name=file.name,
            reason=fault.strerror,
        )
    return Message(
        "unreadable-picture",
        "“{name}” is damaged, or too large. Save it again, smaller or as JPEG.",
        name=file.name,
    )
