"""A game's position on a canvas: the track, where the run goes, and the trains."""

from collections import defaultdict

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.drawing.marks import mark_hexes
from dampfross.editor.drawing.track import TrackPainter
from dampfross.editor.features.play.colours import seat_colours
from dampfross.editor.features.play.trains import Trains
from dampfross.engine.game import Game
from dampfross.engine.game.draw import Draw
from dampfross.engine.map import Side

_START, _TARGET = "#188a42", "#d6249f"
_SMALL_HEX = 28


def track_painter(game: Game) -> TrackPainter:
    board, track, colours = game.board, game.state.track, seat_colours(game.state.names)
    lines: dict[Side, list[tuple[QColor, ...]]] = defaultdict(list)
    for link, team in track.lines:
        lines[board.side_of(link)].append(tuple(colours[seat] for seat in sorted(team)))
    ferries = [
        (crossing.ferry, colours[owner])
        for crossing, owner in zip(board.crossings, track.ferry_owners, strict=True)
        if owner is not None
    ]
    return TrackPainter(board.map.layout, lines, ferries)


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
        built = game, len(state.track.lines), tuple(state.track.ferry_owners)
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
            for hexes, colour in ([self._draw.start], _START), (self._draw.targets, _TARGET):
                places = [board.hexes[at] for at in hexes]
                # A small hex is easily missed on a full board.
                if len(places) == 1 and self._canvas.scale < _SMALL_HEX:
                    places = layout.around(places[0], 1)
                mark_hexes(painter, layout, places, colour)
                self._canvas.raise_cities(painter, places)
