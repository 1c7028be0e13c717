"""Laying and lifting a player's track in a scenario, and handing out ferries and crossings."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.base.icons import WARNING
from dampfross.editor.drawing.marks import mark_hexes, mark_path
from dampfross.editor.features.play.colours import seat_colours
from dampfross.editor.features.play.track_tool import TrackTool
from dampfross.editor.features.scenario.document import ScenarioDocument
from dampfross.engine.game.positions import (
    links_of,
    with_crossing_owner,
    with_ferry_owner,
    with_joined,
    with_links,
)
from dampfross.engine.map import Crossing, Hex, Side
from dampfross.engine.map.kinds.crossings import step_under
from dampfross.engine.messages import tr


class TrackPen(TrackTool):
    def __init__(self, scenario: ScenarioDocument) -> None:
        super().__init__(scenario.board)
        self._scenario = scenario
        self.player = scenario.record.players[0].name
        self._lifting = False

    def hint(self) -> str:
        return tr(
            "Drag to lay track for {player}; drag or click with the right button to lift it. "
            "Click a ferry or a crossing to give it to {player} or take it back.",
            player=self.player,
        )

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def press(self, mouse: Mouse) -> None:
        self._drawn, self._lifting = [mouse.hex], mouse.right

    def release(self, mouse: Mouse) -> None:
        drawn, self._drawn = self._drawn, []
        setup = self._scenario.record.setup
        links = links_of(setup, self.player)
        if self._lifting:
            gone = _sides(drawn) or {it for it in links if not set(it).isdisjoint(drawn)}
            self._scenario.set_up(tr("Lift track"), with_links(setup, self.player, links - gone))
        elif len(drawn) > 1:
            laid = with_links(setup, self.player, links | _sides(drawn))
            self._scenario.set_up(tr("Lay track"), laid)
        elif drawn:
            self._hand_over(drawn[0])
        self.changed.emit()

    def cancel(self) -> None:
        self._drawn = []

    def paint(self, painter: QPainter) -> None:
        layout, names = self._board.map.layout, self._scenario.game.state.names
        colour = seat_colours(names)[names.index(self.player)]
        if self._drawn:
            mark_path(
                painter, layout, self._drawn, WARNING if self._lifting else colour, self._lifting
            )
        elif self._pointed in self._board.ids:
            mark_hexes(painter, layout, [self._pointed], colour, fill=False)

    def _hand_over(self, at: Hex) -> None:
        setup = self._scenario.record.setup
        ferries = [ferry for ferry in self._board.map.ferries if at in ferry.route]
        if ferries:
            name = ferries[0].name
            owner = None if name in setup.ferries.get(self.player, ()) else self.player
            self._scenario.set_up(tr("Hand over a ferry"), with_ferry_owner(setup, name, owner))
        elif crossing := self._crossing_at(at):
            name, player = crossing.name, self.player
            if crossing.points is None:
                setup = with_joined(setup, name, player, name not in setup.joined.get(player, ()))
            else:
                owner = None if name in setup.crossings.get(player, ()) else player
                setup = with_crossing_owner(setup, name, owner)
            self._scenario.set_up(tr("Hand over a crossing"), setup)

    def _crossing_at(self, at: Hex) -> Crossing | None:
        map = self._board.map
        return next((it for it in map.crossings if step_under(map, it.route, at) is not None), None)


def _sides(path: list[Hex]) -> set[Side]:
    return {Side.between(*ends) for ends in pairwise(path)}
