"""Turning a way that a search found into the moves of a turn."""

from dampfross.engine.bots.graph import Way
from dampfross.engine.game import Build, BuildCrossing, BuildTurn, Buy, Close, Done, Move
from dampfross.engine.game.board import FerryLeg
from dampfross.engine.game.events import Worked
from dampfross.engine.game.links import taken_exits


class Project:
    """A way, and how far along it this turn has got."""

    def __init__(self, turn: BuildTurn, way: Way) -> None:
        self.turn, self._state, self._way = turn, turn.state, way
        self._done = 0
        self.is_finished = False

    @property
    def rest(self) -> list[int]:
        """The hexes from where it has got to."""
        return self._way.hexes[self._done :]

    def resume(self, turn: BuildTurn) -> bool:
        """Go on in a later turn, if the rest is still untouched and so still the cheapest way."""
        track, ahead = self._state.track, self._done + 1
        hexes, _, costs, _ = self._way
        if (
            self.is_finished
            or not self._done
            or turn.state is not self._state
            or len(turn.team) + len(self.turn.team) > 2
            or track.hexes_of[turn.seat][-1] != hexes[self._done]
            or min(costs[ahead:]) < 0
            or any(map(track.network.__getitem__, hexes[ahead:]))
        ):
            return False
        self.turn = turn
        return True

    def advance(self) -> Build | BuildCrossing | Buy | None:
        """The next move along the way, or None if the points go no further. It must be made."""
        turn, (hexes, prices, costs, _) = self.turn, self._way
        first = last = self._done
        if costs[first + 1] < 0:
            return self._take_span(turn)
        left, on_budget = turn.points, turn.on_budget
        for step in range(first + 1, len(hexes)):
            left -= prices[step] - prices[last] if on_budget else costs[step]
            if left < 0 or costs[step] < 0:
                break
            last = step
        if last == first:
            return None
        self._done, self.is_finished = last, last == len(hexes) - 1
        path = tuple(map(self._state.board.hexes.__getitem__, hexes[first : last + 1]))
        return Build(self._state.names[turn.seat], path)

    def _take_span(self, turn: BuildTurn) -> Build | BuildCrossing | Buy | None:
        state, board = self._state, self._state.board
        port, span = self._way.hexes[self._done], board.spans[self._way.legs[self._done + 1]]
        if state.track.hexes_of[turn.seat]:
            # What may be had after this span is for a new search to say.
            self.is_finished = True
            if isinstance(span, FerryLeg):
                return Buy(turn.player, span.ferry.name)
            return (
                None if turn.why_not_cross(span) else BuildCrossing(turn.player, span.crossing.name)
            )
        # A player who starts at the end of a span needs any first link before they can have it.
        exits = set(range(6 * port, 6 * port + 6)) - taken_exits(state, turn.seat)
        paths = [
            (board.hexes[port], board.hexes[board.far_end[it]])
            for it in sorted(exits)
            if board.cost[it] >= 0
        ]
        quotes = [quote for path in paths if (quote := turn.affordable(turn.quote(path))).links]
        self.is_finished = bool(quotes)
        best = min(quotes, key=lambda quote: quote.points + quote.fees, default=None)
        return Build(state.names[turn.seat], best.path) if best else None


def end_turn(turn: BuildTurn, close: bool) -> Move:
    """Work on a crossing is no link, so the phase may look idle while it is not."""
    is_idle = close and turn.may_close and not isinstance(turn.state.events[-1], Worked)
    return Close(turn.player) if is_idle else Done(turn.player)
