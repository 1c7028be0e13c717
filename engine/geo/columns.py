"""Which column of a table of cities is which."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dampfross.engine.geo.angles import halves_of, is_angle, latitude_in, longitude_in, people_in
from dampfross.engine.geo.spelling import folded

_NAME = "city cityname stadt stadtname ort ortsname town townname place placename name bezeichnung"
_LATITUDE = (
    "latitude lat breite breitengrad geografischebreite geographischebreite geogrbreite y "
    "latd latdeg"
)
_LONGITUDE = (
    "longitude lon long lng lange laenge langengrad laengengrad geografischelange "
    "geographischelange geografischelaenge geographischelaenge geogrlange x "
    "lond longd londeg longdeg"
)
_BOTH = "coordinates coords koordinaten latlon latlong latlng"
_POPULATION = "population pop inhabitants people einwohner einwohnerzahl bevolkerung bevoelkerung"
_UNIT = re.compile(r"\s*[(\[].*|[\s_]+(in\s+)?(deg|degrees|grad|°.?)\s*$", re.IGNORECASE)
_PART = re.compile(
    "(?:(?P<north>lat|latitude|breite|(?=ns$))"
    "|(?P<east>lon|long|longitude|lange|laenge|(?=[eo]w$)))?"
    "(?:(m|min|minutes?|minuten)|(s|sec|seconds?|sek|sekunden)"
    "|(ns|[eo]w|dir|direction|hem|hemisphere))"
)
"""A further column of an angle. The last group tells its place among them."""


class Columns(NamedTuple):
    """Counted from 0. An angle may take several: degrees, minutes, seconds and a letter.

    If one column has both angles, the latitude is the first.
    """

    name: int
    latitude: tuple[int, ...]
    longitude: tuple[int, ...]
    population: int | None = None

    def angles_in(self, cells: Sequence[str]) -> tuple[str, str]:
        north, east = (
            cell_in(cells, own[0]).strip() and " ".join(cell_in(cells, it) for it in own).strip()
            for own in (self.latitude, self.longitude)
        )
        return halves_of(north) if self.latitude == self.longitude else (north, east)


def cell_in(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def has_position(cells: Sequence[str]) -> bool:
    """Whether the row may be a city's."""
    return sum(map(is_angle, cells[:100])) >= 2 or any(map(_is_pair, cells[:100]))


def names_the_angles(headings: Sequence[str]) -> bool:
    return all(_angle_columns(headings))


def columns_by_headings(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Columns | None:
    """Any heading will do for the names, if no other column has words."""
    latitude, longitude = _angle_columns(headings)
    name, worded = _column(headings, _NAME), _worded(rows, {*latitude, *longitude})
    if not (latitude and longitude) or (name is None and len(worded) != 1):
        return None
    return Columns(
        worded[0] if name is None else name, latitude, longitude, _column(headings, _POPULATION)
    )


def likely_columns(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Columns:
    """A first offer, for the user to correct: the most varied words, and numbers with fractions."""
    latitude, longitude = _angle_columns(headings)
    places = range(min(max(map(len, rows), default=1), 100))
    cells = [[cell_in(row, it).strip() for row in rows] for it in places]
    if not (latitude and longitude):
        pairs = [it for it in places if all(map(_is_pair, cells[it]))]
        angles = [it for it in places if all(map(is_angle, cells[it]))]
        angles = [it for it in angles if not all(map(str.isdecimal, cells[it]))] or angles
        north, east, *_ = *(angles if len(angles) > 1 else pairs[:1] * 2), 0, 0
        latitude, longitude = (north,), (east,)
    name = max(_worded(rows, {*latitude, *longitude}), key=lambda it: len({*cells[it]}), default=0)
    counts = (it for it in places[max(longitude) + 1 :] if all(map(people_in, cells[it])))
    population = _column(headings, _POPULATION) if headings else next(counts, None)
    return Columns(name, latitude, longitude, population)


def _is_pair(cell: str) -> bool:
    north, east = halves_of(cell)
    return not is_angle(cell) and None not in (latitude_in(north), longitude_in(east))


def _worded(rows: Sequence[Sequence[str]], angles: set[int]) -> list[int]:
    cells = ((n, cell) for row in rows for n, cell in enumerate(row[:100]) if n not in angles)
    return sorted({n for n, cell in cells if re.search(r"[^\W\d_]", cell)})


def _column(headings: Sequence[str], known: str) -> int | None:
    words = [folded(_UNIT.sub("", it[:60])) for it in headings[:100]]
    return next((words.index(it) for it in known.split() if it in words), None)


def _angle_columns(headings: Sequence[str]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    firsts = [_column(headings, it) for it in (_LATITUDE, _LONGITUDE)]
    parts: list[dict[int, int]] = [{} if it is None else {0: it} for it in firsts]
    angle = None
    for column, heading in enumerate(headings[:100]):
        if column in firsts:
            angle = firsts.index(column)
        elif match := _PART.fullmatch(folded(heading)):
            # A bare “min” belongs to the angle before it.
            angle = 0 if match["north"] is not None else 1 if match["east"] is not None else angle
            if angle is not None and parts[angle]:
                parts[angle].setdefault(match.lastindex or 0, column)
        else:
            angle = None
    latitude, longitude = (tuple(it[key] for key in sorted(it)) for it in parts)
    both = _column(headings, _BOTH)
    return (latitude, longitude) if (latitude and longitude) or both is None else ((both,), (both,))
