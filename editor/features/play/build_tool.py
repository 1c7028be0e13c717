"""A person's building turn: point at a hex for the cheapest track to it, or draw the links."""

from itertools import combinations, pairwise
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.icons import WARNING
from dampfross.editor.base.worker import Query
from dampfross.editor.drawing.marks import draw_badge, mark_hexes, mark_path
from dampfross.editor.features.play.colours import seat_colours
from dampfross.editor.features.play.table import Table
from dampfross.editor.features.play.track_tool import TrackTool
from dampfross.engine.bots import advice
from dampfross.engine.bots.graph import WayTree
from dampfross.engine.game import Build, BuildCrossing, BuildTurn, Buy, IllegalMoveError
from dampfross.engine.game.board import CrossingLeg, FerryLeg
from dampfross.engine.game.links import Quote, bonus_for
from dampfross.engine.map import Hex
from dampfross.engine.map.kinds.crossings import step_under
from dampfross.engine.messages import tr, trn


class _Way(NamedTuple):
    links: list[Hex]
    """Up to the first ferry or crossing."""
    span: FerryLeg | CrossingLeg | None = None
    beyond: tuple[Hex, ...] = ()
    """From that span's near end to the goal."""


class BuildTool(TrackTool):
    """Serves one position: each move brings a new tool."""

    def __init__(self, table: Table, turn: BuildTurn, canvas: BoardCanvas) -> None:
        super().__init__(turn.state.board)
        self._table, self._turn, self._canvas = table, turn, canvas
        self._colour = seat_colours(turn.state.names)[turn.seat]
        self._origins = {self._board.hexes[at] for at in turn.origins()}
        self._ways: WayTree | None = None
        self._anchor: Hex | None = None
        self._clicked: Hex | None = None
        self._query = Query(table.worker, self)
        self._query.answered.connect(self._take_ways)
        self._query.failed.connect(table.fail)
        self._build_from(None)

    def hint(self) -> str:
        if not self._turn.points:
            return tr("Nothing is left to build with. Enter ends the turn.")
        if not self._ways and not self._anchor:
            return tr("Looking for the cheapest ways… You can drag link by link meanwhile.")
        if self._anchor:
            place = self._board.place_name(self._board.ids[self._anchor])
            return tr("Click a hex to build towards it from {place}. Esc lets go.", place=place)
        if not self._turn.state.track.hexes_of[self._turn.seat]:
            return tr("Click a start city and then where to build, or drag from it link by link.")
        return tr(
            "Click a hex to build towards it, or drag from your track link by link. "
            "A click on your track says where to begin."
        )

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor

    def preview(self) -> tuple[Quote | None, str]:
        """The track that a click or the drag would go for, and what to say about it."""
        if len(self._drawn) < 2 and (self._pointed in self._origins or not self._ways):
            return None, ""
        path, span, _ = self._way(self._pointed)
        try:
            quote = self._turn.quote(path) if len(path) > 1 else None
        except IllegalMoveError as refusal:
            return None, self._table.why(refusal)
        lines = [self._words(quote)] if quote else []
        if isinstance(span, FerryLeg):
            name, price = span.ferry.name, self._board.legs.price.item(span.leg)
            lines.append(tr("On by {ferry}, to be bought for {price}", ferry=name, price=price))
        elif span:
            lines += self._crossing_in_words(span)
        if not lines and self._pointed and self._board.map.is_land(self._pointed):
            lines.append(self._out_of_reach(self._pointed))
        return quote, "\n".join(lines)

    def press(self, mouse: Mouse) -> None:
        self.hover(mouse)
        if mouse.right:
            self.cancel()
        elif mouse.hex in self._origins:
            self._drawn = [mouse.hex]

    def double_click(self, mouse: Mouse) -> None:
        """The first click has built already."""

    def release(self, mouse: Mouse) -> None:
        if len(self._drawn) == 1:
            at = self._drawn.pop()
            self._build_from(None if at == self._anchor else at)
        elif mouse.left and (self._drawn or mouse.hex not in self._origins):
            self._build(mouse.hex)

    def cancel(self) -> None:
        self._drawn, self._clicked = [], None
        if self._anchor:
            self._build_from(None)

    def paint(self, painter: QPainter) -> None:
        layout, turn = self._board.map.layout, self._turn
        # Where to begin is not plain to see before the first link, or where two networks meet.
        if self._anchor or len(turn.team) > 1 or not turn.state.track.hexes_of[turn.seat]:
            beginnings = [self._anchor] if self._anchor else self._origins
            mark_hexes(painter, layout, beginnings, self._colour)
        quote, words = self.preview()
        if words and (beyond := self._way(self._pointed).beyond):
            mark_path(painter, layout, self._board.map.course(beyond), self._colour, dashed=True)
        if quote:
            reach = turn.affordable(quote).path
            mark_path(painter, layout, quote.path[len(reach) - 1 :], self._colour, dashed=True)
            mark_path(painter, layout, reach, self._colour, width=0.2)
            self._canvas.raise_cities(painter, quote.path[1:])
        if self._pointed:
            point = layout.centre(self._pointed)
            # The words keep clear of the track that they are about.
            below = bool(quote and layout.centre(quote.path[-5:][0])[1] < point[1])
            possible = quote or self._way(self._pointed).span
            draw_badge(painter, point, words, None if possible else WARNING, below)

    def _build_from(self, anchor: Hex | None) -> None:
        self._anchor, self._ways = anchor, None
        sources = [self._board.ids[anchor]] if anchor else []
        self._query.ask(advice.building_ways, self._table.document.record(), sources)
        self.changed.emit()

    def _take_ways(self, ways: WayTree) -> None:
        self._ways = ways
        self.changed.emit()
        if self._clicked:
            self._build(self._clicked)

    def _way(self, goal: Hex | None) -> _Way:
        """The track that is drawn, or else the cheapest to the goal."""
        board = self._board
        if len(self._drawn) > 1:
            way = self._over_crossings(self._drawn)
        elif self._ways and goal in board.ids:
            way = [board.hexes[at] for at in self._cheapest(self._ways, goal)]
        else:
            return _Way(self._drawn)
        for step, ends in enumerate(pairwise(board.ids.get(at, -1) for at in way)):
            if leg := board.span_between.get(ends):
                return _Way(way[: step + 1], board.spans[leg], tuple(way[step:]))
        return _Way(way)

    def _cheapest(self, ways: WayTree, goal: Hex) -> list[int]:
        """Pointing at the water under a bridge means the bridge."""
        if way := ways.to(self._board.ids[goal]):
            return way
        for crossing, ends, leg in self._board.crossing_legs:
            if (
                step_under(self._board.map, crossing.route, goal) is not None
                and not self._turn.state.track.owners[leg]
            ):
                near, far = sorted(ends, key=ways.weights.item)
                if way := ways.to(near):
                    return [*way, far]
        return []

    def _over_crossings(self, drawn: list[Hex]) -> list[Hex]:
        """A drag from one end of a crossing to the other takes it, unless it went round by land."""
        map, routes = (
            self._board.map,
            {frozenset(it.ends): it.route for it in self._board.map.crossings},
        )
        for first, last in combinations(range(len(drawn)) if routes else (), 2):
            route, between = (
                routes.get(frozenset((drawn[first], drawn[last]))),
                drawn[first + 1 : last],
            )
            if route and (set(between) <= set(route) or not all(map.is_land(at) for at in between)):
                return drawn[: first + 1] + drawn[last:]
        return drawn

    def _build(self, goal: Hex) -> None:
        # A click that is quicker than the search waits for it.
        self._clicked = None if self._ways or self._drawn else goal
        (path, span, _), self._drawn = self._way(goal), []
        player = self._turn.player
        self.changed.emit()
        try:
            if len(path) > 1:
                # If not even one link is affordable, the engine's refusal of it says why.
                links = max(len(self._turn.affordable(self._turn.quote(path)).links), 1)
                self._table.decide(Build(player, tuple(path[: links + 1])))
            elif isinstance(span, FerryLeg):
                self._table.decide(Buy(player, span.ferry.name))
            elif span:
                self._table.decide(BuildCrossing(player, span.crossing.name))
        except IllegalMoveError as refusal:
            self._table.tell(self._table.why(refusal))

    def _crossing_in_words(self, crossing: CrossingLeg) -> list[str]:
        state, name = self._turn.state, crossing.crossing.name
        if missing := state.track.missing(crossing, self._turn.seat):
            words = trn(
                "On by {name}, for {n} point", "On by {name}, for {n} points", missing, name=name
            )
        else:
            words = tr("On by {name}, which is ready-built", name=name)
        if bonus := max(bonus_for(state, self._turn.team, at) for at in crossing.ends):
            words += " · " + tr("bonus {n}", n=bonus)
        rivals = (
            seat
            for leg, seat in state.track.work
            if leg == crossing.leg and seat != self._turn.seat
        )
        return [words] + [
            tr(
                "{player} needs {n} more",
                player=state.names[it],
                n=state.track.missing(crossing, it),
            )
            for it in rivals
        ]

    def _out_of_reach(self, at: Hex) -> str:
        if country := self._board.survey.territory.get(at):
            return tr("{country} is foreign land. No track can get here.", country=country)
        return tr("No track can get here.")

    def _words(self, quote: Quote) -> str:
        parts = [trn("{n} point", "{n} points", quote.points)]
        if quote.fees:
            parts.append(tr("fees {n}", n=quote.fees))
        if quote.bonus:
            parts.append(tr("bonus {n}", n=quote.bonus))
        if not self._turn.state.track.hexes_of[self._turn.seat]:
            city = self._board.cities[self._board.ids[quote.path[0]]]
            parts += [tr("start bonus {n}", n=city.start_bonus)] * bool(city.start_bonus)
        now, links = len(self._turn.affordable(quote).links), len(quote.links)
        if now == links:
            return " · ".join(parts)
        reach = trn("Enough for {now} of {n} link", "Enough for {now} of {n} links", links, now=now)
        return " · ".join(parts) + "\n" + reach
