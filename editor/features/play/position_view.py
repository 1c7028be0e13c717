"""A game's position on a canvas: the track, where the run goes, and the trains."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.drawing.marks import mark_hexes
from dampfross.editor.drawing.track import TrackPainter, Work
from dampfross.editor.features.play.colours import seat_colours
from dampfross.editor.features.play.trains import Trains
from dampfross.engine.game import Game
from dampfross.engine.game.draw import Draw
from dampfross.engine.game.track import SEATS_IN
from dampfross.engine.map import Side

_START, _TARGET = "#188a42", "#d6249f"
_SMALL_HEX = 28


def track_painter(game: Game) -> TrackPainter:
    board, track, colours = game.board, game.state.track, seat_colours(game.state.names)
    lines: dict[Side, list[tuple[QColor, ...]]] = defaultdict(list)
    for link, team in track.lines:
        lines[board.side_of(link)].append(tuple(colours[seat] for seat in sorted(team)))
    ferries = [
        (it.ferry, colours[owner])
        for it, owner in zip(board.ferry_legs, track.ferry_owners, strict=True)
        if owner is not None
    ]
    return TrackPainter(board.map.layout, lines, ferries, list(_works(game)))


def _works(game: Game) -> Iterator[Work]:
    track, colours = game.state.track, seat_colours(game.state.names)
    for crossing, ends, leg in game.board.crossing_legs:
        for owner in SEATS_IN[track.owners[leg]]:
            yield Work(crossing, colours[owner].name(), crossing.points or 1)
        racing = [seat for it, seat in sorted(track.work) if it == leg]
        for place, seat in enumerate(racing):
            way = (
                1
                if track.network[ends[0]] >> seat & 1 or not track.network[ends[1]] >> seat & 1
                else -1
            )
            turned, lane = (
                replace(crossing, route=crossing.route[::way]),
                place - (len(racing) - 1) / 2,
            )
            yield Work(turned, colours[seat].name(), track.work[leg, seat], way * lane)


class PositionView(QObject):
    def __init__(self, canvas: BoardCanvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._game: Game | None = None
        self._built: object = None
        self._draw: Draw | None = None
        canvas.add_overlay(self._paint_run, over_tool=True)
        self.trains = Trains(canvas)

    def show(self, game: Game, milliseconds: int = 0) -> None:
        """Bring the canvas up to date. Trains take that long to get to where they are now."""
        state, board = game.state, game.board
        if board.map is not self._canvas.map:
            self._canvas.set_map(board.map, board.survey.territory)
        built = game, len(state.track.lines), state.track.span_changes
        if built != self._built:
            self._built = built
            track = track_painter(game)
            self._canvas.set_track(track, track.points())
        # The last race stays on show until the next run is known.
        if state.draw or game is not self._game:
            self._draw = state.draw
            self.trains.show(state.entries, seat_colours(state.names))
        self.trains.move(milliseconds if game is self._game else 0)
        self._game = game
        self._canvas.update()

    def _paint_run(self, painter: QPainter) -> None:
        if self._game and self._draw:
            board = self._game.board
            layout = board.map.layout
            for hexes, colour in (self._draw.starts, _START), (self._draw.targets, _TARGET):
                places = [board.hexes[at] for at in hexes]
                # A small hex is easily missed on a full board.
                if len(places) == 1 and self._canvas.scale < _SMALL_HEX:
                    places = layout.around(places[0], 1)
                mark_hexes(painter, layout, places, colour)
                self._canvas.raise_cities(painter, places)
