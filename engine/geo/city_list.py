"""A designer's own cities, from a table as spreadsheets save it and people type it."""

import csv
import io
import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from dampfross.engine.checks import Problem, ProblemError, Severity
from dampfross.engine.checks.wording import brief
from dampfross.engine.files.disk import BOM, ENCODINGS, FileText, StrPath, file_error, read_text
from dampfross.engine.geo.angles import is_angle, latitude_in, longitude_in, people_in
from dampfross.engine.geo.columns import (
    Columns,
    cell_in,
    columns_by_headings,
    has_position,
    names_the_angles,
)
from dampfross.engine.geo.request import ListedCity, RealCity
from dampfross.engine.map import MAX_CITIES
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.messages import DampfrossError, Message, some

LIST_ENCODINGS = ("cp1250", "mac-roman", *ENCODINGS)

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_SEPARATORS = ",;\t|"
_LINES_ABOVE = 30
_MOST_LINES, _MOST_CELLS = 250_000, 5_000_000
_MOST_PROBLEMS = 20
_FAULTY_SHARE = 0.02
"""Of a long list, so much may be faulty. Nobody would mend that by hand."""


class CityList(NamedTuple):
    cities: tuple[ListedCity, ...]
    remark: Message | None = None


@dataclass(frozen=True)
class CityTable:
    file: str | None
    separator: str
    headings: list[str]
    first_line: int
    """That of the headings, or else of the first row."""
    rows: list[tuple[int, list[str]]]
    """Each with its line."""

    @property
    def sample(self) -> list[list[str]]:
        return [cells for _, cells in self.rows[:_LINES_ABOVE] if not _is_remark(cells)]

    @property
    def width(self) -> int:
        return len(self.headings or next(iter(self.sample), ()))

    @property
    def columns(self) -> Columns | None:
        """If they are beyond doubt. Without headings, three are name, latitude and longitude."""
        if not self.headings and self.width == 3 and all(map(is_angle, self.sample[0][1:])):
            return Columns(0, (1,), (2,))
        return columns_by_headings(self.headings, self.sample)

    def cities(self, columns: Columns | None = None) -> CityList:
        """Raises `ProblemError`, which names each faulty line."""
        if not (columns := columns or self.columns):
            raise _no_columns(self.file, self.first_line)
        cities, problems, width = list[ListedCity](), list[Problem](), self.width
        allowed = _FAULTY_SHARE * len(self.rows) * (len(self.rows) > MAX_CITIES)
        for line, cells in self.rows:
            if any(self._swallows_rows(it, columns) for it in cells if "\n" in it):
                raise file_error(_endless_cell(), self.file, line)
            try:
                cities.append(self._city(cells, columns, width))
            except DampfrossError as fault:
                if not (_is_remark(cells) or names_the_angles(cells)):
                    problems.append(
                        Problem(Severity.ERROR, fault.message, file=self.file, line=line)
                    )
            if len(problems) > max(allowed, _MOST_PROBLEMS):
                break
        if len(problems) > allowed:
            raise ProblemError(problems[:_MOST_PROBLEMS])
        if not cities:
            message = Message("no-cities", "There are no cities below the headings.")
            raise file_error(message, self.file, self.first_line)
        remark = Message(
            "rows-left-out",
            "Rows of the list without a name or a sound position are left out: lines {lines}.",
            lines=some([it.line for it in problems]),
        )
        return CityList(tuple(dict.fromkeys(cities)), remark if problems else None)

    def _swallows_rows(self, cell: str, columns: Columns) -> bool:
        """After a quotation mark that is not closed, the rows up to the next one are one cell."""
        rows = (line.split(self.separator) for line in cell.splitlines()[1:])
        return any(all(map(is_angle, columns.angles_in(it))) for it in rows)

    def _city(self, cells: list[str], columns: Columns, width: int) -> ListedCity:
        if any(it.strip() for it in cells[width:]):
            raise DampfrossError(
                Message(
                    "too-many-cells",
                    "This row has more cells than the table has columns. If a name or a number has "
                    "“{separator}” in it, put it in quotation marks.",
                    separator=self.separator,
                )
            )
        name, (latitude, longitude) = (
            tidy_name(cell_in(cells, columns.name)),
            columns.angles_in(cells),
        )
        if not name:
            raise DampfrossError(Message("missing-name", "This city has no name. Give it one."))
        north, east = latitude_in(latitude), longitude_in(longitude)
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
                "The longitude of {city} is “{value}”. Write degrees from -180 to 180, "
                "such as 11.58.",
                city=brief(name),
                value=brief(longitude),
            )
        else:
            return ListedCity(name, north, east, people_in(cell_in(cells, columns.population)))
        raise DampfrossError(message)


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
    return read_text(path, [encoding] if encoding else LIST_ENCODINGS, is_data=True)


def read_city_list(text: str, file: str | None = None) -> tuple[RealCity, ...]:
    """Raises `ProblemError`, which names each faulty line.

    >>> read_city_list("Meine Städte\\n\\nLänge;Ort;Breite\\n11,58;München;48,14\\n")
    (RealCity(name='München', latitude=48.14, longitude=11.58),)
    """
    return tuple(RealCity(*it[:3]) for it in read_city_table(text, file).cities().cities)


def read_city_table(text: str, file: str | None = None) -> CityTable:
    """Raises `ProblemError` if it is no table of places."""
    # A spreadsheet may add a million empty rows.
    text = text.removeprefix(BOM).rstrip(_SEPARATORS + " \r\n")
    if (
        max(map(text.count, "\r\n")) > _MOST_LINES
        or max(map(text.count, _SEPARATORS)) > _MOST_CELLS
    ):
        message = Message(
            "too-large",
            "The table has more than {rows} rows or {cells} cells. Keep only the cities that you "
            "need.",
            rows=_MOST_LINES,
            cells=_MOST_CELLS,
        )
        raise file_error(message, file, 1)
    separator, line, headings = _find_table(text, file)
    rows = [it for it in _rows(text, separator, file) if it[0] >= line + bool(headings)]
    return CityTable(file, separator, headings, line, rows)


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


def _find_table(text: str, file: str | None) -> tuple[str, int, list[str]]:
    """Its separator, its first line, and its headings if it has any."""
    top = "".join(islice(io.StringIO(text[:500_000], None), _LINES_ABOVE))
    rows = [
        (it, line, [tidy_name(cell) for cell in cells])
        for it in _SEPARATORS
        for line, cells in _rows(top, it, file)
        if len(cells) > 1
    ]
    for separator, line, cells in rows:
        if names_the_angles(cells):
            return separator, line, cells
    # A comma may be a decimal one.
    for separator, line, cells in sorted(rows, key=lambda it: (it[1], it[0] == ",")):
        if has_position(cells):
            above = [it for it in rows if it[0] == separator and it[1] < line]
            headings = [it for it in above if len(it[2]) == len(cells) and all(it[2][1:])]
            return headings[-1] if headings else (separator, line, [])
    raise _no_columns(file, next((line for line, _ in _rows(top, ",", file)), 1))


def _no_columns(file: str | None, line: int) -> ProblemError:
    message = Message(
        "no-columns",
        "The table needs three columns with the headings name, latitude and longitude "
        "(or Name, Breite and Länge), separated by commas, semicolons or tabs.",
    )
    return file_error(message, file, line)


def _is_remark(cells: list[str]) -> bool:
    return cells[0].strip().startswith("#") and not any(it.strip() for it in cells[1:])
