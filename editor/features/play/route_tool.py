"""Showing the chosen route on the board, and drawing one's own along the track."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.worker import Query
from dampfross.editor.drawing.marks import mark_path, mark_point
from dampfross.editor.drawing.shapes import towards
from dampfross.editor.features.play.colours import seat_colours
from dampfross.editor.features.play.route_choice import RouteChoice
from dampfross.editor.features.play.track_tool import TrackTool
from dampfross.engine.bots import advice
from dampfross.engine.bots.graph import WayTree
from dampfross.engine.game.routes import Entry, legs_along
from dampfross.engine.game.state import State
from dampfross.engine.game.track import SEATS_IN
from dampfross.engine.map import Point
from dampfross.engine.messages import tr

_WIDTH = 0.3
_NOBODY = "#7a7468"
_VEIL = QColor("#78fffdf6")
"""Laid over the board, so that one route stands out among all the track."""


def paint_route(painter: QPainter, canvas: BoardCanvas, state: State, entry: Entry) -> None:
    """Draw a route boldly, each piece in the colour of the line that it takes."""
    layout, colours = state.board.map.layout, seat_colours(state.names)
    veil(painter, state)
    for seat, group in groupby(enumerate(_lines_taken(state, entry)), key=lambda it: it[1]):
        steps = [step for step, _ in group]
        course = state.board.map.course(entry.route[steps[0] : steps[-1] + 2])
        mark_path(painter, layout, course, _NOBODY if seat is None else colours[seat], width=_WIDTH)
    canvas.raise_cities(painter, entry.route)


def _lines_taken(state: State, entry: Entry) -> Iterator[int | None]:
    """For each step, the seat whose line it takes, or None where nobody owns it."""
    for leg, payee in zip(legs_along(state, state.ids_of(entry.route)), entry.payees, strict=True):
        owners = SEATS_IN[state.track.owners[leg]]
        yield (
            next((seat for seat in entry.team if seat in owners), None) if payee is None else payee
        )


class RouteTool(TrackTool):
    def __init__(self, choice: RouteChoice, canvas: BoardCanvas) -> None:
        super().__init__(choice.state.board)
        self._choice, self._state, self._canvas = choice, choice.state, canvas
        assert choice.state.draw
        self._draw = choice.state.draw
        self._routes = [[self._draw.start] if len(self._draw.starts) == 1 else []]
        """The route after each click, for Backspace. The first click picks among several starts."""
        self._ways: WayTree | None = None
        self._clicked: list[int] = []
        self._query = Query(choice.table.worker, self)
        self._query.answered.connect(self._take_ways)
        self._query.failed.connect(choice.table.fail)
        choice.changed.connect(self.changed)
        choice.teamed.connect(self.cancel)
        self._search()

    def hint(self) -> str:
        if self._drawing:
            return tr(
                "Click on along the track to the destination. "
                "Backspace takes a point back, and Esc drops the route."
            )
        if not (self._choice.offers or self._choice.searching):
            return tr("Your train has no way to go in this run.")
        return tr(
            "Choose a route, or click along the track to draw your own. "
            "Right-click a shared link of the route to pay its other owner."
        )

    def press(self, mouse: Mouse) -> None:
        self.hover(mouse)
        if mouse.right:
            self._pay_another(mouse.point)
        elif self._pointed_id in self._state.track.reachable_from(self._draw.starts):
            self._clicked.append(self._pointed_id)
            self._follow_clicks()

    def drag(self, mouse: Mouse) -> None:
        if mouse.left and mouse.hex != self._pointed:
            self.press(mouse)

    def key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Backspace or len(self._routes) < 2:
            return False
        self._routes.pop()
        self._route_changed()
        return True

    def cancel(self) -> None:
        if len(self._routes) > 1:
            del self._routes[1:]
            self._clicked.clear()
            self._search()
            self._choice.choose(0 if self._choice.offers else None)

    def paint(self, painter: QPainter) -> None:
        layout, hexes = self._board.map.layout, self._board.hexes
        if offer := self._choice.offer:
            paint_route(painter, self._canvas, self._state, offer.entry)
        elif self._drawing:
            colour, route = seat_colours(self._state.names)[self._choice.team[0]], self._routes[-1]
            veil(painter, self._state)
            course = self._board.map.course
            mark_path(painter, layout, course([hexes[at] for at in route]), colour, width=_WIDTH)
            onward = [hexes[at] for at in self._way_to(self._pointed_id)]
            mark_path(painter, layout, course(onward), colour, dashed=True, width=_WIDTH)
            self._canvas.raise_cities(painter, [*(hexes[at] for at in route), *onward])
            mark_point(painter, layout.centre(hexes[route[-1]]), colour)

    @property
    def _pointed_id(self) -> int:
        return self._board.ids.get(self._pointed, -1) if self._pointed else -1

    @property
    def _drawing(self) -> bool:
        return len(self._routes) > 1 and not self._choice.offer

    def _search(self) -> None:
        self._ways = None
        record, sources = (
            self._choice.table.document.record(),
            self._routes[-1][-1:] or self._draw.starts,
        )
        self._query.ask(advice.running_ways, record, self._choice.team, sources)

    def _take_ways(self, ways: WayTree) -> None:
        self._ways = ways
        self._follow_clicks()
        self.changed.emit()

    def _way_to(self, there: int) -> list[int]:
        for here in self._routes[-1][-1:]:
            if there in self._state.track.ways_from(here):
                return [here, there]
        return self._ways.to(there) if self._ways else []

    def _follow_clicks(self) -> None:
        """Clicks that are quicker than the search wait for it."""
        while self._clicked and (way := self._way_to(self._clicked[0])):
            del self._clicked[0]
            self._routes.append(_without_loops(self._routes[-1][:-1] + way))
            self._route_changed()

    def _route_changed(self) -> None:
        route = self._routes[-1]
        self._search()
        self._choice.choose(None)
        if route and route[-1] in self._draw.targets:
            self._choice.take_route(route)
        self.changed.emit()

    def _pay_another(self, point: Point) -> None:
        if not (offer := self._choice.offer):
            return
        centres = map(self._board.map.layout.centre, offer.entry.route)
        middles = [towards(here, there, 0.5) for here, there in pairwise(centres)]
        step = min(range(len(middles)), key=lambda it: math.dist(middles[it], point))
        for steps, owners in self._choice.stretches():
            if step in steps and math.dist(middles[step], point) < 1:
                paid = owners.index(offer.entry.payees[step])
                self._choice.pay([step], owners[(paid + 1) % len(owners)])


def veil(painter: QPainter, state: State) -> None:
    painter.fillRect(QRectF(0, 0, *state.board.map.grid.extent), _VEIL)


def _without_loops(way: Sequence[int]) -> list[int]:
    route: list[int] = []
    for at in way:
        if at in route:
            del route[route.index(at) :]
        route.append(at)
    return route
