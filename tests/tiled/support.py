"""Tiled files as Tiled's manual describes them, made without the code under test."""

import base64
import gzip
import json
import struct
import zlib

import pytest

from dampfross.engine.checks import ProblemError
from dampfross.engine.tiled import read_tiled

STAGGERS = {
    "odd-r": ("y", "odd"),
    "even-r": ("y", "even"),
    "odd-q": ("x", "odd"),
    "even-q": ("x", "even"),
}
TILES = "".join(
    f'<tile id="{id}" type="{name}"/>'
    for id, name in enumerate(["grass", "mountain", "lake", "ocean", "boat"])
)
TILESET = f'<tileset firstgid="1" name="land" tilewidth="28" tileheight="32">{TILES}</tileset>'
GIDS = [1, 2, 0, 4, 3, 1]
ROWS = (".^_", "~o.")
"""What `GIDS` mean with `TILESET`."""


def packed(gids, compression=""):
    content = struct.pack(f"<{len(gids)}I", *gids)
    pack = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}[compression]
    return base64.b64encode(pack(content)).decode()


def encoded(gids, form):
    """The attributes of `data`, and the content of it or of a chunk."""
    if form == "csv":
        return ' encoding="csv"', ",".join(map(str, gids))
    if form == "xml":
        return "", "".join(f'<tile gid="{it}"/>' if it else "<tile/>" for it in gids)
    if form == "base64":
        return ' encoding="base64"', packed(gids)
    return f' encoding="base64" compression="{form}"', packed(gids, form)


def layer(gids=GIDS, form="csv", width=3, more=""):
    attributes, content = encoded(gids, form)
    size = f'width="{width}" height="{len(gids) // width}"'
    return f'<layer name="L" {size} {more}>\n<data{attributes}>\n{content}\n</data>\n</layer>'


def chunked(cells, form="csv"):
    """A layer of an infinite map, from tile numbers by (x, y)."""
    chunks = []
    for left, top in sorted({(x // 16 * 16, y // 16 * 16) for x, y in cells}):
        gids = [cells.get((left + x, top + y), 0) for y in range(16) for x in range(16)]
        attributes, content = encoded(gids, form)
        chunks.append(f'<chunk x="{left}" y="{top}" width="16" height="16">{content}</chunk>')
    return (
        f'<layer name="L" width="3" height="2"><data{attributes}>{"".join(chunks)}</data></layer>'
    )


def point(name, x, y, inside=""):
    return f'<object name="{name}" x="{x}" y="{y}">{inside}<point/></object>'


def objects(*inside, more=""):
    return f"<objectgroup {more}>\n" + "\n".join(inside) + "\n</objectgroup>"


def head(layout="odd-r", **changes):
    axis, index = STAGGERS[layout]
    width, height = (28, 32) if axis == "y" else (32, 28)
    return {
        "orientation": "hexagonal",
        "width": 3,
        "height": 2,
        "tilewidth": width,
        "tileheight": height,
        "hexsidelength": 16,
        "staggeraxis": axis,
        "staggerindex": index,
    } | changes


def tmx(*layers, tileset=TILESET, **changes):
    """The map is in line 2, the tileset in line 3, and the first layer begins in line 4."""
    attributes = " ".join(f'{key}="{it}"' for key, it in head(**changes).items())
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', f"<map {attributes}>", tileset]
    return "\n".join([*lines, *(layers or [layer()]), "</map>\n"])


def tmj(*layers, **changes):
    names = ["grass", "mountain", "lake", "ocean"]
    tiles = [{"id": id, "class": name} for id, name in enumerate(names)]
    data = {"type": "map", **head(), "tilesets": [{"firstgid": 1, "tiles": tiles}]}
    data["layers"] = list(layers) or [json_layer()]
    return json.dumps(data | changes, indent=1, ensure_ascii=False)


def json_layer(**changes):
    return {"type": "tilelayer", "width": 3, "height": 2, "data": GIDS} | changes


def pixel_centre(layout, x, y, along=28, step=24, across=32):
    """Where Tiled draws the middle of the tile in column `x` and row `y`."""
    axis, index = STAGGERS[layout]
    line, place = (y, x) if axis == "y" else (x, y)
    is_shifted = line % 2 == (index == "odd")
    centre = place * along + along / 2 + is_shifted * along / 2, line * step + across / 2
    return centre if axis == "y" else centre[::-1]


def refused(text, file="in.tmx"):
    with pytest.raises(ProblemError) as fault:
        read_tiled(text, file)
    [problem] = fault.value.problems
    return problem
