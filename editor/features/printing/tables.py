"""The tables that players look things up in, and those that they write in."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.drawing.lettering import Face
from dampfross.editor.drawing.shapes import pen
from dampfross.editor.drawing.track import TrackPainter
from dampfross.editor.features.play.colours import seat_colours
from dampfross.editor.features.play.takings import takings
from dampfross.editor.features.printing.legend import DETAIL
from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.printing.typesetting import (
    COLUMN,
    Cell,
    Row,
    Section,
    Strip,
    Typesetter,
    draw_strips,
    height_of,
    width_of,
    write,
)
from dampfross.editor.features.rules.keys import in_words
from dampfross.engine.checks.starts import player_counts
from dampfross.engine.game import Game, describe
from dampfross.engine.map import (
    KEY_NUMBERS,
    MOUNTAIN,
    City,
    Crossing,
    Hex,
    Layout,
    Map,
    Side,
    SpecialRow,
)
from dampfross.engine.map.territory import row_places
from dampfross.engine.messages import UNKNOWN, number, tr, trn
from dampfross.engine.rules import PLAYER_COUNTS, Rules
from dampfross.engine.rules.legs import Legs
from dampfross.engine.rules.merging import own_rules_title
from dampfross.engine.rules.rulebook import crossings_in_words
from dampfross.engine.rules.sentences import cycle_in_words, house_rules
from dampfross.engine.rules.survey import Survey

ACCOUNT_LINE = 6.5
_NUMBER_BOX = 7.5
_TRACK_HEX = 10.0
_PLACES = 2.6
_SMALL = 2.1


def rule_tables(setter: Typesetter, map: Map, rules: Rules) -> Iterator[Section]:
    costs = setter.figures(list(_costs(map, rules)))
    if any(it.build for it in map.terrains):
        costs.append(setter.note(tr("A city counts as plain.")))
    yield setter.section(tr("Building costs, in points"), costs)
    yield setter.section(tr("Cash and fees"), setter.figures(list(_fees(map, rules))))
    yield setter.section(tr("Runs"), setter.figures(list(_runs(map, rules))))
    if changes := house_rules(rules):
        rows = setter.table([[Cell(it)] for it in changes])
        if own := own_rules_title(map, rules):
            rows.append(setter.note(f"{own}."))
        elif rules.name != Rules.name:
            rows.append(setter.note(tr("Played under “{rules}”.", rules=rules.name)))
        yield setter.section(tr("House rules"), rows)


def _costs(map: Map, rules: Rules) -> Iterator[tuple[str, object]]:
    costs, most, used = rules.costs, rules.build.max_link_cost, set(map.symbols)

    def capped(cost: int) -> int:
        return cost if most is None else min(cost, most)

    yield tr("Plain to plain"), capped(costs.plain)
    yield tr("Plain to mountain, or back"), capped(costs.slope)
    yield tr("Mountain to mountain"), capped(costs.mountain)
    yield tr("Across a river"), f"{costs.river:+}"
    for terrain in map.terrains:
        if terrain.build and terrain.symbol in used and not terrain.impassable:
            yield tr("Each end in {terrain}", terrain=terrain.name), f"{terrain.build:+}"
    if most is not None:
        yield tr("No link costs more than"), most


def _fees(map: Map, rules: Rules) -> Iterator[tuple[str, object]]:
    yield tr("Cash at the start"), rules.money.start
    yield tr("Bonus for linking a numbered city first"), rules.money.city_bonus
    if rules.money.later_bonus:
        yield tr("Bonus for later arrivals"), in_words(list(rules.money.later_bonus))
    yield tr("Joining or crossing a rival's line"), rules.fees.junction
    yield tr("Beside a rival's line, each half hex"), rules.fees.parallel_half
    yield tr("Either, within a city"), 0
    if map.ferries:
        yield tr("Buying a ferry"), rules.ferry.price


def _runs(map: Map, rules: Rules) -> Iterator[tuple[str, object]]:
    runs, used = rules.runs, set(map.symbols)
    yield tr("Least distance, in links"), runs.min_distance
    if MOUNTAIN.symbol in used:
        yield tr("Points to climb into mountains"), f"{runs.climb:+}"
    for terrain in map.terrains:
        if terrain.climb and terrain.symbol in used and not terrain.impassable:
            yield tr("Points to enter {terrain}", terrain=terrain.name), f"{terrain.climb:+}"
    yield tr("Fare for a rival's link"), runs.fare
    if map.ferries:
        yield tr("Fare for a rival's ferry"), rules.ferry.fare
        yield tr("Points for a ferry, beyond its length"), f"{rules.ferry.handling:+}"
    if runs.fare_cap is not None:
        yield tr("Most that one rival is owed"), runs.fare_cap
    if runs.entry_fee:
        yield tr("Entry fee"), runs.entry_fee
    by_trains = dict(runs.prizes_by_trains or ())
    if 1 not in by_trains:
        yield tr("Prizes"), in_words(list(runs.prizes))
    for trains, prizes in by_trains.items():
        title = trn("Prizes from {n} train on", "Prizes from {n} trains on", trains)
        yield title, in_words(list(prizes))
    if rules.end.runs:
        yield tr("The game ends with run"), rules.end.runs
    elif len(set(rules.end.target)) == 1:
        yield tr("Cash that ends the game"), rules.end.target[0]
    else:
        for cash, run in groupby(PLAYER_COUNTS, rules.end.target_for):
            counts = list(run)
            players = f"{counts[0]}–{counts[-1]}" if counts[1:] else counts[0]
            yield tr("Cash that ends a game of {players} players", players=players), cash


def place_tables(setter: Typesetter, map: Map, rules: Rules) -> Iterator[Section]:
    hex_width = max((width_of(map.names.of(it.at)) for it in map.cities), default=0) + 0.1

    def hex_cell(at: Hex) -> Cell:
        return Cell(map.names.of(at), hex_width, align=1, colour=setter.quiet)

    if map.start_cities:
        yield setter.section(tr("Start cities"), list(_starts(setter, map, hex_cell)))
    if cities := sorted(map.numbered_cities, key=lambda it: min(it.numbers)):
        numbers = [" ".join(str(n) for n in sorted(it.numbers)) for it in cities]
        wide = min(max(width_of(it, Face.BOLD) for it in numbers) + 0.1, 16)
        index = [
            [Cell(text, wide, Face.BOLD), Cell(_with_bonus(city)), hex_cell(city.at)]
            for text, city in zip(numbers, cities, strict=True)
        ]
        rows = setter.table(index)
        if map.shared_numbers or any(it.also for it in cities):
            rows.append(setter.note(tr("A train may use any hex of any city with the number.")))
        yield setter.section(tr("Key numbers"), rows)
    if map.crossings:
        yield _crossings(setter, map, rules)
    if map.special_runs and map.special_runs.table:
        yield _special_runs(setter, map, rules)


def _with_bonus(city: City) -> str:
    if city.bonus is None:
        return city.name
    return tr("{city} (bonus {n})", city=city.name, n=city.bonus)


def _starts(setter: Typesetter, map: Map, hex_cell: Callable[[Hex], Cell]) -> Iterator[Row]:
    """With a column of places for each number of players that has a list."""
    counts, cities = sorted(map.starts), map.start_cities
    if not any(it.start for it in cities):
        yield setter.row(Cell(tr("Every city with a key number.")))
        listed = {name for places in map.starts.values() for name in places}
        cities = tuple(it for it in cities if it.name in listed or it.start_bonus)
    table = [
        [Cell(tr("Players"), colour=setter.quiet)]
        + [Cell(str(n), _PLACES, Face.BOLD, align=0.5) for n in counts]
        + [hex_cell(map.cities[0].at)._replace(text="")]
    ] * bool(counts)
    for city in cities:
        name = f"{city.name} {number(city.start_bonus, 0, True)}" if city.start_bonus else city.name
        places = (str(map.starts[n].count(city.name) or UNKNOWN) for n in counts)
        table.append(
            [Cell(name), *(Cell(it, _PLACES, align=0.5) for it in places), hex_cell(city.at)]
        )
    yield from setter.table(table)
    notes = [tr("For {counts} players.", counts=player_counts(map))] if map.players else []
    notes += [tr("So many may begin in each city.")] * bool(counts)
    if any(it.start_bonus for it in cities):
        notes.append(tr("A start's bonus comes with the first link."))
    if notes:
        yield setter.note(" ".join(notes))


def _crossings(setter: Typesetter, map: Map, rules: Rules) -> Section:
    titles = tr("Points"), tr("Length"), tr("Fare"), tr("Toll")
    widths = [width_of(it, size=_SMALL) + 0.1 for it in titles]
    heads = zip(titles, widths, strict=True)
    table = [[Cell(""), *(Cell(*it, align=0.5, colour=setter.quiet, size=_SMALL) for it in heads)]]
    legs = Survey(map, rules).legs
    for crossing, leg in zip(map.crossings, legs.crossings, strict=True):
        figures = _crossing_figures(crossing, legs, leg)
        texts = (UNKNOWN if it is None else str(it) for it in figures)
        cells = (Cell(*it, align=0.5) for it in zip(texts, widths, strict=True))
        table.append([Cell(crossing.name), *cells])
    note = setter.note(" ".join(crossings_in_words(map)))
    return setter.section(tr("Crossings"), [*setter.table(table), note])


def _special_runs(setter: Typesetter, map: Map, rules: Rules) -> Section:
    assert map.special_runs
    every, table, cells = map.special_runs.every, map.special_runs.table, []
    rolls = [_rolls(it) for it in table]
    wide = min(max(width_of(it, Face.BOLD) for it in rolls) + 0.1, 18)
    for text, row in zip(rolls, table, strict=True):
        places = row_places(map, row)
        if row.name and row.name != places and row.to != (row.name,):
            places = tr("{name}: {places}", name=row.name, places=places)
        cells.append([Cell(text, wide, Face.BOLD), Cell(places)])
    notes = [cycle_in_words(rules.runs.special_runs(every))]
    if map.special_runs.dice == 2:
        notes.append(tr("The red die gives the number, the white one even or odd."))
    if not rules.runs.special:
        notes.insert(0, tr("These rules leave them out. If you agree to play with them:"))
    title = tr("Special runs") if rules.runs.special else tr("Special runs (optional)")
    return setter.section(title, [*setter.table(cells), setter.note(" ".join(notes))])


def table_lines(map: Map, rules: Rules) -> dict[str, list[str]]:
    """By their titles, the tables that the rulebook's sentences refer to, as lines of text."""
    legs, special = Survey(map, rules).legs if map.crossings else None, map.special_runs
    titles, crossings = (tr("Points"), tr("Length"), tr("Fare"), tr("Toll")), []
    for crossing, leg in zip(map.crossings, legs.crossings if legs else (), strict=True):
        assert legs
        figures = zip(titles, _crossing_figures(crossing, legs, leg), strict=True)
        crossings.append(
            (crossing.name, ", ".join(f"{what} {it}" for what, it in figures if it is not None))
        )
    starts = [
        (trn("{n} player", "{n} players", n), ", ".join(it)) for n, it in sorted(map.starts.items())
    ]
    used = (it for it in map.terrains if it.symbol in map.symbols)
    tables = {
        tr("Start cities"): starts,
        tr("Crossings"): crossings,
        tr("Special runs"): [(_rolls(it), row_places(map, it)) for it in special.table]
        if special and rules.runs.special
        else [],
        tr("Terrains"): [
            (
                it.name,
                tr("impassable")
                if it.impassable
                else tr(
                    "each end of a link {build}, a train {climb}",
                    build=f"{it.build:+}",
                    climb=f"{it.climb:+}",
                ),
            )
            for it in used
        ],
    }
    return {
        title: [tr("{name}: {places}", name=a, places=b) for a, b in rows]
        for title, rows in tables.items()
        if rows
    }


def _crossing_figures(crossing: Crossing, legs: Legs, leg: int) -> tuple[int | None, ...]:
    """Its points, length, fare and toll."""
    fare, toll = legs.fare[leg] if crossing.points else None, legs.toll[leg]
    return crossing.points, legs.length[leg], fare, toll if toll >= 0 else None


def _rolls(row: SpecialRow) -> str:
    parity = {None: "", "even": tr("even"), "odd": tr("odd")}
    return ", ".join(f"{it.red} {parity[it.white]}".strip() for it in row.rolls)


def credits_of(subject: Subject) -> list[str]:
    """The notes, and who is owed thanks. A drafted map's data is credited even without notes."""
    map = subject.map
    lines = [subject.notes.strip(), map.notes.strip()]
    if map.projection and "GeoNames" not in map.notes:
        from dampfross.engine.geo.drafting import data_credits

        lines.append(data_credits())
    if map.author.strip():
        lines.append(tr("Map by {author}.", author=map.author.strip()))
    lines.append(tr("For Dampfross, a game by David Watts. Made with Dampfross Studio."))
    return [it for it in lines if it]


def credit_table(setter: Typesetter, subject: Subject) -> Section:
    rows = [setter.note(it) for it in credits_of(subject)]
    return setter.section(tr("Notes and credits"), rows)


def used_numbers(setter: Typesetter, subject: Subject) -> Section:
    used = subject.game.state.used_numbers if subject.game else Counter[int]()
    on_board = {number for city in subject.map.cities for number in city.numbers}
    wide = COLUMN / 6

    def draw(painter: QPainter) -> None:
        for place, key_number in enumerate(KEY_NUMBERS):
            box = QRectF(place % 6 * wide, place // 6 * _NUMBER_BOX, wide, _NUMBER_BOX)
            painter.setPen(pen(setter.quiet, 0.15))
            painter.drawRect(box)
            colour = setter.inks.text if key_number in on_board else setter.ruling
            cell = Cell(str(key_number), face=Face.BOLD, colour=colour)
            write(painter, cell, box.left() + 0.8, box.top() + 2.2)
            if used[key_number]:
                mark = "×" if used[key_number] == 1 else f"{used[key_number]}×"
                cell = Cell(mark, face=Face.BOLD, align=1, colour=setter.accent, size=4)
                write(painter, cell, box.right() - 0.8, box.bottom() - 2.4)

    return setter.section(tr("Used numbers"), [[Strip(6 * _NUMBER_BOX, draw)]])


def account_sheet(setter: Typesetter, subject: Subject, width: float, height: float) -> Section:
    """Columns to keep the cash in, as many lines as `height` holds."""
    game, start = subject.game, subject.rules.money.start
    accounts = (
        list(game.cash.items())
        if game
        else [("", start)] * max(subject.map.players or PLAYER_COUNTS)
    )
    count, wide = len(accounts), width / len(accounts)
    section = setter.section(tr("Account sheet"), [], width)
    heads = [
        setter.row(Cell(name, face=Face.BOLD, align=0.5), width=wide - 1) for name, _ in accounts
    ]
    head = max(ACCOUNT_LINE + 1.5, *(height_of(it) + 1 for it in heads))

    def draw(painter: QPainter) -> None:
        draw_strips(painter, [setter.boxes(count, width, it) for it in (head, ACCOUNT_LINE)])
        for seat, (name, (_, cash)) in enumerate(zip(heads, accounts, strict=True)):
            draw_strips(painter, name, seat * wide + 0.5, (head - height_of(name)) / 2)
            cell = Cell(str(cash), align=0.5, colour=setter.quiet)
            write(painter, cell, (seat + 0.5) * wide, head + ACCOUNT_LINE / 2)
        painter.setPen(pen(setter.inks.text, 0.4, flat=True))
        painter.drawLine(QLineF(0, head, width, head))

    lines = int((height - height_of(section.heading) - head) / ACCOUNT_LINE) - 1
    section.rows.append([Strip(head + ACCOUNT_LINE, draw)])
    section.rows.extend([setter.boxes(count, width, ACCOUNT_LINE)] for _ in range(lines))
    return section


def standing(game: Game) -> str:
    after = trn("After {n} move.", "After {n} moves.", len(game.moves))
    return f"{after} {game.step.prompt() if game.step else describe(game.events[-1])}"


def accounts(setter: Typesetter, game: Game) -> Section:
    """Each player's line, their cash, and where it came from."""
    sums, rows = takings(game), list[Row]()
    for (name, cash), colour in zip(game.cash.items(), seat_colours(game.state.names), strict=True):
        sample = partial(_draw_line, colour, setter.style.patterns)
        cells = Cell(name, face=Face.BOLD), Cell(str(cash), 14, Face.BOLD, align=1, size=3.4)
        row = setter.beside(sample, (_TRACK_HEX + 2, 4.6), *cells)
        parts = [
            f"{title}\N{NO-BREAK SPACE}{number(it, 0, signed=True)}"
            for title, it in sums[name].items()
            if it
        ]
        if parts:
            row += setter.note(", ".join(parts))[1:]
        rows.append([*row, setter.line(0.8)])
    return setter.section(tr("Accounts"), [*rows, setter.note(standing(game))])


def _draw_line(colour: QColor, patterns: bool, painter: QPainter) -> None:
    start, end = Hex(0, 0), Hex(0, 1)
    track = TrackPainter(Layout.ODD_R, {Side.between(start, end): [(colour,)]})
    painter.scale(_TRACK_HEX, _TRACK_HEX)
    painter.translate(-1, -Layout.ODD_R.centre(start)[1])
    track.paint(painter, QRectF(0, 0, 2, 2), DETAIL, patterns=patterns)
