"""Map files. Each kind of thing is read and written as its codec says."""

import re
from dataclasses import MISSING, replace
from functools import partial
from itertools import islice
from typing import Any

from dampfross.engine.checks import ProblemError
from dampfross.engine.checks.terrain import check_size
from dampfross.engine.files.disk import StrPath, is_elsewhere, write_text
from dampfross.engine.files.inputs import note_input
from dampfross.engine.files.pictures import as_stored_in, full_path
from dampfross.engine.files.reading import ParsedFile, read, read_file
from dampfross.engine.files.rules_files import check_payments
from dampfross.engine.files.saving import text_for
from dampfross.engine.files.schemas import format_name, plain_data
from dampfross.engine.files.shipped import find_file, shipped_maps
from dampfross.engine.files.yaml.writing import Fields, Rows
from dampfross.engine.game import Board
from dampfross.engine.map import MAX_SIZE, HexNameError, Map, parse_path, path_text
from dampfross.engine.map.features import Item
from dampfross.engine.map.kinds import MAP_RECORD
from dampfross.engine.map.kinds.codecs import Codec, ListOf, Record, Scalar, nfc
from dampfross.engine.map.motion import Motion
from dampfross.engine.rules import HouseRules, rules_for


def load_map(path_or_name: StrPath) -> Map:
    """Read the map at a path, or a shipped one by its name. Fails as `read_map` does.

    >>> load_map("germany-draft").cities[0].name
    'Kiel'
    """
    return map_of(read_file(find_file(path_or_name, shipped_maps()), "map"))


def load_board(path_or_name: StrPath, rules: HouseRules | None = None) -> Board:
    """A map ready for play. Raises `ProblemError`, with lines, if it has errors."""
    parsed = read_file(find_file(path_or_name, shipped_maps()), "map")
    map = map_of(parsed)
    with parsed.locating():
        board = Board(map, rules_for(map, rules))
        board.check_new_game()
    return board


def read_map(text: str, file: str | None = None) -> Map:
    """The map that `text` describes, even if it has errors of meaning.

    Raises `ProblemError`, naming `file` and the lines, if the text cannot become a map at all.
    """
    return map_of(read(text, file, "map"))


def map_of(parsed: ParsedFile) -> Map:
    check_payments(parsed, "rules")
    rules = plain_data(parsed.data.get("rules", {}))
    own = {"terrain": _rows(parsed.data["terrain"]), "rules_name": rules.pop("name", "")}
    map: Map = _decoded(MAP_RECORD, parsed.data | own)
    map = replace(map, rules=rules, source=None if parsed.within else parsed.text)
    if problems := parsed.locate(check_size(map)):
        raise ProblemError(problems)
    if map.underlay:
        image = full_path(map.underlay.image, parsed.file)
        if not is_elsewhere(image):
            note_input(image)
        map = replace(map, underlay=replace(map.underlay, image=image))
    return map


def _rows(text: str) -> tuple[str, ...]:
    """Stops one row and one column past the limit, which is enough to refuse the map."""
    rows = islice(re.finditer(r"\S[^\r\n]*", text), MAX_SIZE + 1)
    return tuple("".join(row[0].split(None, MAX_SIZE + 1)[: MAX_SIZE + 1]) for row in rows)


def _decoded(codec: Codec, data: Any, **extra: int) -> Any:
    """`data` must fit the schema. Items remember their places in their lists."""
    if isinstance(codec, Scalar):
        return codec.read(data)
    if isinstance(codec, ListOf):
        if isinstance(entry := codec.entry, Scalar):
            return tuple(map(entry.read, data))
        if isinstance(entry, Record) and issubclass(entry.cls, Item):
            return tuple(_decoded(entry, it, origin=index) for index, it in enumerate(data))
        return tuple(_decoded(entry, it) for it in data)
    values = {}
    for field, key in codec.keys.items():
        if (value := data.get(key.name)) is not None:
            values[field] = _decoded(key.codec, value)
        elif key.default is not MISSING:
            values[field] = key.default
    return codec.cls(**values, **extra)


def save_map(map: Map, path: StrPath) -> None:
    """Replace the file in one step. Raises `DampfrossError`, leaving the old file whole."""
    write_text(path, map_text(as_stored_in(path, map)), like=map.source)


def map_text(map: Map) -> str:
    """The text that `map` was read from with only the changes made, or else a tidy new one.

    >>> print(map_text(Map.blank("No", 2, 3)), end="")
    format: dampfross-map/1
    name: "No"
    layout: odd-r
    terrain: |
      . . .
       . . .
    """
    return text_for(map_data(map), map.source, _data_in, partial(_renamed, map.motions))


def _renamed(motions: tuple[Motion, ...], value: Any) -> Any:
    """What a hex or a side in the file is called, now that the sheet has moved."""
    if not (motions and isinstance(value, str)):
        return value
    try:
        hexes = parse_path(value)
    except HexNameError:
        return value
    for motion in motions:
        hexes = tuple(map(motion, hexes))
    return path_text(tuple(sorted(hexes)))


def _data_in(text: str) -> Fields:
    return map_data(map_of(read(text, None, "map")))


def map_data(map: Map) -> Fields:
    name = {"name": nfc(map.rules_name)} if map.rules_name else {}
    own = {"terrain": _laid_out(map), "rules": name | plain_data(map.rules), "rules_name": ""}
    return _fields(MAP_RECORD, vars(map) | own, format=format_name("map"))


def _laid_out(map: Map) -> Rows:
    """Shifted rows are indented. Shifted columns cannot be shown with one line for each row."""
    shifted = [map.layout.pointy and map.layout.is_shifted(row) for row in range(len(map.terrain))]
    lines = (" " * shift + " ".join(row) for shift, row in zip(shifted, map.terrain, strict=True))
    return Rows("".join(line + "\n" for line in lines))


def _encoded(codec: Codec, value: Any) -> Any:
    if isinstance(codec, Scalar):
        return codec.write(value)
    if isinstance(codec, ListOf):
        if isinstance(codec.entry, Scalar):
            return list(map(codec.entry.write, value))
        return [_encoded(codec.entry, it) for it in value]
    return _fields(codec, vars(value))


def _fields(record: Record, values: dict[str, Any], **first: str) -> Fields:
    fields = Fields(first, origin=values.get("origin"))
    fields.remarks, fields.absorbed = values.get("remarks"), values.get("absorbed", ())
    for field, key in record.keys.items():
        value = values[field]
        data = None if value is None else _encoded(key.codec, value)
        if data or (data is not None and value != key.default):
            fields[key.name] = data
        elif data is not None or key.nullable:
            fields.blanks[key.name] = data
    return fields
