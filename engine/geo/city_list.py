"""A designer's own cities, from a table as spreadsheets save it and people type it."""

import csv
import io
import os
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from dampfross.engine.checks import Problem, ProblemError, Severity
from dampfross.engine.checks.wording import brief
from dampfross.engine.files.disk import BOM, ENCODINGS, FileText, StrPath, file_error, read_text
from dampfross.engine.files.yaml.limits import MAX_VALUES
from dampfross.engine.geo.request import RealCity
from dampfross.engine.geo.spelling import folded
from dampfross.engine.map import MAX_CITIES
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.messages import DampfrossError, Message

LIST_ENCODINGS = ("cp1250", "mac-roman", *ENCODINGS)

_HEADINGS = (
    "city cityname stadt stadtname ort ortsname town townname place placename name bezeichnung",
    "latitude lat breite breitengrad geografischebreite geographischebreite geogrbreite y",
    "longitude lon long lng lange laenge langengrad laengengrad geografischelange "
    "geographischelange geografischelaenge geographischelaenge geogrlange x",
)
_UNIT = re.compile(r"\s*[(\[].*|[\s_]+(in\s+)?(deg|degrees|grad|°.?)\s*$", re.IGNORECASE)
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_SEPARATORS = ",;\t|"
_LINES_ABOVE = 30
_MOST_LINES = 20_000
_MOST_PROBLEMS = 20
_NUMBER = r"\d{1,3}(?:[.,]\d*)?(?:E[-+]?\d{1,2})?|[.,]\d+"
_ANGLE = re.compile(
    rf"(?P<before>[-+NSEOW]?) ?(?P<degrees>{_NUMBER}) ?"
    rf"(?:[°º] ?(?:(?P<minutes>{_NUMBER}) ?['′’] ?(?:(?P<seconds>{_NUMBER}) ?(?:[\"″”]|''))?)?)?"
    r" ?(?P<after>[NSEOW]?)",
    re.IGNORECASE,
)


class _TableLayout(NamedTuple):
    separator: str
    columns: tuple[int, ...]
    """Of the name, the latitude and the longitude."""
    first_line: int
    width: int


def load_city_list(path: StrPath, *, encoding: str | None = None) -> tuple[RealCity, ...]:
    """The `encoding` is guessed unless it is given. Fails as `read_city_list` does."""
    return read_city_list(city_list_text(path, encoding), os.fspath(path))


def city_list_text(path: StrPath, encoding: str | None = None) -> FileText:
    file = os.fspath(path)
    if file.lower().endswith(_WORKBOOKS):
        message = Message(
            "syntax", "This is a workbook. In your spreadsheet program, save the table as CSV."
        )
        raise file_error(message, file)
    return read_text(path, [encoding] if encoding else LIST_ENCODINGS)


def read_city_list(text: str, file: str | None = None) -> tuple[RealCity, ...]:
    """Raises `ProblemError`, which names each faulty line.

    >>> read_city_list("Meine Städte\\n\\nLänge;Ort;Breite\\n11,58;München;48,14\\n")
    (RealCity(name='München', latitude=48.14, longitude=11.58),)
    """
    # A spreadsheet may add a million empty rows.
    text = text.removeprefix(BOM).rstrip(_SEPARATORS + " \r\n")
    if max(map(text.count, "\r\n")) > _MOST_LINES or max(map(text.count, _SEPARATORS)) > MAX_VALUES:
        message = Message(
            "too-large",
            "The table has more than {rows} rows or {cells} cells. Keep only the cities that you "
            "need.",
            rows=_MOST_LINES,
            cells=MAX_VALUES,
        )
        raise file_error(message, file, 1)
    cities: dict[str, RealCity] = {}
    problems = []
    table = _find_table(text, file)
    for line, typed in _rows(text, table.separator, file):
        if any(_swallows_rows(it, table) for it in typed):
            raise file_error(_endless_cell(), file, line)
        cells = [tidy_name(it) for it in typed]
        if line < table.first_line or _columns(cells) or _is_remark(cells):
            continue
        try:
            city = _city(cells, table)
            if cities.setdefault(city.name, city) != city:
                raise DampfrossError(
                    Message(
                        "duplicate-name",
                        "More than one city is called “{name}”. Rename one.",
                        name=brief(city.name),
                    )
                )
        except DampfrossError as fault:
            problems.append(Problem(Severity.ERROR, fault.message, file=file, line=line))
        if len(problems) == _MOST_PROBLEMS:
            break
        if len(cities) > MAX_CITIES:
            message = Message("too-large", "A map can have at most {most} cities.", most=MAX_CITIES)
            raise file_error(message, file, line)
    if problems:
        raise ProblemError(problems)
    if not cities:
        message = Message("no-cities", "There are no cities below the headings.")
        raise file_error(message, file, table.first_line - 1)
    return tuple(cities.values())


def _rows(text: str, separator: str, file: str | None) -> Iterator[tuple[int, list[str]]]:
    """Those that are not empty, each with the line on which it begins."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if any(it.strip() for it in cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise file_error(_endless_cell(), file, line) from None


def _endless_cell() -> Message:
    return Message("syntax", "A cell here never ends. Check the quotation marks.")


def _swallows_rows(cell: str, table: _TableLayout) -> bool:
    """After a quotation mark that is not closed, the rows up to the next one are all one cell."""
    rows = (line.split(table.separator) for line in cell.splitlines()[1:])
    return any(
        len(it) > max(table.columns)
        and all(_ANGLE.fullmatch(_plain(it[column].strip())) for column in table.columns[1:])
        for it in rows
    )


def _find_table(text: str, file: str | None) -> _TableLayout:
    """By its headings. Without any, the columns are name, latitude and longitude."""
    top = "".join(
        line for line, _ in zip(io.StringIO(text[:50_000], None), range(_LINES_ABOVE), strict=False)
    )
    rows = [
        (it, line, [tidy_name(cell) for cell in cells])
        for it in _SEPARATORS
        for line, cells in _rows(top, it, file)
    ]
    for separator, line, cells in rows:
        if columns := _columns(cells):
            return _TableLayout(separator, columns, line + 1, len(cells))
    for separator, line, cells in sorted(rows, key=lambda it: (it[1], it[0] == ",")):
        if len(cells) == 3 and all(_ANGLE.fullmatch(_plain(it)) for it in cells[1:]):
            above = (it for by, at, it in rows if by == separator and at < line)
            # Headings that are not understood may put the longitude first.
            if not any(len(it) == 3 and all(it) for it in above):
                return _TableLayout(separator, (0, 1, 2), line, 3)
    message = Message(
        "no-columns",
        "The table needs three columns with the headings name, latitude and longitude "
        "(or Name, Breite and Länge), separated by commas, semicolons or tabs.",
    )
    raise file_error(message, file, rows[0][1] if rows else 1)


def _columns(cells: list[str]) -> tuple[int, ...]:
    """Where the three are, if this row holds their headings."""
    words = [folded(_UNIT.sub("", it[:60])) for it in cells[:100]]
    found = [[words.index(it) for it in known.split() if it in words] for known in _HEADINGS]
    return tuple(it[0] for it in found) if all(found) else ()


def _is_remark(cells: list[str]) -> bool:
    return cells[0].startswith("#") and not any(cells[1:])


def _city(cells: list[str], table: _TableLayout) -> RealCity:
    if any(cells[table.width :]):
        raise DampfrossError(
            Message(
                "too-many-cells",
                "This row has more cells than the table has columns. If a name or a number has "
                "“{separator}” in it, put it in quotation marks.",
                separator=table.separator,
            )
        )
    name, latitude, longitude = (cells[it] if it < len(cells) else "" for it in table.columns)
    if not name:
        raise DampfrossError(Message("missing-name", "This city has no name. Give it one."))
    north, east = _angle(latitude, "NS", 90), _angle(longitude, "EOW", 180)
    if north is None:
        message = Message(
            "bad-latitude",
            "The latitude of {city} is “{value}”. Write degrees from -90 to 90, such as 48.14, "
            "and check that the columns are not swapped.",
            city=brief(name),
            value=brief(latitude),
        )
    elif east is None:
        message = Message(
            "bad-longitude",
            "The longitude of {city} is “{value}”. Write degrees from -180 to 180, such as 11.58.",
            city=brief(name),
            value=brief(longitude),
        )
    else:
        return RealCity(name, north, east)
    raise DampfrossError(message)


def _plain(cell: str) -> str:
    """With an ordinary minus, and without the apostrophe by which a spreadsheet marks text."""
    return "".join(
        "-" if it == "−" or unicodedata.category(it) == "Pd" else it
        for it in cell[:60].removeprefix("'")
    )


def _angle(cell: str, letters: str, most: int) -> float | None:
    """The last of the letters is that of the negative half of the globe.

    >>> _angle("33° 52′ 12″ S", "NS", 90), _angle("-0,5", "NS", 90), _angle("11 O", "NS", 90)
    (-33.87, -0.5, None)
    """
    match = _ANGLE.fullmatch(_plain(cell))
    if not match:
        return None
    mark = (match["before"] + match["after"]).upper()
    degrees, minutes, seconds = (
        float((match[it] or "0").replace(",", ".")) for it in ("degrees", "minutes", "seconds")
    )
    angle = round(degrees + minutes / 60 + seconds / 3600, 7)
    if mark not in ("", "+", "-", *letters) or max(minutes, seconds) >= 60 or angle > most:
        return None
    return -angle if mark in ("-", letters[-1]) else angle
