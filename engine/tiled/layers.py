"""A map's layers, and the tile numbers in them however they are encoded."""

import base64
import re
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.checks.wording import brief
from dampfross.engine.map import MAX_SIZE, Hex, Point
from dampfross.engine.messages import Message
from dampfross.engine.tiled.elements import MAX_NUMBER, Budget, Element, over_budget
from dampfross.engine.tiled.geometry import Geometry

Numbers: TypeAlias = NDArray[np.uint32]

_WITHOUT_FLAGS = np.uint32(0x0FFFFFFF)
"""The four bits above say how a tile is flipped and turned."""
_USUAL_CHUNK = 256
_CSV = re.compile(r"(?:\s*+[0-9]{1,10}+\s*+(?:,|\Z))*+\s*+", re.ASCII)


class Layer(NamedTuple):
    element: Element
    offset: Point
    """In pixels, with that of the groups around it."""
    is_visible: bool


class Patch(NamedTuple):
    """A rectangle of tile numbers, 0 where there is no tile."""

    first: Hex
    numbers: Numbers

    @property
    def last(self) -> Hex:
        rows, columns = self.numbers.shape
        return Hex(self.first.row + rows - 1, self.first.column + columns - 1)

    @property
    def window(self) -> tuple[slice, slice]:
        """Its place in an array of the whole sheet."""
        (top, left), (bottom, right) = self.first, self.last
        return slice(top, bottom + 1), slice(left, right + 1)


def layers_in(parent: Layer) -> Iterator[Layer]:
    """From the bottom up, with the groups opened."""
    for element in parent.element.children("layers"):
        x, y = parent.offset
        offset = x + element.number("offsetx", 0), y + element.number("offsety", 0)
        layer = Layer(element, offset, parent.is_visible and element.flag("visible", True))
        yield layer
        yield from layers_in(layer)


def relative_to(ground: Point, layer: Layer) -> Layer:
    return layer._replace(offset=(layer.offset[0] - ground[0], layer.offset[1] - ground[1]))


def as_drawn(patch: Patch, offset: Point, geometry: Geometry) -> Iterator[Patch]:
    """The tiles on the hexes over which their layer's offset puts them."""
    if offset == (0, 0):
        yield patch
        return
    axis = 0 if geometry.tiled_layout.pointy else 1
    lines = np.indices(patch.numbers.shape, sparse=True)[axis] + patch.first[axis]
    for parity, step in enumerate(geometry.steps_for(offset)):
        first = Hex(patch.first.row + step.row, patch.first.column + step.column)
        yield from _trimmed(first, patch.numbers * (lines % 2 == parity))


def tile_number(element: Element) -> int:
    """That of an object, or 0 if it is no tile."""
    text = element.text("gid").strip() or "0"
    if not (_is_number(text) and 0 <= float(text) < 2**32 and float(text).is_integer()):
        raise element.file_error(_no_tile(text), "gid")
    return int(float(text)) & int(_WITHOUT_FLAGS)


def too_many_hexes(rows: int, columns: int) -> Message:
    return Message(
        "too-large",
        "The Tiled map has {rows} rows and {columns} columns, and a board at most {limit} of "
        "each. Cut it down.",
        rows=rows,
        columns=columns,
        limit=MAX_SIZE,
    )


def patches_of(layer: Element, budget: Budget) -> Iterator[Patch]:
    """A tile layer's chunks, or the whole of it, cut down to where there are tiles."""
    is_whole = "chunks" not in layer and bool(layer.get("data"))
    is_whole = is_whole and not (isinstance(layer["data"], str) and layer["data"].isspace())
    for chunk in [layer] if is_whole else layer.children("chunks"):
        rows, columns = chunk.integer("height"), chunk.integer("width")
        budget.cells -= max(rows * columns, _USUAL_CHUNK)  # A small one takes as long.
        if budget.cells < 0:
            is_oversize = max(rows, columns) > MAX_SIZE
            raise chunk.file_error(too_many_hexes(rows, columns) if is_oversize else over_budget())
        top, left = (chunk.integer(key, 0, -MAX_NUMBER) for key in "yx")
        numbers = _numbers(layer, chunk, rows * columns).reshape(rows, columns) & _WITHOUT_FLAGS
        yield from _trimmed(Hex(top, left), numbers)


def _trimmed(first: Hex, numbers: Numbers) -> Iterator[Patch]:
    if numbers.any():
        down, across = (np.flatnonzero(numbers.any(axis=it)).tolist() for it in (1, 0))
        used = numbers[down[0] : down[-1] + 1, across[0] : across[-1] + 1]
        yield Patch(Hex(first.row + down[0], first.column + across[0]), used)


def _numbers(layer: Element, chunk: Element, count: int) -> Numbers:
    data = chunk.get("data")
    if isinstance(data, list):
        return _listed(chunk, data, count)
    if layer.word("encoding", ("csv", "base64"), "csv") == "csv":
        return _csv(chunk, count)
    content = _unpacked(layer, chunk, 4 * count)
    _check_count(chunk, len(content) / 4, count)
    return np.frombuffer(content, "<u4")


def _check_count(chunk: Element, found: float, count: int) -> None:
    if found > count:
        message = Message(
            "too-large",
            "This layer holds more than the {count} tiles that its width and height allow.",
            count=count,
        )
        raise chunk.file_error(message, "data")
    if found < count:
        message = Message(
            "schema",
            "This layer holds only {found} of the {count} tiles that its width and height need.",
            found=int(found),
            count=count,
        )
        raise chunk.file_error(message, "data")


def _no_tile(value: object) -> Message:
    return Message("schema", "“{value}” is not the number of a tile.", value=brief(str(value)))


def _listed(chunk: Element, data: list[Any], count: int) -> Numbers:
    _check_count(chunk, len(data), count)
    try:
        numbers = np.fromiter(map(float, data), np.float64, count)
    except (TypeError, ValueError, OverflowError):
        wrong = next(it for it in data if not _is_number(it))
        raise chunk.file_error(_no_tile(wrong), "data") from None
    if not (fits := (numbers >= 0) & (numbers < 2**32) & (numbers == numbers.round())).all():
        raise chunk.file_error(_no_tile(data[fits.argmin()]), "data")
    return numbers.astype(np.uint32)


def _is_number(value: Any) -> bool:
    try:
        float(value)
    except (TypeError, ValueError, OverflowError):
        return False
    return True


def _csv(chunk: Element, count: int) -> Numbers:
    text = chunk.text("data").rstrip().removesuffix(",")
    if (found := text.count(",") + 1 if text else 0) > count:
        _check_count(chunk, found, count)
    sound = _CSV.match(text)
    assert sound
    if sound.end() < len(text):
        value = text[sound.end() : sound.end() + 40].partition(",")[0]
        raise chunk.file_error(_no_tile(value), "data", text.count("\n", 0, sound.end()))
    numbers = np.fromstring(text, np.int64, sep=",")
    _check_count(chunk, len(numbers), count)
    if len(wrong := numbers[numbers >> 32 != 0]):
        raise chunk.file_error(_no_tile(wrong[0]), "data")
    return numbers.astype(np.uint32)


def _unpacked(layer: Element, chunk: Element, size: int) -> bytes:
    """At most one tile more than `size` bytes, however far the data would expand."""
    compression = layer.word("compression", ("", "zlib", "gzip", "zstd"), "")
    if compression == "zstd":
        message = Message(
            "schema",
            "This layer is compressed with Zstandard, which cannot be read. In Tiled's map "
            "properties, choose another tile layer format and save again.",
        )
        raise layer.file_error(message, "compression")
    damaged = Message("syntax", "The tiles of this layer are damaged and cannot be unpacked.")
    try:
        text = chunk.text("data").encode("ascii").translate(None, b" \t\n")
        content = base64.b64decode(text, validate=True)
        if not compression:
            return content
        unpacker = zlib.decompressobj(32 + zlib.MAX_WBITS)  # Either header.
        content = unpacker.decompress(content, size + 4)
    except (ValueError, zlib.error):
        raise chunk.file_error(damaged, "data") from None
    if len(content) <= size and not unpacker.eof:
        raise chunk.file_error(damaged, "data")
    return content
