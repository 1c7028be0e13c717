"""The sheet: its size, its rows and their symbols."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from dampfross.engine.checks.problem import Problem, error
from dampfross.engine.map import MAX_CITIES, MAX_SIZE, STANDARD_TERRAINS, VOID, Hex, Map, Terrain
from dampfross.engine.map.hexes import row_letters
from dampfross.engine.messages import Message, some

MAX_TERRAIN_COST = 99


def is_off_board(map: Map, at: Hex) -> bool:
    """Whether `at` is no part of the board. What a short row lacks is the row's fault."""
    return at not in map.grid or map.terrain[at.row][at.column : at.column + 1] == VOID.symbol


def is_sound(kind: Terrain) -> bool:
    costs_fit = all(0 <= cost <= MAX_TERRAIN_COST for cost in (kind.build, kind.climb))
    return costs_fit and len(kind.symbol) == 1 and not kind.symbol.isspace()


def check_size(map: Map) -> Iterator[Problem]:
    if max(map.grid.rows, map.grid.columns) > MAX_SIZE:
        message = Message(
            "too-large",
            "The map has more than {limit} rows or columns. Cut it down.",
            limit=MAX_SIZE,
        )
        yield error(message, ("terrain",))
    if len(map.cities) > MAX_CITIES:
        yield error(too_many_cities(), ("cities",))


def too_many_cities() -> Message:
    return Message(
        "too-large", "The map has more than {limit} cities. Take some out.", limit=MAX_CITIES
    )


def check_terrain(map: Map) -> Iterator[Problem]:
    yield from _ragged_rows(map)
    yield from _unknown_symbols(map)
    yield from _declared_terrains(map)


def _ragged_rows(map: Map) -> Iterator[Problem]:
    if not map.terrain:
        return
    [(usual, _)] = Counter(len(row) for row in map.terrain).most_common(1)
    rows_by_length = defaultdict(list)
    for row, symbols in enumerate(map.terrain):
        if len(symbols) != usual:
            rows_by_length[len(symbols)].append(row)
    for length, rows in rows_by_length.items():
        message = Message.counted(
            "ragged-terrain",
            "Row {rows} is {length} hexes long, not {usual} like the others. "
            "Make all rows equally long; “_” fills a place that is not part of the board.",
            "Rows {rows} are {length} hexes long, not {usual} like the others. "
            "Make all rows equally long; “_” fills a place that is not part of the board.",
            len(rows),
            rows=some([row_letters(row) for row in rows]),
            length=length,
            usual=usual,
        )
        columns = range(min(length, usual), max(length, usual))
        hexes = (Hex(row, column) for row in rows for column in columns)
        yield error(message, ("terrain", rows[0]), hexes)


def _unknown_symbols(map: Map) -> Iterator[Problem]:
    known = set(map.terrain_by_symbol)
    strangers = defaultdict(list)
    for row, symbols in enumerate(map.terrain):
        if not known.issuperset(symbols):
            for column, symbol in enumerate(symbols):
                if symbol not in known:
                    strangers[symbol].append(Hex(row, column))
    for symbol, hexes in strangers.items():
        message = Message(
            "unknown-terrain",
            "“{symbol}” at {hexes} is no kind of terrain. Use . for plain, ^ for mountain, "
            "o for lake, ~ for sea or _ for no hex, or declare it under “terrains”.",
            symbol=symbol,
            hexes=some(hexes, 4),
        )
        yield error(message, ("terrain", hexes[0].row), hexes)


def _declared_terrains(map: Map) -> Iterator[Problem]:
    by_symbol = {kind.symbol: kind for kind in STANDARD_TERRAINS}
    names = {kind.name for kind in STANDARD_TERRAINS}
    for index, kind in enumerate(map.terrains):
        if not is_sound(kind):
            message = Message(
                "bad-terrain",
                "The terrain “{name}” needs a symbol of one character, "
                "and costs from 0 to {limit}.",
                name=kind.name,
                limit=MAX_TERRAIN_COST,
            )
            yield error(message, ("terrains", index))
        elif kind.symbol in by_symbol:
            message = Message(
                "duplicate-symbol",
                "“{symbol}” already stands for {other}. Give “{name}” a symbol of its own.",
                symbol=kind.symbol,
                other=by_symbol[kind.symbol].name,
                name=kind.name,
            )
            yield error(message, ("terrains", index, "symbol"))
        elif kind.name in names:
            message = Message(
                "duplicate-name",
                "There is already a terrain called “{name}”. Give this one another name.",
                name=kind.name,
            )
            yield error(message, ("terrains", index, "name"))
        by_symbol.setdefault(kind.symbol, kind)
        names.add(kind.name)
