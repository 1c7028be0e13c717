"""The atlas that comes with the program. Each part is read when it is first needed.

Numbers and shapes are packed so that they compress well and load at once.
"""

import json
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from dampfross.engine.geo.globe import Floats, Ints, Mask

Names: TypeAlias = Mapping[str, str]
"""By language. There is always one under "en"."""
NOWHERE = -1
PER_DEGREE = 1000


def name_in(names: Names, language: str, spoken: str = "en") -> str:
    """With the language "local", a place without a name of its own is named in `spoken`."""
    return names.get(language) or (language == "local" and names.get(spoken)) or names["en"]


@dataclass(frozen=True, eq=False)
class Place:
    """A country or a part of one."""

    kind: str
    """One of "country", "group" (Great Britain), "region" (Scotland, Tuscany) or "state"."""
    names: Names
    aliases: list[str]
    units: list[int]
    """Its shapes in the layer of units, which covers all land once."""
    country: int
    """An index into the places."""
    language: str = "en"


class ShapeIndex:
    """Shapes in degrees. `owners` tells for each part which thing it belongs to."""

    def __init__(self, name: str) -> None:
        self.parts = unpack_shapes(lambda column: _numbers(f"{name}/{column}"))
        self.owners = _numbers(f"{name}/owners")
        self._bounds = shapely.bounds(self.parts)

    def near(self, points: Floats) -> Ints:
        """The parts that reach into the rectangle around the points."""
        low, high = points.min(axis=0), points.max(axis=0)
        return np.flatnonzero(((self._bounds[:, :2] <= high) & (self._bounds[:, 2:] >= low)).all(1))

    def locate(self, points: Floats) -> Ints:
        """For each point the owner of the polygon that it lies in, or `NOWHERE`."""
        flat = points.reshape(-1, 2)
        order = np.argsort(flat[:, 0], kind="stable")
        x, y = flat[order].T.copy()
        found = np.full(len(flat), NOWHERE)
        parts = self.near(flat)
        spans = np.searchsorted(x, self._bounds[parts][:, ::2])
        for part, (first, last) in zip(parts.tolist(), spans.tolist(), strict=True):
            _, south, _, north = self._bounds[part]
            among = first + np.flatnonzero((y[first:last] >= south) & (y[first:last] <= north))
            if len(among):
                shapely.prepare(self.parts[part])
                inside = shapely.contains_xy(self.parts[part], x[among], y[among])
                found[order[among[inside]]] = self.owners[part]
        return found.reshape(points.shape[:-1])


class Towns(NamedTuple):
    """Every place of 500 people or more, in columns."""

    degrees: Floats
    unit: Ints
    importance: Floats
    """The logarithm of its people times its fame. A borough has less than its size suggests."""
    port: Mask
    people: Floats
    suburb: Mask
    lines: list[str]

    def take(self, places: Ints) -> "Towns":
        lines = [self.lines[it] for it in places.tolist()]
        numbers = self.degrees, self.unit, self.importance, self.port, self.people, self.suburb
        return Towns._make([*(it[places] for it in numbers), lines])

    def names(self, town: int) -> Names:
        local, english, german, *_ = (*self.lines[town].split("\t"), "", "")
        return {"local": local, "en": english or local, "de": german or local}


@cache
def layer(name: str) -> ShapeIndex:
    """One of land, lakes, units, rivers, lesser-rivers, seas and outlines."""
    return ShapeIndex(name)


@cache
def table(name: str) -> list[Any]:
    """What is known of the owners in a layer of rivers or seas."""
    rows: list[Any] = json.loads(_member(f"{name}.json"))
    return rows


@cache
def places() -> list[Place]:
    return [Place(**it) for it in table("places")]


@cache
def unit_countries() -> Ints:
    """For each unit, its country's index into the places."""
    return np.array(table("units"))


@cache
def towns() -> Towns:
    degrees = np.stack([_numbers("towns/longitude"), _numbers("towns/latitude")], axis=1)
    return Towns(
        degrees / PER_DEGREE,
        _numbers("towns/unit"),
        _numbers("towns/standing") / 10,
        _numbers("towns/port") > 0,
        np.exp(_numbers("towns/size") / 10),
        _numbers("towns/suburb") > 0,
        _member("towns/names.txt").decode().split("\n"),
    )


@cache
def elevation() -> NDArray[np.uint8]:
    """Twelve cells a degree from 90 N and 180 W, in steps of 28 m from -450 m. Sea is at 0 m."""
    cells: NDArray[np.uint8] = np.load(BytesIO(_member("elevation.npy")))
    return cells


def _numbers(name: str) -> Ints:
    return unpack_numbers(np.load(BytesIO(_member(f"{name}.npy"))))


def _member(name: str) -> bytes:
    file = "lesser-rivers.zip" if name.startswith("lesser-rivers") else "atlas.zip"
    atlas = files("dampfross.maps") / "atlas" / file
    with atlas.open("rb") as stream, zipfile.ZipFile(stream) as archive:
        return archive.read(name)


def pack_numbers(numbers: NDArray[Any]) -> NDArray[np.uint8]:
    """Each as its step from the one before, with the sign in the lowest bit, byte by byte.

    >>> unpack_numbers(pack_numbers(np.array([5, -70000, 3]))).tolist()
    [5, -70000, 3]
    """
    steps = np.diff(numbers, prepend=0).astype(np.int64)
    return ((steps << 1) ^ (steps >> 63)).astype("<u4").view(np.uint8).reshape(-1, 4).T


def unpack_numbers(packed: NDArray[np.uint8]) -> NDArray[np.int64]:
    folded = np.ascontiguousarray(packed.T).view("<i4").ravel()
    return np.cumsum((folded >> 1) ^ -(folded & 1), dtype=np.int64)


def pack_shapes(shapes: NDArray[Any]) -> dict[str, NDArray[np.uint8]]:
    """Polygons or lines. Each part is stored on its own, with the index of the shape it is from."""
    parts, owners = shapely.get_parts(shapes, return_index=True)
    _, points, offsets = shapely.to_ragged_array(parts)
    x, y = np.round(points * PER_DEGREE).T
    rings = offsets[1] if len(offsets) > 1 else np.zeros(0)
    columns = {"x": x, "y": y, "points": offsets[0], "rings": rings, "owners": owners}
    return {key: pack_numbers(column) for key, column in columns.items()}


def unpack_shapes(column: Callable[[str], NDArray[np.int64]]) -> NDArray[Any]:
    points = np.stack([column("x"), column("y")], axis=1) / PER_DEGREE
    offsets = [it for it in (column("points"), column("rings")) if len(it)]
    kind = shapely.GeometryType.POLYGON if len(offsets) > 1 else shapely.GeometryType.LINESTRING
    parts: NDArray[Any] = shapely.from_ragged_array(kind, points, offsets)
    return parts
