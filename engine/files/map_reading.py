"""From a map file to a `Map`."""

import re
from dataclasses import replace
from itertools import islice
from typing import Any

from dampfross.engine.checks import ProblemError
from dampfross.engine.checks.terrain import check_size
from dampfross.engine.files.disk import StrPath
from dampfross.engine.files.inputs import note_input
from dampfross.engine.files.paths import is_elsewhere
from dampfross.engine.files.pictures import full_path
from dampfross.engine.files.reading import Reading, read, read_file
from dampfross.engine.files.schemas import plain_data
from dampfross.engine.files.shipped import find_file, shipped_maps
from dampfross.engine.game import Board
from dampfross.engine.map import (
    MAX_SIZE,
    City,
    Country,
    Ferry,
    Hex,
    Label,
    Layout,
    Map,
    Pin,
    Projection,
    River,
    Side,
    SpecialRow,
    SpecialRuns,
    TableRoll,
    Terrain,
    Underlay,
)
from dampfross.engine.rules import HouseRules, Rules, rules_for


def load_map(path_or_name: StrPath) -> Map:
    """Read the map at a path, or a shipped one by its name. Fails as `read_map` does.

    >>> load_map("germany-draft").cities[0].name
    'Kiel'
    """
    return map_of(read_file(find_file(path_or_name, shipped_maps()), "map"))


def load_board(path_or_name: StrPath, rules: HouseRules | None = None) -> Board:
    """A map ready for play. Raises `ProblemError`, with lines, if it has errors."""
    reading = read_file(find_file(path_or_name, shipped_maps()), "map")
    map = map_of(reading)
    board = board_of(reading, map, rules_for(map, rules))
    try:
        board.check_new_game()
    except ProblemError as fault:
        raise ProblemError(reading.locate(fault.problems)) from None
    return board


def board_of(reading: Reading, map: Map, rules: Rules) -> Board:
    try:
        return Board(map, rules)
    except ProblemError as fault:
        raise ProblemError(reading.locate(fault.problems)) from None


def read_map(text: str, file: str | None = None) -> Map:
    """The map that `text` describes, even if it has errors of meaning.

    Raises `ProblemError`, naming `file` and the lines, if the text cannot become a map at all.
    """
    return map_of(read(text, file, "map"))


def map_of(reading: Reading) -> Map:
    map = map_from_data(reading.data, None if reading.within else reading.text)
    if problems := reading.locate(check_size(map)):
        raise ProblemError(problems)
    if map.underlay:
        image = full_path(map.underlay.image, reading.file)
        if not is_elsewhere(image):
            note_input(image)
        map = replace(map, underlay=replace(map.underlay, image=image))
    return map


def map_from_data(data: dict[str, Any], source: str | None = None) -> Map:
    """`data` must fit the schema."""

    def entries(key: str) -> enumerate[Any]:
        return enumerate(data.get(key, ()))

    rules = plain_data(data.get("rules", {}))
    rules_name = rules.pop("name", "")
    return Map(
        name=data["name"],
        author=data.get("author", ""),
        notes=data.get("notes", ""),
        layout=Layout(data.get("layout", Layout.ODD_R)),
        terrain=_rows(data["terrain"]),
        terrains=tuple(Terrain(**it, origin=i) for i, it in entries("terrains")),
        cities=tuple(_city(it, i) for i, it in entries("cities")),
        rivers=tuple(
            River(it.get("name", ""), _sides(it["sides"]), origin=i) for i, it in entries("rivers")
        ),
        borders=_sides(data.get("borders", ())),
        barriers=_sides(data.get("barriers", ())),
        countries=tuple(
            Country(it["name"], _hexes(it["at"]), origin=i) for i, it in entries("countries")
        ),
        ferries=tuple(
            Ferry(it["name"], _hexes(it["route"]), it.get("length"), origin=i)
            for i, it in entries("ferries")
        ),
        labels=tuple(
            Label(it["text"], Hex.parse(it["at"]), origin=i) for i, it in entries("labels")
        ),
        special_runs=_special_runs(data["special_runs"]) if data.get("special_runs") else None,
        rules=rules,
        rules_name=rules_name,
        underlay=_underlay(data["underlay"]) if data.get("underlay") else None,
        projection=Projection(**data["projection"]) if data.get("projection") else None,
        source=source,
    )


def _rows(text: str) -> tuple[str, ...]:
    """Stops one row and one column past the limit, which is enough to refuse the map."""
    rows = islice(re.finditer(r"\S[^\r\n]*", text), MAX_SIZE + 1)
    return tuple("".join(row[0].split(None, MAX_SIZE + 1)[: MAX_SIZE + 1]) for row in rows)


def _hexes(names: list[str]) -> tuple[Hex, ...]:
    return tuple(map(Hex.parse, names))


def _sides(names: list[str]) -> tuple[Side, ...]:
    return tuple(map(Side.parse, names))


def _city(data: dict[str, Any], origin: int) -> City:
    numbers, start = tuple(data.get("numbers", ())), data.get("start", False)
    offset = tuple(data["name_offset"]) if "name_offset" in data else None
    return City(data["name"], Hex.parse(data["at"]), numbers, start, offset, origin=origin)


def _underlay(data: dict[str, Any]) -> Underlay:
    pins = tuple(Pin(*it) for it in data["pins"])
    return Underlay(data["image"], pins, data.get("opacity", Underlay.opacity))


def _special_runs(data: dict[str, Any]) -> SpecialRuns:
    table = tuple(
        SpecialRow(tuple(map(_roll, row["roll"])), row.get("name", ""), tuple(row["to"]), origin=i)
        for i, row in enumerate(data["table"])
    )
    return SpecialRuns(data["every"], table)


def _roll(value: int | str) -> TableRoll:
    text = str(value).lower()
    red = int(re.sub("[^0-9]", "", text))
    return TableRoll(red, "even" if "even" in text else "odd" if "odd" in text else None)
