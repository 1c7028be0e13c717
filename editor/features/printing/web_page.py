"""One web page with all that a friend needs to play, or to follow a game. It needs no network."""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial
from importlib.resources import files
from typing import Any
from xml.etree.ElementTree import Element

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dampfross.editor.drawing.track import TrackPainter
from dampfross.editor.features.play.colours import seat_colours
from dampfross.editor.features.play.position_view import track_painter
from dampfross.editor.features.printing.html import data_address, document, tag
from dampfross.editor.features.printing.legend import DETAIL
from dampfross.editor.features.printing.printout import Printout
from dampfross.editor.features.printing.spread import Spread
from dampfross.editor.features.printing.subject import Subject
from dampfross.editor.features.printing.svg import SvgDrawing, xml_safe
from dampfross.editor.features.printing.tables import credits_of, table_lines
from dampfross.engine.files import game_text, map_text
from dampfross.engine.game import Game, describe
from dampfross.engine.game.draw import allowance_under
from dampfross.engine.map import Hex
from dampfross.engine.map.edits.numbering import number_holders
from dampfross.engine.map.territory import row_places
from dampfross.engine.messages import tr
from dampfross.engine.rules.rulebook import rulebook


def web_page(printout: Printout) -> str:
    subject, spread = printout.subject, printout.spread
    drawing = SvgDrawing(spread.size, subject.title)
    drawing.add(lambda it: replace(spread, track=None).paint(it, spread.card_place), ground=True)
    data = {
        "runs": _runs(subject, spread),
        "moves": _moves(subject.game, spread, drawing) if subject.game else [],
    }
    drawing.root.append(tag("g", id="marks"))
    buttons = (
        ("zoom-in", "+", tr("Zoom in")),
        ("zoom-out", "−", tr("Zoom out")),
        ("fit", "□", tr("Fit the board")),
    )
    board = tag(
        "div",
        tag("div", drawing.finished(), id="sheet"),
        tag(
            "nav",
            *(
                tag("button", sign, id=name, **{"aria-label": words})
                for name, sign, words in buttons
            ),
        ),
        id="board",
    )
    # Within a script, a name could else end it.
    stored = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    page = document(
        subject.title,
        _own_file("web_page.css"),
        tag("h1", subject.title),
        board,
        tag("main", *_sections(subject)),
        tag("script", stored, id="data", type="application/json"),
        tag("script", _own_file("web_page.js")),
    )
    return xml_safe(page)


def _own_file(name: str) -> str:
    return (files("dampfross.editor.features.printing") / name).read_text("utf-8")


def _sections(subject: Subject) -> Iterator[Element]:
    map, game = subject.map, subject.game
    if game:
        last = str(len(game.moves))
        slider = tag(
            "input",
            id="move",
            type="range",
            min="0",
            max=last,
            value=last,
            **{"aria-label": tr("Move")},
        )
        back, on = (
            tag("button", sign, id=name, **{"aria-label": words})
            for name, sign, words in (
                ("back", "‹", tr("Previous move")),
                ("on", "›", tr("Next move")),
            )
        )
        players = zip(game.cash, seat_colours(game.state.names), strict=True)
        accounts = (
            tag("li", f"{name} ", tag("b"), style=f"border-color:{it.name()}")
            for name, it in players
        )
        yield tag(
            "section",
            tag("div", back, slider, on, kind="row"),
            tag("ul", *accounts, id="cash"),
            tag("p", id="log"),
        )
    if map.numbered_cities:
        again = (
            tag("button", words, id=name, hidden="")
            for name, words in (
                ("other-start", tr("Other start")),
                ("other-end", tr("Other destination")),
            )
        )
        hint = tr("Draw again where no track leads, or where the way is too short.")
        yield tag(
            "section",
            tag("div", tag("button", tr("Draw a run"), id="draw"), *again, kind="row"),
            tag("p", id="run", **{"aria-live": "polite"}),
            tag("p", hint, kind="note"),
        )
    for title, lines in (rulebook(map, subject.rules) | table_lines(map, subject.rules)).items():
        yield _listed(title, lines)
    if subject.verdict:
        yield _listed(tr("What the lab found"), list(subject.verdict))
    saved = {tr("Save the map"): (subject.map.name, map_text(replace(map, underlay=None)))}
    if game:
        saved[tr("Save the game")] = tr("Game on {map}", map=map.name), game_text(game.record())
    links = (
        tag(
            "a",
            words,
            href=data_address("application/yaml", text.encode()),
            download=f"{name}.yaml",
        )
        for words, (name, text) in saved.items()
    )
    yield tag(
        "section",
        tag("div", *links, kind="row"),
        tag("p", tr("Open it in Dampfross Studio."), kind="note"),
    )
    yield tag("footer", *(tag("p", it, kind="note") for it in credits_of(subject)))


def _listed(title: str, lines: list[str]) -> Element:
    return tag(
        "details", tag("summary", title), tag("ul", *(tag("li", it) for it in lines)), open=""
    )


def _runs(subject: Subject, spread: Spread) -> dict[str, Any]:
    """All that the page's dice look up."""
    map, rules = subject.map, subject.rules
    cities = {
        number: [map.cities[n] for n in it] for number, it in number_holders(map).items() if it
    }
    table = (
        map.special_runs
        if rules.runs.special and map.special_runs and map.special_runs.table
        else None
    )
    rows = (
        [table.row_for(red, white) for red in range(1, 7) for white in range(1, 7)] if table else []
    )

    def place(at: Hex) -> list[float]:
        corner = spread.on_paper(QRectF(*map.layout.centre(at), 0, 0)).topLeft()
        return [round(corner.x(), 1), round(corner.y(), 1)]

    return {
        "numbers": [
            {
                "number": number,
                "names": [it.name for it in own],
                "places": [place(it.at) for it in own],
            }
            for number, own in cities.items()
        ],
        "uses": allowance_under(rules, len(cities)),
        "chain": rules.runs.chain,
        "cycle": rules.runs.special_runs(table.every) if table else [],
        "special": [row_places(map, it) for it in rows if it],
        "title": tr("Run {run}", run="{}"),
        "radius": spread.hex_mm,
    }


def _moves(game: Game, spread: Spread, drawing: SvgDrawing) -> list[tuple[list[int], str]]:
    """The cash and the log after each move. Each piece of track is drawn once, for its moves."""
    replay, names = game.rewound(0), game.board.map.names
    track, built = track_painter(replay), (0, 0)
    since, moves = dict.fromkeys(track.parts, 0), [(list(replay.cash.values()), "")]

    def draw(some: TrackPainter, painter: QPainter) -> None:
        spread.enter_board(painter)
        some.paint(painter, spread.board.bounds, DETAIL, patterns=spread.board.style.patterns)

    def retire(parts: list[Hashable], until: int) -> None:
        by_first = defaultdict(set)
        for part in parts:
            by_first[since.pop(part)].add(part)
        for first, own in by_first.items():
            group = drawing.add(partial(draw, track.only(own)))
            group.attrib |= {"data-from": str(first), "data-until": str(until)}
            if until <= len(game.moves):
                group.set("display", "none")

    for number, move in enumerate(game.moves, 1):
        log = " ".join(str(describe(it, names)) for it in replay.play(move))
        moves.append((list(replay.cash.values()), log or moves[-1][1]))
        if built != (built := (len(replay.state.track.lines), replay.state.track.span_changes)):
            parts = dict.fromkeys((new := track_painter(replay)).parts, number)
            retire([it for it in since if it not in parts], number)
            track, since = new, parts | since
    retire(list(since), len(moves))

    def draw_cities(painter: QPainter) -> None:
        spread.enter_board(painter)
        spread.board.paint_cities(painter, (it.at for it in game.board.map.cities), DETAIL)

    drawing.add(draw_cities)
    return moves
